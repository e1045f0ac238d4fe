#include "tests/frontends/door/door_support.hpp"
#include "tests/support/virtual_terminal.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <csignal>
#include <filesystem>
#include <thread>

namespace fanfold::test {
namespace {

constexpr std::string_view f1 = "\x1bOP";
constexpr std::string_view f2 = "\x1bOQ";
constexpr std::string_view f10 = "\x1b[21~";
constexpr std::string_view f12 = "\x1b[24~";

Command crypsrch(const TempFolder& disk) {
    return {executable("fanfold"), "crypsrch", "--terminal", "--seed", "1", "--disk", disk.path()};
}

void check_restored(const TerminalRun& run) {
    CHECK(run.is_cooked());
    for (const std::string mode : {"?1049", "?1003", "?2004"}) {
        CHECK(run.received.rfind(mode + 'l') > run.received.rfind(mode + 'h'));
        CHECK(has(run.received, mode + 'l'));
    }
    CHECK(run.received.rfind("?25") == run.received.rfind("?25h"));
}

} // namespace

TEST_CASE("a whole run, in the PC's colours, ends at the paper and then restores the terminal") {
    const TempFolder disk;
    TerminalRun run(crypsrch(disk));
    run.expect("PRESS ANY KEY");
    CHECK_FALSE(run.is_cooked());
    CHECK(run.screen.paper_at({10, 12}) == 0x0000AA);
    run.type(" 8\r8\rBirds\rkowl\rwren\r\rnnnann1\r0\r");
    run.expect("Enter Quit");
    run.type("\x1b[F");
    run.expect("WREN");
    CHECK(has(run.screen.text(), "Birds"));
    run.type("\r");
    CHECK(run.wait() == 0);
    check_restored(run);
    CHECK(has(run.screen.text(), "Printed 1 page to " + disk / "printout1.pdf"));
}

TEST_CASE("every signal restores the terminal, and those that ask nicely keep the typed words") {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGUSR1}) {
        const TempFolder disk;
        TerminalRun run(crypsrch(disk));
        run.expect("PRESS ANY KEY");
        run.type(" 8\r8\r\rkowl\r");
        run.expect("Word 2");
        if (signal == SIGINT) {
            run.type("\x03");
        } else {
            run.process->signal(signal);
        }
        CHECK(run.wait() == 128 + signal);
        check_restored(run);
        if (signal != SIGQUIT && signal != SIGUSR1) {
            CHECK(slurp(disk / "RESCUE1.TXT") == "OWL\r\n");
        }
    }
}

TEST_CASE("a file in place of a command is opened, and a bad one is named in the launcher") {
    const TempFolder folder;
    spill(folder / "hi.bas", "10 ? \"HELLO\";6*7\n");
    spill(folder / "bad.puz", "x");
    TerminalRun({executable("fanfold"), folder / "hi.bas", "--terminal"}).expect("HELLO42");
    TerminalRun({executable("fanfold"), "--terminal", folder / "bad.puz"}).expect("ACROSS&DOWN");
}

TEST_CASE("the listing shows each magazine's letters as a line is typed") {
    const TempFolder disk;
    TerminalRun run({executable("fanfold"), "atari", "--terminal", "--disk", disk.path()},
                    {120, 30});
    run.expect("Proofread");
    const std::string shift_f9 = "\x1b[20;2~";
    run.type(shift_f9 + "10END\r");
    run.expect("YP   10 END");
    run.type(shift_f9);
    run.expect("DI   10 END");
}

TEST_CASE("closing the terminal keeps the typed words") {
    const TempFolder disk;
    TerminalRun run(crypsrch(disk));
    run.expect("PRESS ANY KEY");
    run.type(" 8\r8\r\rkowl\r");
    run.expect("Word 2");
    run.hang_up();
    run.process->wait();
    CHECK(slurp(disk / "RESCUE1.TXT") == "OWL\r\n");
}

TEST_CASE("Ctrl-Z gives the terminal back until the program is continued") {
    const TempFolder disk;
    TerminalRun run(crypsrch(disk));
    run.expect("PRESS ANY KEY");
    run.type("\x1a");
    REQUIRE(eventually(
        [&] { return has(slurp(fmt::format("/proc/{}/status", run.process->id())), "stopped"); }));
    run.read();
    check_restored(run);
    run.process->signal(SIGCONT);
    run.expect("PRESS ANY KEY");
}

TEST_CASE("a small terminal gets a message, and can be enlarged or used as it is") {
    const TempFolder disk;
    TerminalRun run(crypsrch(disk), {60, 20});
    run.expect("too small: it is 60x20");
    SUBCASE("enlarged") {
        run.resize({80, 25});
    }
    SUBCASE("as it is") {
        run.type("\r");
    }
    run.expect("PRESS ANY KEY");
}

TEST_CASE("at 80 by 24 the launcher shows messages, and F12 leaves a program that will not fit") {
    TerminalRun run({executable("fanfold"), "--terminal"}, {80, 24});
    run.expect("BBS door, ANSI");
    run.type("\r");
    run.expect("too small");
    run.type(f12);
    run.expect("BBS door, ANSI");
    run.type(f10);
    run.expect("Speed: instant");
}

TEST_CASE("at 80 by 24 a narrow screen has the menu's key beside it, and two Ataris fit") {
    for (const char* program : {"zx81", "crossword", "wordfind"}) {
        TerminalRun({executable("fanfold"), program, "--terminal"}, {80, 24}).expect("Menu");
    }
    TerminalRun both({executable("fanfold"), "wordfind", "--terminal", "--beside", "WORDFIND.BAS"},
                     {80, 24});
    both.expect("A RECONSTRUCTION");
    CHECK_FALSE(has(both.received, "too small"));
}

TEST_CASE("a recording that is lost makes the exit status 1") {
    const TempFolder folder;
    std::filesystem::create_directory(folder / "gone");
    TerminalRun run({executable("fanfold"), "--terminal", "--record", folder / "gone/a.rec"});
    run.expect("BBS door, ANSI");
    run.type("5\r");
    run.expect("F12 Launcher");
    std::filesystem::remove(folder / "gone");
    run.type(f12);
    run.expect("Commodore Amiga");
    run.type("q");
    CHECK(run.wait() == 1);
}

TEST_CASE("with no display that can be seen, the terminal is chosen, with a notice") {
    for (const char* setting : {"DISPLAY=", "SDL_VIDEODRIVER=dummy", "SDL_VIDEODRIVER=offscreen"}) {
        TerminalRun run({setting, executable("fanfold"), "crypsrch"});
        run.expect("PRESS ANY KEY");
        CHECK(has(run.received, "There is no display"));
    }
    const Outcome nowhere = run_fanfold({"crypsrch"});
    CHECK(nowhere.status == 1);
    CHECK(has(nowhere.err, "no display and no terminal"));
}

TEST_CASE("a pasted list of 100 words loses nothing, and stops where the list ends") {
    const TempFolder disk;
    TerminalRun run(crypsrch(disk));
    run.expect("PRESS ANY KEY");
    std::string text = " 40\n40\n\nk";
    for (int index = 0; index < 100; ++index) {
        text += fmt::format("Q{:c}{:c}\r\n", 'A' + index / 10, 'A' + index % 10);
    }
    run.type(fmt::format("{}\x1b[200~{}\nnanny\nany\n\x1b[201~", f10, text));
    run.expect("The paste stopped");
    run.expect("correct a word? (Y/N)\n");
    // The last answers wait behind the busy trace, where only 15 typed keys would fit.
    run.type("\x1b[200~nnnaya-long-name-for-the-puzzle\n\x1b[201~");
    run.expect("solution placed in a file");
    CHECK(has(slurp(disk / "a-long-name-for-the-puzzle"), "QJJ"));
}

TEST_CASE("the launcher starts a program and is there again afterwards") {
    TerminalRun run({executable("fanfold"), "--terminal"});
    run.expect("BBS door, ANSI");
    run.type(f1);
    run.expect("Copy the screen");
    run.type(f1);
    run.type("\x1b[C\r");
    run.expect("Primary version");
    run.type(f2);
    run.expect("Tear to PDF");
    run.type(f12);
    run.expect("BBS door, ANSI");
    run.type("d");
    run.expect("Demonstration: any key");
    run.type("x");
    run.expect("BBS door, ANSI");
    run.type("q");
    CHECK(run.wait() == 0);
    check_restored(run);
}

TEST_CASE_FIXTURE(Board, "a 4 that is held down past a maze's exit is no part of the name") {
    const auto play = [this] {
        spill(best, score_file("John Doe", 10000));
        std::filesystem::remove(folder / "MAZE#1.TOP");
        TerminalRun run({executable("fanfold"), "mazed", "--terminal", maze});
        run.expect("Press any key");
        run.type("x");
        REQUIRE(eventually([&] {
            run.type("4");
            run.read();
            return has(run.screen.text(), "Your name");
        }));
        run.type("4");
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        run.type("Ann\r");
        run.expect("You are the BEST");
        return slurp(best) == score_file("Ann", 65);
    };
    // A busy machine can leave a gap that looks like a fresh press, so there are several tries.
    CHECK((play() || play() || play() || play()));
}

TEST_CASE("P, then Y, sends the paper to lp as a PDF") {
    const TempFolder disk;
    spill(disk / "bin/lp", "#!/bin/sh\ncat > '" + disk / "got.pdf'\necho request id is mock-1\n");
    std::filesystem::permissions(disk / "bin/lp", std::filesystem::perms::owner_all);
    Command command = crypsrch(disk);
    command.insert(command.begin(), "PATH=" + disk / "bin:/bin");
    TerminalRun terminal(command);
    terminal.expect("PRESS ANY KEY");
    terminal.type(" 8\r8\rBirds\rkowl\r\rnnnann1\r0\r");
    terminal.expect("Enter Quit");
    terminal.type(std::string(f2) + "ypppp");
    terminal.expect("Y sends 1 page");
    CHECK_FALSE(std::filesystem::exists(disk / "got.pdf"));
    terminal.type("y");
    terminal.expect("request id is mock-1");
    CHECK(has(run({"pdftotext", disk / "got.pdf", "-"}).out, "Birds"));
}

} // namespace fanfold::test
