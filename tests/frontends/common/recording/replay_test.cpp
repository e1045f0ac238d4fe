#include "engine/base/random.hpp"
#include "engine/formats/recording/key_names.hpp"
#include "engine/formats/recording/recording.hpp"
#include "frontends/common/recording/recorder.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/play.hpp"
#include "tests/support/process.hpp"

#include <doctest/doctest.h>

#include <array>
#include <filesystem>

namespace fanfold::test {
namespace {

constexpr std::string_view script =
    "keys: <space>9<enter>9<enter>Owls<enter>\nkeys: kowl<enter><enter>nn\n";

} // namespace

TEST_CASE("a script replays to a recording that carries its options and compares equal") {
    const Outcome replayed =
        run_fanfold({"crypsrch", "P", "--strict", "--seed", "7", "--replay", "-"}, script);
    CHECK(replayed.status == 0);
    CHECK(replayed.out.starts_with("# fanfold crypsrch\n# version: " FANFOLD_VERSION
                                   "\n# argument: P\n# strict: yes\n# seed: 7\nkeys:\n|"));
    CHECK(run_fanfold({"--compare", "-"}, replayed.out).status == 0);
    CHECK(run_fanfold({"--replay", "-"}, replayed.out).out == replayed.out);

    const Outcome differs = run_fanfold({"--compare", "-", "--seed", "8"}, replayed.out);
    CHECK(differs.status == 1);
    CHECK(has(differs.err, "line 32: the screen differs"));
    CHECK(has(differs.out, "Re-seed with 7."));
    CHECK(has(differs.out, "| ! |To repeat this puzzle later, Re-seed with 8."));
}

TEST_CASE("a comparison that compares nothing, or not everything, fails") {
    CHECK(has(run_fanfold({"crypsrch", "--compare", "-"}, script).err, "no screens to compare"));
    const std::string ended =
        run_fanfold({"crypsrch", "--replay", "-"}, std::string(script) + "keys: nq\n").out;
    const Outcome outcome = run_fanfold({"--compare", "-"}, ended + "keys: x\n|a|.|\n");
    CHECK(outcome.status == 1);
    CHECK(has(outcome.err, "the program ended before these keys"));
    CHECK(has(run_fanfold({"mazed", "--compare", "-"}, ended).err, "of crypsrch, not of mazed"));
}

TEST_CASE("a recording cannot name a file to write") {
    const TempFolder folder;
    const std::string header =
        "# fanfold crypsrch\n# printer: " + folder / "a.txt\n# record: " + folder / "a.rec\n";
    CHECK(run_fanfold({"--replay", "-"}, header + std::string(script) + "keys: y\n").status == 0);
    CHECK(std::filesystem::is_empty(folder.path()));
}

TEST_CASE("a replay that reaches the limit of work shows its screen, says why and fails") {
    const TempFolder folder;
    spill(folder / "a.b81", "10 PRINT \"AGAIN\"\n20 LET A=ASN .5\n30 GOTO 20");
    const Outcome outcome = run_fanfold({"zx81", folder / "a.b81", "--replay", "-"}, "keys:");
    CHECK(outcome.status == 1);
    CHECK(has(outcome.out, "|AGAIN "));
    CHECK(has(outcome.err, "it had run for too long"));
}

TEST_CASE("the shipped recordings of Crossword say what to run") {
    int recordings = 0;
    for (const auto& file : std::filesystem::directory_iterator(data_path("zx81"))) {
        if (file.path().extension() == ".rec") {
            CHECK_MESSAGE(run_fanfold({"--compare", file.path()}).status == 0,
                          file.path().string());
            ++recordings;
        }
    }
    CHECK(recordings == 26);
}

TEST_CASE("the saved recording and printer stream open whole") {
    const TempFolder folder;
    CHECK(run_fanfold({"--replay", data_path("saved/crypsrch.rec"), "--printer", folder / "a.prn"})
              .status == 0);
    CHECK(slurp(folder / "a.prn") == slurp(data_path("saved/crypsrch.prn")));
}

TEST_CASE("keys that come while a program is busy replay at the same moment") {
    const auto printed = [](std::vector<Cues> steps, std::string* recorded) {
        Play play(program_named("crypsrch"));
        ScriptedHost host(std::move(steps), [](std::size_t, const Screen&) { return true; });
        Recorder recorder(host);
        CHECK_THROWS_AS(play.run_on(recorder), EndOfInput);
        *recorded = recorder.finish();
        return play.printer.received();
    };
    std::string first;
    std::string second;
    const Bytes echoed =
        printed({{},
                 parse_keys("<space>9<enter>9<enter><enter>kowl<enter>wren<enter>lark<enter><enter>"
                            "nn<busy-1><ctrl-p><busy-2><close>")},
                &first);
    CHECK_FALSE(echoed.empty());
    CHECK(printed(read_recording(first).script(), &second) == echoed);
    CHECK(second == first);
}

TEST_CASE("any cues survive being written and read") {
    Random random(2);
    const auto keys =
        std::to_array<char32_t>({'a', '<', '>', ' ', '-', ':', U'é', U'\u00A0', key::enter,
                                 key::page_up, key::mouse_move, key::wheel_up});
    for (int trial = 0; trial < 300; ++trial) {
        Cues cues(1 + random.below(5));
        for (Cue& cue : cues) {
            Event event{.key = random.pick(keys),
                        .ctrl = random.below(4) == 0,
                        .alt = random.below(4) == 0,
                        .held = random.below(4) == 0};
            event.cell = event.is_mouse() ? Point{random.below(80), random.below(25)} : Point{};
            cue = {event, random.below(5) == 0 ? std::optional(random.below(999)) : std::nullopt};
        }
        REQUIRE(read_recording(format_step(cues, {})).steps.back().cues == cues);
    }
}

TEST_CASE("a broken recording is refused by line") {
    CHECK(has(error_from([] { read_recording("keys: a\n\nkeys: <entre>"); }), "line 3: "));
    CHECK(has(error_from([] { read_recording("keys:\n|ab|.|"); }), "line 2: a screen row"));
    CHECK(has(error_from([] { read_recording("# only this"); }), "no `keys:` line"));
}

} // namespace fanfold::test
