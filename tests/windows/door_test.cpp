#include "engine/base/bytes.hpp"
#include "engine/base/text.hpp"
#include "frontends/system/windows/files/win32.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <array>
#include <deque>
#include <utility>

// A stand-in for a BBS, which starts the door as Synchronet and Mystic do.
namespace fanfold::test {
namespace {

constexpr DWORD patience = 120'000;

class Call {
public:
    /// The door inherits one end of a loopback connection, or else of two pipes.
    Call(const TempFolder& board, const std::string& name, bool by_socket,
         const std::string& options = "") {
        STARTUPINFOW start{.cb = sizeof start};
        const SOCKET far_end = by_socket ? connect_socket() : INVALID_SOCKET;
        if (!by_socket) {
            connect_pipes(start);
        }
        const std::string drop_file = board / (name + "\\DOOR32.SYS");
        spill(drop_file,
              fmt::format(
                  "{}\r\n{}\r\n38400\r\nBBS\r\n1\r\nReal Name\r\n{}\r\n50\r\n30\r\n1\r\n1\r\n",
                  by_socket ? 2 : 0, by_socket ? far_end : 0, name));
        std::wstring command = std::filesystem::path(
            fmt::format(R"("{}" --dropfile "{}" --disk "{}" {} 1)", executable("fanfold-door.exe"),
                        drop_file, board / "mazes", options));
        PROCESS_INFORMATION started{};
        REQUIRE(CreateProcessW(nullptr, command.data(), nullptr, nullptr, TRUE, DETACHED_PROCESS,
                               nullptr, nullptr, &start, &started));
        CloseHandle(started.hThread);
        process_.reset(started.hProcess);
        closesocket(far_end);
        CloseHandle(start.hStdInput);
        CloseHandle(start.hStdOutput);
    }
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;
    ~Call() {
        TerminateProcess(process_.get(), 1);
        hang_up();
    }

    void type(std::string_view keys) {
        DWORD written = 0;
        const auto size = static_cast<int>(keys.size());
        REQUIRE((to_door_ ? WriteFile(to_door_.get(), keys.data(), size, &written, nullptr) != 0
                          : send(socket_, keys.data(), size, 0) == size));
    }

    /// Reads until `text` has come, or the line closes.
    void expect(std::string_view text) {
        for (DWORD count = 1; !has(seen_, text) && count > 0;) {
            std::array<char, 4096> bytes{};
            if (from_door_) {
                ReadFile(from_door_.get(), bytes.data(), bytes.size(), &count, nullptr);
            } else {
                count = std::max(0, recv(socket_, bytes.data(), bytes.size(), 0));
            }
            seen_.append(bytes.data(), count);
        }
        REQUIRE_MESSAGE(has(seen_, text), text, " is not in ", seen_);
    }

    void hang_up() {
        closesocket(std::exchange(socket_, INVALID_SOCKET));
        to_door_.reset();
        from_door_.reset();
    }

    DWORD status() const {
        DWORD code = 0;
        WaitForSingleObject(process_.get(), patience);
        GetExitCodeProcess(process_.get(), &code);
        return code;
    }

private:
    SOCKET connect_socket() {
        WSADATA about{};
        WSAStartup(MAKEWORD(2, 2), &about);
        sockaddr_in address{.sin_family = AF_INET};
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        auto* const any = reinterpret_cast<sockaddr*>(&address);
        int size = sizeof address;
        const SOCKET listener = socket(AF_INET, SOCK_STREAM, 0);
        socket_ = WSASocketW(AF_INET, SOCK_STREAM, 0, nullptr, 0,
                             WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
        REQUIRE((bind(listener, any, size) == 0 && listen(listener, 1) == 0 &&
                 getsockname(listener, any, &size) == 0 && connect(socket_, any, size) == 0));
        setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, reinterpret_cast<const char*>(&patience),
                   sizeof patience);
        const SOCKET accepted = accept(listener, nullptr, nullptr);
        closesocket(listener);
        return accepted;
    }

    void connect_pipes(STARTUPINFOW& start) {
        HANDLE to_door = nullptr;
        HANDLE from_door = nullptr;
        REQUIRE((CreatePipe(&start.hStdInput, &to_door, nullptr, 0) != 0 &&
                 CreatePipe(&from_door, &start.hStdOutput, nullptr, 0) != 0));
        to_door_.reset(to_door);
        from_door_.reset(from_door);
        for (HANDLE end : {start.hStdInput, start.hStdOutput}) {
            SetHandleInformation(end, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
        }
        start.hStdError = start.hStdOutput;
        start.dwFlags = STARTF_USESTDHANDLES;
    }

    win32::Handle process_;
    SOCKET socket_ = INVALID_SOCKET;
    win32::Handle to_door_;
    win32::Handle from_door_;
    Bytes seen_;
};

} // namespace

TEST_CASE("50 callers at once, on sockets and pipes, each get out and are scored") {
    const TempFolder board;
    std::deque<Call> calls;
    for (int caller = 0; caller < 50; ++caller) {
        calls.emplace_back(board, fmt::format("Caller{}", caller), caller % 5 != 0,
                           fmt::format(R"(--log "{}")", board / "log"));
    }
    for (Call& call : calls) {
        call.expect("Press any key");
    }
    const std::string route = solve(slurp(board / "mazes/MAZE#1.DAT"));
    for (Call& call : calls) {
        call.type('x' + route + 'q');
    }
    for (Call& call : calls) {
        call.expect("\x1b[?25h\r\n");
        CHECK(call.status() == 0);
    }
    CHECK(split_lines(slurp(board / "log")).size() == 100);
    CHECK(split_lines(slurp(board / "mazes/MAZE#1.TOP")).size() == 20);
    CHECK_FALSE(has(names_in(board / "mazes"), ".lock"));
    CHECK_FALSE(has(names_in(board / "mazes"), ".tmp"));
}

TEST_CASE("the door leaves when the caller hangs up, or falls idle") {
    const TempFolder board;
    for (const bool by_socket : {true, false}) {
        Call dropped(board, "Ann", by_socket);
        dropped.expect("Press any key");
        dropped.hang_up();
        CHECK(dropped.status() == 0);

        Call idle(board, "Bob", by_socket, "--idle 1");
        idle.expect("No key has been pressed");
        CHECK(idle.status() == 0);
    }
}

} // namespace fanfold::test
