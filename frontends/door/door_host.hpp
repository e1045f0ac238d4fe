#pragma once

#include "engine/devices/host.hpp"
#include "frontends/common/ansi/key_repeat_filter.hpp"
#include "frontends/door/telnet.hpp"
#include "frontends/door/viewer.hpp"
#include "frontends/system/command/caller_line.hpp"

#include <deque>

namespace fanfold::door {

struct Limits {
    Clock::duration idle;
    Clock::time_point end_of_call;
    bool shows_time_left = false;
};

/// Runs a program for a caller, until they hang up, fall idle or run out of time.
class DoorHost : public Host, Speaker {
public:
    /// `telnet` may be null. `typed_ahead` holds keys that have come already.
    DoorHost(CallerLine& line, Telnet* telnet, Abilities abilities, Limits limits,
             ByteView typed_ahead);
    ~DoorHost() override;

    void show(const Screen& screen) override;
    Event wait() override;
    std::optional<Event> poll() override;
    /// The line sets the pace.
    void pause(Milliseconds /*time*/) override {}
    Speaker& speaker() override { return *this; }
    void play(Sound sound) override;
    /// For the sysop's log, on standard error. These messages name paths.
    void notify(std::string_view message) override;
    void set_clipboard(std::string_view /*text*/) override {}

    /// Drops the notices, for when the caller may be reading standard error.
    void mute_notices() { notices_muted_ = true; }

private:
    bool is_flooded() const;
    void listen(Clock::time_point deadline);
    void queue(const std::vector<ansi::KeyDecoder::Input>& inputs);
    std::optional<Event> next_key();
    void paint();
    void send(ByteView bytes);
    std::chrono::minutes minutes_left() const;
    Clock::time_point idle_warning_time() const;
    Clock::time_point next_alarm() const;
    [[noreturn]] void leave(std::string_view reason);

    CallerLine& line_;
    Telnet* telnet_;
    Viewer viewer_;
    Limits limits_;
    ansi::KeyDecoder decoder_;
    ansi::KeyRepeatFilter repeats_;
    std::deque<Event> keys_;
    std::optional<Screen> screen_;
    Clock::time_point last_byte_ = Clock::now();
    Clock::time_point idle_since_ = Clock::now();
    /// The bytes that have come since the caller last paused, and the processor time just before
    /// they became a flood.
    std::size_t unbroken_bytes_ = 0;
    std::chrono::microseconds flood_began_{};
    bool notices_muted_ = false;
    bool input_ended_ = false;
    std::string_view reason_for_leaving_;
};

} // namespace fanfold::door
