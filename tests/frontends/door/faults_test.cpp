// Each stand-in does what that BBS's or server's source does.

#include "frontends/system/files/console.hpp"
#include "frontends/system/files/descriptor.hpp"
#include "frontends/system/files/user_folders.hpp"
#include "tests/frontends/door/door_support.hpp"

#include <doctest/doctest.h>
#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <pwd.h>
#include <sys/socket.h>
#include <unistd.h>
#include <utmp.h>

#include <array>
#include <cstdlib>
#include <filesystem>
#include <utility>

namespace fanfold::test {
namespace {

/// Two ends of a line, of which a door gets the far one.
struct Ends {
    Descriptor near;
    Descriptor far;
};

Ends terminal_ends() {
    std::array<int, 2> ends{};
    REQUIRE(openpty(ends.data(), &ends[1], nullptr, nullptr, nullptr) == 0);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

/// WWIV passes on a byte at a time, and stops as soon as it sees that the door has ended.
Bytes relayed_by_wwiv(const Command& command, std::string_view prompt, std::string_view keys) {
    const Ends line = terminal_ends();
    Process door(command, "", [&] { login_tty(line.far.number()); });
    Bytes relayed;
    while (true) {
        pollfd readable{line.near.number(), POLLIN, 0};
        poll(&readable, 1, 10);
        if (door.has_ended()) {
            return relayed;
        }
        if (char byte = 0; readable.revents != 0 && read(line.near.number(), &byte, 1) == 1) {
            relayed += byte;
            if (relayed.ends_with(prompt)) {
                REQUIRE(write_all(line.near.number(), std::exchange(keys, "")));
            }
        }
    }
}

/// With standard I/O, Synchronet reads standard error from a pipe, and sends that to the caller
/// too.
std::string shown_by_synchronet(const Command& command, std::string_view keys) {
    std::array<int, 2> ends{};
    REQUIRE(pipe2(ends.data(), O_CLOEXEC | O_NONBLOCK) == 0);
    const Ends errors{Descriptor(ends[0]), Descriptor(ends[1])};
    Process door(command, keys, [&] { dup2(errors.far.number(), STDERR_FILENO); });
    door.wait();
    std::array<char, 4096> block{};
    const ssize_t count = read(errors.near.number(), block.data(), block.size());
    return door.out() + std::string(block.data(), std::max<ssize_t>(count, 0));
}

} // namespace

// Not through the door, which would write in the real home of whoever runs the tests.
TEST_CASE("with no HOME, as under Debian's inetd, the disk is in the account's home") {
    const std::string home = environment("HOME");
    const std::string data = environment("XDG_DATA_HOME");
    unsetenv("HOME");
    unsetenv("XDG_DATA_HOME");
    if (const passwd* account = getpwuid(geteuid())) {
        const std::filesystem::path own = account->pw_dir;
        CHECK(default_disk_folder() == own / ".local/share/fanfold");
    } else {
        CHECK_THROWS_WITH(default_disk_folder(), doctest::Contains("--disk"));
    }
    setenv("HOME", home.c_str(), 1);
    setenv("XDG_DATA_HOME", data.c_str(), 1);
}

TEST_CASE_FIXTURE(Board, "under WWIV's relay the farewell and the cursor's return always arrive") {
    for (int call = 0; call < 6; ++call) {
        CHECK(relayed_by_wwiv(door({"--dropfile", door32("Ann")}), "any key", "x444q")
                  .ends_with("\x1b[?25h\r\n"));
    }
}

TEST_CASE_FIXTURE(Board, "WWIV's caller without ANSI is sent no escape code") {
    const Outcome outcome =
        run(door({"--dropfile", data_path("dropfiles/wwiv-noansi")}), "x" + corridor_keys());
    CHECK(has(outcome.out, "You made it in 65 moves."));
    CHECK_FALSE(has(outcome.out, "\x1b"));
}

TEST_CASE_FIXTURE(Board, "Synchronet's caller is shown none of the server's paths") {
    const Command named = door({}, "Ann");
    Command by_environment = {"SBBSNODE=" + folder / "node1"};
    by_environment.insert(by_environment.end(), named.begin(), named.end());
    for (const Command& command : {door({"--dropfile", door32("Ann")}), by_environment}) {
        spill(best, "damaged");
        const std::string shown = shown_by_synchronet(command, "x" + corridor_keys());
        CHECK(has(shown, "BEST"));
        CHECK_FALSE(has(shown, folder.path()));
    }

    // The sysop's own log still has them.
    spill(best, "damaged");
    CHECK(has(run(door({"--dropfile", door32("Ann")}), "x" + corridor_keys()).err, best));

    spill(folder / "my node: 2/door32.sys", "2\n");
    CHECK(shown_by_synchronet(door({"--dropfile", folder / "my node: 2"}), "") ==
          "fanfold-door: door32.sys: line 2: the file ends here, but needs 10 lines\n");
}

TEST_CASE_FIXTURE(Board, "keys sent before a hang-up may finish a game, but a flood is not read") {
    for (const int bumps : {0, 20'000}) {
        spill(best, score_file("John Doe", 10000));
        std::array<int, 2> ends{};
        REQUIRE(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0);
        Ends line{Descriptor(ends[0]), Descriptor(ends[1])};
        REQUIRE(write_all(line.near.number(), "x" + std::string(bumps, '8') + corridor_keys()));
        line.near = Descriptor();
        Process call(door({}, "Ann"), "", [&] {
            dup2(line.far.number(), STDIN_FILENO);
            dup2(line.far.number(), STDOUT_FILENO);
        });
        CHECK(call.wait() == 0);
        CHECK(slurp(best) == (bumps == 0 ? score_file("Ann", 65) : score_file("John Doe", 10000)));
    }
}

TEST_CASE_FIXTURE(Board, "an endless flood of keys that make no move ends the call") {
    Process call(door({}, "Ann"), "", [] { dup2(open("/dev/zero", O_RDONLY), STDIN_FILENO); });
    CHECK(call.wait() == 0);
    CHECK(has(call.out(), "more keys than anyone can type"));
}

TEST_CASE_FIXTURE(Board, "a name may begin with 4, and keeps its vowel signs") {
    for (const std::string name : {"4ndy", "किरण"}) {
        spill(best, score_file("John Doe", 10000));
        run(door(), "x" + corridor_keys() + name + "\r");
        CHECK(slurp(best) == score_file(name, 65));
    }
}

TEST_CASE_FIXTURE(Board, "a 4 that is still held down at the exit is no part of the name") {
    // A packet arrives in a read of its own, as each repeat of a key does.
    std::array<int, 2> ends{};
    REQUIRE(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) == 0);
    const Ends line{Descriptor(ends[0]), Descriptor(ends[1])};
    for (const std::string& keys : Command{"x" + corridor_keys(), "4", "44", "Ann\r", "q"}) {
        REQUIRE(write_all(line.near.number(), keys));
    }
    shutdown(line.near.number(), SHUT_WR);
    Command options;
    SUBCASE("at full speed") {}
    SUBCASE("while a slow line keeps the door from reading") {
        options = {"--baud", "19200"};
    }
    Process(door(options), "", [&] { dup2(line.far.number(), STDIN_FILENO); }).wait();
    CHECK(slurp(best) == score_file("Ann", 65));
}

} // namespace fanfold::test
