#include "engine/base/calendar.hpp"
#include "engine/base/code_page.hpp"
#include "tests/frontends/door/daily_support.hpp"
#include "tests/support/virtual_terminal.hpp"

#include <doctest/doctest.h>

#include <filesystem>
#include <regex>

namespace fanfold::test {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

TEST_CASE_FIXTURE(DailyDoor, "two boards have different mazes, whatever the seed") {
    const DailyDoor other;
    CHECK(look({"--seed", "1"}) == look({"--seed", "2"}));
    CHECK(look({"--seed", "1"}) != other.look({"--seed", "1"}));
    CHECK((fs::status(folder / ".daily-seeds").permissions() & fs::perms::others_all) ==
          fs::perms::none);
}

TEST_CASE_FIXTURE(DailyDoor, "the day and the log follow the board's zone, with daylight saving") {
    const auto logged = [this](const std::string& tz) {
        zone = "TZ=" + tz;
        look({"--log", folder / "log"});
        return split_lines(slurp(folder / "log")).back();
    };
    // These two zones are a whole day apart.
    std::string east = logged("EAST-14");
    const std::string west = logged("WEST+10");
    if (east.substr(11, 2) != west.substr(11, 2)) {
        east = logged("EAST-14");
    }
    CHECK(*parse_day(east.substr(0, 10)) - *parse_day(west.substr(0, 10)) == std::chrono::days(1));
    CHECK(has(east, "+1400 \"Scout\" was cut off in DAILY " + east.substr(0, 10) + " (counted)"));
    CHECK(has(west, "-1000 \"Scout\" was cut off in DAILY " + west.substr(0, 10) + " (counted)"));
    // On any day, one of these is on summer time: their summers overlap, and cover the year.
    const std::string summers = logged("EST5EDT,J30,J240") + logged("EST5EDT,J210,J60");
    CHECK(has(summers, " -0400 "));
}

TEST_CASE_FIXTURE(DailyDoor, "no log, bulletin or recording gives the daily maze away") {
    const std::string screen = look();
    const std::string keys = keys_through(screen);
    run(daily("Ann", {"--log", folder / "log"}), "x" + keys);
    const std::string table = slurp(table_path());

    const Command mazed = {zone, executable("fanfold"), "mazed", "--disk", folder.path()};
    Command replay = mazed;
    replay.insert(replay.end(), {"--replay", "-", "--player", "Spy"});
    const std::string recording =
        run(replay, "# fanfold mazed\n# date: " + today + "\nkeys: d\nkeys: x\n").out;
    CHECK(has(recording, "A recording has a stand-in"));
    std::string rows = recording.substr(recording.rfind("keys: x\n") + 8);
    rows = std::regex_replace(rows, std::regex("\\|(.*)\\|.*\\|"), "$1");
    CHECK_FALSE(keys_through(rows).empty());
    CHECK(maze_shown(rows) != maze_shown(screen));
    CHECK(slurp(table_path()) == table);

    const std::string seed = split(split_lines(slurp(folder / ".daily-seeds")).back(), ' ').back();
    const std::string route =
        split_lines(slurp(folder / (".daily-" + today.substr(8) + ".run")))[1];
    for (const std::string& text :
         {recording, table, slurp(folder / "log"), run(door({"--bulletin", "-"})).out}) {
        CHECK_FALSE(has(text, seed));
        CHECK_FALSE(has(text, route.substr(0, 20)));
        CHECK_FALSE(has(text, keys.substr(0, 20)));
    }
}

TEST_CASE("a recording replays on any day") {
    CHECK(run_fanfold({"--compare", data_path("saved/mazed-daily.rec")}).status == 0);
    CHECK(has(run_fanfold({"mazed", "--replay", "-"}, "keys:\n").out, "Friday 1 February 1991"));
    CHECK(has(
        run_fanfold({"mazed", "--replay", "-"}, "# fanfold mazed\n# date: 2026-02-30\nkeys:\n").err,
        "its date is \"2026-02-30\""));
}

TEST_CASE_FIXTURE(DailyDoor, "bulletins show the scores, and a name in them is only text") {
    const std::string keys = keys_through(look());
    run(daily("Zoë"), "x" + keys);
    run(daily("☺HANGUP@ |CL│04 %UN\x1b[5m"), "x46" + keys);
    run(door({"1", "@EXEC:x@"}), "x" + corridor_keys());
    for (const char* name : {"top.ans", "top.txt"}) {
        CHECK(run(door({"--bulletin", folder / name})).status == 0);
        CHECK(slurp(folder / name).find_first_of("@|%") == std::string::npos);
    }
    const std::string ansi = slurp(folder / "top.ans");
    const std::string text = slurp(folder / "top.txt");
    CHECK(std::ranges::all_of(text, [](char c) { return c == '\r' || c == '\n' || c >= ' '; }));
    CHECK(has(text, "1 Zoe ....."));
    CHECK(has(text, "2 aHANGUPa :CL:04"));
    CHECK(std::regex_search(text, std::regex("MAZE#1 +aEXEC:xa \\.+ 65 moves")));
    CHECK_FALSE(has(std::regex_replace(ansi, std::regex("\x1b\\[0[0-9;]*m"), ""), "\x1b"));

    const std::vector<std::string> lines = split_lines(text);
    VirtualTerminal terminal({80, 60});
    terminal.feed(decode(CodePage::Ibm437, ansi));
    CHECK(terminal.cursor() == Point{0, static_cast<int>(lines.size())});
    CHECK(has(terminal.text(), "║  1 Zoë ·····"));
    CHECK(terminal.ink_at({10, 1}) != terminal.ink_at({10, 4}));
    CHECK(run(door({"--bulletin", folder / "MAZE#1.DAT"})).status == 2);
}

TEST_CASE_FIXTURE(DailyDoor, "the sysop's welcome comes first, in the caller's own character set") {
    spill(folder / "hello.ans", "\x1b[1;31m\xDB\xDB Pi Square\r\n\x1ASAUCE00");
    TerminalRun call(door({"--welcome", folder / "hello.ans"}));
    call.expect("Press any key");
    CHECK(call.screen.row(0) == "██ Pi Square");
    call.type(" ");
    call.expect("CHOOSE A MAZE");
    CHECK(has(run(door({"--no-ansi", "--welcome", folder / "hello.ans"})).out, "\n## Pi Square\r"));

    spill(folder / "tall.txt", "top" + std::string(30, '\n') + "foot");
    const Command tall = door({"--no-ansi", "--welcome", folder / "tall.txt"});
    CHECK_FALSE(has(run(tall).out, "foot"));
    CHECK(has(run(tall, " ").out, "foot"));

    for (const char* option : {"--welcome", "--log"}) {
        const Outcome outcome = run(door({option, folder / "no/such"}));
        CHECK(outcome.status == 1);
        CHECK(outcome.out.empty());
    }
}

TEST_CASE_FIXTURE(DailyDoor, "--plays holds for a maze that is named by its path") {
    const Command command = door({"--plays", "1", maze, "Ann"});
    CHECK(has(run(command, "x" + corridor_keys(1) + "a").out, "allows 1 play a day"));
    run(command, "x" + corridor_keys());
    CHECK(slurp(best) == score_file("Ann", 67));
    CHECK(has(slurp(folder / "PLAYS.TAB"), today + " 1 \"Ann\""));
}

TEST_CASE_FIXTURE(DailyDoor, "half a line in the log does not spoil the next") {
    spill(folder / "log", "2026-12-25 16:1");
    look({"--log", folder / "log"});
    CHECK(split_lines(slurp(folder / "log")).at(1).starts_with(today));
}

TEST_CASE_FIXTURE(DailyDoor, "the time left is on every screen, and counts down with no key") {
    TerminalRun call(door({"--dropfile", door32("Ann", 30), "--charset", "utf8"}));
    for (const auto& [keys, sign] :
         std::vector<std::pair<std::string, std::string>>{{"", "Q quits"},
                                                          {"s", "goes back"},
                                                          {"x\r", "to start"},
                                                          {"x", "Best:"},
                                                          {corridor_keys(), "Q leaves"}}) {
        call.type(keys);
        call.expect(sign);
        call.expect("30 min left");
    }
    TerminalRun ticking(door({"--time-limit", "122"}));
    ticking.expect("2 min left");
    CHECK_FALSE(has(run(door({})).out, "min left"));
}

TEST_CASE_FIXTURE(DailyDoor, "time is up: the message stays to be read, and the run is entered") {
    const auto start = std::chrono::steady_clock::now();
    TerminalRun call(daily("Ann", {"--time-limit", "3"}));
    call.type("x");
    call.expect("Your time is up.");
    CHECK(has(slurp(table_path()), "left \"Ann\""));
    call.type("444\r");
    CHECK(call.wait() == 0);
    CHECK(std::chrono::steady_clock::now() - start >= 6s);
}

} // namespace fanfold::test
