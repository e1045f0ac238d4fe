#include "engine/base/text.hpp"
#include "engine/formats/atari/dos2_disk.hpp"
#include "tests/support/process.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <filesystem>

namespace fanfold::test {
namespace {

namespace fs = std::filesystem;

/// The current folder, an empty disk, and a folder that neither may touch.
struct Folders {
    Folders() {
        for (const char* name : {"here", "disk", "outside"}) {
            fs::create_directory(root / name);
        }
    }

    Command command(const Command& arguments) const {
        Command whole = {"env", "-C", root / "here", executable("fanfold")};
        whole.insert(whole.end(), arguments.begin(), arguments.end());
        whole.insert(whole.end(), {"--disk", disk});
        return whole;
    }

    Outcome replay(Command arguments, const std::string& script = "keys:") const {
        arguments.insert(arguments.end(), {"--replay", "-"});
        return run(command(arguments), script);
    }

    Outcome run_listing(const std::string& listing, const std::string& keys = "") const {
        spill(root / "here/TEST.LST", listing);
        return replay({"atari", "TEST.LST"}, "keys:\nkeys: " + keys);
    }

    static std::string fault(const std::string& name) {
        return slurp(data_path("faults/runs/" + name));
    }

    TempFolder root;
    std::string disk = root / "disk";
};

Bytes image_with(const std::string& name) {
    atari::Dos2Disk image = atari::Dos2Disk::formatted();
    image.write(name, "PRECIOUS");
    return image.atr();
}

} // namespace

TEST_CASE_FIXTURE(Folders, "a recording cannot name a file on another computer") {
    const Outcome outcome =
        replay({}, "# fanfold zx81\n# argument: \\\\elsewhere\\share\\a.p\nkeys:\n");
    CHECK(outcome.status == 1);
    CHECK(has(outcome.err, "cannot name a file on another computer"));
}

TEST_CASE_FIXTURE(Folders, "a recording's paths are never written outside the disk") {
    spill(root / "outside/victim.txt", "mine");
    spill(root / "outside/MINE.ATR", image_with("A.DAT"));
    fs::copy_file(data_path("saved/wordsearch.ws"), root / "outside/MINE.WS");
    fs::create_symlink(root / "outside/MINE.ATR", root / "disk/LINK.ATR");
    const std::string format = "keys:\nkeys: XIO254,#1,0,0,\"D:\"<enter>";
    for (const std::string& script :
         {fault("rec-cassette-outside.rec"), fault("rec-format-atr.rec"),
          fault("rec-editor-outside.rec"), "# fanfold atari\n# argument: LINK.ATR\n" + format,
          std::string("# fanfold wordsearch\n# argument: ../outside/MINE.WS\nkeys:\n"
                      "keys: <amiga-n><amiga-s>")}) {
        CAPTURE(script);
        const Outcome outcome = replay({}, script);
        CHECK(outcome.status == 0);
        CHECK(has(outcome.err, "this run uses a copy in memory"));
        CHECK(names_in(root / "outside") == "MINE.ATR MINE.WS victim.txt");
    }
    CHECK(slurp(root / "outside/victim.txt") == "mine");
    CHECK(slurp(root / "outside/MINE.ATR") == image_with("A.DAT"));
    CHECK(slurp(root / "outside/MINE.WS") == slurp(data_path("saved/wordsearch.ws")));
}

TEST_CASE_FIXTURE(Folders, "a path is written if the user gave it, or if it is on the disk") {
    const std::string script = fault("rec-cassette-outside.rec");
    replay({"atari", "--cassette", "../outside/victim.txt"}, script);
    CHECK(slurp(root / "outside/victim.txt").starts_with("FUJI"));
    const std::string keys = script.substr(script.find("keys:"));
    replay({}, "# fanfold atari\n# cassette: ../disk/OWN.CAS\n" + keys);
    CHECK(names_in(disk) == "OWN.CAS");

    // The folder round an image is not the disk.
    disk = root / "outside/T.ATR";
    spill(root / "outside/victim.txt", "mine");
    replay({}, script);
    CHECK(slurp(root / "outside/victim.txt") == "mine");
}

TEST_CASE_FIXTURE(Folders, "a listing's D: and C: do not reach the current folder") {
    spill(root / "here/NOTES.TXT", "secret\n");
    CHECK(has(run_listing(fault("read-cwd.lst")).out, "ERROR-   170"));
    fs::copy_file(data_path("saved/atari.cas"), root / "here/TAPE.CAS");
    CHECK(has(run_listing("10 OPEN #1,4,0,\"C:\"", "<enter>").out, "ERROR-   138"));
}

TEST_CASE_FIXTURE(Folders, "a run keeps one backup of a file, as it was before the run") {
    spill(root / "disk/LOG.DAT", "BEFORE");
    CHECK(run_listing(fault("append-log.lst")).status == 0);
    CHECK(names_in(disk) == "LOG.DAT LOG.DAT.1.BAK");
    CHECK(slurp(root / "disk/LOG.DAT.1.BAK") == "BEFORE");
    CHECK(std::ranges::count(slurp(root / "disk/LOG.DAT"), '\233') == 5000);

    // The usual way to update a file safely.
    run_listing("10 FOR I=1 TO 50:OPEN #1,8,0,\"D:NEW\":? #1;I:CLOSE #1\n"
                "20 XIO 33,#1,0,0,\"D:LOG.DAT\":XIO 32,#1,0,0,\"D:NEW,LOG.DAT\":NEXT I");
    CHECK(names_in(disk) == "LOG.DAT LOG.DAT.1.BAK LOG.DAT.2.BAK");
    CHECK(slurp(root / "disk/LOG.DAT") == "50\233");
    CHECK(std::ranges::count(slurp(root / "disk/LOG.DAT.2.BAK"), '\233') == 5000);
}

TEST_CASE_FIXTURE(Folders, "an image's one backup is also as it was before the run") {
    disk = root / "disk/T.ATR";
    spill(disk, image_with("A.DAT"));
    run_listing("10 FOR I=1 TO 30:OPEN #1,8,0,\"D:LOG\":? #1;I:CLOSE #1:NEXT I");
    CHECK(names_in(root / "disk") == "T.ATR T.ATR.1.BAK");
    CHECK(slurp(disk + ".1.BAK") == image_with("A.DAT"));
    CHECK(atari::Dos2Disk(slurp(disk)).read("LOG") == "30\233");
}

TEST_CASE_FIXTURE(Folders,
                  "what a program adds to the disk is limited, and the user's SAVE is not") {
    const std::string save = "SAVE\"D:MINE.BAS\"<enter>";
    CHECK_FALSE(has(run_listing(fault("save-locked-out.lst"), save).out, "ERROR"));
    CHECK(names_in(disk) == "MINE.BAS S.DAT");

    fs::remove(root / "disk/MINE.BAS");
    const Outcome flood = run_listing("10 DIM N$(20),A$(30000):A$(30000)=\"X\":N$=\"D:F\"\n"
                                      "20 I=I+1:N$(4)=STR$(I):OPEN #1,8,0,N$:? #1;A$;A$;A$\n"
                                      "30 CLOSE #1:GOTO 20",
                                      save);
    CHECK(has(flood.out, "ERROR-   162"));
    // 187 files of 90,001 bytes are the first to pass 16 MiB.
    CHECK(fs::exists(root / "disk/F187"));
    CHECK_FALSE(fs::exists(root / "disk/F188"));
    CHECK(fs::exists(root / "disk/MINE.BAS"));
}

TEST_CASE_FIXTURE(Folders, "two runs that write one image lose no file") {
    disk = root / "disk/T.ATR";
    Process first(command({"atari", "--replay", "-"}), fault("atr-race-A.rec"));
    Process second(command({"atari", "--replay", "-"}), fault("atr-race-B.rec"));
    CHECK(first.wait() + second.wait() == 0);
    CHECK(atari::Dos2Disk(slurp(disk)).directory().size() == 50);
    CHECK(names_in(root / "disk") == "T.ATR");
}

TEST_CASE_FIXTURE(Folders, "a replay gives up on a program that only draws") {
    for (const Outcome& outcome : {run_listing(fault("print-loop.lst")),
                                   replay({"zx81", data_path("faults/runs/print-loop.b81")})}) {
        CHECK(outcome.status == 1);
        CHECK(has(outcome.err, "The program was stopped"));
    }
}

TEST_CASE_FIXTURE(Folders, "a run that ends inside a printer code says so") {
    CHECK(has(run_listing("10 LPRINT \"A\":LPRINT CHR$(27);\"L\";\"LONG LINE\"").err,
              "ends inside an ESC code"));
    CHECK_FALSE(has(run_listing("10 LPRINT \"A\"").err, "The printout:"));
}

TEST_CASE_FIXTURE(Folders, "a file that a program is told to name as a PDF is one") {
    const std::string words = "keys: <space>9<enter>9<enter>BIRDS<enter>kOWL<enter><enter>nnna";
    const Outcome outcome =
        replay({"crypsrch"}, words + "ymy.pdf<enter>yMY.PDF<enter>key.png<enter>0<enter>0<enter>");
    CHECK(has(outcome.out, "MY.PDF holds the puzzle"));
    CHECK(has(run({"pdftotext", root / "disk/my.pdf", "-"}).out, "BIRDS"));
    CHECK(slurp(root / "disk/key.png").starts_with("\x89PNG"));
    CHECK(names_in(disk) == "key.png my.pdf");
}

} // namespace fanfold::test
