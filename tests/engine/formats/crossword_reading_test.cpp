#include "engine/base/text.hpp"
#include "engine/formats/crossword/markup.hpp"
#include "engine/formats/crossword/puz_layout.hpp"
#include "engine/programs/crossword/files/crossword_file.hpp"
#include "tests/support/crosswords.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

// The ways in which other programs write crosswords. Each is read right, told of, or refused.
namespace fanfold::test {
namespace {

using namespace crossword;

struct Opened {
    Opened(std::string_view name, ByteView bytes) {
        Changes list;
        refusal = error_from([&] { puzzle = read_crossword(name, bytes, list).puzzle; });
        told = join(list, "\n");
    }

    /// "1A CAT Pet; 1D COW Milker".
    std::string clues() const {
        std::vector<std::string> lines;
        lines.reserve(puzzle.entries.size());
        for (const Entry& entry : puzzle.entries) {
            lines.push_back(fmt::format("{}{} {} {}", entry.number, name_of(entry.way)[0],
                                        puzzle.answer_of(entry), entry.full_clue()));
        }
        return join(lines, "; ");
    }

    Opened saved_as(std::string_view name) const {
        Changes ignored;
        return {name, write_crossword(name, {puzzle}, ignored)};
    }

    Crossword puzzle;
    std::string told;
    std::string refusal;
};

const std::string default_clues = "1A CAT Pet; 1D COW Milker; 2D TOE Digit; 3A WEE Tiny";

/// The puzzle with those clues, after the members in `patch` are merged into it.
Opened ipuz(const std::string& patch) {
    nlohmann::json root = nlohmann::json::parse(R"({
        "kind": ["http://ipuz.org/crossword#1"], "dimensions": {"width": 3, "height": 3},
        "puzzle": [[1, 0, 2], [0, "#", 0], [3, 0, 0]],
        "solution": [["C", "A", "T"], ["O", "#", "O"], ["W", "E", "E"]],
        "clues": {"Across": [[1, "Pet"], [3, "Tiny"]], "Down": [[1, "Milker"], [2, "Digit"]]}})");
    root.merge_patch(nlohmann::json::parse("{" + patch + "}"));
    return {"a.ipuz", root.dump()};
}

Opened with_across(const std::string& clues, const std::string& more = "") {
    return ipuz(more + R"("clues": {"Across": [)" + clues + "]}");
}

Opened with_solution(const std::string& rows) {
    return ipuz(R"("solution": [)" + rows + "]");
}

Opened puz(std::uint8_t width, const Bytes& solution, std::vector<Bytes> clues) {
    return {"a.puz", pack_puz({.version = "1.3",
                               .width = width,
                               .height = static_cast<std::uint8_t>(solution.size() / width),
                               .solution = solution,
                               .progress = Bytes(solution.size(), '-'),
                               .clues = std::move(clues)})};
}

std::string plain(std::string_view html) {
    Changes ignored;
    return from_markup(html, ignored);
}

TEST_CASE("a clue's cells place it, however they are counted") {
    for (
        const char* clues :
        {R"({"clue": "Tiny", "cells": [[0,2],[1,2],[2,2]]}, {"clue": "Pet", "cells": [[0,0],[1,0],[2,0]]})",
         R"({"clue": "Tiny", "cells": [[1,3],[2,3],[3,3]]}, {"clue": "Pet", "cells": [[1,1],[2,1],[3,1]]})",
         R"({"clue": "Tiny", "cells": [[2,0],[2,1],[2,2]]}, "Pet")",
         R"({"label": "A", "clue": "Pet", "cells": [[0,0],[1,0],[2,0]]}, [3, "Tiny"])"}) {
        CHECK_MESSAGE(with_across(clues).clues() == default_clues, clues);
    }
    for (const char* linked :
         {R"({"clue": "Both", "cells": [[1,1],[2,1],[3,1],[1,3],[2,3],[3,3]]})",
          R"(["1/3", "Both"])", R"({"numbers": [1, 3], "clue": "Both"})"}) {
        CHECK(with_across(linked).clues() ==
              "1A CAT Both; 1D COW Milker; 2D TOE Digit; 3A WEE See 1 Across");
    }
}

TEST_CASE("a puzzle that Fanfold cannot hold is refused by the name of its feature") {
    const std::string unclued = R"("clues": {"Across": null, "Down": null}, )";
    const std::string coded = R"("puzzle": [[5, 9, 2], [7, "#", 7], [4, 11, 11]])";
    const std::string renumbered = R"("puzzle": [[1, 0, 2], [0, "#", 0], [7, 0, 0]], )";
    for (const auto& [opened, feature] : std::vector<std::pair<Opened, std::string>>{
             {ipuz(unclued + coded), "codeword"},
             {ipuz(coded), "codeword"},
             {ipuz(R"("kind": ["http://ipuz.org/crossword#1", "http://example.com/coded#1"])"),
              "codeword"},
             {ipuz(R"("kind": ["http://ipuz.org/crossword#1", "http://ipuz.org/acrostic#1"])"),
              "acrostic"},
             {ipuz(R"("fakeclues": "True")"), "fakeclues"},
             {ipuz(R"("fakecluegroups": ["Down"])"), "fakeclues"},
             {with_across(R"({"clue": "Tiny", "answer": "wee"}, "Pet")"), "jigsaw"},
             {with_across(R"("Tiny")"), "fewer Across clues than answers"},
             {with_across(R"({"number": 1, "cells": [[1,1],[2,1],[3,1],[3,2]]})"), "bends"},
             {with_across(R"({"number": 1, "cells": [[3,1],[2,1],[1,1]]})"), "backwards"},
             {with_across(R"({"number": 1, "cells": [[1,1],[2,1]]})"), "part of a run"},
             {with_across(R"([1, "See 7"], [7, "Tiny"])", renumbered), "numbering of its own"},
             {with_across(R"([1, "Not 7ac"], [7, "Tiny"])", renumbered), "numbering of its own"},
             {ipuz(R"("puzzle": [[1, 0, 2], [0, "#", 0], [1, 0, 0]])"),
              "several squares have the number 1"},
             {ipuz(R"("kind": ["http://ipuz.org/crossword/diagramless#1"], "solution": null,
                      "puzzle": [[0, 0, 0], [0, 0, 0], [0, 0, 0]])"),
              "diagramless"}}) {
        CHECK_MESSAGE(has(opened.refusal, feature), feature, ": ", opened.refusal);
    }
    const Opened harmless =
        with_across(R"([1, "Pet"], [7, "Tiny"])", renumbered + R"("fakeclues": false, )");
    CHECK(harmless.clues() == default_clues);
    CHECK(has(harmless.told, "renumbered"));
    CHECK(ipuz("").told.empty());
}

TEST_CASE("a diagramless puzzle takes its blocks and its numbers from the solution") {
    const Opened opened = ipuz(R"("kind": ["http://ipuz.org/crossword/diagramless#1"],
                                  "puzzle": [[1, 2, 3], [4, 0, 0], [5, 0, 0]])");
    CHECK(opened.clues() == default_clues);
    CHECK(has(opened.told, "diagramless"));
}

TEST_CASE("a null cell is an omitted square, bare or in an object") {
    CHECK(grid_text(ipuz(R"("puzzle": [[1, 0, 2], [0, {"cell": null}, 0], [3, 0, 0]])").puzzle) ==
          "CAT O_O WEE");
}

TEST_CASE("of several right answers the first is kept, with a notice") {
    for (const std::string first : {R"(["C", "N"])", R"({"Across": "C", "Down": "N"})",
                                    R"({"value": ["C", "N"], "cell": 1})"}) {
        const Opened opened =
            with_solution("[" + first + R"(, ["A"], "T"], ["O", "#", "O"], ["W", "E", "E"])");
        CHECK(opened.clues() == default_clues);
        CHECK(has(opened.told, "several right answers"));
    }
}

TEST_CASE("a 0 in the solution is an empty square, except among other digits") {
    for (const auto& [rows, grid] :
         {std::pair{R"(["0", "0", "0"], ["0", "#", "0"], ["0", "0", "0"])", "??? ?#? ???"},
          {R"(["1", "0", "2"], ["0", "#", "0"], ["3", "0", "0"])", "??? ?#? ???"},
          {R"(["C", "A", "T"], ["0", "#", "0"], [3, 0, ""])", "CAT ?#? ???"},
          {R"(["1", "0", "7"], ["0", "#", "0"], ["3", "0", "0"])", "107 0#0 300"},
          {R"([1, 0, 7], [0, "#", 0], [3, 0, 0])", "107 0#0 300"}}) {
        CHECK(grid_text(with_solution(rows).puzzle) == grid);
    }
    // As Fanfold 1.0 wrote it.
    const Opened saved = ipuz(R"("block": "#", "showenumerations": false,
                                 "solution": [["C", "0", "T"], [0, "#", "O"], ["W", "E", "E"]])");
    CHECK(grid_text(saved.puzzle) == "C0T ?#O WEE");
    CHECK(has(saved.told, "in 1 square"));
}

TEST_CASE("the clue for a single square is dropped, and quoted") {
    const Opened opened = with_across(R"([1, "Pet"], [3, "Nothing"], [4, "Tiny"])",
                                      R"("puzzle": [[1, 0, 2], [3, "#", 0], [4, 0, 0]], )");
    CHECK(opened.clues() == default_clues);
    CHECK(has(opened.told, "3 Across, \"Nothing\", was dropped"));
}

TEST_CASE("letter counts that the setter hid stay hidden") {
    const Opened opened =
        with_across(R"({"number": 1, "clue": "Pet", "enumeration": "1,2"}, [3, "Tiny"])",
                    R"("showenumerations": false, )");
    CHECK(opened.clues() == default_clues);
    CHECK(opened.saved_as("a.ipuz").puzzle.entries[0].enumeration == "1,2");
    CHECK(opened.saved_as("a.ipuz").clues() == default_clues);
    CHECK(opened.saved_as("a.puz").clues() == default_clues);
    CHECK(opened.saved_as("a.p").puzzle.entries[0].enumeration == "3");
}

TEST_CASE("markup becomes text that means the same") {
    CHECK(plain("<i>A</i><br/>&#66;&#x43;&lt;&Ouml;") == "A\nBC<Ö");
    CHECK(plain(" &hearts; &pi; &iquest; &rarr; it&#146;s &frac14; &Scaron;") ==
          " ♥ π ¿ → it’s ¼ Š");
    CHECK(plain("10<sup>2</sup> H<SUB>2</SUB>O 2<sup>A+B</sup>") == "10² H₂O 2^(A+B)");
    CHECK(plain("<s>not</s> <img src=\"a.png\" alt=\"cat\">") ==
          "[struck out: not] [picture: cat]");
    CHECK(plain("a<p>b</p><p>c</p>d") == "a\nb\nc\nd");
    CHECK(with_across(R"([1, "10<sup>23</sup>"])").saved_as("a.p").puzzle.entries[0].clue ==
          "10**23");
    CHECK(has(ipuz(R"("title": "<b>T</b>")").told, "formatting"));
    CHECK(has(error_from([] { plain(join(std::vector<std::string>(tag_limit + 1, "<div>"), "")); }),
              "the limit is 500"));
}

TEST_CASE("what only looks like markup stays") {
    for (const char* text :
         {"1<2 & 3>2 &x; &#; <tag>", "x<y", "a<b and c>d", "cut&copy", "<title>", "<!-- so"}) {
        CHECK(plain(text) == text);
    }
}

TEST_CASE("a colon in a .puz grid is outside the puzzle, unless the clues make it a letter") {
    CHECK(grid_text(puz(4, ":CAT:A.O:BEE", {"a", "b", "c", "d"}).puzzle) == "_CAT _A#O _BEE");
    CHECK(grid_text(puz(5, "10:30", {"Time"}).puzzle) == "10:30");
    CHECK(has(puz(3, "AT:", {"Either"}).told, "a colon"));
}

TEST_CASE("a .puz file's text may be UTF-8 or HTML, whatever its version") {
    for (const auto& [stored, clue] : {std::pair{"Café pet — “Tom”", "Café pet — “Tom”"},
                                       {"Caf\xE9 \x93Tom\x94", "Café “Tom”"},
                                       {"Tom &amp; Jerry&#39;s <i>Tom</i>", "Tom & Jerry's Tom"},
                                       {"<b>, in HTML", "<b>, in HTML"}}) {
        CHECK(puz(3, "CAT", {stored}).puzzle.entries.at(0).clue == clue);
    }
}

TEST_CASE("a .puz file whose answers are all one sign has no solution") {
    CHECK_FALSE(puz(2, "----", {"a", "b", "c", "d"}).puzzle.has_solution());
    CHECK(has(puz(2, "XXXX", {"a", "b", "c", "d"}).told, "withheld"));
}

} // namespace
} // namespace fanfold::test
