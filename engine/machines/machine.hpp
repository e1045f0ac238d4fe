#pragma once

#include "engine/devices/host.hpp"

namespace fanfold {

/// What every machine has: a screen, which the host is shown whenever time may pass.
class Machine {
public:
    Machine(Host& host, const VideoMode& mode) : host_(host), screen_(mode) {}
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;
    ~Machine() { host_.show(screen_); }

    Screen& screen() { return screen_; }
    const Screen& screen() const { return screen_; }

    Event wait_event() {
        const Event event = shown().wait();
        if (!event.is_mouse() && !keeps_buttons) {
            screen_.buttons.clear();
        }
        return event;
    }
    /// For a machine with no mouse.
    Event wait_keyboard() {
        Event event = wait_event();
        while (event.is_mouse()) {
            event = wait_event();
        }
        return event;
    }
    std::optional<Event> poll_event() { return shown().poll(); }
    void pause(Milliseconds time) { shown().pause(time); }
    void play(Sound sound) { host_.speaker().play(sound); }
    void play_signal(const Signal& signal) { shown().speaker().play_signal(signal); }
    void stop_paste(std::string_view reason) { host_.stop_paste(reason); }
    void notify(std::string_view message) { host_.notify(message); }

    /// Otherwise what the screen offers is only for the next key.
    bool keeps_buttons = false;

private:
    Host& shown() {
        host_.show(screen_);
        return host_;
    }

    Host& host_;
    Screen screen_;
};

} // namespace fanfold
