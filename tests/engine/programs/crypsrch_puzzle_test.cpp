#include "engine/programs/catalogue.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/play.hpp"
#include "tests/support/replies.hpp"

#include <doctest/doctest.h>

#include <map>

namespace fanfold::test {
namespace {

using Names = std::set<std::string>;
using Place = std::pair<int, int>;

/// A saved printout, read byte by byte without the engine's printer.
struct Printout {
    /// The forms' lines end to end, without their top margins. A cell shows its first strike.
    Lines lines;
    std::map<Place, std::string> strikes;

    explicit Printout(const Bytes& bytes) {
        for (const std::string& form : split(bytes, '\f')) {
            const Lines printed = split_lines(form);
            for (std::size_t line = 3; line < printed.size(); ++line) {
                add(printed[line]);
            }
        }
    }

    void add(const std::string& bytes) {
        const auto row = static_cast<int>(lines.size());
        std::string& line = lines.emplace_back();
        int column = 0;
        for (const char byte : bytes) {
            if (byte == '\b') {
                --column;
                continue;
            }
            line.resize(column + 1, byte);
            strikes[{row, column++}] += byte;
        }
    }
};

/// Both sheets of one puzzle. Each has a heading, an empty line, and then the grid, centred.
struct Sheets {
    Sheets(const Disk& disk, Size size)
        : puzzle(disk.require("P", mebibyte)), solution(disk.require("S", mebibyte)),
          left((81 - 2 * size.width) / 2),
          grid(cut_grid(puzzle.lines, {2, left, size.width, size.height, 2})),
          answers(cut_grid(solution.lines, {2, left, size.width, size.height, 2, 2})),
          listed(words_in(puzzle.lines, 2 + size.height)),
          solved(words_in(solution.lines, 1 + 2 * size.height)) {}

    /// The strikes that would join `word` up at `at`: nothing unless all are there.
    std::set<std::pair<Place, char>> connectors(const std::string& word, Sighting at) const {
        const char stroke = at.down == 0     ? '-'
                            : at.across == 0 ? '|'
                                             : "/ \\"[at.down * at.across + 1];
        std::set<std::pair<Place, char>> all;
        for (int half = 1; half < 2 * std::ssize(word) - 1; half += 2) {
            const Place place{2 + 2 * at.row + half * at.down,
                              left + 2 * at.column + half * at.across};
            if (!solution.strikes.contains(place) ||
                !has(solution.strikes.at(place), {&stroke, 1})) {
                return {};
            }
            all.emplace(place, stroke);
        }
        return all;
    }

    /// Where the solution joins `word` up.
    std::vector<Sighting> joined(const std::string& word) const {
        std::vector<Sighting> found = sightings(answers, word);
        std::erase_if(found, [&](Sighting at) { return connectors(word, at).empty(); });
        return found;
    }

    /// Every word is in the puzzle and joined up in the solution, which holds nothing else.
    void check() const {
        std::set<std::pair<Place, char>> expected;
        for (const std::string& word : solved) {
            CHECK_MESSAGE(!joined(word).empty(), word);
            for (const Sighting& at : joined(word)) {
                expected.merge(connectors(word, at));
                for (const auto& [row, column] : at.cells(word.size())) {
                    expected.emplace(Place{2 + 2 * row, left + 2 * column}, grid[row][column]);
                }
            }
        }
        std::set<std::pair<Place, char>> struck;
        for (const auto& [place, glyphs] : solution.strikes) {
            for (const char glyph : glyphs) {
                if (glyph != ' ' && place.first > 0 && place.first <= 2 * std::ssize(grid)) {
                    struck.emplace(place, glyph);
                }
            }
        }
        CHECK(struck == expected);
        CHECK(std::ranges::all_of(join(grid, ""), is_capital));
    }

    Printout puzzle;
    Printout solution;
    int left;
    Lines grid;
    Lines answers;
    Lines listed;
    Lines solved;
};

std::string word_file(const std::string& name) {
    return slurp(data_path("wordlists/" + name));
}

Names letters_only(const std::string& file) {
    std::string letters = ascii_upper(file);
    std::erase_if(letters, [](char c) { return !is_capital(c) && c != '\n'; });
    const Lines words = split_lines(letters);
    return {words.begin(), words.end()};
}

struct Crypsrch : Play {
    Crypsrch() : Play(crypsrch::program()) {}

    /// Every word must fit.
    Sheets make(const std::string& words, Size size, char encrypt = 'N') {
        disk.write("W", words);
        press(replies(fmt::format("R{}|{}|{}|My Heading|FW|N{}", seed, size.width, size.height,
                                  encrypt)) +
              '\n' + replies("NAYP|YS|2|2|"));
        REQUIRE_MESSAGE(ended, text());
        return {disk, size};
    }

    /// The words of each line of the trace, which must still be on the screen. Long lines wrap.
    std::vector<Lines> trace() const {
        const Screen& screen = screens[6];
        int row = 0;
        while (!screen.row_text(row).starts_with("1 ")) {
            REQUIRE(++row < screen.size().height);
        }
        std::string rows;
        while (!screen.row_text(row).starts_with("▄")) {
            rows += screen.row_text(row++);
        }
        std::vector<Lines> lines;
        for (const std::string& word : words_in({rows})) {
            (is_digit(word.front()) ? lines.emplace_back() : lines.back()).push_back(word);
        }
        return lines;
    }

    std::size_t max_shared(const std::string& file, const std::string& a, const std::string& b) {
        std::size_t most = 0;
        for (seed = 1; seed <= 30; ++seed) {
            const Sheets sheets = make(file, {16, 16});
            std::size_t least = b.size();
            for (const Sighting& at : sheets.joined(b)) {
                std::set<Place> cells = sheets.joined(a).at(0).cells(a.size());
                cells.merge(at.cells(b.size()));
                least = std::min(least, a.size() + b.size() - cells.size());
            }
            most = std::max(most, least);
        }
        return most;
    }
};

} // namespace

TEST_CASE_FIXTURE(Crypsrch, "C14 C16: all 50 states are in the grid, and joined in the solution") {
    for (seed = 1; seed <= 3; ++seed) {
        const Sheets sheets = make(word_file("states50.txt"), {25, 25});
        sheets.check();
        CHECK(Names(sheets.listed.begin(), sheets.listed.end()) ==
              letters_only(word_file("states50.txt")));
        CHECK(sheets.solved == sheets.listed);
        CHECK(trim(sheets.puzzle.lines.front()) == "My Heading");
        CHECK((has(printer.received(), "/\b\\") || has(printer.received(), "\\\b/")));
    }
}

TEST_CASE_FIXTURE(Crypsrch, "C1: the parameter chooses the directions, in either case") {
    const std::map<std::string, Names> versions = {
        {"", {"E", "W", "S", "N", "SE", "NW", "SW", "NE"}},
        {"P", {"E", "S"}},
        {"p", {"E", "S"}},
        {"s", {"E", "S", "SE", "NE"}}};
    for (const auto& [argument, expected] : versions) {
        settings.arguments = words_in({argument});
        const Sheets sheets = make(word_file("states50.txt"), {30, 30});
        Names used;
        for (const std::string& word : sheets.solved) {
            used.insert(sheets.joined(word).at(0).compass());
        }
        CHECK(used == expected);
    }
    CHECK(has(error_from([&] { program.launch({{"Q"}}); }), "takes P or S"));
}

TEST_CASE_FIXTURE(Crypsrch, "C2: a seed repeats its bytes, by R or from the wait") {
    const auto bytes = [this](const std::string& opening) {
        disk.write("W", word_file("states50.txt"));
        return press(replies(opening + "25|25|H|FW|NYNANN1|1|")).printer.received();
    };
    const Bytes first = bytes("R77|");
    CHECK(std::ranges::count(first, '\f') >= 2);
    CHECK(bytes("r77|") == first);
    CHECK(bytes("R78|") != first);
    CHECK(bytes(" ") != first);
    seed = 77;
    CHECK(bytes(" ") == first);
    CHECK(has(all_text(), "Re-seed with 77"));
}

TEST_CASE_FIXTURE(Crypsrch, "seed 1993 gives the same CRYPT-O-SEARCH puzzle for ever") {
    seed = 1993;
    const Sheets sheets = make("CASTLE\nOAKS\nPUZZLE\nDOS\n", {8, 6}, 'Y');
    CHECK(join(sheets.grid, "/") == "WEMIDWSK/PELZZUPK/SFHTFJTS/EEQXSMKO/ZZZPRAJD/NSXIOVCU");
    CHECK(sheets.listed.back() == "UDJ");
}

TEST_CASE_FIXTURE(Crypsrch, "C3 C17 C18: the largest puzzle fits the paper, and each copy a form") {
    const Sheets sheets = make(word_file("dict100.txt"), {40, 40});
    CHECK(sheets.solved.size() == 100);
    sheets.check();
    for (const Printout& sheet : {sheets.puzzle, sheets.solution}) {
        CHECK(std::ranges::max(sheet.lines, {}, &std::string::size).size() <= 80);
    }
    const Bytes puzzle = disk.require("P", mebibyte);
    const Bytes solution = disk.require("S", mebibyte);
    CHECK(printer.received() == puzzle + puzzle + solution + solution);
    CHECK(std::ranges::count(solution, '\r') == std::ranges::count(solution, '\n'));
    CHECK(std::ssize(printer.paper().pages) == std::ranges::count(printer.received(), '\f'));
    for (const Page& page : printer.paper().pages) {
        CHECK(page_lines(page).size() <= 63);
    }
    make(word_file("months12.txt"), {40, 9}).check();
}

TEST_CASE_FIXTURE(Crypsrch, "C7: a leading X keeps a word from sharing a run of letters") {
    settings.arguments = {"P"};
    CHECK(max_shared("BACKROOM\nROOMMATE\n", "BACKROOM", "ROOMMATE") == 4);
    CHECK(max_shared("BACKROOM\nXROOMMATE\n", "BACKROOM", "ROOMMATE") == 1);
    CHECK(max_shared("XBACKROOM\nROOMMATE\n", "BACKROOM", "ROOMMATE") == 1);
    CHECK(max_shared("VIRGINIA\nWESTVIRGINIA\n", "WESTVIRGINIA", "VIRGINIA") == 8);
    CHECK(max_shared("XVIRGINIA\nWESTVIRGINIA\n", "WESTVIRGINIA", "VIRGINIA") == 1);
    CHECK(make("XXYLOPHONE\n", {9, 9}).listed == Lines{"XYLOPHONE"});
}

TEST_CASE_FIXTURE(Crypsrch, "C8: the longest word goes first, diagonally through the centre") {
    for (const std::string argument : {"", "S", "P"}) {
        settings.arguments = words_in({argument});
        const Sighting at = make("CAT\nELEPHANTS\nHORSE\n", {15, 9}).joined("ELEPHANTS").at(0);
        CHECK(at.cells(9).contains({4, 7}));
        CHECK(at.compass().size() == (argument == "P" ? 1 : 2));
        CHECK(trace().at(0) == Lines{"1", "ELEPHANTS", at.compass()});
        CHECK(trace().at(1).at(1) == "HORSE");
    }
}

TEST_CASE_FIXTURE(Crypsrch, "C9 C10: the trace cycles letters, then directions, to a crossing") {
    int second_directions = 0;
    for (seed = 1; seed <= 25; ++seed) {
        const Sheets sheets = make("OUTPOSTS\nEXAMPLE\n", {9, 9});
        const Lines line = trace().at(1);
        if (line.size() % 2 != 0) {
            continue;
        }
        second_directions += line.size() > 4 ? 1 : 0;
        for (std::size_t attempt = 3; attempt + 2 < line.size(); attempt += 2) {
            CHECK(line[attempt].size() == 7);
            CHECK(line[attempt].starts_with(line[attempt + 2]));
            CHECK(line[attempt - 1] != line[attempt + 1]);
        }
        CHECK(has("EXAMPLEEXAMPLE", line[3]));
        CHECK(line.back().ends_with('P'));
        CHECK(line[line.size() - 2] == sheets.joined("EXAMPLE").at(0).compass());
        CHECK(std::ranges::count(join(sheets.answers, ""), 'P') == 1);
    }
    CHECK(second_directions > 0);
}

TEST_CASE_FIXTURE(Crypsrch, "C9 C10: after all eight directions, a word goes into free space") {
    const Sheets sheets = make("HORSE\nCAT\n", {9, 9});
    const Lines line = trace().at(1);
    REQUIRE(line.size() == 2 + 8 * 2 + 1);
    CHECK(Names(line.begin() + 2, line.end()).size() == 8 + 1);
    CHECK(line.back() == sheets.joined("CAT").at(0).compass());
}

TEST_CASE_FIXTURE(Crypsrch, "C15: one substitution hides the puzzle's list, and nothing else") {
    const Sheets plain = make(word_file("states50.txt"), {25, 25});
    const Sheets secret = make(word_file("states50.txt"), {25, 25}, 'y');
    CHECK(secret.grid == plain.grid);
    CHECK(secret.solution.lines == plain.solution.lines);

    const std::string before = join(plain.listed, "");
    const std::string after = join(std::span(secret.listed).last(50), "");
    REQUIRE(after.size() == before.size());
    std::map<char, char> forwards;
    std::map<char, char> backwards;
    for (std::size_t at = 0; at < before.size(); ++at) {
        CHECK(before[at] != after[at]);
        CHECK(forwards.emplace(before[at], after[at]).first->second == after[at]);
        CHECK(backwards.emplace(after[at], before[at]).first->second == before[at]);
    }
}

TEST_CASE_FIXTURE(Crypsrch, "C21: the printout follows the printer's pitch and line spacing") {
    const auto pages = [this] {
        disk.write("W", word_file("months12.txt"));
        return press(replies(" 20|35|HEADING|FW|NNNANN0|1|")).printer.paper().pages;
    };
    CHECK(pages().size() == 2);
    printer_setup = {.pitch = Pitch::Elite, .lines_per_inch = 8};
    REQUIRE(pages().size() == 1);
    CHECK(page_lines(pages().front()).at(3) ==
          std::string((96 - 18) / 2, ' ') + "HEADING - SOLUTION");
}

} // namespace fanfold::test
