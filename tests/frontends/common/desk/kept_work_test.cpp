#include "engine/programs/kept_work.hpp"
#include "frontends/system/files/folder_disk.hpp"
#include "tests/support/at_menu.hpp"
#include "tests/support/virtual_terminal.hpp"

#include <doctest/doctest.h>

#include <csignal>

namespace fanfold::test {
namespace {

namespace fs = std::filesystem;

/// The desk, on a disk that starts empty.
struct Keeping : AtMenu {
    Keeping() {
        fs::remove_all(disk);
        fs::create_directory(disk);
    }

    /// Types in `program`, closes the window, and goes on with that work from the launcher.
    void leave_and_come_back(std::string_view program, const std::string& keys,
                             const std::string& offer) {
        type(keys);
        go(program);
        see(offer);
        type("<enter>");
    }

    std::string disk = folder / "disk";
};

Command atari_on(const TempFolder& disk) {
    return {executable("fanfold"), "atari", "--terminal", "--disk", disk.path()};
}

bool notes_hold(const TempFolder& disk, std::string_view text) {
    return fs::exists(disk / ".kept-1") && has(slurp(disk / ".kept-1"), text);
}

} // namespace

TEST_CASE_FIXTURE(Keeping,
                  "half a CRYPT-O-SEARCH list is added to, and leaves nothing once it is used") {
    arguments.operands = {"P"};
    type("<space>9<enter>8<enter>BIRDS<enter>kOWL<enter>XWREN<enter>");
    go("crypsrch");
    arguments.operands = {};
    see("Go on with a list of 2 words in CRYPT-O-SEARCH");
    type("<enter>");
    see("9 columns by 8 lines, and the heading: BIRDS");
    see("Word 3:");
    type("KITE<enter><enter>nnnayOUT.PRN<enter>n0<enter>0<enter>");
    go("");
    CHECK(names_in(disk) == "OUT.PRN");
    for (const char* word : {"BIRDS", "OWL", "WREN", "KITE"}) {
        CHECK(has(slurp(disk + "/OUT.PRN"), word));
    }
}

TEST_CASE_FIXTURE(Keeping, "Quit at CRYPT-O-SEARCH's Accept question keeps the words") {
    type("<space>9<enter>9<enter><enter>kOWL<enter><enter>nnnq");
    go("crypsrch");
    CHECK(slurp(disk + "/RESCUE1.TXT") == "OWL\r\n");
}

TEST_CASE_FIXTURE(Keeping, "WORD FIND goes on with its new file, under the same options") {
    arguments.options["word-length"] = "20";
    type("18<enter>NEW<enter>D:BIRDS<enter>OWL<enter>");
    go("wordfind");
    arguments.options.erase("word-length");
    type("<enter>");
    see("WORD 2");
    type("GREATSPOTTEDCUCKOO<enter>END<enter>");
    go("");
    CHECK(names_in(disk) == "BIRDS");
    CHECK(slurp(disk + "/BIRDS") == "OWL\233GREATSPOTTEDCUCKOO\233");
}

TEST_CASE_FIXTURE(Keeping,
                  "an Atari program comes back not running, and is kept until it is saved") {
    leave_and_come_back("atari", "10?6*7<enter>", "a program of 1 line in Atari BASIC");
    see("42", false);
    type("20?6*8<enter>");
    go("");
    CHECK(names_in(disk) == ".kept-1 RESCUE1.BAS");
    see("a program of 2 lines");
    type("<enter>RUN<enter>");
    see("42");
    see("48");
    type("SAVE\"D:MINE\"<enter>");
    go("");
    CHECK(names_in(disk) == "MINE");
}

TEST_CASE_FIXTURE(Keeping, "a ZX81 program comes back not running") {
    leave_and_come_back("zx81", "10P6*7<enter>", "a program of 1 line in Sinclair BASIC");
    see("42", false);
    type("20P6*8<enter>R<enter>");
    see("42");
    see("48");
    type("S\"MINE\"<enter>");
    go("");
    CHECK(names_in(disk) == "MINE.P");
}

TEST_CASE_FIXTURE(Keeping, "a crossword goes on at its next row") {
    leave_and_come_back("crossword", "3YPETS<enter>5<enter>CAT<enter>Y", "the crossword \"PETS\"");
    see("ENTER LINE 2");
    see("CAT");
    go("");
}

TEST_CASE_FIXTURE(Keeping,
                  "a new key on a saved Amiga puzzle comes back, and Save goes to its file") {
    const std::string before = slurp(data_path("saved/wordsearch.ws"));
    spill(disk + "/MINE.WS", before);
    arguments.operands = {"MINE.WS"};
    type("<amiga-n>");
    go("wordsearch");
    const std::string kept = slurp(disk + "/RESCUE1.WS");
    CHECK(kept != before);
    arguments.operands = {};
    type("<enter><amiga-s>");
    go("");
    CHECK(names_in(disk) == "MINE.WS MINE.WS.1.BAK");
    CHECK(slurp(disk + "/MINE.WS") == kept);
    CHECK(slurp(disk + "/MINE.WS.1.BAK") == before);
}

TEST_CASE_FIXTURE(Keeping, "a maze comes back in the editor, under its own name") {
    arguments.options["edit"] = "yes";
    arguments.operands = {"7"};
    type("gm");
    go("mazed");
    const std::string kept = slurp(disk + "/RESCUE1.DAT");
    arguments.options.erase("edit");
    arguments.operands = {};
    see("the maze MAZE#7");
    type("<enter>s");
    go("");
    CHECK(names_in(disk) == "MAZE#7.BST MAZE#7.DAT");
    CHECK(slurp(disk + "/MAZE#7.DAT") == kept);
}

TEST_CASE_FIXTURE(Keeping, "an offer can be put off or turned down, and its file still opens") {
    type("10?6*7<enter>");
    go("atari");
    click("Not now");
    see("READY");
    drop(disk + "/RESCUE1.BAS");
    type("20?1<enter>");
    go("atari");
    see("2 lines");
    click("Do not ask again");
    go("");
    CHECK(names_in(disk) == "RESCUE1.BAS");
    see("F A N F O L D");
    drop(disk + "/RESCUE1.BAS");
    see("42", false);
    type("RUN<enter>");
    see("42");
    go("");
}

TEST_CASE_FIXTURE(Keeping, "work whose file the user has deleted is not offered") {
    type("10?6*7<enter>");
    go("atari");
    fs::remove(disk + "/RESCUE1.BAS");
    see("F A N F O L D");
    go("");
    CHECK(names_in(disk).empty());
}

TEST_CASE(
    "work is kept while it is typed, is offered after a kill, and never while it is in hand") {
    const TempFolder disk;
    TerminalRun first(atari_on(disk));
    first.expect("READY");
    first.type("10 REM PRECIOUS\r");
    REQUIRE(eventually([&] { return notes_hold(disk, "PRECIOUS"); }));
    {
        TerminalRun second(atari_on(disk));
        second.expect("READY");
    }
    first.process->signal(SIGKILL);
    first.wait();

    TerminalRun later(atari_on(disk));
    later.expect("Go on with a program of 1 line");
    later.type("\r");
    later.expect("READY");
    later.type("LIST\rSAVE \"D:MINE\"\r");
    later.expect("10 REM PRECIOUS");
    CHECK(eventually([&] { return names_in(disk.path()) == "MINE"; }));
}

TEST_CASE("with nowhere to keep the work, F12 and BYE stay in the program") {
    const TempFolder disk;
    Command command = atari_on(disk);
    command.insert(command.begin(), {"prlimit", "--fsize=0", "env", "TMPDIR=" + disk.path()});
    TerminalRun run(command, {132, 26});
    run.expect("READY");
    run.type("10 REM PRECIOUS\r");
    run.expect("Your work is not being kept");
    run.type("\x1b[24~");
    run.expect("Staying here");
    run.type("BYE\r");
    run.expect("Could not keep");
    run.type("20 REM MORE\rLIST\r");
    run.expect("  10 REM PRECIOUS");
    run.type("\x1b[24~\x1b[24~");
    run.expect("Leave, and lose it");
    run.type("\x1b[B\r");
    run.expect("F A N F O L D");
}

TEST_CASE("work goes to the spare disk if it must, and is offered only with its own disk") {
    const TempFolder folder;
    fs::create_directory(folder / "spare");
    FolderDisk missing(folder / "missing");
    FolderDisk other(folder / "other");
    FolderDisk spare(folder / "spare");
    const Work work{"atari", "a program", ".BAS", "\n\nbytes", {{"strict", "yes"}}};
    KeptWork(missing, &spare, work).write_note();
    CHECK(KeptWork::find(other, &spare).empty());
    const std::vector<KeptWork> found = KeptWork::find(missing, &spare);
    REQUIRE(found.size() == 1);
    CHECK(found.front().work == work);
    CHECK(slurp(found.front().path()) == work.bytes);
}

} // namespace fanfold::test
