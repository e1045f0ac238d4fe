#pragma once

#include "engine/devices/host.hpp"

namespace fanfold {

/// Stands between a program and its host, and passes on whatever is not overridden. Timed waits are
/// not passed on: they come to `wait`, so that whoever overrides that sees every key.
class ForwardingHost : public Host {
public:
    explicit ForwardingHost(Host& host) : host_(host) {}

    void show(const Screen& screen) override { host_.show(screen); }
    Event wait() override { return host_.wait(); }
    std::optional<Event> poll() override { return host_.poll(); }
    void pause(Milliseconds time) override { host_.pause(time); }
    void play(Sound sound) override { host_.play(sound); }
    void play_tones(std::span<const Tone> voices, std::chrono::microseconds time) override {
        host_.play_tones(voices, time);
    }
    void play_signal(const Signal& signal) override { host_.play_signal(signal); }
    void notify(std::string_view message) override { host_.notify(message); }
    void set_clipboard(std::string_view text) override { host_.set_clipboard(text); }
    void stop_paste(std::string_view reason) override { host_.stop_paste(reason); }
    void overwork(std::string_view message) override { host_.overwork(message); }
    void report_key_details() override { host_.report_key_details(); }
    void show_listing(const ProgramListing* listing) override { host_.show_listing(listing); }
    bool is_paused() const override { return host_.is_paused(); }
    void wait_for_step() override { host_.wait_for_step(); }

protected:
    Host& next() const { return host_; }

private:
    Host& host_;
};

} // namespace fanfold
