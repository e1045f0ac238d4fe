#include "engine/base/text.hpp"
#include "engine/formats/crossword/puz_layout.hpp"
#include "engine/programs/crossword/files/crossword_file.hpp"
#include "frontends/system/desktop/text_decoder.hpp"
#include "tests/support/crosswords.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>

using namespace fanfold;
using namespace fanfold::crossword;
using namespace fanfold::test;
using namespace std::string_literals;

namespace {

struct Read {
    Read(std::string_view name, ByteView bytes) {
        Changes list;
        puzzle = read_crossword(name, bytes, list, host_decoder()).puzzle;
        changes = join(list, "\n");
    }

    Crossword puzzle;
    std::string changes;
};

Bytes written(std::string_view name, const Crossword& puzzle) {
    Changes changes;
    return write_crossword(name, {puzzle}, changes);
}

std::string refusal_of(std::string_view name, ByteView bytes) {
    return error_from([&] { Read(name, bytes); });
}

/// A 2x2 puzzle. Members in `more` replace those of the same name.
std::string ipuz_with(std::string_view more) {
    return R"({"kind": ["http://ipuz.org/crossword#1"], "dimensions": {"width": 2, "height": 2},
               "puzzle": [[1, 0], [0, "#"]], "solution": [["A", "T"], ["S", "#"]],
               "clues": {"Across": [[1, "Café"]], "Down": [[1, "Like"]]}, )" +
           std::string(more) + "}\n";
}

} // namespace

TEST_CASE("any puzzle survives .puz and .ipuz") {
    Random random(7);
    for (int round = 0; round < 40; ++round) {
        const Size size{1 + random.below(12), 1 + random.below(12)};
        Crossword puzzle =
            random_crossword(random, size, round % 2 == 0 ? U"AZ0é.-:#<&\"\\" : U"Abi<>Ж💆/");
        puzzle.author = "Zoë <b>";
        puzzle.notes = "one\ntwo &amp;";
        if (Square& first = puzzle.grid[{0, 0}]; first.is_white()) {
            first = {.answer = "REBUS", .circled = true};
        }
        for (const char* name : {"a.puz", "a.ipuz"}) {
            REQUIRE(Read(name, written(name, puzzle)).puzzle == puzzle);
        }
    }
}

TEST_CASE("bars, shapes and a missing solution survive .ipuz, and .puz says what it cannot do") {
    Crossword puzzle = crossword_of("ABC DE#");
    puzzle.grid[{2, 1}].kind = Square::Kind::Missing;
    puzzle.grid[{0, 0}].answer.clear();
    Changes changes;
    CHECK(grid_text(Read("a.puz", write_crossword("a.puz", {puzzle}, changes)).puzzle) ==
          "??? ??#");
    CHECK(changes.size() == 2);

    puzzle.grid[{1, 1}].bar_above = true;
    puzzle.entries = find_entries(puzzle.grid);
    CHECK(Read("a.ipuz", written("a.ipuz", puzzle)).puzzle == puzzle);
    CHECK(has(error_from([&] { written("a.puz", puzzle); }), "bars"));
}

TEST_CASE("files that earlier versions wrote still open whole") {
    for (const char* name : {"crossword.p", "crossword.puz", "crossword.ipuz"}) {
        CHECK(Read(name, slurp(data_path("saved/"s + name))).puzzle == seven());
    }
    const Crossword recorded = Read("a.wav", slurp(data_path("saved/crossword.wav"))).puzzle;
    CHECK(grid_text(recorded) == "HI### ##### ##### ##### #####");
    CHECK(recorded.entries.at(0).full_clue() == "GREETING (2)");
}

TEST_CASE("a .puz file is version 2.0 only when Latin-1 will not do") {
    Crossword puzzle = seven();
    puzzle.title = "Café";
    CHECK(unpack_puz(written("a.puz", puzzle)).title == "Caf\xE9");
    puzzle.title = "“Café—it’s…”";
    CHECK(unpack_puz(written("a.puz", puzzle)).title == "\"Caf\xE9-it's...\"");
    puzzle.title = "1 ≠ 2";
    CHECK(unpack_puz(written("a.puz", puzzle)).title == "1 ≠ 2");
    puzzle.title = "Łódź";
    CHECK(unpack_puz(written("a.puz", puzzle)).version == "2.0");
}

TEST_CASE("brackets that end a .puz clue are a letter count only if they add up") {
    Crossword puzzle = crossword_of("ABCDE");
    for (const auto& [clue, enumeration] : {std::pair{"Film (1984)", ""},
                                            {"Word (abbr.)", ""},
                                            {"Phrase (2, 3)", "2, 3"},
                                            {"Joined (1-4)", "1-4"}}) {
        puzzle.entries[0].clue = clue;
        const Entry entry = Read("a.puz", written("a.puz", puzzle)).puzzle.entries[0];
        CHECK(entry.enumeration == enumeration);
        CHECK(entry.full_clue() == clue);
    }
}

TEST_CASE("X10: a bad or locked .puz file says what is wrong with it") {
    const Bytes good = written("a.puz", seven());
    const auto altered = [&](void (*alter)(PuzParts&)) {
        PuzParts parts = unpack_puz(good);
        alter(parts);
        return refusal_of("a.puz", pack_puz(parts));
    };
    CHECK(Read("a.puz", "preamble" + good + "\r\n").puzzle == seven());
    for (const std::size_t offset : {0x00, 0x0E, 0x13, 0x34, 0xB0}) {
        CHECK(has(refusal_of("a.puz", Bytes(good).replace(offset, 1, "~")), "checksum"));
    }
    for (std::size_t length = 14; length + 1 < good.size(); ++length) {
        REQUIRE(has(refusal_of("a.puz", good.substr(0, length)), "cut short"));
    }
    CHECK(has(refusal_of("a.puz", good + "GEXT\1\0\0\0\x80\0"s), "checksum of the GEXT section"));
    CHECK(has(refusal_of("a.puz", "text"), "not a .puz file"));
    CHECK(has(altered([](PuzParts& parts) { parts.solution_state = 4; }), "scrambled"));
    CHECK(has(altered([](PuzParts& parts) {
                  parts.sections = {{"RTBL", "1:" + Bytes(33, 'A')}};
              }),
              "a rebus is too long"));
    CHECK(has(altered([](PuzParts& parts) { parts.clues.pop_back(); }), "12 answers"));
    CHECK(has(altered([](PuzParts& parts) { parts.clues[0].resize(2001, 'A'); }), "too long"));
}

TEST_CASE("an .ipuz file reads the same however it was saved") {
    const std::string clean = ipuz_with(R"("title": "T")");
    std::string legacy = clean;
    legacy.replace(legacy.find("é"), 2, "\xE9");
    const Crossword puzzle = Read("a.ipuz", clean).puzzle;
    CHECK(grid_text(puzzle) == "AT S#");
    for (const std::string& saved :
         {"\xEF\xBB\xBF" + clean, " ipuz(" + clean + ");\r\n\x1A", legacy,
          ipuz_with(R"("title": "T", "clues": {"across": ["Caf&eacute;"],
                       "Down:Verticali": [{"number": "1", "clue": "Like"}]})")}) {
        CHECK(Read("A.IPUZ", saved).puzzle == puzzle);
    }
}

TEST_CASE("an .ipuz file's linked clues are followed, and fields that are dropped are named") {
    const Read read("a.ipuz", ipuz_with(R"("date": "1/1/1982", "editor": "", "clues": {"Across": [
        {"number": 1, "clue": "x", "hints": ["y"], "continued": [{"direction": "Down", "number": 1}]}
    ]})"));
    CHECK(read.puzzle.entries[1].clue == "See 1 Across");
    CHECK(has(read.changes, "fields were dropped: date, hints"));
}

TEST_CASE("a bad .ipuz file says what is wrong with it") {
    for (const auto& [member, message] :
         {std::pair{R"("kind": ["http://ipuz.org/sudoku#1"])", "sudoku"},
          {R"("kind": null)", "not an .ipuz file"},
          {R"("dimensions": {"width": 99999999999, "height": 2})", "from 1 to 64"},
          {R"("dimensions": [])", "gives no"},
          {R"("solution": [["A"], 5])", "\"solution\" is not 2 rows of 2 cells"},
          {R"("clues": {"Diagonal": [[1, "x"]]})", "\"Diagonal\""},
          {R"("clues": {"Down": [[7, "x"]]})", "the clue for 7 Down"},
          {R"("clues": {"Down": [[1, "x"], [1, "y"]]})", "two clues for 1 Down"},
          {R"("clues": {"Down": ["x", "y"]})", "more Down clues"},
          {R"("clues": 1)", "no \"clues\""},
          {"oops", "line 3"}}) {
        CHECK_MESSAGE(has(refusal_of("a.ipuz", ipuz_with(member)), message), member);
    }
    const std::string styled = R"("puzzle": [[{"style": "s"}, 0], [0, 0]], "styles": {"s": ")";
    CHECK(
        has(refusal_of("a.ipuz", ipuz_with(styled + std::string(2000, 'x') + "\"}")), "too long"));
    CHECK(has(refusal_of("a.ipuz", std::string(100'000, '[')), "nested too deeply"));
}

TEST_CASE("a description is safe for a terminal, and says whether the ZX81 can play it") {
    Crossword puzzle = crossword_of("ABCDEFGHIJKLMNOP");
    puzzle.title = "\x1B[2J";
    const std::string text = describe_crossword("a.puz", written("a.puz", puzzle));
    CHECK(has(text, "a 16x1 crossword with 1 across and 0 down clues"));
    CHECK(has(text, "not playable: the grid is 16x1"));
    CHECK_FALSE(has(text, "\x1B"));
}

// The expected values are those of puzpy and Exolve, which count a linked clue once. Here each of
// its answers has a clue.
TEST_CASE("other people's files read as other readers read them" *
          doctest::skip(!corpus_path("").has_value())) {
    const auto file = [](const std::string& name) {
        return slurp(*corpus_path("crosswords/" + name));
    };
    const std::string greek = "First across clue with special characters αβγδε";
    struct Expected {
        std::string name;
        std::string last_rows;
        std::size_t across;
        std::size_t down;
        std::string an_across_clue;
    };
    for (const Expected& expected : std::vector<Expected>{
             {"unicode-v2.puz", "SPA OHM LIT", 3, 3, "💆🏻\u200D♂\uFE0F"},
             {"preamble.puz", "OWS#KEY A###### KIT#AXE", 7, 5, "Clue 1 across"},
             {"rebus-latin1.puz", "IJXLM #NOPQ #12$@", 5, 5, "Fifth across clue"},
             {"gaps-7x5.puz", "XXX#XXX ####XXX", 8, 6, "See 6-Down"},
             {"no-solution.puz", "????? #???? #????", 5, 5, greek},
             {"wynne-1913.ipuz", "_____ARE_____ ______D______", 15, 16, "A bird"},
             {"rebus.ipuz", "IJXLM #NOPQ #12$@", 5, 5, greek},
             {"cryptic-9.ipuz", "N#S#D###R TASTELESS", 6, 6, "Go pound around journal"},
             {"barred-5.ipuz", "TROTX NOVAT", 5, 5, "Large African antelope"},
             {"linked-5.ipuz", "E#C#A TOKEN", 3, 3, "Test clue for \"token clean attic\""}}) {
        CAPTURE(expected.name);
        const Crossword puzzle = Read(expected.name, file(expected.name)).puzzle;
        CHECK(grid_text(puzzle).ends_with(expected.last_rows));
        CHECK(has(describe_crossword(expected.name, file(expected.name)),
                  fmt::format("{} across and {} down", expected.across, expected.down)));
        CHECK(std::ranges::count(puzzle.entries, expected.an_across_clue, &Entry::clue) > 0);
        if (expected.name.ends_with(".puz")) {
            const Bytes original = file(expected.name);
            const Bytes checksums = written("a.puz", puzzle).substr(0, 0x18);
            CHECK(has(original, checksums));
        }
    }
    CHECK(Read("a.puz", file("rebus-latin1.puz")).puzzle.grid[{2, 2}].answer == "XYZ");
    CHECK(has(refusal_of("a.puz", file("scrambled.puz")), "scrambled"));
}
