#include "engine/base/random.hpp"
#include "engine/devices/memory_disk.hpp"
#include "engine/devices/scripted_host.hpp"
#include "engine/devices/wall_clock.hpp"
#include "engine/formats/maze/maze_file.hpp"
#include "engine/formats/recording/key_names.hpp"
#include "engine/machines/dos/video.hpp"
#include "engine/programs/mazed/mazed.hpp"
#include "engine/puzzles/maze/generator.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/mazed_screens.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/play.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <deque>

namespace fanfold::test {
namespace {

using namespace std::chrono_literals;

/// Keys, which may depend on the screen that is waiting for them.
struct Step : std::function<std::string(const std::string& screen)> {
    using function::function;
    Step(const char* keys) : Step(std::string(keys)) {}
    Step(const std::string& keys) : function([keys](const std::string&) { return keys; }) {}
};

/// As an exception that the program does not expect, it leaves no time to tidy up.
struct Killed {};

/// Takes a step whenever the keys have run out, and then hangs up.
class SteppingHost : public ScriptedHost {
public:
    explicit SteppingHost(std::vector<Step> steps)
        : ScriptedHost({}, {}), steps_(steps.begin(), steps.end()) {}

    Event wait() override {
        while (cues_.empty()) {
            seen.push_back(*screen());
            if (steps_.empty()) {
                throw EndOfInput(true);
            }
            const Cues cues = parse_keys(steps_.front()(screen()->text()));
            steps_.pop_front();
            cues_.assign(cues.begin(), cues.end());
        }
        const Event event = *cues_.front().event;
        cues_.pop_front();
        return event;
    }

    std::vector<Screen> seen;

private:
    std::deque<Step> steps_;
    std::deque<Cue> cues_;
};

struct Call {
    /// The screen before each step, and the one that the caller hung up on.
    std::vector<Screen> screens;
    bool ended = false;
    std::string notices;

    std::string text(int step) const { return screens.at(step).text(); }
    std::string last() const { return screens.back().text(); }
};

/// A board with the corridor as MAZE#1, on Wednesday 23 December 2026.
struct DailyBoard {
    DailyBoard() {
        disk.write("MAZE#1.DAT", maze_file());
        disk.write("MAZE#1.BST", score_file("John Doe", 10000));
    }

    Call call(const std::string& name, std::vector<Step> steps) {
        SteppingHost host(std::move(steps));
        Printer printer;
        const Environment environment{
            .disk = borrowed(disk), .clock = borrowed(clock), .secret_seed = [this] {
                return std::uint64_t{entropy.next()};
            }};
        Settings given = settings;
        given.options["player"] = name;
        Program program = mazed::program();
        program.make = [this] {
            auto launch = std::make_unique<mazed::MazedLaunch>();
            launch->rules = rules;
            return launch;
        };
        Call made;
        try {
            start(program, given, {host, environment, printer, [] { return 1U; }});
            made.ended = true;
        } catch (const EndOfInput&) {
            made.ended = false;
        }
        made.screens = host.seen;
        made.notices = join(host.notices, "\n");
        return made;
    }

    Step way_out(int stumbles = 0, Milliseconds time = 30s) {
        return [=, this](const std::string& screen) {
            clock.elapsed += time;
            return keys_through(screen, stumbles);
        };
    }

    /// Ends on the result. Screen 2 is the maze.
    Call run_daily(const std::string& name, int stumbles = 0, Milliseconds time = 30s) {
        return call(name, {"d", "x", way_out(stumbles, time)});
    }

    std::string menu(const std::string& name) { return call(name, {}).last(); }
    std::string scores(const std::string& name = "") { return call(name, {"s"}).last(); }
    std::string file(std::string_view name) const { return disk.read(name, mebibyte).value_or(""); }
    void set_day(std::string_view day) { clock.shown.time = *parse_day(day); }

    MemoryDisk disk;
    StoppedClock clock{*parse_day("2026-12-23")};
    Random entropy{1};
    Settings settings;
    mazed::HouseRules rules;
};

/// The words of the scores page's left or right table at `place`, without the leaders.
std::string placed(const std::string& screen, bool in_month, int place) {
    std::u32string row = to_utf32(split_lines(screen).at(3 + place)).substr(in_month ? 41 : 1, 37);
    std::erase(row, U'·');
    std::vector<std::string> words = split(to_utf8(row), ' ');
    std::erase(words, "");
    return join(words, " ");
}

/// In the maze's own squares.
std::optional<Point> find_glyph(const Screen& screen, char32_t glyph) {
    for (int at = 0; at < maze::maze_size.area(); ++at) {
        if (const Point square{at % 66, at / 66}; screen[square + Point{7, 2}].glyph == glyph) {
            return square;
        }
    }
    return std::nullopt;
}

} // namespace

TEST_CASE_FIXTURE(DailyBoard, "a day's maze is the board's own, and the same for every caller") {
    const std::string maze = maze_shown(run_daily("Ann").text(2));
    CHECK(maze_shown(run_daily("Bob").text(2)) == maze);

    DailyBoard other;
    other.entropy = Random(2);
    CHECK(maze_shown(other.run_daily("Ann").text(2)) != maze);

    // The stand-in for the system's randomness gives numbers that --seed would take.
    CHECK(write_maze(generate(maze::difficulty_named("medium"), Random(1).next())) != maze);
    set_day("2026-12-24");
    CHECK(maze_shown(run_daily("Ann").text(2)) != maze);
    set_day("2026-12-26");
    CHECK(keys_through(run_daily("Ann").text(2)).size() >= 200);
}

TEST_CASE_FIXTURE(DailyBoard, "looking at the menu, the scores or the opening draws no seed") {
    call("Ann", {"s", "x", "d", "q"});
    CHECK(disk.list("").size() == 2);
}

TEST_CASE_FIXTURE(DailyBoard, "a pasted route takes a tenth of a second for each move") {
    const Call pasted = run_daily("Paste", 0, 0s);
    const std::size_t moves = keys_through(pasted.text(2)).size();
    CHECK(has(pasted.last(), fmt::format("in 0:{}.{}!", moves / 10, moves % 10)));
}

TEST_CASE_FIXTURE(DailyBoard, "only the first run counts, ranked by moves and then by time") {
    const auto fewest = keys_through(run_daily("Slow", 0, 95s).text(2)).size();
    CHECK(has(run_daily("Lost", 1, 25s).last(), "Number 2 of 2 today, in 0:25.0."));
    CHECK(has(run_daily("Quick", 0, 41350ms).last(), "You lead today, in 0:41.3!"));
    const Call again = run_daily("LOST", 0, 1s);
    CHECK(has(again.text(1), "number 3 of 3"));
    CHECK(has(again.last(), "That was practice"));
    const std::string page = scores();
    CHECK(placed(page, false, 1) == fmt::format("1 Quick {} 0:41.3", fewest));
    CHECK(placed(page, false, 2) == fmt::format("2 Slow {} 1:35.0", fewest));
    CHECK(placed(page, false, 3) == fmt::format("3 Lost {} 0:25.0", fewest + 2));
    CHECK(placed(page, false, 4).empty());
}

TEST_CASE_FIXTURE(DailyBoard,
                  "a first run is spent by Q, a hang-up or a kill, and keeps a streak") {
    call("Quits", {"d", "x", "44q"});
    call("Drops", {"d", "x", "44"});
    const Step kill = [](const std::string&) -> std::string { throw Killed(); };
    CHECK_THROWS_AS(call("Killed", {"d", "x", kill}), Killed);
    for (const char* name : {"Quits", "Drops", "Killed"}) {
        CHECK(has(run_daily(name).last(), "That was practice"));
        CHECK(has(menu(name), "Your streak: 1 day"));
    }
    CHECK(has(scores(), "Nobody has got out"));
}

TEST_CASE_FIXTURE(DailyBoard, "two nodes with one name have one counted run, and no ghost in it") {
    run_daily("Leader");
    Call second;
    const Step other_node_first = [&](const std::string&) {
        call("émile", {"d", "x", [&](const std::string& screen) {
                           second = call("Émile", {"d", "g", "46g46", way_out()});
                           return keys_through(screen, 3);
                       }});
        return "x";
    };
    const Call late = call("ÉMILE", {"d", other_node_first});
    CHECK(has(late.text(1), "Your first run counts"));
    CHECK(has(late.last(), "number 2 of 2"));
    CHECK(has(late.last(), "races the ghost"));

    CHECK(has(second.text(1), "going on elsewhere"));
    CHECK(has(second.last(), "That was practice"));
    for (const Screen& screen : second.screens) {
        CHECK_FALSE((has(screen.text(), "ghost") || has(screen.text(), "Ω")));
    }
    CHECK(has(placed(scores(), false, 2), "2 émile"));
    CHECK(placed(scores(), false, 3).empty());
}

TEST_CASE_FIXTURE(DailyBoard, "a run belongs to the day on which it began") {
    set_day("2026-12-31");
    const Step after_midnight = [this](const std::string& screen) {
        set_day("2027-01-01");
        run_daily("Early");
        return keys_through(screen);
    };
    CHECK(has(call("Owl", {"d", "x", after_midnight}).last(), "You lead today"));
    const std::string page = scores();
    CHECK(has(page, "Yesterday's winner   Owl"));
    CHECK(has(page, "December's winner    Owl, 10 points"));
    CHECK(placed(page, true, 1) == "1 Early 10 1");
    CHECK(has(run_daily("Owl").last(), "Streak: 2 days."));
    CHECK(has(call("Owl", {"d", "g", "46"}).last(), "Ω Early"));

    // A caller who dozes at the opening screen is shown the new day's first.
    const Call dozer = call("Dozer", {"d", [this](const std::string&) {
                                          set_day("2027-01-02");
                                          return "x";
                                      }});
    CHECK(has(dozer.last(), "The daily maze for Saturday 2 January 2027"));
    CHECK_FALSE(has(file("DAILY-2027-01.TAB"), "Dozer"));
}

TEST_CASE_FIXTURE(DailyBoard, "a clock that jumps either way loses nothing") {
    const std::string maze = maze_shown(run_daily("Ann").text(2));
    const std::string before = scores();
    for (const char* wrong : {"2031-06-01", "1970-01-01", "2026-12-25"}) {
        set_day(wrong);
        CHECK(has(run_daily("Ann").last(), "Streak: 1 day."));
    }
    set_day("2026-12-23");
    const Call back = run_daily("Ann");
    CHECK(maze_shown(back.text(2)) == maze);
    CHECK(has(back.last(), "That was practice"));
    CHECK(placed(scores(), false, 1) == placed(before, false, 1));

    // The run that was made too early joins the streak when its day comes.
    set_day("2026-12-24");
    CHECK(has(run_daily("Ann").last(), "Streak: 2 days."));
    set_day("2026-12-26");
    CHECK(has(run_daily("Ann").last(), "Streak: 4 days."));

    const Step set_back = [this](const std::string& screen) {
        clock.shown.time -= 1h;
        return way_out(0, 50s)(screen);
    };
    CHECK(has(call("Bob", {"d", "x", set_back}).last(), "in 0:50.0"));
}

TEST_CASE_FIXTURE(DailyBoard, "places earn the month's points, and a missed day ends a streak") {
    for (int place = 0; place < 12; ++place) {
        run_daily(fmt::format("P{}", place + 1), place);
    }
    set_day("2026-12-24");
    run_daily("P9");
    run_daily("P3", 1);
    const std::string page = scores("P12");
    const std::vector<std::string> month = {"1 P3 14 2", "2 P9 11 2",  "3 P1 10 1", "4 P2 8 1",
                                            "5 P4 5 1",  "6 P5 4 1",   "7 P6 3 1",  "8 P7 2 1",
                                            "9 P8 1 1",  "10 P10 1 1", "12 P12 1 1"};
    for (int row = 0; row < std::ssize(month); ++row) {
        CHECK(placed(page, true, row + 1) == month[row]);
    }
    CHECK(has(page, "Longest streak       P9, 2 days"));
    CHECK(has(menu("P1"), "Your streak: 1 day"));
    set_day("2026-12-25");
    CHECK_FALSE(has(menu("P1"), "Your streak"));
    CHECK(has(run_daily("P1").last(), "Streak: 1 day."));
    set_day("2027-01-31");
    CHECK(has(menu("P1"), "P1 won December"));
    set_day("2027-02-01");
    CHECK(has(scores(), "January's winner     nobody"));
}

TEST_CASE_FIXTURE(DailyBoard, "a streak runs on through months and a leap day") {
    set_day("2027-12-30");
    for (int day = 0; day < 64; ++day) {
        call("Ann", {"d", "x"});
        clock.shown.time += 24h;
    }
    CHECK(has(menu("Ann"), "Friday 3 March 2028"));
    CHECK(has(menu("Ann"), "Your streak: 64 days"));
}

TEST_CASE_FIXTURE(DailyBoard, "a damaged table loses only its bad lines, and is set aside") {
    run_daily("Ann");
    run_daily("Bob", 1);
    const std::string sound = file("DAILY-2026-12.TAB");
    const std::string damaged = sound.substr(0, sound.size() - 3);
    disk.write("DAILY-2026-12.TAB", damaged);
    CHECK(has(placed(scores(), false, 1), "1 Ann"));
    CHECK(has(run_daily("Cy", 2).notices, "DAILY-2026-12.TAB: line 3 makes no sense"));
    CHECK(file("DAILY-2026-12.TAB.1.BAK") == damaged);
    CHECK(has(placed(scores(), false, 2), "2 Cy"));

    const Step wiped = [this](const std::string& screen) {
        disk.write("DAILY-2026-12.TAB", std::string(500, 0));
        return keys_through(screen);
    };
    CHECK(has(call("Di", {"d", "x", wiped}).last(), "You lead today"));
}

TEST_CASE_FIXTURE(DailyBoard, "a lost seed is told to the sysop, and no notice quotes one") {
    run_daily("Ann");
    const std::string seeds = file(".daily-seeds");
    disk.write(".daily-seeds", seeds.substr(0, seeds.size() - 2));
    const std::string notices = run_daily("Bob").notices;
    CHECK(has(notices, "had lost the seed of 2026-12-23"));
    CHECK_FALSE(has(notices, seeds.substr(seeds.size() - 9, 6)));
}

TEST_CASE_FIXTURE(DailyBoard, "a run that cannot be entered is not shown, and is still to come") {
    run_daily("Ann");
    disk.full = true;
    const Call refused = call("Bob", {"d", "x"});
    CHECK(has(refused.last(), "THE DAILY MAZE IS CLOSED"));
    CHECK(has(refused.notices, "the disk is full"));
    disk.full = false;
    const Step fills = [this](const std::string& screen) {
        disk.full = true;
        return keys_through(screen);
    };
    CHECK(has(call("Bob", {"d", "x", fills}).last(), "The table could not be written."));
}

TEST_CASE_FIXTURE(DailyBoard, "--daily asks a stranger's name first, and ENTER then leaves") {
    settings.options["daily"] = "yes";
    const Call stranger = call("", {"4ndy<enter>", "x", way_out(), "s", "x", "<enter>"});
    CHECK(has(stranger.text(1), "Your first run counts, 4ndy."));
    CHECK(has(placed(stranger.text(4), false, 1), "1 4ndy"));
    CHECK(has(stranger.text(5), "ENTER leaves"));
    CHECK(stranger.ended);
    CHECK(call("", {"<enter>"}).ended);
    settings.arguments = {"1"};
    CHECK(has(error_from([&] { call("Ann", {}); }), "--daily takes no maze"));
}

TEST_CASE_FIXTURE(DailyBoard, "from the menu, the result's keys do what it says and no others") {
    const Call made = call("Ann", {"<enter>x" + corridor_keys(), "z<space><esc>", "<enter>",
                                   "<enter>x" + corridor_keys(), "q"});
    CHECK(has(made.text(1), "ENTER for the menu   Q leaves"));
    CHECK(made.text(2) == made.text(1));
    CHECK(has(made.text(3), "CHOOSE A MAZE"));
    CHECK(made.ended);
}

TEST_CASE_FIXTURE(DailyBoard, "a maze that the editor rescued is offered only with the editor") {
    disk.write("RESCUE12.DAT", maze_file());
    disk.write("RESCUERS.DAT", maze_file());
    CHECK(has(menu("Caller"), "RESCUERS"));
    CHECK_FALSE(has(menu("Caller"), "RESCUE12"));

    std::string edited;
    rules.editor = [&edited](dos::Bios&, std::string_view maze) { edited = maze; };
    CHECK(has(call("Sysop", {"2c"}).last(), "RESCUE12"));
    CHECK(edited == "RESCUE12.DAT");
}

TEST_CASE_FIXTURE(DailyBoard, "the dummy score is no record, but a real John Doe's is") {
    const Call fresh = call("John Doe", {"<enter>", "x", corridor_keys(500), "<enter>"});
    for (int step = 0; step < 3; ++step) {
        CHECK(has(fresh.text(step), "no record yet"));
        CHECK_FALSE(has(fresh.text(step), "10000"));
    }
    CHECK(has(fresh.last(), "John Doe ······················   1065"));
}

TEST_CASE_FIXTURE(DailyBoard, "the ghost takes the record's steps, one for each of the player's") {
    settings.arguments = {"1"};
    CHECK_FALSE(
        has(call("Ann", {"x4444488" + std::string(10, '4') + "22" + std::string(50, '4')}).text(0),
            "ghost"));
    const Call race = call("Bob", {"g", "4646", "88", "464", "g", "g" + std::string(64, '4')});
    CHECK(find_glyph(race.screens[2], U'Ω') == Point{61, 10});
    CHECK(find_glyph(race.screens[3], U'Ω') == Point{61, 10});
    CHECK(find_glyph(race.screens[4], U'Ω') == Point{60, 8});
    CHECK(has(race.text(4), "Ω Ann, 69 moves"));
    CHECK_FALSE(find_glyph(race.screens[5], U'Ω'));
    CHECK(has(race.last(), "The ghost beat you by 2."));
    CHECK_FALSE(has(call("Bob", {"x46"}).last(), "Ω"));

    CHECK(has(call("Bob", {"g" + corridor_keys()}).last(), "You beat the ghost by 4."));
    call("Tie", {"x" + corridor_keys()});
    CHECK(file("MAZE#1.RUN") == "\"Bob\"\r\n" + std::string(65, 'L') + "\r\n");
}

TEST_CASE_FIXTURE(DailyBoard, "a ghost that does not fit its maze or its record is not offered") {
    settings.arguments = {"1"};
    disk.write("MAZE#1.BST", score_file("Old Hand", 65));
    for (const std::string& run : {"\"Old\"\r\nU" + std::string(65, 'L'), std::string("\x01"),
                                   "\"Old\"\r\n" + std::string(65, 'L') + "RL"}) {
        disk.write("MAZE#1.RUN", run);
        CHECK_FALSE(has(call("Ann", {"g46", corridor_keys()}).text(1), "ghost"));
        CHECK(has(call("Bob", {"g46"}).last(), "Ω Ann, 67 moves"));
    }
    CHECK(file("MAZE#1.RUN.2.BAK") == "\x01");
    disk.write("MAZE#1.BST", score_file("After a reset", 99));
    CHECK_FALSE(has(call("Bob", {}).last(), "ghost"));
}

TEST_CASE_FIXTURE(DailyBoard, "no key shows the ghost in a counted daily run") {
    run_daily("Ann");
    const Call counted = call("Bob", {"d", "g", "46", "g46", way_out(), "a", "g", "46"});
    for (int step = 0; step <= 5; ++step) {
        CHECK_FALSE((has(counted.text(step), "ghost") || has(counted.text(step), "Ω")));
    }
    CHECK(find_glyph(counted.screens.back(), U'Ω') ==
          std::optional<Point>(Point{63, find_glyph(counted.screens.back(), '@')->y}));
}

TEST_CASE_FIXTURE(DailyBoard, "the lantern shows only what is near, until the exit") {
    settings.arguments = {"1"};
    const Call dark = call("Ann", {"l", std::string(30, '4'), "l", "l", std::string(35, '4')});
    for (const int step : {1, 2, 4}) {
        const Screen& screen = dark.screens[step];
        const Point player = *find_glyph(screen, '@');
        CHECK(screen[player + Point{7, 1}].glyph == U'▓');
        for (int at = 0; at < maze::maze_size.area(); ++at) {
            const Point by = Point{at % 66, at / 66} - player;
            if (std::abs(by.x) > 7 || std::abs(by.y) > 3) {
                REQUIRE(screen[player + by + Point{7, 2}].glyph == ' ');
            }
        }
    }
    CHECK(maze_shown(dark.text(3)) == maze_file());
    CHECK(find_glyph(dark.screens.back(), U'█') == Point{0, 0});
    CHECK(file("MAZE#1.BST") == score_file("Ann", 65));
    settings.options["lantern"] = "yes";
    CHECK(call("Ann", {"x"}).screens.back()[{7, 2}].glyph == ' ');
}

TEST_CASE_FIXTURE(DailyBoard, "--strict is the 1991 game, whatever the date") {
    settings.strict = true;
    const Call made = call("Ann", {"dsl", "<enter>", "l", "gl", corridor_keys()});
    CHECK(made.text(1) == made.text(0));
    CHECK_FALSE(has(made.text(0), "DAILY"));
    CHECK(has(made.text(2), "John Doe, 10000 moves"));
    CHECK(maze_shown(made.text(4)) == maze_file());
    CHECK(disk.list("").size() == 2);
}

TEST_CASE_FIXTURE(DailyBoard, "Q asks before it gives up the run that counts") {
    const Call ann = call("Ann", {"d", "x", "q", "<left>", "qy"});
    CHECK(has(ann.text(3), "Give up today's run?"));
    CHECK(ann.text(4) == ann.text(2));
    CHECK(has(ann.last(), "Your run today ended before the exit."));
}

TEST_CASE_FIXTURE(DailyBoard, "a limit of plays counts every maze that is begun, day by day") {
    rules.plays_a_day = 3;
    const Call first = call("Ann", {"<enter>", "q", "<enter>xq", "exq", "d", "xqy", "<enter>"});
    CHECK(has(first.text(1), "You have 3 plays left today."));
    CHECK(has(first.text(5), "You have 1 play left today."));
    CHECK(has(first.last(), "This board allows 3 plays a day."));
    CHECK(has(call("", {"d", "ANN<enter>"}).last(), "THAT IS ALL FOR TODAY"));
    CHECK(has(call("Bob", {"d"}).last(), "3 plays left"));
    set_day("2026-12-24");
    CHECK(has(call("Ann", {"d", "x"}).text(1), "3 plays left"));
    set_day("2026-12-23");
    CHECK(has(call("Ann", {"d"}).last(), "THAT IS ALL FOR TODAY"));

    rules.plays_a_day = 1;
    const Step other_node_first = [this](const std::string&) {
        call("Cy", {"<enter>x"});
        return "x";
    };
    CHECK(has(call("Cy", {"<enter>", other_node_first}).last(), "THAT IS ALL FOR TODAY"));
}

TEST_CASE_FIXTURE(DailyBoard, "the log has each play's beginning and end") {
    std::string log;
    rules.log = [&log](std::string_view line) { log += std::string(line) + '\n'; };
    clock.shown = {clock.shown.time + 9h + 5s, -210min};
    call("A\"n\x1bn", {"<enter>x", way_out(1, 61s), "ax44q", "dx4"});
    const std::string stamp = "2026-12-23 09:00:05 -0330 \"Ann\" ";
    CHECK(split_lines(log) ==
          std::vector{stamp + "began MAZE#1", stamp + "finished MAZE#1: 67 moves, 1:01.0",
                      stamp + "began MAZE#1", stamp + "quit MAZE#1: 2 moves, 0:00.2",
                      stamp + "began DAILY 2026-12-23 (counted)",
                      stamp + "was cut off in DAILY 2026-12-23 (counted): 1 move, 0:00.0"});

    rules.log = [](std::string_view) { throw Error("the log is full"); };
    CHECK(has(run_daily("Bob").last(), "You lead today"));
}

TEST_CASE_FIXTURE(DailyBoard, "the saved board opens whole, and its seed gives the same maze") {
    for (const char* name : {"DAILY-2026-12.TAB", "PLAYS.TAB", ".daily-seeds", ".daily-25.run"}) {
        disk.write(name, slurp(data_path(fmt::format("saved/board/{}", name))));
    }
    set_day("2026-12-25");
    rules.plays_a_day = 4;
    const Call ann = call("Ann", {"d", "g", way_out()});
    CHECK(has(ann.text(1), "145 moves in 0:01.0, number 1 of 2."));
    CHECK(has(ann.text(1), "You have 2 plays left"));
    CHECK(has(ann.last(), "You and the ghost came out together."));
    CHECK(has(menu("Zoë"), "Your run today ended before the exit."));
    CHECK(ann.notices.empty());
}

TEST_CASE_FIXTURE(DailyBoard, "every screen leaves a caller's margins and the time's place free") {
    const std::vector<std::string> keys = {"<up>", "<right>", "<enter>", "a", "d", "d",
                                           "e",    "g",       "l",       "s", "x", "q"};
    Random random(5);
    rules.plays_a_day = 12;
    for (int round = 0; round < 10; ++round) {
        clock.shown.time += std::chrono::days(round % 2 * 5);
        std::vector<Step> steps(40, [&](const std::string& screen) {
            if (has(screen, "Moves 0\n") && has(screen, "L lantern")) {
                return way_out(random.below(3), random.below(2) * 30h)(screen);
            }
            const std::string key = random.pick(keys);
            return key == "q" && has(screen, "CHOOSE A MAZE") ? "d" : key;
        });
        const Call made = call(std::string(30, static_cast<char>('A' + round % 3)), steps);
        CHECK(made.notices.empty());
        for (const Screen& screen : made.screens) {
            CHECK(trim(screen.row_text(24)).empty());
            CHECK(to_utf32(trim_right(screen.row_text(22))).size() < 64);
            for (int row = 0; row < 24; ++row) {
                REQUIRE(screen[{79, row}] == Cell{' ', dos::text_mode.plain});
            }
        }
    }
}

} // namespace fanfold::test
