#include "engine/programs/catalogue.hpp"
#include "engine/puzzles/wordsearch/trial_placer.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/play.hpp"
#include "tests/support/replies.hpp"

#include <doctest/doctest.h>

namespace fanfold::test {
namespace {

using Names = std::set<std::string>;

/// A printed sheet, read from where the article says that its parts are.
struct Sheet {
    Lines page;
    Lines grid;
    Lines list;
    Lines words;
    int title_line = 0;

    std::set<char> characters() const {
        const std::string all = join(grid, "");
        return {all.begin(), all.end()};
    }
};

struct WordFind : Play {
    WordFind() : Play(wordfind::program()) { add_samples(disk); }

    /// `answers` are those after the title.
    std::vector<Sheet> print(int size, std::string_view file, std::string_view answers) {
        if (printer_setup.stock == Stock::Letter) {
            printer_setup.stock = default_paper();
        }
        press(replies(fmt::format("{}|D:{}|TITLE|{}|", size, file, answers)));
        REQUIRE(unwrapped(text()).ends_with("READY"));
        const int width = printer.columns();
        const int pitch = width / 40;
        std::vector<Sheet> sheets;
        for (const Page& page : printer.paper().pages) {
            Sheet& sheet = sheets.emplace_back(Sheet{page_lines(page)});
            while (sheet.page.at(sheet.title_line).empty()) {
                ++sheet.title_line;
            }
            const int top = sheet.title_line + 2;
            sheet.grid = cut_grid(sheet.page, {top, (width - size * pitch) / 2, size, size, pitch});
            sheet.list = {sheet.page.begin() + top + size + 1, sheet.page.end()};
            sheet.words = words_in(sheet.list);
        }
        return sheets;
    }

    Sheet puzzle_of(std::string_view words, int size = 20) {
        disk.write("T", words);
        return print(size, "T", "D|1|N").front();
    }

    bool shows(std::string_view message) const { return has(unwrapped(all_text()), message); }

    void check_no_line_wraps() const {
        for (const std::string& line : split_lines(join(split(printer.received(), '\f'), ""))) {
            CHECK(std::ssize(line) <= printer.columns());
        }
    }
};

Lines sample_words() {
    return split_lines(slurp(data_path("wordlists/atari26.txt")));
}

/// The cheat sheet holds the words in `allowed` directions and nothing else; the puzzle differs
/// only where it has asterisks.
void check_pair(const Sheet& cheat, const Sheet& puzzle, const Names& allowed) {
    std::set<std::pair<int, int>> covered;
    for (const std::string& word : puzzle.words) {
        int found = 0;
        for (const Sighting& at : sightings(cheat.grid, word)) {
            if (allowed.contains(at.compass())) {
                ++found;
                covered.merge(at.cells(word.size()));
            }
        }
        CHECK_MESSAGE(found > 0, word);
    }
    Lines expected = puzzle.grid;
    for (int row = 0; row < std::ssize(expected); ++row) {
        CHECK(std::ranges::all_of(expected[row], is_capital));
        for (int column = 0; column < std::ssize(expected); ++column) {
            expected[row][column] = covered.contains({row, column}) ? expected[row][column] : '*';
        }
    }
    CHECK(cheat.grid == expected);
    CHECK(cheat.words == puzzle.words);
}

void check_centred(const std::string& line, int width) {
    const auto left = static_cast<int>(line.find_first_not_of(' '));
    CHECK(std::abs(left - (width - std::ssize(line))) <= 1);
}

const Names easy = {"E", "S", "SE"};
const Names difficult = {"E", "S", "SE", "W", "N", "NW", "NE", "SW"};

} // namespace

TEST_CASE_FIXTURE(WordFind, "W2 W3 W4 W11: every size and width is solvable, centred and narrow") {
    for (const int width : {80, 40}) {
        settings.options["columns"] = std::to_string(width);
        for (int size = 10; size <= 30; ++size) {
            for (const bool is_easy : {true, false}) {
                ++seed;
                const auto sheets = print(size, "WORDS.DAT", is_easy ? "E|1|Y" : "D|1|Y");
                REQUIRE(sheets.size() == 2);
                const Sheet& puzzle = sheets[1];
                CHECK(puzzle.words.size() >= (size < 18 ? 12 : 26));
                check_pair(sheets[0], puzzle, is_easy ? easy : difficult);
                check_centred(puzzle.page[puzzle.title_line], width);
                check_centred(puzzle.page[puzzle.title_line + 2], width);
                check_no_line_wraps();
            }
        }
    }
}

TEST_CASE_FIXTURE(WordFind, "W2: on 80 columns, letters are spaced and a line has four words") {
    const Sheet sheet = print(30, "WORDS.DAT", "E|1|N").front();
    CHECK(printer.paper().stock == Stock::Letter);
    CHECK(words_in({sheet.page[sheet.title_line + 2]}).size() == 30);
    CHECK(sheet.list.front() == "          ATARI          DISK           COLUMN         ACOUSTIC");
    CHECK(sheet.list.back() == "          PAPER          GAME");
}

TEST_CASE_FIXTURE(WordFind, "W3: on 40 columns, letters touch and a line has two words") {
    settings.options["columns"] = "40";
    const Sheet sheet = print(30, "WORDS.DAT", "E|1|N").front();
    CHECK(printer.paper().stock == Stock::Roll);
    CHECK(sheet.page[sheet.title_line + 2] == "     " + sheet.grid[0]);
    CHECK(sheet.list.front() == "     ATARI          DISK");
    CHECK(sheet.list.size() == 13);
}

TEST_CASE_FIXTURE(WordFind, "W3: a roll gets the narrow layout, and a long title is folded") {
    printer_setup.stock = Stock::Roll;
    press(replies("30|D:WORDS|A TITLE THAT IS<ctrl-r>FAR TOO LONG FOR SUCH NARROW PAPER|E|1|N|"));
    check_no_line_wraps();
    CHECK(has(paper_text(printer.paper()), " A TITLE THAT IS FAR TOO LONG FOR SUCH\n"
                                           "              NARROW PAPER\n"));
}

TEST_CASE_FIXTURE(WordFind, "W4: easy uses its three directions and difficult all eight") {
    for (const auto& [answers, expected] : {std::pair{"E|3|D|N", easy}, {"D|3|D|N", difficult}}) {
        Names used;
        for (const Sheet& sheet : print(25, "WORDS.DAT", answers)) {
            for (const std::string& word : sheet.words) {
                used.merge(word.size() > 5 ? directions_of(sheet.grid, word) : Names{});
            }
        }
        CHECK(used == expected);
    }
}

TEST_CASE_FIXTURE(WordFind, "W5: words keep file order, and one with no room is thrown out") {
    CHECK(print(25, "WORDS.DAT", "D|1|N").front().words == sample_words());
    CHECK(puzzle_of("CAT\nHIPPOPOTAMUS\nDOG\n", 10).words == Lines{"CAT", "DOG"});
    CHECK(shows("THROWN OUT HIPPOPOTAMUS"));

    const Lines listed = print(10, "WORDS.DAT", "E|1|N").front().words;
    const Lines named = words_in(split(text().substr(text().find("THROWN OUT")), ','));
    for (const std::string& word : sample_words()) {
        CHECK(std::ranges::count(listed, word) + std::ranges::count(named, word) == 1);
    }
}

TEST_CASE("W5: later words get more tries, and tries are all that a word gets") {
    CHECK(tries_allowed(2) > tries_allowed(1));
    Grid grid({10, 10}, 'X');
    Random random(1);
    Random expected(1);
    CHECK_FALSE(place_by_trial(grid, U"CAT", all_directions, 7, random));
    for (int tried = 0; tried < 7; ++tried) {
        random_placement(grid.size(), all_directions, expected);
    }
    CHECK(random.next() == expected.next());
}

TEST_CASE_FIXTURE(WordFind, "W6: a puzzle takes three times its size in words") {
    std::string words;
    for (int number = 1; number <= 32; ++number) {
        words += fmt::format("{}\n", number);
    }
    const Sheet sheet = puzzle_of(words, 10);
    CHECK(sheet.words.size() == 30);
    CHECK(sheet.words.back() == "30");
    CHECK(shows("PAST THE LIMIT OF 30 WORDS 31, 32 TITLE?"));

    puzzle_of(slurp(data_path("wordlists/dict1000.txt")), 30);
    CHECK(has(unwrapped(screens[2].text()), "PAST THE LIMIT OF 90 WORDS"));
    CHECK(has(notices, "and 710 more"));
}

TEST_CASE_FIXTURE(WordFind, "W7: words are cut to 14 characters, or to --word-length") {
    const std::string file = "INTERNATIONALISATIONS\nCAT\nDOG\nEMU\n";
    CHECK(puzzle_of(file).words.front() == "INTERNATIONALI");
    CHECK(shows("CUT TO 14 CHARACTERS INTERNATIONALISATIONS"));
    settings.options["word-length"] = "17";
    CHECK(puzzle_of(file).list ==
          Lines{"    INTERNATIONALISAT CAT               DOG               EMU"});

    settings.options["word-length"] = "20";
    std::string longest;
    for (int word = 0; word < 90; ++word) {
        longest += "AAAAAAAAAAAAAAAAAAAA\n";
    }
    CHECK(puzzle_of(longest, 30).words.size() == 90);
    CHECK(printer.paper().pages.size() == 1);
    check_no_line_wraps();
}

TEST_CASE("W7 W10: options that the article does not allow are refused") {
    const auto refusal = [](const std::map<std::string, std::string>& options) {
        return error_from(
            [&] { wordfind::program().launch(Settings{.options = options}.given()); });
    };
    CHECK(has(refusal({{"word-length", "21"}}), "14 to 20"));
    CHECK(has(refusal({{"word-length", "15"}, {"columns", "40"}}), "needs --columns 80"));
    CHECK(has(refusal({{"columns", "132"}}), "80, 40"));
    for (const char* letters : {"", "AB*", "A\x1B", "É"}) {
        CHECK(has(refusal({{"letters", letters}}), "--letters"));
    }
}

TEST_CASE_FIXTURE(WordFind, "W8: lower case, spaces and punctuation are hidden, but not *") {
    const Sheet sheet = puzzle_of("New York\x9B\"1. R2-D2?\"\x9BM*A*S*H\x9B");
    CHECK_FALSE(sightings(sheet.grid, "New York").empty());
    CHECK_FALSE(sightings(sheet.grid, "\"1. R2-D2?\"").empty());
    CHECK_FALSE(sheet.characters().contains('*'));
    CHECK(shows("UNPRINTABLE M*A*S*H"));

    CHECK(puzzle_of("café\nСЛОН\nit’s\n").words == Lines{"cafe", "it's"});
}

TEST_CASE_FIXTURE(WordFind, "W9: a comma splits an entry and is dropped") {
    const Sheet sheet = puzzle_of("SALT,PEPPER\x9BOIL, VINEGAR,\x9B");
    CHECK(sheet.list == Lines{"          SALT           PEPPER         OIL            VINEGAR"});
    CHECK_FALSE(sheet.characters().contains(','));
}

TEST_CASE_FIXTURE(WordFind, "W10: filler is A to Z or --letters, and the words' other characters") {
    const auto times = [this](char c) {
        return std::ranges::count(join(puzzle_of("CAT\nx9\n", 30).grid, ""), c);
    };
    CHECK(puzzle_of("CAT\n", 30).characters().size() == 26);
    CHECK(times('x') > 10);
    settings.options["letters"] = "01";
    CHECK(puzzle_of("CAT\nx9\n").characters() == std::set{'0', '1', '9', 'x', 'C', 'A', 'T'});
    CHECK(times('C') == 1);
    settings.strict = true;
    CHECK(times('x') == 1);
}

TEST_CASE_FIXTURE(WordFind,
                  "W11 W12: different copies each have a cheat sheet, identical ones one") {
    const auto different = print(20, "WORDS.DAT", "D|2|D|Y");
    REQUIRE(different.size() == 4);
    check_pair(different[0], different[1], difficult);
    check_pair(different[2], different[3], difficult);
    CHECK(different[0].grid != different[2].grid);
    CHECK(different[1].words == different[3].words);

    const auto identical = print(20, "WORDS.DAT", "D|3|I|Y");
    REQUIRE(identical.size() == 4);
    check_pair(identical[0], identical[1], difficult);
    CHECK(identical[1].page == identical[2].page);
    CHECK(identical[1].page == identical[3].page);
}

TEST_CASE_FIXTURE(WordFind, "seed 1984 gives the same WORD FIND puzzle for ever") {
    seed = 1984;
    CHECK(join(print(10, "WORDS.DAT", "D|1|N").front().grid, "/") ==
          "IDISKGDUJC/TOECCARNMA/HNQIIMIMEB/EMORTEVUML/RHAESMELOE/"
          "MTYMUOMORS/AZYUODACYV/LMDNCEROBI/POFGAMODSI/TCOMPUTERS");
}

} // namespace fanfold::test
