#include "engine/base/text.hpp"
#include "engine/formats/printout/printed_pdf.hpp"
#include "engine/programs/kept_work.hpp"
#include "frontends/common/desk/preferences.hpp"
#include "tests/support/at_menu.hpp"
#include "tests/support/play.hpp"
#include "tests/support/process.hpp"
#include "tests/support/wordsearch_check.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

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

Opener converts(const std::string& closing, const std::vector<std::string>& parts,
                const Command& options = {}) {
    return [=](const std::string& path) {
        const TempFolder folder;
        Command command = {"convert", path, folder / ("out" + closing)};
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

void keeps_its_printer(const std::string& path) {
    const Printer printer = printer_in_pdf(slurp(path)).value();
    CHECK(printer.received().ends_with("\xFF\x81\x81\xFF\r\n"));
    CHECK(printer.setup().model == PrinterModel::Ibm);
    CHECK(has(paper_text(printer.paper()), "Grüße Ø"));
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

/// `--compare` tells how to record it afresh, and that gives a recording which matches. Returns it.
std::string recorded_afresh(const std::string& path, const TempFolder& folder) {
    const Outcome old = run_fanfold({"--compare", path, "--disk", folder / "old"});
    CHECK(old.status == 1);
    check_has(old.err, {"before 2.0.0", "fanfold --replay " + path + " >new.rec"});
    const Outcome fresh =
        run_fanfold({"--replay", path, "--disk", folder / "fresh", "--printer", folder / "a.prn"});
    spill(folder / "new.rec", fresh.out);
    CHECK(run_fanfold({"--compare", folder / "new.rec", "--disk", folder / "again"}).status == 0);
    return fresh.out;
}

Opener prints_again(const std::string& printout) {
    return [=](const std::string& path) {
        const TempFolder folder;
        recorded_afresh(path, folder);
        CHECK(slurp(folder / "a.prn") == slurp(data_path("saved/" + printout)));
    };
}

Opener shows_again(const std::vector<std::string>& parts) {
    return [=](const std::string& path) {
        const TempFolder folder;
        const std::string fresh = recorded_afresh(path, folder);
        for (const std::string& part : parts) {
            REQUIRE(has(slurp(path), part));
            CHECK_MESSAGE(has(fresh, part), part, " is not in ", fresh);
        }
    };
}

/// Fanfold reads none of a word search's three formats, so a checker does.
void holds_the_months(const std::string& path) {
    const CheckedPuzzle puzzle(slurp(data_path("saved/months.json")));
    REQUIRE(puzzle.words.size() == 12);
    CHECK(puzzle.fault(false).empty());
    for (const HiddenWord& word : puzzle.words) {
        CHECK(has(ascii_upper(slurp(path)), ascii_upper(word.text)));
    }
}

void resumes_a_crossword(const std::string& path) {
    Play play(program_named("crossword"));
    play.disk.write(".crosswords-in-progress", slurp(path));
    play.files.write("cat.ipuz", R"({"kind":["http://ipuz.org/crossword#1"],
        "dimensions":{"width":3,"height":3}, "puzzle":[[1,0,0],[0,"#","#"],[0,"#","#"]],
        "solution":[["C","A","T"],["O","#","#"],["W","#","#"]],
        "clues":{"Across":[[1,"Pet"]],"Down":[[1,"Moo"]]}})");
    play.settings.arguments = {"cat.ipuz"};
    CHECK(has(play.press("1Y").text(), "▐O"));
}

/// A browser files progress under a page's id. tests/browser/playable opens it in one.
void belongs_to_todays_pages(const std::string& path) {
    const TempFolder folder;
    run_fanfold({"make", "wordsearch", "-", "--seed", "1", "--size", "10", "-o", folder / "a.html"},
                "Otter, Kayak, Rainbow, Rain, New York");
    run_fanfold({"convert", data_path("saved/crossword.ipuz"), folder / "b.html"});
    const std::string pages = slurp(folder / "a.html") + slurp(folder / "b.html");
    const auto progress = nlohmann::json::parse(slurp(path));
    REQUIRE(progress.size() == 2);
    for (const auto& [key, value] : progress.items()) {
        CHECK_MESSAGE(has(pages, split(key, ':').back()), key);
    }
}

void words_a_puzzle(const std::string& path) {
    check_has(run_fanfold({"make", "wordsearch", "-", "--language", path}, "ål, apa").out,
              {"Hitta 2 ord. De går åt alla håll."});
}

/// make_book_test looks at what the booklet makes of it.
void is_in_the_booklet(const std::string& path) {
    const std::string booklet = data_path("saved/2.0.0/booklet.toml");
    CHECK(has(slurp(booklet), file_name_of(path)));
    CHECK(run_fanfold({"make", "book", booklet}).status == 0);
}

void is_offered_as_kept_work(const std::string& path) {
    MemoryDisk disk;
    disk.write(file_name_of(path), slurp(path));
    const std::vector<KeptWork> kept = KeptWork::find(disk, nullptr);
    REQUIRE(kept.size() == 1);
    CHECK(kept[0].work.program == "crypsrch");
    CHECK(kept[0].work.bytes == "OWL\r\nWREN\r\n");
}

void offers_the_name(const std::string& path) {
    AtMenu user;
    user.environment.configuration()->write("player.txt", slurp(path));
    user.type("d");
    user.see("Your name: Zoë");
    user.go("mazed");
}

const std::map<std::string, Opener>& openers() {
    const Opener atari_program = shows({"list"}, {"10 DIM A$(9),B(2)", "20 ? A$;B(1)*2"});
    // It goes on from the line after its SAVE, and prints the variables that were saved with it.
    const Opener zx81_program = shows({"zx81", "--replay", "-"}, {"HERON742", "0/70"});
    const Opener pond = converts(".ipuz", {"Tall grass", "It stands on one leg"});
    const Opener seven = converts(".ipuz", {"SUNDAY SHEET NO. 7", "PURRING PET"});
    const auto replays = [](int screens) {
        return shows({"--compare"}, {counted(screens, "screen") + " matched"});
    };
    static const std::map<std::string, Opener> by_name = {
        {"2.0.0/booklet.toml", shows({"check"}, {"text", "printout", "wordsearch"})},
        {"2.0.0/editor.txt", is_in_the_booklet},
        {"2.0.0/ibm-850.pdf", keeps_its_printer},
        {"2.0.0/player.txt", offers_the_name},
        {"2.0.0/pond.txt", is_in_the_booklet},
        {"2.0.0/square.png", is_in_the_booklet},
        {"atari.atr", atari_program},
        {"atari.bas", atari_program},
        {"atari.cas", atari_program},
        {"atari.lst", atari_program},
        {"atari.rec", replays(2)},
        {"board/.daily-25.run", shows({"check"}, {"Ann, who took 145 moves"})},
        {"board/.daily-seeds", shows({"check"}, {"for 1 day"})},
        {"board/DAILY-2026-12.TAB", shows({"check"}, {"3 runs"})},
        {"board/PLAYS.TAB", shows({"check"}, {"3 counts"})},
        {"book/book.toml", shows({"check"}, {"a book of 6 puzzles", "line 29: maze, count 2"})},
        {"book/pond.csv", shows({"check"}, {"4 words, with 4 clues", "Tall grass"})},
        {"bulletin.ans", welcomes_a_caller},
        {"crossword.ipuz", seven},
        {"crossword.p", seven},
        {"crossword.puz", seven},
        {"crossword.wav", converts(".ipuz", {"GREETING"})},
        {"crosswords-in-progress", resumes_a_crossword},
        {"crypsrch.prn", converts(".txt", {"SOLUTION", "OWL    WREN   LARK   HERON"})},
        {"crypsrch.rec", prints_again("crypsrch.prn")},
        {"kept/.kept-1", is_offered_as_kept_work},
        {"listing.b81", shows({"list"}, {"#!basic-start=20", "{0 45 2 0 251 118}"})},
        {"mazed-daily.rec", replays(9)},
        {"mazed.rec", shows_again({"BEST player: Ann, 103 moves", "Welcome to EASY 1, Ann"})},
        {"medium-7.BST", shows({"check"}, {"10000  John Doe"})},
        {"medium-7.DAT", shows({"check"}, {"7 loops", "141 moves"})},
        {"medium-7.RUN", shows({"check"}, {"Émile, who took 141 moves"})},
        {"medium-7.TOP", shows({"check"}, {"150  Renée", "162  Night Owl"})},
        {"months.html", holds_the_months},
        {"months.json", holds_the_months},
        {"months.txt", holds_the_months},
        {"page-progress.json", belongs_to_todays_pages},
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
        {"swedish.txt", words_a_puzzle},
        {"wordfind.atr", shows({"check"}, {"SAVED.DAT     38 bytes, 4 words"})},
        {"wordfind.cas", shows({"check"}, {"38 bytes, 4 words"})},
        {"wordfind.dat", shows({"check"}, {"JOYSTICK", "SALT,PEPPER"})},
        {"wordfind.prn", converts(".txt", {"PAPER          GAME"})},
        {"wordfind.rec", prints_again("wordfind.prn")},
        {"wordsearch.rec", shows_again({"│A    S", "│ L   U", "│  U  N", "│   A G", "│    PA"})},
        {"wordsearch.ws", shows({"wordsearch", "--replay", "-"}, {"CAFÉ", "ice tea", "COCOA"})},
        {"zx81.p", zx81_program},
        {"zx81.p81", zx81_program},
        {"zx81.rec", replays(2)},
        {"zx81.tzx", zx81_program},
    };
    return by_name;
}

} // namespace

TEST_CASE("a sample that is cut short is refused by its name, if at all") {
    const TempFolder folder;
    for (const auto& [name, opener] : openers()) {
        const std::string whole = slurp(data_path("saved/" + name));
        spill(folder / name, whole.substr(0, whole.size() / 3));
        const Outcome outcome = run_fanfold({"check", folder / name});
        CHECK_MESSAGE((outcome.status == 0 || has(outcome.err, folder / name)), outcome.err);
    }
}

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
