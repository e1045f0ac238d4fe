#include "frontends/door/handshake.hpp"

#include "engine/base/text.hpp"

namespace fanfold::door {
namespace {

constexpr std::chrono::seconds time_to_answer{1};
/// Neither byte of this letter is a control in an 8-bit terminal. It is rubbed out at once.
constexpr ByteView question = "\rë\x1b[6n\r  \r";
/// Nobody types so much in the moment that an answer takes.
constexpr std::size_t max_typed_ahead = 4 * kibibyte;

/// Takes `ESC [ row ; column R` out of `bytes`, and returns the column.
std::optional<std::int64_t> take_cursor_report(Bytes& bytes) {
    for (std::size_t at = 0; (at = bytes.find("\x1b[", at)) != Bytes::npos; ++at) {
        const std::size_t end = bytes.find_first_not_of("0123456789;", at + 2);
        if (end != Bytes::npos && bytes[end] == 'R') {
            const auto column = parse_integer(split(bytes.substr(at, end - at), ';').back());
            bytes.erase(at, end + 1 - at);
            return column.value_or(0);
        }
    }
    return std::nullopt;
}

} // namespace

Bytes await_terminal_type(CallerLine& line, Telnet& telnet) {
    const Clock::time_point deadline = Clock::now() + time_to_answer;
    Bytes keys;
    while (true) {
        line.send(telnet.take_replies(), time_to_answer, deadline);
        if (telnet.terminal_type() || !keys.empty() || Clock::now() >= deadline) {
            return keys;
        }
        const std::optional<Bytes> bytes = line.receive(deadline);
        if (!bytes) {
            return keys;
        }
        keys = telnet.filter(*bytes);
    }
}

bool speaks_utf8(CallerLine& line, Telnet& telnet, Bytes& typed_ahead) {
    const Clock::time_point deadline = Clock::now() + time_to_answer;
    line.send(question, time_to_answer, deadline);
    while (Clock::now() < deadline && typed_ahead.size() < max_typed_ahead) {
        const std::optional<Bytes> bytes = line.receive(deadline);
        if (!bytes) {
            break;
        }
        typed_ahead += telnet.filter(*bytes);
        line.send(telnet.take_replies(), time_to_answer, deadline);
        if (const std::optional<std::int64_t> column = take_cursor_report(typed_ahead)) {
            return column == 2;
        }
    }
    return false;
}

} // namespace fanfold::door
