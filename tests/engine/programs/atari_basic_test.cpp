#include "engine/base/text.hpp"
#include "tests/support/atari_basic.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace fanfold::test {

TEST_CASE_FIXTURE(AtariBasic, "the corpus shows and prints what the real ROM did") {
    for (const std::string name :
         {"arithmetic", "functions", "input", "print-layout", "printer", "strings", "trap-data"}) {
        CAPTURE(name);
        const std::string path = data_path("atari/basic/" + name);
        std::string keys;
        for (const std::string& line : split_lines(name == "input" ? slurp(path + ".keys") : "")) {
            keys.append(trim(line.substr(5))) += '\n';
        }
        run(slurp(path + ".lst"), keys);
        CHECK(trim_right(text()) == trim_right(slurp(path + ".screen")));
        CHECK(split_lines(printer.received()) ==
              split_lines(name == "printer" ? slurp(path + ".printed") : ""));
    }
}

TEST_CASE_FIXTURE(AtariBasic, "a listed line is edited in place") {
    press(
        "10<space>?\"CAT\"<enter>L.<enter>\n<up><up><up><right><right><right><right><right><right>"
        "B<enter>\n<shift-home>RUN<enter>");
    CHECK(shown() == "RUN|BAT|READY");
}

TEST_CASE_FIXTURE(AtariBasic, "BREAK stops a program that waits, and CONT goes on") {
    run("10 INPUT A\n20 ? \"NEXT\"", "<end>\nCONT<enter>");
    CHECK(shown() == "READY|RUN|?|STOPPED  AT LINE 10|CONT|NEXT|READY");
}

TEST_CASE_FIXTURE(AtariBasic, "BREAK stops a program that never waits") {
    settings.options["no-run"] = "yes";
    run("10 GOTO 10", "RUN<enter><busy-3><end>");
    CHECK(shown() == "READY|RUN|STOPPED  AT LINE 10");
}

TEST_CASE_FIXTURE(AtariBasic, "a replay of a program that never waits is given up") {
    CHECK(has(run("10 A=2^2^2^2^0^2^2^2^2^0:GOTO 10").notices, "without waiting for a key"));
}

TEST_CASE_FIXTURE(AtariBasic, "what hangs the machine leaves ours at the prompt") {
    for (const char* line : {"10 CLOSE #16", "10 POKE 201,0:? 1,2", "10 POKE 82,50:? :?"}) {
        CAPTURE(line);
        run(line, "?6*7<enter>");
        CHECK(shown().ends_with("42|READY"));
    }
}

TEST_CASE_FIXTURE(AtariBasic, "the screen may be laid over any page of the system's own memory") {
    for (int page = 0; page < 8; ++page) {
        for (const char* poke : {"POKE 88,0:POKE 89,{}", R"(POKE 106,{}:OPEN #1,12,0,"E:")"}) {
            const std::string line = fmt::format(fmt::runtime(poke), page);
            CAPTURE(line);
            CHECK_NOTHROW(run("10 " + line + ":FOR I=1 TO 60:? I:NEXT I:? CHR$(156):? 1/0"));
            CHECK_FALSE(has(notices, "without waiting for a key"));
        }
    }
}

TEST_CASE_FIXTURE(AtariBasic, "RND follows the seed") {
    const std::string first = run("10 ? RND(0),PEEK(53770)").text();
    CHECK(run("10 ? RND(0),PEEK(53770)").text() == first);
    seed = 2;
    CHECK(run("10 ? RND(0),PEEK(53770)").text() != first);
}

TEST_CASE_FIXTURE(AtariBasic, "a loop on the keyboard's location waits for the next key") {
    run("10 IF PEEK(764)=255 THEN 10\n20 ? PEEK(764):POKE 764,255:GOTO 10", "l\na\n<enter>");
    CHECK(shown() == "READY|RUN|0|63|12");
}

TEST_CASE_FIXTURE(AtariBasic, "the arrows and the space bar are a joystick, beside console keys") {
    run("10 S=STICK(0)+100*STRIG(0)+1000*PEEK(53279):IF S<>L THEN ? S:L=S\n20 GOTO 10",
        "<up>\n<right>\n<space>\n<home>\n<page-down>");
    CHECK(shown() == "READY|RUN|7115|7114|7115|7107|7115|7015|7115|6115|7115|3115|7115");
}

TEST_CASE_FIXTURE(AtariBasic, "the clock counts frames of the machine's own time") {
    // The real machine counts 138.
    run("10 POKE 20,0:FOR I=1 TO 1000:NEXT I:? PEEK(20)>110 AND PEEK(20)<170");
    CHECK(shown() == "READY|RUN|1|READY");
}

TEST_CASE_FIXTURE(AtariBasic, "modes 1 and 2 show large letters in four colours") {
    run("10 GRAPHICS 2:SETCOLOR 4,9,4:POSITION 1,1:? #6;\"Aa\":? \"LOW\"");
    const Screen& screen = screens.back();
    CHECK(screen[{2, 2}] == Cell{'A', {0x28 / 2, 0x94 / 2}, 2, 2});
    CHECK(screen[{4, 2}] == Cell{'A', {0xCA / 2, 0x94 / 2}, 2, 2});
    CHECK(screen.border_colour == 0x143382);
    CHECK(trim(screen.row_text(20)) == "LOW");
    CHECK(run("10 GRAPHICS 1:? #6;\"A\"").screens.back()[{0, 0}].rows == 1);
}

TEST_CASE_FIXTURE(AtariBasic, "what this Atari lacks is said outside the screen") {
    CHECK(has(run("10 TRAP 20:A=USR(1536)\n20 ? \"CAUGHT\"").notices, "USR runs machine code"));
    CHECK(shown() == "READY|RUN|STOPPED  AT LINE 10");
    CHECK(run("10 FOR I=1 TO 9:POKE 53248,I:NEXT I")
              .notices.starts_with(
                  "POKE 53248 has no effect: this Atari lacks player-missile graphics. "));
}

TEST_CASE("whatever takes a typed program out of memory leaves a copy") {
    for (const std::string loss :
         {"NEW", "LOAD\"D:OLD\"", "RUN\"D:OLD\"", "POKE136,0:POKE137,0", "POKE131,0<enter>30?3",
          "POKE136,0:POKE137,0<enter>30?3", "POKE136,0:POKE137,0<enter>SAVE\"D:BAD\""}) {
        CAPTURE(loss);
        AtariBasic atari;
        atari.close_window = true;
        atari.press("SAVE\"D:OLD\"<enter>10?6*7<enter>" + loss + "<enter>");
        CHECK(has(atari.press("RUN\"D:RESCUE1.BAS\"<enter>").text(), "  42\n"));
    }
}

TEST_CASE_FIXTURE(AtariBasic, "deleting a line after SAVE is unsaved work") {
    close_window = true;
    press("10?1<enter>20?2<enter>SAVE\"D:A\"<enter>20<enter>");
    press("RUN\"D:RESCUE1.BAS\"<enter>");
    CHECK(shown().ends_with("|1|READY"));
}

TEST_CASE_FIXTURE(AtariBasic,
                  "a printer that runs out of paper is error 138, and the program stays") {
    run("10 LPRINT \"X\";CHR$(12):GOTO 10", "LIST<enter>");
    CHECK(has(shown(), "ERROR-   138 AT LINE 10|LIST|10 LPRINT"));
    CHECK(printer.paper().pages.size() == Printer::page_limit);
}

TEST_CASE_FIXTURE(AtariBasic, "LPRINT closes a file that has its channel, and loses none of it") {
    run("10 OPEN #7,8,0,\"D:KEEP.DAT\":? #7;\"HELLO\":LPRINT \"X\"");
    CHECK(has(shown(), "ERROR-   129"));
    CHECK(disk.read("KEEP.DAT", mebibyte) == "HELLO\233");
}

TEST_CASE_FIXTURE(AtariBasic, "LIST goes to the screen after an LPRINT that was cut short") {
    run("10 LPRINT USR(1)", "LIST<enter>");
    CHECK(has(shown(), "LIST|10 LPRINT USR(1)"));
    CHECK(printer.paper().pages.empty());
}

TEST_CASE_FIXTURE(AtariBasic, "a mistyped line is not taken for the rest of a full one") {
    for (const std::string next : {"20 PRINT \"A\";X)", "20 ERROR-   PRNT X"}) {
        run("10 DATA 1,2,3,4,5,6,7,8,9,10,11,12,131\n" + next, "LIST<enter>");
        CHECK(has(shown(), "12,131|20 ERROR-"));
    }
}

TEST_CASE_FIXTURE(AtariBasic, "typed lines are rescued unless they were saved") {
    close_window = true;
    press("10<space>?1<enter>SAVE\"D:A\"<enter>");
    CHECK_FALSE(disk.exists("RESCUE1.BAS"));
    press("10<space>?1<enter>?2<enter>");
    CHECK(disk.exists("RESCUE1.BAS"));
    close_window = false;
    press("10<space>?7<enter>BYE<enter>");
    CHECK(ended);
    CHECK(press("RUN\"D:RESCUE2.BAS\"<enter>").all_text().find("  7\n") != std::string::npos);
}

TEST_CASE_FIXTURE(AtariBasic, "a file left open is kept when the machine is switched off") {
    run("10 OPEN #1,8,0,\"D:A\":? #1;\"KEPT\":STOP");
    CHECK(disk.require("A", 9) == "KEPT\x9B");
}

TEST_CASE_FIXTURE(AtariBasic, "a program comes back from disk and tape, saved or listed") {
    for (const std::string image : {"", "DISK.ATR"}) {
        settings.disk_image = image;
        press("10<space>?6*7<enter>SAVE\"D:A.BAS\":LIST\"D:A.LST\":CSAVE<enter><enter>");
        for (const std::string keys : {"LOAD\"D:A.BAS\"", "ENTER\"D1:A.LST\"", "CLOAD<enter>"}) {
            CAPTURE(keys);
            press(keys + "<enter><shift-home>RUN<enter>");
            CHECK(shown() == "RUN|42|READY");
        }
    }
    settings.arguments = {"A.BAS"};
    press("");
    CHECK(shown() == "READY|RUN|42|READY");
}

TEST_CASE_FIXTURE(AtariBasic, "a failed LOAD leaves the program, and says why") {
    disk.write("CUT.BAS", slurp(data_path("saved/atari.bas")).substr(0, 30));
    press("10<space>?1<enter>LOAD\"D:CUT.BAS\"<enter>RUN<enter>");
    CHECK(has(shown(), "ERROR-   136|RUN|1"));
    CHECK(has(notices, "cut short"));
}

TEST_CASE_FIXTURE(AtariBasic, "files are appended to, updated, renamed, locked and deleted") {
    const std::string listing = R"(10 DIM A$(20):OPEN #1,8,0,"D:A.DAT":? #1;"ONE":CLOSE #1
20 OPEN #1,9,0,"D:A.DAT":FOR I=1 TO 50:? #1;"PAD":NEXT I:NOTE #1,S,B:? #1;"TWO":CLOSE #1
30 OPEN #1,12,0,"D:A.DAT":POINT #1,S,B:PUT #1,88:POINT #1,S,B:INPUT #1,A$:? A$:CLOSE #1
40 XIO 32,#1,0,0,"D:A.DAT,B.DAT":XIO 35,#1,0,0,"D:B.*"
50 OPEN #1,6,0,"D:*.DAT":INPUT #1,A$:? A$:CLOSE #1
60 TRAP 70:XIO 33,#1,0,0,"D:B.DAT"
70 ? PEEK(195):XIO 36,#1,0,0,"D:B.DAT":XIO 33,#1,0,0,"D:B.DAT":OPEN #1,4,0,"D:B.DAT")";
    for (const std::string image : {"", "DISK.ATR"}) {
        settings.disk_image = image;
        run(listing);
        CHECK(shown() == "READY|RUN|XWO|* B       DAT 002|167|ERROR-   170 AT LINE 70");
    }
    CHECK(disk.list("").empty());
    CHECK_FALSE(files.exists("DISK.ATR.1.BAK"));
}

TEST_CASE_FIXTURE(AtariBasic, "a locked file is not renamed, and the file in its way stays") {
    for (const std::string image : {"", "DISK.ATR"}) {
        settings.disk_image = image;
        run(R"(10 SAVE "D:A":SAVE "D:B":XIO 35,#1,0,0,"D:A":TRAP 20:XIO 32,#1,0,0,"D:A,B"
20 ? PEEK(195):OPEN #1,4,0,"D:B":? "THERE")");
        CHECK(shown() == "READY|RUN|167|THERE|READY");
    }
}

TEST_CASE_FIXTURE(AtariBasic, "a program writes only inside its disk, and keeps what it replaces") {
    disk.write("A", "OLD");
    run("10 OPEN #1,8,0,\"D:A/../B\":? #1;\"NEW\":CLOSE #1:SAVE \"D:../C\"");
    CHECK(has(shown(), "ERROR-   165"));
    CHECK(disk.require("A.1.BAK", 9) == "OLD");
    CHECK(disk.list("").size() == 2);
    run("10 SAVE \"D:A\":GOTO 10");
    CHECK(has(notices, "The program was stopped"));
    CHECK(disk.list("").size() == 3);
}

TEST_CASE_FIXTURE(AtariBasic, "a modern text file in the folder is read a line at a time") {
    disk.write("pets.txt", "\xEF\xBB\xBF"
                           "CAF\xC3\x89\r\nOWL");
    run("10 DIM A$(9):OPEN #1,4,0,\"D:PETS.TXT\"\n20 INPUT #1,A$:? A$:GOTO 20");
    CHECK(shown() == "READY|RUN|CAFE|OWL|ERROR-   136 AT LINE 20");
}

} // namespace fanfold::test
