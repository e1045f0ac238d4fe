#include "engine/base/bytes.hpp"
#include "engine/base/text.hpp"
#include "tests/support/process.hpp"

#include <doctest/doctest.h>

namespace fanfold::test {
namespace {

struct Printouts {
    /// `endings` names the two files' kinds, as in "prn txt".
    Outcome compare(ByteView a, ByteView b, std::string_view extensions = "prn prn",
                    const Command& options = {}) const {
        const std::vector<std::string> ending = split(extensions, ' ');
        Command command = {"compare", folder / ("a." + ending[0]), folder / ("b." + ending[1])};
        spill(command[1], a);
        spill(command[2], b);
        command.insert(command.end(), options.begin(), options.end());
        return run_fanfold(command);
    }
    bool same_layout(ByteView a, ByteView b, std::string_view extensions = "prn prn") const {
        return compare(a, b, extensions, {"--layout"}).status == 0;
    }

    TempFolder folder;
};

} // namespace

TEST_CASE_FIXTURE(Printouts, "compare shows the page, line and columns that differ") {
    const Outcome outcome = compare("ONE\r\n\f\r\n CAT DOG\r\n", "ONE\r\n\f\r\n COT DOGS\r\n");
    CHECK(outcome.status == 1);
    CHECK(has(outcome.out, "Page 2, line 2, column 3\nA | CAT DOG\nB | COT DOGS\n     ^     ^\n"));
    CHECK(outcome.out.ends_with("They differ in 1 line\n"));
    CHECK(has(compare("A\n", "A\n\fB\n").out, "Page 2, line 1: only B has it\nB |B\n"));
    CHECK(has(compare("", join(std::vector<std::string>(30, "X"), "\n")).out,
              "the first 20 of 30 differences"));
    CHECK(compare("A  \r\n\r\n\f", "A\n").status == 0);
}

TEST_CASE_FIXTURE(Printouts, "compare aligns the lines, across page breaks") {
    std::string run;
    for (int line = 1; line <= 200; ++line) {
        run += "LINE " + std::to_string(line) + "\r\n";
    }
    const std::string one_more = "\nB has one more line, and is otherwise the same\n";
    for (const char* extensions : {"prn prn", "prn txt", "txt txt"}) {
        CAPTURE(extensions);
        const Outcome blank = compare(run, "\r\n" + run, extensions);
        CHECK(blank.status == 1);
        CHECK(has(blank.out, "Page 1, line 2: B has one more blank line above it\n"));
        CHECK(blank.out.ends_with(one_more));
        CHECK(compare(run, "TITLE\r\n" + run, extensions).out.ends_with(one_more));
        CHECK(compare("A\n\fB\n", "\nA\n\fB\n", extensions).out.ends_with(one_more));
        CHECK(compare(run, "\n\n" + run, extensions, {"--ignore-blank-lines"}).status == 0);
        CHECK(compare("A\nB\n", "A\n\n\f\nB\n", extensions, {"--ignore-blank-lines"}).status == 0);
        CHECK(compare("A\nB\n", "A\n\nC\n", extensions, {"--ignore-blank-lines"}).status == 1);
        CHECK(
            has(compare("A\nB\n", "A\n\fB\n", extensions).out, "B has one more page break above"));
    }
    CHECK(compare("A\nB\nC\nD\n", "A\nX\nC\n")
              .out.ends_with("They differ in 1 line, and A has one more line\n"));
    CHECK(compare("A\n\fB\n", "A" + Bytes(66, '\n') + "B\n").status == 0);
    CHECK(compare("A\nB\n", "\0330A\nB\n", "prn prn", {"--ignore-blank-lines"}).status == 1);
}

TEST_CASE_FIXTURE(Printouts, "graphics with the same dots agree, however they were sent") {
    using namespace std::string_literals;
    const Bytes whole = "\033K\2\0\xFF\x81\r\n"s;
    for (const Bytes& other :
         {"\033*\0\2\0\xFF\x81\r\n"s, "\033K\1\0\xFF\033K\1\0\x81\r\n"s, "\033L\3\0\xFF\0\x81\r\n"s,
          "\033K\2\0\xF0\x80\r\033K\2\0\x0F\x01\r\n"s,
          "\033K\2\0\xF0\x80\r\033J\14\033K\2\0\xF0\x10\r\n"s}) {
        CHECK(compare(whole, other).status == 0);
    }
    CHECK(compare(whole, "\033K\2\0\xFF\x83\r\n"s).out.ends_with("They differ in 1 row of dots\n"));
    CHECK(compare(whole, "\033L\2\0\xFF\x81\r\n"s).status == 1);
    CHECK(compare(whole, "\033J\1"s + whole).status == 1);
}

TEST_CASE_FIXTURE(Printouts, "compare takes any usual ending, and a printout's PDF") {
    spill(folder / "c.esc_p", "S\xC6o\r\n");
    REQUIRE(run_fanfold({"convert", folder / "c.esc_p", folder / "c.pdf", "--code-page", "850",
                         "--printer-model", "ibm"})
                .status == 0);
    CHECK(compare(slurp(folder / "c.pdf"), "São\n", "pdf txt").status == 0);
    CHECK(compare(slurp(folder / "c.pdf"), "S\xC6o\r\n", "pdf raw").status == 1);
    CHECK(compare("A\n", "A\r\n", "lpt bin").status == 0);
    CHECK(has(run_fanfold({"check", folder / "b.bin"}).out, "a printout of 1 page"));
    CHECK(has(compare("A", "B", "prn prn", {"--show"}).err, "there is no display and no terminal"));
}

TEST_CASE_FIXTURE(Printouts, "compare sees overstrikes and pitch, however they were sent") {
    CHECK(compare("O\b/K\r\n", "/K\rO\r\n").status == 0);
    CHECK(has(compare("A\b_\n", "A\n").out, R"(column 1: A has "A" and "_"; B has "A")"));
    CHECK(compare("A\bA\n", "A\n").status == 1);
    CHECK(compare("A\b_\n", "A\r\n_", "txt txt").status == 1);
    CHECK(compare("A\b_\n", "A\r_\r\n", "prn txt").status == 0);
    CHECK(has(compare("\x1BMA\n", "A\n").out, "A has 12 characters an inch; B has 10"));
    CHECK(has(compare("\0330\nA\n", "\nA\n").out, "A has it 27/216 inch down; B has it 36/216"));

    const Outcome flat = compare("O\b/\n", "Ø\n", "prn txt");
    CHECK(flat.status == 0);
    CHECK(has(flat.err, "b.txt: it is plain text, so overstrikes count only by how they look"));
    CHECK(compare("O\b/\n", "O\n", "prn txt").status == 1);
}

TEST_CASE_FIXTURE(Printouts, "--layout ignores which letters they are, and nothing else") {
    CHECK(same_layout("A * c 7\n", "Z Q * É\n", "prn txt"));
    CHECK(same_layout("A\b_\n", "_\bB\n"));
    CHECK_FALSE(same_layout("A\b_\n", "B\n"));
    CHECK_FALSE(same_layout("A B\n", "AB\n"));
    CHECK_FALSE(same_layout("A\n", "\nA\n"));
    CHECK_FALSE(same_layout("A-B\n", "AXB\n"));
    CHECK_FALSE(same_layout("A\nB\n", "A\n\fB\n", "txt txt"));
}

TEST_CASE_FIXTURE(Printouts, "compare reads captures as emulators and editors save them") {
    using namespace std::string_literals;
    const Bytes ours = "A\r\n\r\n B\r\n\fC\r\n";
    for (const char* extensions : {"prn prn", "prn txt", "txt txt"}) {
        for (const char* capture :
             {"A\233\233 B  \233\fC\233", "A\r\r B\r\fC\r", "A\n\n B\n\fC\x1A"}) {
            CHECK_MESSAGE(compare(ours, capture, extensions).status == 0, extensions, capture);
        }
    }
    CHECK(has(compare(ours, "A\233").err, "b.prn: ATASCII's 155 is taken to end each line"));
    CHECK(compare("5\233\r\n", "5¢\n", "prn txt").status == 0);
    CHECK(compare("A\fB\n", "\uFEFFA\fB\r\n", "prn txt").status == 0);
    CHECK(compare("A\fB\n", "\xFF\xFE\101\0\f\0B\0\n\0"s, "prn txt").status == 0);

    const std::string long_run = join(std::vector<std::string>(150, "X"), "\n");
    CHECK(compare(long_run, long_run, "prn txt").status == 0);
}

TEST_CASE_FIXTURE(Printouts, "compare never passes different bytes that a code swallowed") {
    using namespace std::string_literals;
    const Outcome ibm = compare("\033:ABC PUZZLE\r\n", "\033:XYZ PUZZLE\r\n");
    CHECK(ibm.status == 1);
    CHECK(has(ibm.out, R"(b.prn: byte 0: the printer took "\x1B:XYZ" for a code)"));
    // Whatever a code makes of the letter after it, the two streams do not say the same.
    for (int letter = 0; letter < 128; ++letter) {
        const Bytes code = "GO\033"s + static_cast<char>(letter);
        CHECK_MESSAGE(compare(code + "ABCD\r\n", code + "EBCD\r\n").status == 1, letter);
    }
    const Bytes past_margin = "\033K\xE1\1"s + Bytes(480, 'x');
    for (const auto& [a, b] : {std::pair{"\033:ABCGO\n"s, "GO\n"s},
                               {"\033UAGO\n", "GO\n"},
                               {"\033(z\1\0AGO\n"s, "\033(z\1\0BGO\n"s},
                               {"\033:ABC\nGO\n", "\n\033:ABCGO\n"},
                               {"G\x1CO\n", "GO\n"},
                               {"GO\033K\1\0a\n"s, "GO\n"},
                               {past_margin + 'A', past_margin + 'B'}}) {
        for (const char* extensions : {"prn prn", "prn txt", "txt txt"}) {
            CHECK_MESSAGE(compare(a, b, extensions).status == 1, a, extensions);
            CHECK_FALSE_MESSAGE(same_layout(b, a, extensions), a, extensions);
            CHECK_MESSAGE(compare(a, a, extensions).status == 0, a, extensions);
        }
    }
    CHECK(compare("&'X", "&'Y", "prn prn", {"--paper", "silver"}).status == 1);
    CHECK(compare("\tда\n", "\tну\n", "txt txt").status == 1);
    CHECK(compare("\tда\n", "\tда\r\n", "txt txt").status == 0);
    CHECK(compare("\033W\1A\n", "\033W1A\n").status == 0);
    CHECK(compare("\033D\2\0\tA\n"s, "  A\n").status == 0);
}

TEST_CASE_FIXTURE(Printouts, "compare never passes what it did not read to the end") {
    using namespace std::string_literals;
    for (const Bytes cut : {"GO\n\033", "GO\n\033LONG LINE\n"}) {
        CHECK(has(compare(cut, "GO\n", "prn txt").out, "a.prn: it ends inside a printer code"));
        CHECK(compare(cut, cut).status == 1);
        CHECK_FALSE(same_layout("GO\n", cut));
    }
    CHECK(compare("GO\0\n\x1A\xFF ONE"s, "GO\0\n\x1A\xFF TWO"s, "txt txt").status == 1);
    CHECK(compare("\xFF\xFEG\0\x1A\0\0\xDCX\0"s, "G", "txt txt").status == 1);
}

TEST_CASE_FIXTURE(Printouts, "compare refuses what is no printout, or is past its limit") {
    CHECK(compare("A", "A", "prn png").status == 2);
    CHECK(has(compare("A", "%PDF-1.4", "prn pdf").err, "b.pdf: this PDF did not come from"));
    CHECK(run_fanfold({"compare", "a.prn"}).status == 2);
    const Outcome tall =
        compare("A", join(std::vector<std::string>(1'000'001, "A"), "\n"), "txt txt");
    CHECK(tall.status == 1);
    CHECK(has(tall.err, "b.txt: the limit for a printout to be compared is 1000000 lines"));
}

TEST_CASE_FIXTURE(Printouts, "the listing's printouts from the real ROM have the port's layout") {
    for (const std::string width : {"80", "40"}) {
        const Outcome port = run_fanfold(
            {"wordfind", "--columns", width, "--replay", "-", "--printer", folder / "port.txt"},
            "keys: "
            "20<enter>D:WORDS.DAT<enter>HOME<space>COMPUTER<enter>D<enter>2<enter>D<enter>Y<"
            "enter>");
        REQUIRE(port.status == 0);
        const std::string real = data_path("atari/wordfind-" + width + ".prn");
        CHECK(run_fanfold({"compare", folder / "port.txt", real, "--layout"}).status == 0);
        CHECK(run_fanfold({"compare", folder / "port.txt", real}).status == 1);
    }
}

} // namespace fanfold::test
