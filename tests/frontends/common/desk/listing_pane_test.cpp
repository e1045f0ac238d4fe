#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/machines/zx81/key_caps.hpp"
#include "engine/machines/zx81/keyboard.hpp"
#include "frontends/common/desk/keyboard_panel.hpp"
#include "frontends/common/desk/listing_pane.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <set>

namespace fanfold::test {
namespace {

using namespace desk;

struct HundredLines : ProgramListing {
    std::vector<Line> lines() const override {
        std::vector<Line> all;
        for (int number = 10; number <= 1000; number += 10) {
            all.push_back(
                {number, number == 20 ? line_20 : "CLS", {}, number == wrong ? "no good" : ""});
        }
        return all;
    }
    std::optional<int> running_line() const override { return running; }
    std::optional<Range> ported_lines() const override { return ported; }
    std::vector<Variable> variables() const override { return values; }

    std::string line_20 = "PRINT \"\x1b[2J" + std::string(40, 'X') + '"';
    std::vector<Variable> values = {{"A", "1"}, {"B$", "\"OWL\""}};
    int wrong = 0;
    std::optional<int> running;
    std::optional<Range> ported;
};

std::string text_of(const Bar& bar) {
    std::string text;
    for (int y = 0; y < bar.cells.height(); ++y) {
        for (const Cell& cell : bar.cells.row(y)) {
            text += to_utf8(cell.glyph);
        }
        text += '\n';
    }
    return text;
}

} // namespace

TEST_CASE_FIXTURE(HundredLines, "the pane follows the running line, until it is scrolled") {
    ListingPane pane(*this);
    const auto view = [&pane] {
        pane.refresh();
        return text_of(pane.draw({40, 20}));
    };
    CHECK(has(view(), "    20 PRINT \"\uFFFD[2JXXX"));
    CHECK(has(view(), "B$ \"OWL\""));
    running = 900;
    CHECK(pane.is_stale());
    CHECK(has(view(), "►  900 CLS"));
    pane.scroll(-1000);
    CHECK(has(view(), "    10 CLS"));
    running = 910;
    CHECK(has(view(), "►  910 CLS"));
}

TEST_CASE_FIXTURE(HundredLines, "a long line is broken between words, but a string at the edge") {
    line_20 = "IF A THEN GOTO 1600:PRINT \"ONE TWO THREE\"";
    ListingPane pane(*this);
    pane.refresh();
    CHECK(has(text_of(pane.draw({24, 20})), "    20 IF A THEN GOTO   \n"
                                            "       1600:PRINT \"ONE T\n"
                                            "       WO THREE\""));
}

TEST_CASE_FIXTURE(HundredLines, "the lines that a port reproduces are marked") {
    ported = Range{500, 515};
    ListingPane pane(*this);
    pane.refresh();
    const std::string text = text_of(pane.draw({120, 14}));
    CHECK(has(text, "│  500 CLS"));
    CHECK(has(text, "│  510 CLS"));
    CHECK(has(text, "   520 CLS"));
}

TEST_CASE_FIXTURE(HundredLines, "a bad line is marked and brought into view") {
    wrong = 700;
    ListingPane pane(*this);
    pane.refresh();
    const std::string text = text_of(pane.draw({40, 20}));
    CHECK(has(text, "!  700 CLS"));
    CHECK(has(text, "1 to mend"));
}

TEST_CASE_FIXTURE(HundredLines, "every variable can be reached") {
    values.clear();
    for (int number = 0; number < 128; ++number) {
        values.push_back({fmt::format("V{}X", number), "1"});
    }
    ListingPane pane(*this);
    pane.refresh();
    std::string seen;
    for (int page = 0; page < 20; ++page) {
        seen += text_of(pane.draw({40, 24}));
        pane.show_more_variables();
    }
    CHECK(std::ranges::all_of(values,
                              [&](const Variable& variable) { return has(seen, variable.name); }));
}

TEST_CASE_FIXTURE(HundredLines, "the pane fills any size that it is given") {
    running = 20;
    ListingPane pane(*this);
    pane.refresh();
    for (const Size size : {Size{0, 0}, {1, 1}, {3, 40}, {200, 2}, {46, 48}}) {
        CHECK(pane.draw(size).cells.size() == size);
    }
}

TEST_CASE("every key of the ZX81 can be clicked, plain and shifted, and shows its legends") {
    const Bar panel = keyboard_panel(zx81::key_caps(), false);
    std::set<std::pair<int, bool>> keys;
    for (int index = 0; index < panel.cells.size().area(); ++index) {
        const auto event =
            panel.press_at({index % panel.cells.width(), index / panel.cells.width()});
        if (event && event->key != shift_cap) {
            const zx81::Key key = zx81::key_of(*event).value();
            keys.emplace(key.place, key.shifted);
        }
    }
    CHECK(keys.size() == 2 * 39);
    const std::vector<std::string> rows = split_lines(text_of(panel));
    CHECK(rows.at(3).starts_with("PLOT    UNPLOT  REM     RUN     RAND    RETURN  IF      INPUT"));
    CHECK(rows.at(6).starts_with("SIN     COS     TAN     INT     RND     STR$    CHR$    CODE"));
    CHECK(rows.at(8).starts_with("   STOP  LPRINT    SLOW    FAST   LLIST      **"));
    CHECK(rows.at(13).starts_with(" (Alt) "));
}

} // namespace fanfold::test
