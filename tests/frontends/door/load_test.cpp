#include "engine/base/random.hpp"
#include "frontends/system/files/folder_disk.hpp"
#include "tests/frontends/door/daily_support.hpp"

#include <doctest/doctest.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <deque>
#include <filesystem>
#include <map>
#include <numeric>
#include <set>

namespace fanfold::test {
namespace {

/// Starts a door for each of `stumbles`, and holds them all at the exit until the last is there.
void finish_together(const Board& board, const std::vector<int>& stumbles,
                     std::deque<Process>& doors) {
    HostFiles().with_lock(board.best, [&] {
        for (const int count : stumbles) {
            doors.emplace_back(board.door({"--no-ansi"}, fmt::format("P{}", count)),
                               "x" + corridor_keys(count));
        }
        for (const Process& door : doors) {
            REQUIRE(eventually([&] { return has(door.out(), "Moves 0"); }));
        }
    });
}

/// Lets a traced door take its lock on the scores and start `calls` more system calls, or
/// more of those that can change a file.
void kill_during_save(const Process& door, int calls, bool only_changes = false) {
    const auto counts = [&](long number) {
        return !only_changes || number == SYS_write || number == SYS_linkat ||
               number == SYS_fsync || number == SYS_flock || number == SYS_exit_group;
    };
    const auto await_stop = [&door] {
        int status = 0;
        REQUIRE(waitpid(door.id(), &status, 0) == door.id());
        REQUIRE(WIFSTOPPED(status));
    };
    await_stop();
    ptrace(PTRACE_SETOPTIONS, door.id(), nullptr, PTRACE_O_TRACESYSGOOD);
    for (bool locked = false; calls >= 0;) {
        ptrace(PTRACE_SYSCALL, door.id(), nullptr, nullptr);
        await_stop();
        __ptrace_syscall_info call{};
        REQUIRE(ptrace(PTRACE_GET_SYSCALL_INFO, door.id(), sizeof call, &call) > 0);
        if (call.op == PTRACE_SYSCALL_INFO_ENTRY) {
            calls -= locked && counts(static_cast<long>(call.entry.nr)) ? 1 : 0;
            locked |= call.entry.nr == SYS_flock;
        }
    }
    door.signal(SIGKILL);
}

} // namespace

TEST_CASE_FIXTURE(Board, "200 callers who finish at once leave the true best and ten best") {
    std::vector<int> stumbles(200);
    std::iota(stumbles.begin(), stumbles.end(), 0);
    for (int& count : stumbles) {
        count = std::min(count, 10 + count % 10);
    }
    Random(200).shuffle(stumbles);
    std::deque<Process> doors;
    finish_together(*this, stumbles, doors);
    for (Process& door : doors) {
        CHECK(door.wait() == 0);
    }
    std::string ten_best;
    for (int count = 0; count < 10; ++count) {
        ten_best += score_file(fmt::format("P{}", count), 65 + 2 * count);
    }
    CHECK(slurp(best) == score_file("P0", 65));
    CHECK(slurp(folder / "MAZE#1.TOP") == ten_best);
}

TEST_CASE_FIXTURE(Board, "a door killed at any step of a save leaves the old scores or the new") {
    const std::string ranking = folder / "MAZE#1.TOP";
    const std::string before = score_file("Old", 99);
    const std::string winner = score_file("New", 65);
    std::set<std::pair<std::string, std::string>> outcomes;
    bool announced = false;
    for (int calls = 0; !announced; ++calls) {
        REQUIRE(calls < 1000);
        spill(best, before);
        spill(ranking, before);
        std::filesystem::remove(folder / "MAZE#1.RUN");
        Process call(door({"--no-ansi"}, "New"), "x" + corridor_keys(),
                     [] { ptrace(PTRACE_TRACEME, 0, nullptr, nullptr); });
        kill_during_save(call, calls);
        REQUIRE(call.wait() == 128 + SIGKILL);
        outcomes.emplace(slurp(best), slurp(ranking));
        announced = has(call.out(), "You are the BEST");
    }
    CHECK(slurp(best) == winner);
    // The middle one shows that a kill did land between the two files.
    CHECK(outcomes ==
          decltype(outcomes){{before, before}, {winner, before}, {winner, winner + before}});
}

TEST_CASE_FIXTURE(DailyDoor, "200 callers at once, two to a name, lose no run, play or line") {
    const std::string keys = keys_through(look());
    std::deque<Process> doors;
    HostFiles().with_lock(folder / "daily", [&] {
        for (int node = 0; node < 200; ++node) {
            // A node that finds its name's run taken is shown the opening again.
            doors.emplace_back(daily(fmt::format("P{}", node / 2),
                                     {"--no-ansi", "--log", folder / "log", "--plays", "9"}),
                               "xx" + keys);
        }
        for (const Process& call : doors) {
            REQUIRE(eventually([&] { return has(call.out(), "Press any key"); }));
        }
    });
    for (Process& call : doors) {
        CHECK(call.wait() == 0);
        CHECK(call.err().empty());
    }
    const std::string table = slurp(table_path());
    const std::string log = slurp(folder / "log");
    const std::string plays = slurp(folder / "PLAYS.TAB");
    for (int player = 0; player < 100; ++player) {
        const std::string name = fmt::format("\"P{}\"", player);
        CHECK(has(table, name));
        CHECK(has(plays, " 2 " + name));
        for (const char* kind : {"counted", "practice"}) {
            CHECK(has(log, fmt::format("{} finished DAILY {} ({}): {} moves", name, today, kind,
                                       keys.size())));
        }
    }
    CHECK(std::ranges::count_if(split_lines(table), [&](const std::string& line) {
              return line.starts_with(fmt::format("{} 1 {} ", today, keys.size()));
          }) == 100);
    CHECK(split_lines(log).size() == 400);
}

TEST_CASE_FIXTURE(DailyDoor, "a daily run that is killed at any step damages no file") {
    const std::string keys = keys_through(look());
    run(daily("Old", {"--plays", "9"}), "x46" + keys);
    const std::string ghost = folder / (".daily-" + today.substr(8) + ".run");
    std::map<std::string, std::string> before;
    for (const std::string& path : {table_path(), ghost, folder / "PLAYS.TAB"}) {
        before[path] = slurp(path);
    }
    const std::string seeds = slurp(folder / ".daily-seeds");
    std::set<std::string> outcomes;
    bool announced = false;
    for (int changes = 0; !announced; ++changes) {
        REQUIRE(changes < 1000);
        for (const auto& [path, bytes] : before) {
            spill(path, bytes);
        }
        spill(folder / "log", "");
        Process call(daily("New", {"--no-ansi", "--plays", "9", "--log", folder / "log"}),
                     "x" + keys, [] { ptrace(PTRACE_TRACEME, 0, nullptr, nullptr); });
        kill_during_save(call, changes, true);
        REQUIRE(call.wait() == 128 + SIGKILL);
        announced = has(call.out(), "You lead today");

        const std::string table = slurp(table_path());
        REQUIRE(table.starts_with(before[table_path()]));
        const std::string added = table.substr(before[table_path()].size());
        const std::string log = slurp(folder / "log");
        CHECK((added.empty() || added.ends_with(" \"New\"\n")));
        CHECK((log.empty() || log.ends_with('\n')));
        CHECK(slurp(folder / "PLAYS.TAB").starts_with(before[folder / "PLAYS.TAB"]));
        CHECK((slurp(ghost) == before[ghost] || slurp(ghost).size() == keys.size() + 9));
        CHECK(slurp(folder / ".daily-seeds") == seeds);
        CHECK_FALSE((added.empty() && has(call.out(), "< IN")));
        outcomes.insert(added.empty() ? "" : split(added, ' ').at(2));
    }
    CHECK(outcomes == std::set<std::string>{"", "started", std::to_string(keys.size())});
}

} // namespace fanfold::test
