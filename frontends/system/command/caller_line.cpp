#include "frontends/system/command/caller_line.hpp"

#include <algorithm>

namespace fanfold {
namespace {

using std::chrono::microseconds;
using std::chrono::milliseconds;

/// With its start and stop bits.
constexpr int bits_per_byte = 10;
constexpr int bursts_per_second = 50;

/// Enough to finish a game, and too little to keep the door busy.
constexpr std::size_t max_after_hang_up = 4 * kibibyte;

// WWIV relays a byte at a time, and stops as soon as the door has ended. A pseudo-terminal does not
// tell how much is still unread, so that is reckoned at 115,200 baud.
constexpr microseconds time_to_relay_byte{87};
constexpr milliseconds shortest_linger{250};
constexpr milliseconds longest_linger{2000};

} // namespace

CallerLine::CallerLine(int input, int output, int baud) : channel_(input, output), baud_(baud) {
    await(Channel::Wait::Time, Clock::now());
}

CallerLine::~CallerLine() {
    if (channel_.is_pseudo_terminal()) {
        await(Channel::Wait::Time,
              std::min(relayed_by_ + shortest_linger, Clock::now() + longest_linger));
    }
}

std::optional<Bytes> CallerLine::receive(Clock::time_point deadline) {
    // Keys that came before a hang-up still count: they may finish a game.
    while (await(Channel::Wait::Input, deadline) && !signalled_ &&
           read_after_hang_up_ < max_after_hang_up) {
        std::optional<Bytes> bytes = channel_.read();
        if (!bytes || !bytes->empty()) {
            read_after_hang_up_ += output_closed_ && bytes ? bytes->size() : 0;
            return bytes;
        }
    }
    return signalled_ || output_closed_ ? std::nullopt : std::optional(Bytes());
}

void CallerLine::send(ByteView bytes, Clock::duration patience, Clock::time_point deadline) {
    Clock::time_point due = Clock::now();
    Clock::time_point taken_at = due;
    while (!bytes.empty() && !output_closed_) {
        const bool paced = is_paced() && !signalled_ && Clock::now() < deadline;
        const std::size_t burst = std::max(1, baud_ / bits_per_byte / bursts_per_second);
        const std::optional<std::size_t> taken =
            channel_.write(paced ? bytes.substr(0, burst) : bytes);
        const auto written = static_cast<std::int64_t>(taken.value_or(0));
        if (written == 0) {
            output_closed_ =
                !taken || !await(Channel::Wait::Room, std::min(deadline, taken_at + patience));
            continue;
        }
        bytes.remove_prefix(written);
        taken_at = Clock::now();
        relayed_by_ = std::max(relayed_by_, Clock::now()) + written * time_to_relay_byte;
        if (paced) {
            due += microseconds(written * bits_per_byte * 1'000'000 / baud_);
            await(Channel::Wait::Time, due);
        }
    }
}

/// Whether it became ready. The wait ends early, or never starts, after a hang-up.
bool CallerLine::await(Channel::Wait what, Clock::time_point deadline) {
    const milliseconds left = std::chrono::ceil<milliseconds>(deadline - Clock::now());
    const Channel::State state =
        channel_.await(what, output_closed_ || signalled_
                                 ? milliseconds()
                                 : std::clamp(left, milliseconds(), milliseconds(INT32_MAX)));
    signalled_ |= state.is_signalled;
    output_closed_ |= state.is_closed;
    return state.is_ready;
}

} // namespace fanfold
