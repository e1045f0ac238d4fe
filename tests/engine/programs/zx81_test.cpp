#include "engine/base/text.hpp"
#include "engine/basic/zx81/run/interpreter.hpp"
#include "engine/basic/zx81/text/program_file.hpp"
#include "engine/formats/recording/key_names.hpp"
#include "engine/formats/recording/recording.hpp"
#include "engine/programs/catalogue.hpp"
#include "engine/programs/crossword/files/crossword_file.hpp"
#include "tests/support/crosswords.hpp"
#include "tests/support/zx81_play.hpp"

#include <doctest/doctest.h>

#include <filesystem>

namespace fanfold::test {
namespace {

namespace fs = std::filesystem;

/// With no listing, the machine starts empty.
void check_against_rom(const fs::path& recorded, const std::string& listing) {
    const Recording recording = read_recording(slurp(recorded.string()));
    std::vector<std::string> lines;
    for (const RecordedStep& step : std::span(recording.steps).subspan(1)) {
        lines.push_back(format_keys(step.cues));
    }
    BasicPlay play(listing);
    play.press(join(lines, "\n"));
    REQUIRE(play.screens.size() >= recording.steps.size());
    for (std::size_t step = 0; step < recording.steps.size(); ++step) {
        INFO(recorded.string(), ":", recording.steps[step].line);
        REQUIRE(join(rows_of(play.screens[step]), "\n") == join(recording.steps[step].rows, "\n"));
    }
}

std::vector<fs::path> recordings_in(const std::string& folder) {
    std::vector<fs::path> found;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        if (entry.path().extension() == ".rec") {
            found.push_back(entry.path());
        }
    }
    REQUIRE_MESSAGE(!found.empty(), "there are no recordings in ", folder);
    return found;
}

} // namespace

TEST_CASE("every program and typing session shows what the real ROM showed") {
    const std::vector<fs::path> recordings = recordings_in(data_path("zx81/basic"));
    CHECK(recordings.size() >= 13);
    for (const fs::path& recording : recordings) {
        const fs::path listing = fs::path(recording).replace_extension(".bas");
        check_against_rom(recording, fs::exists(listing) ? slurp(listing.string()) : "");
    }
}

TEST_CASE("the original Crossword shows what it showed on the real ROM" *
          doctest::skip(!corpus_path(""))) {
    // The tape starts itself at line 4995, which falls into the menu.
    const std::string original =
        "1 GOTO 4995\n" + slurp(corpus_path("../originals/crossword-restored.bas").value());
    std::vector<fs::path> recordings = recordings_in(corpus_path("zx81").value());
    CHECK(recordings.size() == 24);
    std::ranges::copy(recordings_in(data_path("zx81")), std::back_inserter(recordings));
    for (const fs::path& recording : recordings) {
        check_against_rom(recording, original);
    }
}

TEST_CASE("our own solver, on a tape that we wrote, can be played to the end") {
    crossword::Changes changes;
    const crossword::Tape tape =
        crossword::read_crossword("seven.p", slurp(data_path("zx81/seven.p")), changes);
    BasicPlay play;
    play.files.write("A.P", crossword::write_crossword("A.P", {tape.puzzle}, changes));
    play.settings.arguments = {"A.P"};
    std::string keys = "AWRONG<enter>";
    // A tape keeps its down answers column by column.
    std::vector<crossword::Entry> entries = tape.puzzle.entries;
    std::ranges::stable_sort(entries, {}, [](const crossword::Entry& entry) {
        return entry.way == crossword::Way::Across ? -1 : entry.start.x;
    });
    for (const crossword::Entry& entry : entries) {
        keys += fmt::format("\nA{}<enter>", tape.puzzle.answer_of(entry));
    }
    play.press(keys);
    CHECK(has(play.screens[1].text(), "WRONG"));
    CHECK_FALSE(has(play.screens[2].text(), "SOLVED"));
    CHECK(has(play.text(), "SOLVED"));
}

TEST_CASE("SAVE keeps the file that it replaces, and a program that saves itself starts itself") {
    BasicPlay first("10 LET A=42\n20 SAVE \"MY/../GAME\"\n30 PRINT A");
    first.disk.write("MY----GAME.P", "older");
    first.press("");
    CHECK(first.report() == "0/30");
    const std::vector<DiskEntry> files = first.disk.list("");
    REQUIRE(files.size() == 2);
    CHECK(std::ranges::count_if(files, [&](const DiskEntry& file) {
              return first.disk.read(file.name, mebibyte) == "older";
          }) == 1);

    BasicPlay second;
    second.disk.write("GAME.P", first.disk.require("MY----GAME.P", mebibyte));
    second.press("J\"NONE\"<enter>\nJ\"GAME\"<enter>\nA<enter>J\"\"<enter>");
    CHECK(second.screens[1].row_text(23).starts_with("D/0"));
    CHECK(has(second.notices, "LOAD \"NONE\": there is no such program"));
    CHECK(second.screens[2].text().starts_with("42\n"));
    CHECK(second.text().starts_with("42\n"));
}

TEST_CASE("a typed program that a POKE spoils is kept as it was") {
    BasicPlay play;
    play.press("10P6*7<enter>\nO16509,255<enter>\n20P1<enter>");
    CHECK(has(play.press("J\"RESCUE1\"<enter>\nR<enter>").text(), "42"));
}

TEST_CASE("a ZX Printer that runs out of paper stops the program with report D") {
    BasicPlay play("10 LPRINT \"X\"\n20 GOTO 10");
    CHECK(play.press("").report() == "D/10");
    CHECK(has(play.notices, "out of paper"));
}

TEST_CASE("a program that has POKEd E_LINE out of the memory can still be copied for a link") {
    struct Unplugged : zx81::Peripherals {
        void print(ByteView) override {}
        bool save(const std::string&, ByteView) override { return false; }
        std::optional<Bytes> load(const std::string&) override { return std::nullopt; }
        void notify(std::string_view) override {}
    } unplugged;
    zx81::Interpreter machine(unplugged, 1);
    machine.load(zx81::read_program_file("a.b81", "10 POKE 16405,200\n20 GOTO 20\n").program.image,
                 true);
    for (int steps = 0; steps < 10; ++steps) {
        machine.step();
    }
    CHECK(machine.copy().lines == 2);
    CHECK(machine.copy().file.size() == 32768 - 16393);
}

TEST_CASE("a program that was typed and not saved is rescued, and no other") {
    const auto rescues = [](std::string_view keys, bool disk_is_full = false) {
        BasicPlay play("10 PRINT 1");
        play.close_window = true;
        play.disk.full = disk_is_full;
        play.press(keys);
        return has(play.notices, "a program of 2 lines");
    };
    CHECK_FALSE(rescues("R<enter>"));
    CHECK(rescues("20P2<enter>"));
    CHECK_FALSE(rescues("20P2<enter>S\"A\"<enter>"));
    CHECK(rescues("20P2<enter>S\"A\"<enter>", true));

    BasicPlay play;
    play.press("10P7*6<enter>A<enter>\nJ\"RESCUE1\"<enter>R<enter>");
    CHECK_FALSE(has(play.screens[1].text(), "PRINT"));
    CHECK(play.text().starts_with("42\n"));
}

TEST_CASE("--no-run only loads, and a tape with no starting line is RUN") {
    BasicPlay play("10 PRINT \"RAN\"");
    play.settings.options["no-run"] = "yes";
    play.press("S\"A\"<enter>");
    CHECK(trim(play.screens[0].text()) == "0/0");

    BasicPlay tape;
    tape.files.write("A.P", play.disk.require("A.P", mebibyte));
    tape.settings.arguments = {"A.P"};
    CHECK(tape.press("").text().starts_with("RAN\n"));
}

TEST_CASE("LPRINT, LLIST and COPY send rows of codes to the printer") {
    BasicPlay play(
        "10 LPRINT \"A\",1;TAB 2;\"B\"\n20 LPRINT .00001\n30 LLIST 40\n40 LPRINT \"END\";");
    CHECK(play.press("").printout() ==
          "A               1\n  B\n.0XYZ1\n  40>LPRINT \"END\";\nEND\n");
    CHECK(BasicPlay("10 PRINT AT 21,3;\"LAST\"\n20 COPY").press("").printout() ==
          std::string(21, '\n') + "   LAST\n");
}

TEST_CASE("USR stops with a notice, and CONT goes on after it") {
    BasicPlay play("10 RAND USR 16514\n20 PRINT \"ON\"");
    play.press("C<enter>");
    CHECK(play.screens[0].row_text(23).starts_with("9/10"));
    CHECK(has(play.notices, "Line 10 needs machine code (USR 16514)"));
    CHECK(play.text().starts_with("ON\n"));
}

} // namespace fanfold::test
