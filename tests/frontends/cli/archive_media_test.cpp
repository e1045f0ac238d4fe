#include "tests/support/process.hpp"

#include <doctest/doctest.h>

// Tapes, disks and listings as archives and other tools serve them.
namespace fanfold::test {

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

} // namespace fanfold::test
