#include "tests/support/process.hpp"

#include <doctest/doctest.h>

#include <span>

// Tapes, disks and listings as archives and other tools serve them.
namespace fanfold::test {
namespace {

std::string medium(const std::string& name) {
    return data_path("faults/media/" + name);
}

/// The screens that a line of keys leads to.
std::string screens_of(Command command, const std::string& keys = "") {
    command.insert(command.end(), {"--replay", "-"});
    return run_fanfold(command, "keys: " + keys + '\n').out;
}

} // namespace

TEST_CASE("an .xfd is a disk, and is still an .xfd after a program has saved on it") {
    const TempFolder folder;
    const std::string image = slurp(data_path("saved/atari.atr")).substr(16);
    spill(folder / "a.xfd", image);
    CHECK(run_fanfold({"list", folder / "a.xfd"}).out ==
          run_fanfold({"list", data_path("saved/atari.atr")}).out);

    run_fanfold({"atari", "--disk", folder / "a.xfd", "--replay", "-"},
                "keys:\nkeys: 10 END<enter>SAVE \"D:NEW.BAS\"<enter>\n");
    CHECK(slurp(folder / "a.xfd").size() == image.size());
    CHECK(run_fanfold({"list", folder / "a.xfd", "--file", "NEW.BAS"}).out == "10 END \n");
}

TEST_CASE("a ZX81 tape loads whatever its version byte, as on the real ROM") {
    CHECK(has(run_fanfold({"list", data_path("faults/media/zx81-version-byte.p")}).out,
              "STILL LOADS"));
}

TEST_CASE(
    "check does not promise that a tape which starts outside its program has no machine code") {
    const std::string said =
        run_fanfold({"check", data_path("faults/media/zx81-check-misses-usr.p")}).out;
    CHECK(has(said, "at address 16444, outside its program"));
    CHECK_FALSE(has(said, "no machine code"));
}

TEST_CASE("zmakebas's hexadecimal is read, and bastop's variables are not dropped in silence") {
    CHECK(has(
        run_fanfold({"list", data_path("faults/listings/zx81-hex-braces.bas"), "--dialect", "zx81"})
            .out,
        "1 REM Y▘{TAN}"));
    CHECK(has(run_fanfold({"list", data_path("faults/listings/zx81-saved-variables.b81")}).err,
              "variables, after #!basic-vars, are left out"));
}

TEST_CASE("--file chooses from a tape by name or number, wherever one is read") {
    const std::string atari = medium("atari-cas-later-files.cas");
    const std::string zx81 = medium("zx81-later-programs.tzx");
    CHECK(has(run_fanfold({"check", atari}).out, "cassette of 2 files"));
    CHECK(has(run_fanfold({"list", atari}).err, "--file chooses another"));
    CHECK(has(run_fanfold({"list", atari, "--file", "2"}).out, "TWO"));
    CHECK(has(screens_of({"atari", atari, "--file", "2"}), "|  TWO"));
    CHECK(has(run_fanfold({"list", zx81, "--file", "two"}).out, "SECOND"));
    CHECK(has(screens_of({"zx81", zx81, "--file", "2"}), "|SECOND"));
    const Outcome missing = run_fanfold({"list", zx81, "--file", "3"});
    CHECK(missing.status == 1);
    CHECK(has(missing.err, "ONE.p81, TWO.p81"));
}

TEST_CASE("a tape winds on as it is read") {
    const std::string zx81 = medium("zx81-later-programs.tzx");
    CHECK(has(screens_of({"zx81", zx81}, "J\"TWO\"<enter>"), "|SECOND"));
    CHECK(has(screens_of({"zx81", zx81}, "J\"\"<enter>"), "|SECOND"));
    const std::string atari = medium("program-then-words.cas");
    CHECK(has(screens_of({"atari", "--cassette", atari}, "CLOAD<enter><enter>RUN<enter><enter>"),
              "GOT 6 ROCKET"));
    CHECK(has(screens_of({"atari", atari}, "<enter>"), "GOT 6 ROCKET"));
    CHECK(has(screens_of({"wordfind", "--cassette", atari}, "10<enter>C<enter><enter>"), "TITLE?"));
}

TEST_CASE("recording on a tape replaces one file, and keeps the others") {
    const TempFolder folder;
    spill(folder / "a.cas", slurp(medium("program-then-words.cas")));
    screens_of({"atari", "--cassette", folder / "a.cas"}, "10<space>END<enter>CSAVE<enter><enter>");
    CHECK(run_fanfold({"list", folder / "a.cas"}).out == "10 END \n");
    CHECK(has(run_fanfold({"check", folder / "a.cas", "--file", "2"}).out, "3 words"));
}

TEST_CASE("a whole program needs no end record, and a TZX may hold a sampled signal") {
    CHECK(run_fanfold({"list", medium("no-end-record.cas")}).status == 0);
    CHECK(has(run_fanfold({"list", medium("direct-0x15.tzx")}).out, "FIRST"));
}

TEST_CASE(
    "a quiet program before a loud one is heard, as is a WAV whose lengths were never written") {
    const TempFolder folder;
    std::vector<std::string> sounds;
    for (const std::string name : {"1", "2"}) {
        run_fanfold(
            {"convert", medium("zx81-later-programs.tzx"), folder / "a.wav", "--file", name});
        sounds.push_back(slurp(folder / "a.wav"));
    }
    constexpr std::size_t header = 44;
    for (char& sample : std::span(sounds[0]).subspan(header)) {
        sample = static_cast<char>(128 + (static_cast<std::uint8_t>(sample) - 128) / 7);
    }
    spill(folder / "both.wav",
          sounds[0].replace(header - 4, 4, 4, '\0') + sounds[1].substr(header));
    CHECK(has(run_fanfold({"list", folder / "both.wav"}).out, "FIRST"));
    CHECK(has(run_fanfold({"list", folder / "both.wav", "--file", "TWO"}).out, "SECOND"));
}

TEST_CASE("a ZIP is read as a folder, and no name in it leads out") {
    const std::string several = data_path("zip/several.zip");
    CHECK(has(run_fanfold({"list", medium("zip.zip")}).out, "FROM A DISK"));
    CHECK(has(screens_of({"atari", medium("zip.zip")}), "|  FROM A DISK"));
    CHECK(has(run_fanfold({"check", several}).out, "a ZIP of 5 files"));
    CHECK(has(run_fanfold({"list", several}).err, "choose with --file"));
    CHECK(has(run_fanfold({"list", several, "--file", "hello.lst"}).out, "FROM A ZIP"));
    CHECK(has(run_fanfold({"list", several + "/hello.b81"}).out, "ZX81"));
    CHECK(has(run_fanfold({"list", several + "/tapes/two.tzx", "--file", "2"}).out, "SECOND"));
    CHECK(has(run_fanfold({"make", "wordsearch", several + "/pets.csv"}).out, "heron"));
    CHECK(has(screens_of({"atari", medium("zip.zip")}, "SAVE\"D:X\"<enter>"), "ERROR-   144"));
}

TEST_CASE("a ZIP that is damaged, or past a limit, is refused") {
    const TempFolder folder;
    const std::string whole = slurp(medium("zip.zip"));
    const auto refusal = [&](const std::string& bytes) {
        spill(folder / "a.zip", bytes);
        return run_fanfold({"list", folder / "a.zip"}).err;
    };
    CHECK(has(refusal(whole.substr(0, 100)), "a.zip: this is not a ZIP file, or it is cut short"));
    CHECK(has(refusal(std::string(whole).replace(60, 2, "??")), "damaged"));
    CHECK(has(refusal(std::string(whole).replace(whole.size() - 14, 4, "\x11\x27\x11\x27")),
              "may hold 10000 files"));
    CHECK(has(refusal(slurp(data_path("zip/large.zip"))), "BIG.LST: too large"));
}

TEST_CASE("a format that we do not read is refused by its name") {
    const TempFolder folder;
    for (const auto& [name, format] : {std::pair{"a.t81", "T81"},
                                       {"a.dcm", "DiskComm"},
                                       {"a.atx", "ATX"},
                                       {"a.z81", "Z81"},
                                       {"a.o", "ZX80"}}) {
        spill(folder / name, "?");
        CHECK(has(run_fanfold({"check", folder / name}).err, format));
        CHECK(has(run_fanfold({"zx81", folder / name, "--replay", "-"}, "keys:").err, format));
    }
}

} // namespace fanfold::test
