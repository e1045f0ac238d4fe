#include "engine/base/code_page.hpp"
#include "frontends/system/files/descriptor.hpp"
#include "tests/frontends/door/door_support.hpp"
#include "tests/support/virtual_terminal.hpp"

#include <doctest/doctest.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <sys/socket.h>

namespace fanfold::test {
namespace {

using namespace std::string_literals;

constexpr int handle = 77;

/// A call over loopback, whose far end the door gets under each of `descriptors`.
class Call {
public:
    Call(const Command& command, const std::vector<int>& descriptors) {
        const Descriptor listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        auto* name = reinterpret_cast<sockaddr*>(&address);
        REQUIRE(bind(listener.number(), name, size) == 0);
        REQUIRE(listen(listener.number(), 1) == 0);
        REQUIRE(getsockname(listener.number(), name, &size) == 0);
        REQUIRE(connect(socket_.number(), name, size) == 0);
        const Descriptor far_end(accept4(listener.number(), nullptr, nullptr, SOCK_CLOEXEC));
        door = std::make_unique<Process>(command, "", [&] {
            for (const int descriptor : descriptors) {
                dup2(far_end.number(), descriptor);
            }
        });
    }

    void send(ByteView bytes) const { REQUIRE(write_all(socket_.number(), bytes)); }
    void hang_up() { socket_ = Descriptor(); }

    void expect(ByteView bytes) {
        eventually([&] {
            const bool ended = door->has_ended();
            std::array<char, 4096> block{};
            for (ssize_t count = 0;
                 (count = recv(socket_.number(), block.data(), block.size(), MSG_DONTWAIT)) > 0;) {
                received.append(block.data(), count);
            }
            return ended || has(received, bytes);
        });
        REQUIRE_MESSAGE(has(received, bytes), screen());
    }

    std::string screen() const {
        VirtualTerminal terminal({80, 24});
        terminal.feed(decode(CodePage::Ibm437, received));
        return terminal.text();
    }

    std::unique_ptr<Process> door;
    Bytes received;

private:
    Descriptor socket_{socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
};

} // namespace

TEST_CASE_FIXTURE(Board, "the socket that DOOR32.SYS or --socket names carries the call") {
    for (const bool by_option : {false, true}) {
        spill(best, score_file("John Doe", 10000));
        Call call(by_option
                      ? door({"--socket", std::to_string(handle), "--dropfile", door32("Ann")})
                      : door({"--dropfile", door32("Ann", 30, handle)}),
                  {handle});
        // A window of 52 by 54, whose bytes are the keys 4 and 6, and a request that we leave be.
        call.send("x4\xFF\xFA\x1F\0004\0006\xFF\xF0\xFF\xFD\x01"s + std::string(64, '4'));
        call.expect("leaves");
        CHECK(has(call.screen(), "You made it in 65 moves."));
        CHECK(has(call.screen(), "║   "));
        CHECK_FALSE(has(call.received, "\xFF"));
        call.hang_up();
        CHECK(call.door->wait() == 0);
        CHECK(call.door->out().empty());
        CHECK(slurp(best) == score_file("Ann", 65));
    }
}

TEST_CASE_FIXTURE(Board, "--telnet asks for single keys, and suits the terminal's type") {
    for (const auto& [type, wall] :
         {std::pair{"ANSI", "\xDB\xDB\xDB"}, {"xterm-256color", "███"}, {"vt100", "###"}}) {
        Call call(door({"--telnet"}), {0, 1, 2});
        call.expect("\xFF\xFD\x18");
        CHECK(has(call.received, "\xFF\xFB\x01")); // WILL ECHO
        CHECK(has(call.received, "\xFF\xFB\x03")); // WILL SUPPRESS-GO-AHEAD
        call.send("\xFF\xFD\x01\xFF\xFD\x03\xFF\xFB\x18");
        call.expect("\xFF\xFA\x18\x01\xFF\xF0");
        call.send("\xFF\xFA\x18\0"s + type + "\xFF\xF0");
        call.expect("Press any key");
        CHECK(has(call.received, wall));
    }
}

TEST_CASE_FIXTURE(Board, "a terminal that is not listed is asked whether it speaks UTF-8") {
    for (const bool utf8 : {true, false}) {
        Call call(door({"--telnet", "--player", "Ann"}), {0, 1, 2});
        call.send("\xFF\xFB\x18\xFF\xFA\x18\0wezterm\xFF\xF0"s);
        call.expect("\x1b[6n");
        const std::size_t start = call.received.find('\r');
        const Bytes shown = call.received.substr(start, call.received.find("\x1b[6n") - start);
        VirtualTerminal terminal;
        terminal.feed(utf8 ? shown : decode(CodePage::Ibm437, shown));
        // The answer comes among keys, none of which is lost.
        call.send(
            fmt::format("x\x1b[D\x1b[1;{}R{}", terminal.cursor().x + 1, std::string(64, '4')));
        call.expect("PERFECT");
        CHECK(has(call.received, utf8 ? "███" : "\xDB\xDB\xDB"));
    }
}

TEST_CASE_FIXTURE(Board, "a telnet caller types a name, and is shown none of the sysop's paths") {
    spill(best, "damaged");
    Call call(door({"--telnet", "--charset", "utf8"}), {0, 1, 2});
    call.send("\r\0"s + corridor_keys() + "Zo\xFF\xF1ë\r\n");
    call.expect("leaves");
    CHECK(slurp(best) == score_file("Zo\x89", 65));
    CHECK_FALSE(has(call.received, folder.path()));
    CHECK_FALSE(call.door->has_ended());
}

TEST_CASE_FIXTURE(Board, "a caller who stops reading is let go at the idle limit") {
    Process stalled(door({"--idle", "1"}), "x", [] {
        // A full pipe, which the door itself holds open.
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_NONBLOCK) == 0) {
            while (write(ends[1], "fullfull", 8) > 0) {
            }
            fcntl(ends[1], F_SETFL, 0);
            dup2(ends[1], STDOUT_FILENO);
        }
    });
    CHECK(stalled.wait() == 0);
    CHECK(stalled.out().empty());
}

} // namespace fanfold::test
