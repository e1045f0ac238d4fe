#include "engine/base/assets.hpp"
#include "engine/basic/atari/text/listing_reader.hpp"
#include "engine/basic/atari/text/program_file.hpp"
#include "engine/formats/printout/comparison.hpp"
#include "engine/programs/wordfind/ready.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/play.hpp"
#include "tests/support/replies.hpp"

#include <doctest/doctest.h>

namespace fanfold::test {
namespace {

/// As the article prints them.
const std::string narrow_edits =
    "60 PW=40|1150 C=C+1:IF C=2 THEN C=0:? #3|1460 ? #3;PUZZLE$(A,A);|";

struct Atari800 : Play {
    explicit Atari800(std::string_view command) : Play(program_named(command)) {
        add_samples(disk);
    }

    Atari800& type(std::string_view text) {
        press(replies(join(split(text, '<'), "<lt>")));
        return *this;
    }
    bool shows(std::string_view message) const { return has(unwrapped(all_text()), message); }
};

struct Port : Atari800 {
    explicit Port(const std::string& option = "columns", const std::string& value = "80")
        : Atari800("wordfind") {
        settings.options[option] = value;
        printer_setup.stock = default_paper();
    }

    /// What was on the paper when the port ended, and what the listing then added.
    std::pair<Bytes, Bytes> printouts(const std::string& answers, const std::string& edits = "") {
        const Bytes first = type(answers).printer.received();
        return {first,
                type(answers + edits + "RUN|" + answers).printer.received().substr(first.size())};
    }
};

struct TypeIn : Atari800 {
    explicit TypeIn(Stock stock = Stock::Letter) : Atari800("atari") {
        settings = {.arguments = {"WORDFIND.BAS"}, .options = {{"no-run", "yes"}}};
        printer_setup.stock = stock;
    }
};

std::size_t lines_apart(ByteView a, ByteView b, Stock stock,
                        printout::Likeness likeness = printout::Likeness::Layout) {
    REQUIRE(a.size() > 100);
    return compare(printout::read_stream(Bytes(a), {stock}),
                   printout::read_stream(Bytes(b), {stock}), {likeness})
        .count;
}

Lines sheet(const Play& play, std::size_t page) {
    return page_lines(play.printer.paper().pages.at(page));
}

} // namespace

TEST_CASE("the disk's WORDFIND.BAS is its text tokenised, and is what the port leaves in memory") {
    const atari::ProgramFile read = atari::read_program(asset("atari/wordfind.txt"));
    CHECK(read.notices.empty());
    CHECK_MESSAGE(read.saved == asset("disk/WORDFIND.BAS"),
                  "fanfold convert --dialect atari assets/atari/wordfind.txt "
                  "assets/disk/WORDFIND.BAS");
    CHECK(wordfind::listing_for({}) == read.saved);
    CHECK(atari::unsupported_features(read.saved).empty());
    for (const atari::Row& row : atari::rows_of_text(asset("atari/wordfind.txt"), "fanfold").rows) {
        const Bytes& line = row.text;
        CHECK_MESSAGE(line.size() <= 3 * 38, "too long to type: ", line);
    }
}

TEST_CASE("the listing and the port agree in layout, on both widths") {
    for (const Stock stock : {Stock::Letter, Stock::Roll}) {
        const bool narrow = stock == Stock::Roll;
        for (const std::string& answers :
             {std::string("20|D:WORDS.DAT|HOME COMPUTER|D|2|D|Y|"),
              std::string("25|D:WORDS.DAT||E|2|I|Y|"), std::string("11|D:ODD| ODD|D|1|N|"),
              "30|D:ANIMALS.TXT|" + join(Lines(7, "A LONG  TITLE"), " ") + "|E|1|N|",
              "15|NEW|D:N|OWL,EMU|A*B|HIPPOPOTAMUSESES|END|D:N|" + std::string(90, 'X') +
                  "|D|1|N|"}) {
            CAPTURE(narrow);
            CAPTURE(answers);
            Port port("columns", narrow ? "40" : "80");
            TypeIn listing(stock);
            for (Atari800* machine : std::initializer_list<Atari800*>{&port, &listing}) {
                machine->disk.write("ODD", " CAT , DOG,,\233\233A*B\233YAK\233");
            }
            port.type(answers);
            listing.type((narrow ? narrow_edits : "") + "RUN|" + answers);
            REQUIRE_FALSE((port.shows("THROWN OUT") || listing.shows("THROWN OUT")));
            const Bytes& ours = port.printer.received();
            CHECK(lines_apart(ours, listing.printer.received(), stock) == 0);
            CHECK(lines_apart(ours, listing.printer.received(), stock, printout::Likeness::Exact) >
                  0);
        }
    }
}

TEST_CASE("the listing hides every word that it lists, in the directions asked for") {
    for (const auto& [answer, directions] : {std::pair{'E', 3U}, std::pair{'D', 8U}}) {
        TypeIn listing(Stock::Roll);
        listing.type(fmt::format("{}RUN|13|D:WORDS.DAT|T|{}|4|D|Y|", narrow_edits, answer));
        std::set<std::string> used;
        for (std::size_t page = 0; page < 8; page += 2) {
            const Lines cheat = cut_grid(sheet(listing, page), {5, 13, 13, 13, 1});
            const Lines puzzle = sheet(listing, page + 1);
            const Lines grid = cut_grid(puzzle, {5, 13, 13, 13, 1});
            CHECK(std::ranges::all_of(join(grid, ""), is_capital));
            for (const std::string& word : words_in({puzzle.begin() + 19, puzzle.end()})) {
                const auto found = sightings(cheat, word);
                REQUIRE_MESSAGE(!found.empty(), word);
                CHECK_MESSAGE(!sightings(grid, word).empty(), word);
                if (found.size() == 1) {
                    used.emplace(found.front().compass());
                }
            }
        }
        CHECK(used.size() == directions);
    }
}

TEST_CASE("the listing asks again after a mistake, throws out a misfit and stops at its limit") {
    TypeIn listing;
    listing.disk.write("T.TXT", "HIPPOPOTAMUS\n" + join(Lines(40, "A"), "\n"));
    listing.type("RUN|9|X|10|D:NONE|SPACE|D:T.TXT|T|Q|E|0|1|N|");
    CHECK(listing.shows("ERROR 170 WITH THAT FILE"));
    CHECK(listing.shows("ONLY THE FIRST 30 WORDS"));
    CHECK(listing.shows("THROWN OUT: HIPPOPOTAMUS"));
    const Lines page = sheet(listing, 0);
    CHECK(words_in({page.begin() + 16, page.end()}) == Lines(29, "A"));
}

TEST_CASE("the listing runs the same without its REM lines, as it says") {
    Lines lines = split_lines(asset("atari/wordfind.txt"));
    std::erase_if(lines, [](const std::string& line) { return split(line, ' ').at(1) == "REM"; });
    TypeIn bare;
    bare.disk.write("WORDFIND.BAS", join(lines, "\n"));
    const std::string keys = "RUN|10|D:NONE|NEW|D:N|OWL|END|D:N|T|D|1|Y|";
    CHECK(bare.type(keys).shows("PRINTING PUZZLE 1 READY"));
    CHECK(bare.printer.received() == TypeIn().type(keys).printer.received());
}

TEST_CASE("at the port's READY the listing is in memory, under the same screen") {
    const std::string answers = "20|D:WORDS.DAT|T|D|1|N|";
    Port port;
    port.type(answers + "LIST 10,11|");
    CHECK(has(unwrapped(port.text()), "PRINTING PUZZLE 1 READY LIST 10,11 10 REM WORD FIND: A "
                                      "RECONSTRUCTION. 11 REM NOT MATTHEW RATCLIFF'S TEXT."));
    CHECK(has(port.notices, "BYE to leave"));
    CHECK_FALSE(port.ended);
    CHECK(port.type(answers + "BYE|").ended);

    const Bytes narrow = Port("columns", "40").type(answers).printer.received();
    CHECK(lines_apart(narrow, port.printouts(answers, narrow_edits).second, Stock::Letter) == 0);
}

TEST_CASE("the port's options are edits to the listing") {
    for (const auto& option :
         std::vector<std::pair<std::string, std::string>>{{"columns", "40"},
                                                          {"word-length", "15"},
                                                          {"word-length", "19"},
                                                          {"word-length", "20"}}) {
        CAPTURE(option.second);
        Port port(option.first, option.second);
        // Ninety words nearly fill a page, which then has less margin.
        port.disk.write("T.TXT", "ABCDEFGHIJKLMNOPQRSTUVWXYZ\n" + join(Lines(89, "OX"), "\n"));
        const auto [ported, listed] = port.printouts("30|D:T.TXT|T|D|1|N|");
        CHECK(lines_apart(ported, listed, port.printer_setup.stock) == 0);
    }

    const std::string letters = std::string(200, 'x') + "{~\"}" + std::string(51, '7');
    Port port("letters", letters);
    const std::string answers = "20|D:WORDS.DAT|T|D|1|N|";
    port.type(answers + "RUN|" + answers + "OPEN #3,8,0,\"P:\":? #3;LTR$|");
    CHECK(has(port.printer.received(), letters));
}

TEST_CASE("BREAK in the port goes to READY, with the listing there to edit") {
    Play play(program_named("wordfind"));
    const std::string screen = play.press("1<end>LIST<space>60<enter>").text();
    CHECK(has(screen, "STOPPED\n\n  READY"));
    CHECK(has(screen, "60 PW=80"));
}

} // namespace fanfold::test
