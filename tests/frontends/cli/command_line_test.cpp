#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "tests/support/process.hpp"

#include <doctest/doctest.h>

namespace fanfold::test {
namespace {

/// Whether the help has examples, and the man page every option that the help lists.
void check_help(Command command, const std::string& man_page) {
    std::string page = slurp(data_path("../../docs/man/" + man_page));
    std::erase(page, '\\');
    command.emplace_back("--help");
    const Outcome help = run(command);
    CHECK(help.status == 0);
    CHECK(has(help.out, "Examples:\n  "));
    for (const std::string& line : split_lines(help.out)) {
        CHECK_MESSAGE(to_utf32(line).size() <= 80, line);
        if (line.starts_with("  -")) {
            const std::string option = split(line.substr(line.find("--")), ' ').front();
            CHECK_MESSAGE(has(page, option + "fP"), man_page, " lacks ", option);
        }
    }
}

} // namespace

TEST_CASE("every command's help has examples, and its options are in the man page") {
    for (const char* name : {"", "crypsrch", "wordfind", "wordsearch", "crossword", "mazed", "zx81",
                             "atari", "list", "make", "make maze", "make wordsearch",
                             "make crossword", "make book", "check", "convert", "compare"}) {
        Command command = split(executable("fanfold") + '\n' + join(split(name, ' '), "\n"), '\n');
        std::erase(command, "");
        check_help(command, "fanfold.6");
    }
    check_help({executable("fanfold-door")}, "fanfold-door.6");
    CHECK(run_fanfold({"--version"}).out == "fanfold " FANFOLD_VERSION "\n");
}

TEST_CASE("help names the commands before the options, and shows operands as they are typed") {
    const std::string help = run_fanfold({"--help"}).out;
    CHECK(help.find("\n  make crossword  ") < help.find("\n  --terminal  "));
    CHECK(has(run_fanfold({"make", "--help"}).out, "Usage: fanfold make COMMAND"));
    CHECK(has(run_fanfold({"mazed", "--help"}).out, "Usage: fanfold mazed [OPTIONS] [MAZE...]\n"));
}

TEST_CASE("a number is decimal, a choice has any case, and an option may precede its command") {
    const std::string expected =
        run_fanfold({"make", "maze", "--seed", "18", "--difficulty", "hard"}).out;
    REQUIRE_FALSE(expected.empty());
    CHECK(run_fanfold({"--seed", "018", "make", "maze", "--difficulty", "HARD"}).out == expected);
    CHECK(run_fanfold({"--seed", "1", "make", "maze", "--seed=+18", "--difficulty=hard"}).out ==
          expected);
}

TEST_CASE("wrong usage exits 2, and a job that cannot be done exits 1, each with its cause") {
    struct Case {
        Command arguments;
        int status;
        const char* message;
    };
    for (const Case& wrong : std::vector<Case>{
             {{"nonsense"}, 2, "list, compare, not \"nonsense\"\nTry `fanfold --help`"},
             {{"make"}, 2, "make takes one of wordsearch, crossword, maze, book\n"},
             {{"make", "sudoku", "-o", "a.pdf"}, 2, "crossword, maze, book, not \"sudoku\""},
             {{"make", "maze", "--size"}, 2, "value missing\nTry `fanfold make maze --help`"},
             {{"crypsrch", "Q"}, 2, "takes P or S"},
             {{"crypsrch", "--seed", "-1"}, 2, "--seed takes a whole number from 0 to 4294967295"},
             {{"crypsrch", "--seed", "0x10"}, 2, "to 4294967295, not \"0x10\""},
             {{"--paper", "roll", "make", "maze"},
              2,
              "--paper takes letter, a4, a5, half-letter, or a size such as 6x9in"},
             {{"--replay", "a", "mazed", "--compare", "a"},
              2,
              "--compare cannot be given with --replay"},
             {{"make", "maze", "--from", "a", "--seed", "1"},
              2,
              "--from cannot be given with --seed"},
             {{"crypsrch", "--paper", "silver"}, 2, "--paper silver is the ZX Printer's"},
             {{"crypsrch", "--pitch", "huge"}, 2, "--pitch takes one of pica, elite, condensed"},
             {{"crypsrch", "--printer", "a.doc"}, 2, "a.doc: a printout's name"},
             {{"crypsrch", "--screenshot", "a.jpg"}, 2, "must end in .png"},
             {{"--strict", "check", "a"}, 2, "check has no option --strict"},
             {{"convert", "a.prn", "a.puz"}, 2, "cannot convert"},
             {{"convert", "a.pdf", "a.txt"}, 2, "cannot convert"},
             {{"crypsrch", "--printer", "/no/such/a.pdf"}, 1, "/no/such/a.pdf: cannot be written"},
             {{"crypsrch", "--record", "/no/such/a.rec"}, 1, "/no/such/a.rec: cannot be written"},
             {{"crypsrch", "--replay", "/no/\x1b[2J"}, 1, "/no/\uFFFD[2J: there is no such file"},
         }) {
        const Outcome outcome = run_fanfold(wrong.arguments);
        CHECK(outcome.status == wrong.status);
        CHECK_MESSAGE(has(outcome.err, wrong.message), outcome.err);
        CHECK(outcome.out.empty());
    }
}

TEST_CASE("convert prints a saved stream, and warns of the codes that it skips") {
    const TempFolder folder;
    spill(folder / "in.PRN", "A\x1b"
                             "~/\b\\\r\n");
    const Outcome outcome = run_fanfold({"convert", folder / "in.PRN", folder / "out.txt"});
    CHECK(outcome.status == 0);
    CHECK(has(outcome.err, "in.PRN: byte 1: skipped the unknown printer code ESC ~"));
    CHECK(slurp(folder / "out.txt") == "A╳\n");
}

TEST_CASE("a screenshot needs no display, and is 1280 by 960") {
    const TempFolder folder;
    CHECK(run_fanfold({"--screenshot", folder / "a.png"}).status == 0);
    // A PNG's width and height are at byte 16, high byte first.
    CHECK(slurp(folder / "a.png").substr(16, 8) == std::string("\0\0\5\0\0\0\3\xC0", 8));
}

TEST_CASE("a value is taken as it was typed, and an option is never taken for one") {
    const auto made = [](Command options) {
        options.insert(options.begin(), {"make", "wordsearch", "-", "--seed", "1"});
        return run_fanfold(options, "OWL\nWREN\n");
    };
    CHECK(made({"--title=", "--key"}).out == made({"--key", "--title", ""}).out);
    CHECK(made({"--title=", "--key"}).out != made({"--title="}).out);
    CHECK(has(made({"--title=--no-key"}).out, "--no-key"));
    const Outcome missing = made({"--title", "--no-key"});
    CHECK(missing.status == 2);
    CHECK(has(missing.err, "--title needs a value before --no-key"));
    for (const std::string name : {"[Ann]", "[A,B]", "++"}) {
        CHECK(has(run_fanfold({"mazed", "1", name, "--replay", "-"}, "keys:").out,
                  "# argument: " + name + "\n"));
    }
}

} // namespace fanfold::test
