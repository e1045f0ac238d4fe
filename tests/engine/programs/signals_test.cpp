#include "engine/devices/signal.hpp"
#include "tests/support/atari_basic.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/replies.hpp"
#include "tests/support/zx81_play.hpp"

#include <doctest/doctest.h>

// Each program sends its host the bytes that it really saves or loads.
namespace fanfold::test {
namespace {

using Kind = Signal::Kind;

struct Overheard {
    void overhear(Play& play) {
        play.on_signal = [this](const Signal& signal) { signals.push_back(signal); };
    }
    std::vector<Kind> kinds() const {
        std::vector<Kind> all(signals.size());
        std::ranges::transform(signals, all.begin(), &Signal::kind);
        return all;
    }
    Bytes bytes_of(std::size_t index) const {
        Bytes bytes;
        for (const Signal::Block& block : signals.at(index).blocks) {
            bytes += block.bytes;
        }
        return bytes;
    }

    std::vector<Signal> signals;
};

Bytes records_on(ByteView image) {
    Bytes records;
    for (std::size_t at = image.find("data"); at < image.size(); at += 8 + 132) {
        records += image.substr(at + 8, 132);
    }
    return records;
}

} // namespace

TEST_CASE_FIXTURE(Overheard, "Sinclair BASIC plays the name and the file, saving and loading") {
    BasicPlay play("10 SAVE \"A B\"\n20 STOP");
    overhear(play);
    play.press("J\"\"<enter>");
    REQUIRE(kinds() == std::vector{Kind::Zx81Save, Kind::Zx81Load});
    CHECK(bytes_of(0) == Bytes("\x26\x00\xA7", 3) + play.disk.require("A-B.P", mebibyte));
    CHECK(bytes_of(1) == bytes_of(0));
}

TEST_CASE_FIXTURE(Overheard, "Crossword plays XWORD and the file, loading and saving") {
    const Bytes xword = "\x3D\x3C\x34\x37\xA9";
    const Bytes seven = slurp(data_path("zx81/seven.p"));
    Play play(program_named("crossword"));
    overhear(play);
    play.disk.write("SEVEN.P", seven);
    play.press("L12S");
    REQUIRE(kinds() == std::vector{Kind::Zx81Load, Kind::Zx81Save});
    CHECK(bytes_of(0) == xword + seven);
    CHECK(bytes_of(1) == xword + play.disk.require("XWORD.P", mebibyte));
}

TEST_CASE_FIXTURE(Overheard, "Atari BASIC plays a tape's records, with short gaps for CSAVE") {
    AtariBasic play;
    overhear(play);
    play.run("10 REM", "CSAVE<enter><enter>CLOAD<enter><enter>LIST\"C:\"<enter><enter>");
    REQUIRE(kinds() == std::vector(3, Kind::AtariTape));
    CHECK(bytes_of(0) == records_on(play.disk.require("TAPE.CAS.1.BAK", mebibyte)));
    CHECK(bytes_of(1) == bytes_of(0));
    CHECK(bytes_of(2) == records_on(play.disk.require("TAPE.CAS", mebibyte)));
    CHECK(signals[0].blocks.back().gap_before < Milliseconds(1000));
    CHECK(signals[2].blocks.back().gap_before == Milliseconds(3000));
}

TEST_CASE_FIXTURE(Overheard,
                  "Atari BASIC's disk is heard until POKE 65,0, and not after an error") {
    AtariBasic play;
    overhear(play);
    play.run("10 SAVE \"D:A\":POKE 65,0:OPEN #1,4,0,\"D:A\":OPEN #2,4,0,\"D:B\"");
    REQUIRE(kinds() == std::vector(2, Kind::AtariDisk));
    CHECK(!signals[0].is_muted);
    CHECK(signals[1].is_muted);
    CHECK(has(bytes_of(1), play.disk.require("A", mebibyte)));
}

TEST_CASE_FIXTURE(Overheard, "WORD FIND plays its disk and its tape, each way") {
    Play play(program_named("wordfind"));
    overhear(play);
    play.press(replies("20|NEW|C||CAT|END|C:||"));
    REQUIRE(kinds() == std::vector(2, Kind::AtariTape));
    CHECK(bytes_of(0) == records_on(play.disk.require("TAPE.CAS", mebibyte)));
    CHECK(bytes_of(1) == bytes_of(0));
    CHECK(signals[1].baud == 600);

    signals.clear();
    play.press(replies("20|NEW|D:MINE|CAT|END|D:MINE|"));
    CHECK(kinds() == std::vector(2, Kind::AtariDisk));
}

} // namespace fanfold::test
