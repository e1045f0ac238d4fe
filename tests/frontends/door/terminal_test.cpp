#include "engine/base/assets.hpp"
#include "engine/base/text.hpp"
#include "tests/frontends/door/door_support.hpp"
#include "tests/support/virtual_terminal.hpp"

#include <doctest/doctest.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

namespace fanfold::test {

using namespace std::string_literals;

TEST_CASE_FIXTURE(Board, "a game on a terminal, which is left as it was found") {
    TerminalRun call(door({}, "Ann"), {80, 24});
    call.expect("BEST player: no record yet");
    CHECK_FALSE(call.is_cooked());
    call.type(" \x1b[D\x1b[D");
    call.expect("Moves 2");
    CHECK(call.screen.row(12) == "EXIT «" + std::string(64, ' ') + "@·· « IN");
    CHECK(has(call.screen.row(0), "MAZED!"));

    const std::string before = call.screen.text();
    call.screen.feed("\x1b[5;5HNO CARRIER");
    call.type("\f");
    CHECK(eventually([&] {
        call.read();
        return call.screen.text() == before;
    }));

    call.type(std::string(63, '4'));
    call.expect("You are the BEST player!");
    call.type("\r");
    CHECK(call.wait() == 0);
    CHECK(call.is_cooked());
    CHECK(slurp(best) == score_file("Ann", 65));
}

TEST_CASE_FIXTURE(Board, "arrows in every encoding, with each byte in a read of its own") {
    const std::vector<std::array<std::string, 4>> encodings = {
        {"\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"}, {"\x1bOA", "\x1bOB", "\x1bOC", "\x1bOD"},
        {"\033A", "\033B", "\033C", "\033D"},     {"\0H"s, "\0P"s, "\0M"s, "\0K"s},
        {"\x05", "\x18", "\x04", "\x13"},         {"8", "2", "6", "4"}};
    TerminalRun call(door());
    call.expect("Press any key");
    call.type("\r\0"s + "44444");
    int moves = 5;
    for (const auto& [up, down, right, left] : encodings) {
        // In this order no step is blocked, and the player ends where they began.
        for (const std::string& key : {up, down, right, left}) {
            for (const char byte : key) {
                call.type({&byte, 1});
                usleep(2000);
            }
            call.expect(fmt::format("Moves {}", ++moves));
        }
    }
    CHECK(has(call.screen.row(12), " @····· « IN"));
}

TEST_CASE_FIXTURE(Board, "keys typed ahead all count, and CR LF or CR NUL is one key") {
    for (const std::string& enter : {"\r"s, "\n"s, "\r\n"s, "\r\0"s}) {
        // The first Enter picks the maze and the key after it starts, so is not a move.
        const Outcome outcome =
            run({executable("fanfold-door"), "--disk", folder.path(), "--player", "Ann"},
                enter + "4" + corridor_keys(500));
        CHECK(outcome.status == 0);
        CHECK(has(outcome.out, "1065"));
    }
    CHECK(slurp(best) == score_file("Ann", 1065));
}

TEST_CASE("M11: the door plays straight after installing, with its scores under the home folder") {
    const std::string keys = solve(asset("disk/MAZE#2.DAT"));
    Process door({executable("fanfold-door"), "MAZE#2.DAT", "John", "Doe"}, "x" + keys);
    CHECK(door.wait() == 0);
    CHECK(slurp(door.home / ".local/share/fanfold/MAZE#2.BST") ==
          score_file("John Doe", keys.size()));
}

TEST_CASE("a new folder is given only the mazes, until fanfold itself uses it") {
    const TempFolder data;
    const std::string variable = "XDG_DATA_HOME=" + data.path();
    run({variable, executable("fanfold-door")});
    run({executable("fanfold-door"), "--disk", data / "board"});
    for (const std::string& folder : {data / "fanfold", data / "board"}) {
        CHECK(std::filesystem::exists(folder + "/MAZE#5.DAT"));
        CHECK_FALSE(std::filesystem::exists(folder + "/ANIMALS.TXT"));
    }
    run({variable, executable("fanfold"), "crypsrch", "--replay", "-"}, "keys:");
    CHECK(std::filesystem::exists(data / "fanfold/ANIMALS.TXT"));
}

TEST_CASE("an empty folder is given the mazes") {
    const TempFolder folder;
    CHECK(has(run({executable("fanfold-door"), "--disk", folder.path()}).out, "MAZE#5"));
    CHECK(slurp(folder / "MAZE#5.BST") == score_file("John Doe", 10000));
}

TEST_CASE_FIXTURE(Board, "a drop file is found by its folder and in any case; the alias plays") {
    const std::string samples = data_path("dropfiles/");
    for (const auto& [path, alias] : {std::pair{"enigma-node2", "Night Owl"},
                                      {"enigma-node2/DOOR32.SYS", "Night Owl"},
                                      {"enigma-node1/dorinfo1.def", "Moth"},
                                      {"wwiv/CHAIN.TXT", "TIN HERON"},
                                      {"synchronet-52/", "Copper Finch"},
                                      {"synchronet-socket", "Copper Finch"}}) {
        spill(best, score_file("John Doe", 10000));
        const Outcome outcome = run(door({"--dropfile", samples + path}), "x" + corridor_keys());
        CHECK(slurp(best) == score_file(alias, 65));
        CHECK_FALSE(has(outcome.out + outcome.err, "NOTREAL"));
    }
}

TEST_CASE_FIXTURE(Board, "a drop file left by an earlier caller is passed over") {
    const std::string stale = door32("Earlier");
    std::filesystem::last_write_time(stale, std::filesystem::last_write_time(stale) -
                                                std::chrono::minutes(5));
    spill(folder / "node1/DOOR.SYS", slurp(data_path("dropfiles/enigma-node1/DOOR.SYS")));
    run(door({"--dropfile", folder / "node1"}), "x" + corridor_keys());
    CHECK(slurp(best) == score_file("Moth", 65));
}

TEST_CASE_FIXTURE(Board, "CP437 under a BBS, and UTF-8, ASCII and mono by choice") {
    const auto sent = [&](Command options) {
        options.insert(options.end(), {"--dropfile", door32("Ren\x82")});
        return run(door(options), "x4").out;
    };
    CHECK(has(sent({}), "\xDB\xDB\xDB"));
    CHECK(has(sent({}), "Ren\x82"));
    CHECK_FALSE(has(sent({}), "\xFF"));
    CHECK(has(sent({"--charset", "UTF-8"}), "René"));
    CHECK(
        std::ranges::all_of(sent({"--charset", "ascii"}), [](unsigned char c) { return c < 127; }));
    CHECK(has(sent({}), "36m"));
    CHECK_FALSE(has(sent({"--mono"}), "36m"));
}

TEST_CASE_FIXTURE(Board, "a caller without ANSI sees plain lines, and can win") {
    TerminalRun call(door({"--dropfile", data_path("dropfiles/synchronet-31")}), {80, 24});
    call.expect("Press any key");
    call.type("x444");
    call.expect("@... < IN");
    call.expect("Q quits");
    CHECK(has(call.screen.row(0), "Moves 3"));
    CHECK(call.screen.row(2) == "       " + std::string(66, '#'));
    call.type(std::string(62, '4'));
    call.expect("You made it in 65 moves.");
    CHECK_FALSE(has(call.received, "\x1b"));
    CHECK(slurp(best) == score_file("Lamplighter", 65));
}

TEST_CASE_FIXTURE(Board,
                  "a name reaches neither the options, the score files nor a screen as code") {
    run(door({"--dropfile", door32("\"Eve\"\x1b[5m\a\r1")}), "x" + corridor_keys(1));
    CHECK(slurp(best) == score_file("Eve[5m1", 67));
    const std::string next_caller = run(door({}, "Bob")).out;
    CHECK(has(next_caller, "Eve[5m1"));
    CHECK_FALSE(has(next_caller, "\x1b[5m"));

    CHECK(run(door({}, "--disk=" + folder / "elsewhere")).status == 2);
    run(door({"--"}, "--help"), "x" + corridor_keys());
    CHECK(slurp(best) == score_file("--help", 65));
}

TEST_CASE_FIXTURE(Board, "the door leaves at once on a hang-up or a signal") {
    for (const int number : {0, SIGHUP, SIGTERM}) {
        // The opening screen alone would take three minutes.
        TerminalRun call(door({"--baud", "110"}));
        REQUIRE(eventually([&] {
            call.read();
            return !call.received.empty();
        }));
        number == 0 ? call.hang_up() : call.process->signal(number);
        REQUIRE(eventually(
            [&] {
                call.read();
                return call.process->has_ended();
            },
            std::chrono::seconds(5)));
        CHECK(call.wait() == 0);
    }
}

TEST_CASE_FIXTURE(Board, "the idle limit and the time limit each warn, and then end the call") {
    TerminalRun idle(door({"--idle", "1"}));
    TerminalRun timed(door({"--time-limit", "1", "--dropfile", door32("Ann", 30)}));
    CHECK(idle.wait() == 0);
    CHECK(has(idle.received, "Are you there?"));
    CHECK(has(idle.screen.text(), "No key has been pressed for too long."));
    CHECK(timed.wait() == 0);
    CHECK(has(timed.received, "less than a minute"));
    CHECK(has(timed.received, "Your time is up."));

    CHECK(
        has(run(door({"--dropfile", door32("Ann", 0)}), "x" + corridor_keys()).out, "time is up"));
    CHECK(slurp(best) == score_file("John Doe", 10000));
}

TEST_CASE_FIXTURE(Board, "--baud sends no faster than the modem, and loses no key") {
    const auto start = std::chrono::steady_clock::now();
    const Outcome outcome = run(door({"--baud", "230400"}, "Ann"), "x" + corridor_keys());
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    CHECK(taken.count() > 0.9 * static_cast<double>(outcome.out.size()) / 23040);
    CHECK(slurp(best) == score_file("Ann", 65));
}

TEST_CASE_FIXTURE(Board, "a wrong set-up is told to the sysop, and the caller sees nothing") {
    spill(folder / "short/door32.sys", "2\n");
    for (const auto& [options, status, message] :
         std::vector<std::tuple<Command, int, std::string>>{
             {{"--dropfile", folder.path()}, 1, "this folder holds no DOOR32.SYS"},
             {{"--dropfile", folder / "short"}, 1, "door32.sys: line 2: the file ends here"},
             {{"--dropfile", folder / "door.sys"}, 1, "there is no such file"},
             {{"--socket", "0"}, 1, "not an open socket"},
             {{"--charset", "ebcdic"}, 2, "--charset takes one of cp437"},
             {{"--baud", "1"}, 2, "--baud"},
             {{"MAZE#99.DAT"}, 1, "there is no such maze"}}) {
        const Outcome outcome = run(door(options));
        CHECK(outcome.status == status);
        CHECK_MESSAGE(has(outcome.err, message), outcome.err);
        CHECK(outcome.out.empty());
    }
}

} // namespace fanfold::test
