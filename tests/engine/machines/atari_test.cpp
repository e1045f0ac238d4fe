#include "engine/base/assets.hpp"
#include "engine/base/random.hpp"
#include "engine/base/text.hpp"
#include "engine/basic/atari/run/console.hpp"
#include "engine/machines/atari/charset.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/play.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <set>

namespace fanfold::test {
namespace {

void ask_for_ever(Session& session) {
    atari::Console basic(session.host);
    while (true) {
        basic.print("NAME");
        session.host.notify('[' + basic.input() + ']');
    }
}

struct Atari : Play {
    Atari() : Play(program_of(ask_for_ever)) {}

    /// Each reply, in brackets.
    std::string replies(std::string_view keys) { return press(keys).notices; }
    std::string row(int number) const { return split(text(), '\n')[number]; }
    const Cell& cell(int column, int row) const { return screens.back()[{column, row}]; }
};

std::string repeated(std::string_view keys, int times) {
    return join(std::vector(times, std::string(keys)), "");
}

} // namespace

TEST_CASE("the character set is in screen-code order, and the sheet draws all of it") {
    const auto glyphs = atari::glyphs_in_rom_order();
    CHECK(std::set(glyphs.begin(), glyphs.end()).size() == 128);
    CHECK(glyphs[0x21] == U'A');
    CHECK(glyphs[0x40] == U'♥');
    CHECK(glyphs[0x61] == U'a');
    CHECK(glyphs[0x7B] == U'♠');
    for (const char32_t glyph : glyphs) {
        CHECK(has(asset("glyphs/atari.txt"), fmt::format("U+{:04X}", std::uint32_t{glyph})));
    }
}

TEST_CASE_FIXTURE(Atari, "W1: GRAPHICS 0 is blue, with a margin of 2 and an inverse cursor") {
    press("");
    const VideoMode& mode = screens.back().mode();
    CHECK(mode.size == Size{40, 24});
    CHECK(mode.paper_of(cell(0, 0).style) == 0x143382);
    CHECK(mode.ink_of(cell(2, 0).style) == 0x6B89D7);
    CHECK(row(0) == "  NAME?");
    CHECK(cell(7, 0).style.inverse);
    press("A<left>");
    CHECK(cell(7, 0) == Cell{'A', mode.plain.inverted()});
    CHECK_FALSE(cell(8, 0).style.inverse);
}

TEST_CASE_FIXTURE(Atari, "W1: capitals lock is on until CAPS is pressed, and keys click") {
    CHECK(replies("ab`cD`é<left-press:3,3><enter>") == "[ABcDE]");
    CHECK(sounds == std::vector(8, Sound::KeyClick));
}

TEST_CASE_FIXTURE(Atari, "W1: rows wrap at 38, and a full row leaves an empty one") {
    CHECK(replies(repeated("X", 34) + "<enter>") == '[' + repeated("X", 34) + ']');
    CHECK(row(0) == "  NAME?" + repeated("X", 33));
    CHECK(row(1) == "  X");
    press(repeated("X", 33) + "<enter>");
    CHECK(row(1).empty());
    CHECK(row(2) == "  NAME?");
}

TEST_CASE_FIXTURE(Atari, "W1: a logical line is 114 characters, and buzzes near its end") {
    press(repeated("X", 101));
    CHECK(std::ranges::count(sounds, Sound::Beep) == 0);
    press(repeated("X", 102));
    CHECK(cell(33, 2).style.inverse);
    CHECK(sounds.back() == Sound::Beep);
    CHECK(replies(repeated("X", 130) + "<enter>") == '[' + repeated("X", 114 - 5) + ']');
}

TEST_CASE_FIXTURE(Atari, "W1: the screen scrolls by whole logical lines") {
    press(repeated("X", 40) + "<enter>A<enter>" + repeated("B<enter>", 21));
    CHECK(row(0) == "  NAME?A");
    CHECK(row(22) == "  NAME?");
    CHECK(row(23).empty());
}

TEST_CASE_FIXTURE(Atari, "W1: typing overwrites, and Return reads the whole line") {
    CHECK(replies("CAT<left><left><left>B<enter>") == "[BAT]");
    CHECK(replies("CAT<left><insert>R<enter>") == "[CART]");
    CHECK(replies("CART<left><left><delete><enter>") == "[CAT]");
    CHECK(replies("CAT<left><backspace><enter>") == "[C T]");
    CHECK(replies("A<tab>B<space><space><enter>") == "[A       B]");
    CHECK(replies("<backspace><backspace>15<enter>") == "[15]");
}

TEST_CASE_FIXTURE(Atari, "W1: Return on another line reads it, prompt and all") {
    CHECK(replies("CAT<enter><up><enter>") == "[CAT]\n[NAME?CAT]");
    CHECK(replies("CAT<enter>DOG<up><down><enter>") == "[CAT]\n[DOG]");
    press("<up>");
    CHECK(cell(7, 23).style.inverse);
}

TEST_CASE_FIXTURE(Atari, "W1: lines are inserted and deleted, and the screen cleared") {
    press("CAT<shift-insert>DOG");
    CHECK(text().starts_with("  DOG\n  NAME?CAT\n"));
    CHECK(replies("CAT<shift-delete>DOG<enter>") == "[DOG]");
    CHECK(trim(press("CAT<enter><shift-home>").text()).empty());
}

TEST_CASE_FIXTURE(Atari, "W1: Ctrl gives graphics, Esc shows editing keys, and video inverts") {
    CHECK(replies("<ctrl-p><ctrl-r><esc><up>{~A~B<enter>") == "[♣─↑AB]");
    CHECK(cell(10, 0).style.inverse);
    CHECK_FALSE(cell(11, 0).style.inverse);
}

TEST_CASE_FIXTURE(Atari, "any keys leave the margin empty and exactly one cursor") {
    constexpr auto keys = std::to_array<std::string_view>(
        {"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX", "A", "<enter>", "<up>", "<down>", "<left>",
         "<right>", "<tab>", "<backspace>", "<insert>", "<delete>", "<shift-insert>",
         "<shift-delete>", "<esc>", "漢"});
    Random random(1984);
    std::string script;
    for (int pressed = 0; pressed < 1500; ++pressed) {
        script.append(random.pick(keys)) += pressed % 10 == 0 ? "\n" : "";
    }
    for (const Screen& screen : press(script).screens) {
        int cursors = 0;
        for (int at = 0; at < screen.size().area(); ++at) {
            cursors += screen[{at % 40, at / 40}].style.inverse ? 1 : 0;
        }
        CHECK(cursors == 1);
        CHECK(screen.row_text(23).starts_with("  "));
    }
}

} // namespace fanfold::test
