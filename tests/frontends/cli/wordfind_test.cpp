#include "tests/support/process.hpp"
#include "tests/support/replies.hpp"

#include <doctest/doctest.h>

namespace fanfold::test {

TEST_CASE("check says what an Atari disk or tape holds, or what is wrong with it") {
    const Outcome disk = run_fanfold({"check", data_path("atari/WORDS.ATR")});
    CHECK(has(disk.out, "of 1 file, with 705 free sectors\nWORDS.DAT     184 bytes, 26 words\n"));
    CHECK(has(run_fanfold({"check", data_path("atari/WORDS.CAS")}).out, "184 bytes, 26 words"));

    const TempFolder folder;
    spill(folder / "cut.cas", slurp(data_path("atari/WORDS.CAS")).substr(0, 200));
    const Outcome cut = run_fanfold({"check", folder / "cut.cas"});
    CHECK(cut.status == 1);
    CHECK(has(cut.err, "cut.cas: the tape runs out at record 2"));
}

TEST_CASE("W3 W13: words typed onto a real disk image are printed on the roll") {
    const TempFolder folder;
    spill(folder / "my disk.atr", slurp(data_path("atari/WORDS.ATR")));
    const std::string keys = replies("12|NEW|D:PETS|CAT|DOG|EMU|END|D:PETS|PETS|E|1|N|");
    spill(folder / "keys.rec", "keys: " + join(split_lines(keys), ""));
    const Outcome outcome =
        run_fanfold({"wordfind", "--columns", "40", "--disk", folder / "my disk.atr", "--replay",
                     folder / "keys.rec", "--printer", folder / "out.txt"});
    CHECK(outcome.status == 0);
    CHECK(slurp(folder / "out.txt").ends_with("\n     CAT            DOG\n     EMU\n"));
    CHECK(has(run_fanfold({"check", folder / "my disk.atr"}).out,
              "26 words\nPETS          12 bytes, 3 words\n"));
}

} // namespace fanfold::test
