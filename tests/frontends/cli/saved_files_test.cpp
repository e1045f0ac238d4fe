#include "engine/base/text.hpp"
#include "frontends/common/desk/preferences.hpp"
#include "frontends/common/run/printed_pdf.hpp"
#include "tests/support/process.hpp"

#include <doctest/doctest.h>

#include <filesystem>
#include <functional>
#include <map>

// Whatever a user has saved opens whole. Each sample is held to what was last put into it.
namespace fanfold::test {
namespace {

using Opener = std::function<void(const std::string& path)>;

void check_has(const std::string& text, const std::vector<std::string>& parts) {
    for (const std::string& part : parts) {
        CHECK_MESSAGE(has(text, part), part, " is not in ", text);
    }
}

/// The sample's path follows the command. A replay is given no keys, and so shows its first screen.
Opener shows(const Command& command, const std::vector<std::string>& parts) {
    return [=](const std::string& path) {
        Command whole = command;
        whole.push_back(path);
        const Outcome outcome = run_fanfold(whole, "keys:\n");
        CHECK_MESSAGE(outcome.status == 0, outcome.out, outcome.err);
        check_has(outcome.out + outcome.err, parts);
    };
}

Opener converts(const std::string& ending, const std::vector<std::string>& parts,
                const Command& options = {}) {
    return [=](const std::string& path) {
        const TempFolder folder;
        Command command = {"convert", path, folder / ("out" + ending)};
        command.insert(command.end(), options.begin(), options.end());
        CHECK(run_fanfold(command).status == 0);
        check_has(slurp(command[2]), parts);
    };
}

Opener carries_printout(const std::string& sample) {
    return [=](const std::string& path) {
        CHECK(printer_in_pdf(slurp(path)).value().received() ==
              slurp(data_path("saved/" + sample)));
    };
}

void keeps_every_setting(const std::string& path) {
    const std::string saved = slurp(path);
    check_has(desk::format_preferences(desk::parse_preferences(saved)), split_lines(saved));
}

void is_added_to(const std::string& path) {
    const TempFolder folder;
    spill(folder / "plays.log", slurp(path));
    run({executable("fanfold-door"), "--log", folder / "plays.log", "--player", "Bob"}, "1\r q");
    const std::string log = slurp(folder / "plays.log");
    CHECK(log.starts_with(slurp(path)));
    CHECK(has(log, "\"Bob\" began"));
}

void welcomes_a_caller(const std::string& path) {
    const Outcome outcome =
        run({executable("fanfold-door"), "--no-ansi", "--welcome", path}, "   ");
    check_has(outcome.out, {"Night Owl", "MAZE#5               no record yet"});
}

/// For a sample that needs a fixture, or a browser.
Opener opened_in(const std::string& test) {
    return [=](const std::string& path) {
        CHECK_MESSAGE(has(slurp(data_path("../" + test)), file_name_of(path)), test);
    };
}

const std::map<std::string, Opener>& openers() {
    const Opener atari_program = shows({"list"}, {"10 DIM A$(9),B(2)", "20 ? A$;B(1)*2"});
    // It goes on from the line after its SAVE, and prints the variables that were saved with it.
    const Opener zx81_program = shows({"zx81", "--replay", "-"}, {"HERON742", "0/70"});
    const Opener pond = converts(".ipuz", {"Tall grass", "It stands on one leg"});
    const Opener in_board_test = opened_in("engine/programs/mazed_daily_test.cpp");
    const Opener in_crossword_test = opened_in("engine/formats/crossword_file_test.cpp");
    const Opener in_output_test = opened_in("engine/formats/wordsearch_output_test.cpp");
    const auto replays = [](int screens) {
        return shows({"--compare"}, {counted(screens, "screen") + " matched"});
    };
    static const std::map<std::string, Opener> by_name = {
        {"atari.atr", atari_program},
        {"atari.bas", atari_program},
        {"atari.cas", atari_program},
        {"atari.lst", atari_program},
        {"atari.rec", replays(2)},
        {"board/.daily-25.run", in_board_test},
        {"board/.daily-seeds", in_board_test},
        {"board/DAILY-2026-12.TAB", in_board_test},
        {"board/PLAYS.TAB", in_board_test},
        {"book/book.toml", shows({"check"}, {"a book of 6 puzzles", "line 29: maze, count 2"})},
        {"book/pond.csv", shows({"check"}, {"4 words, with 4 clues", "Tall grass"})},
        {"bulletin.ans", welcomes_a_caller},
        {"crossword.ipuz", in_crossword_test},
        {"crossword.p", in_crossword_test},
        {"crossword.puz", in_crossword_test},
        {"crossword.wav", in_crossword_test},
        {"crosswords-in-progress", opened_in("engine/programs/crossword_progress_test.cpp")},
        {"crypsrch.prn", converts(".txt", {"SOLUTION", "OWL    WREN   LARK   HERON"})},
        {"crypsrch.rec", replays(19)},
        {"listing.b81", shows({"list"}, {"#!basic-start=20", "{0 45 2 0 251 118}"})},
        {"mazed-daily.rec", replays(9)},
        {"mazed.rec", replays(10)},
        {"medium-7.BST", shows({"check"}, {"10000  John Doe"})},
        {"medium-7.DAT", shows({"check"}, {"7 loops", "141 moves"})},
        {"medium-7.RUN", opened_in("engine/formats/daily_files_test.cpp")},
        {"medium-7.TOP", shows({"check"}, {"150  Renée", "162  Night Owl"})},
        {"months.html", in_output_test},
        {"months.json", in_output_test},
        {"months.txt", in_output_test},
        {"page-progress.json", opened_in("browser/playable/saved_test.js")},
        {"plays.log", is_added_to},
        {"pond.ipuz", pond},
        {"pond.puz", pond},
        {"preferences.txt", keeps_every_setting},
        {"printout.pdf", carries_printout("crypsrch.prn")},
        {"rescued-maze.DAT", shows({"mazed", "--replay", "-", "--edit"}, {"OF 4  Row 11"})},
        {"rescued-words.txt", shows({"check"}, {"3 words", "PLUM"})},
        {"settings/preferences.txt", keeps_every_setting},
        {"silver.pdf", carries_printout("silver.prn")},
        {"silver.prn", converts(".txt", {"▚HERON742"}, {"--paper", "silver"})},
        {"swedish.txt", opened_in("engine/formats/language_test.cpp")},
        {"wordfind.atr", shows({"check"}, {"SAVED.DAT     38 bytes, 4 words"})},
        {"wordfind.cas", shows({"check"}, {"38 bytes, 4 words"})},
        {"wordfind.dat", shows({"check"}, {"JOYSTICK", "SALT,PEPPER"})},
        {"wordfind.prn", converts(".txt", {"PAPER          GAME"})},
        {"wordfind.rec", replays(4)},
        {"wordsearch.rec", replays(6)},
        {"wordsearch.ws", opened_in("engine/formats/amiga_save_test.cpp")},
        {"zx81.p", zx81_program},
        {"zx81.p81", zx81_program},
        {"zx81.rec", replays(2)},
        {"zx81.tzx", zx81_program},
    };
    return by_name;
}

} // namespace

TEST_CASE("every file in tests/data/saved opens whole, and none has gone") {
    const std::filesystem::path folder = data_path("saved");
    std::size_t opened = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            const std::string name = entry.path().lexically_relative(folder);
            CAPTURE(name);
            REQUIRE_MESSAGE(openers().contains(name), "no test opens this sample");
            openers().at(name)(entry.path());
            ++opened;
        }
    }
    CHECK(opened == openers().size());
}

} // namespace fanfold::test
