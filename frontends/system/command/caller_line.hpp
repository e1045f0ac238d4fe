#pragma once

#include "frontends/system/command/channel.hpp"

#include <chrono>
#include <optional>

namespace fanfold {

using Clock = std::chrono::steady_clock;

/// The bytes to and from the caller, over a pipe, a terminal or a socket. A process has one, and
/// from then on SIGHUP, SIGINT and SIGTERM count as hanging up.
class CallerLine {
public:
    /// A `baud` of 0 is full speed.
    CallerLine(int input, int output, int baud);
    /// On a terminal, first gives the BBS a moment to pass on what was sent last.
    ~CallerLine();

    /// Empty if nothing came by `deadline`; nothing if no more ever will.
    std::optional<Bytes> receive(Clock::time_point deadline);
    /// Gives up on the line if the caller takes nothing for `patience`, or at `deadline`.
    void send(ByteView bytes, Clock::duration patience, Clock::time_point deadline);

    bool is_paced() const { return baud_ != 0; }
    void stop_pacing() { baud_ = 0; }
    /// Whether the caller can no longer be reached. A few of their keys may still be waiting.
    bool has_hung_up() const { return output_closed_; }

private:
    bool await(Channel::Wait what, Clock::time_point deadline);

    Channel channel_;
    int baud_;
    bool signalled_ = false;
    bool output_closed_ = false;
    std::size_t read_after_hang_up_ = 0;
    /// When even a slow BBS will have passed on all that has been sent.
    Clock::time_point relayed_by_;
};

} // namespace fanfold
