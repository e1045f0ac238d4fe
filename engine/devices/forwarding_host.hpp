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
    void notify(std::string_view message) override { host_.notify(message); }
    void set_clipboard(std::string_view text) override { host_.set_clipboard(text); }
    void stop_paste(std::string_view reason) override { host_.stop_paste(reason); }
    void report_runaway(std::string_view message) override { host_.report_runaway(message); }
    void report_key_details() override { host_.report_key_details(); }
    Speaker& speaker() override { return host_.speaker(); }
    Debugger& debugger() override { return host_.debugger(); }

protected:
    Host& next() const { return host_; }

private:
    Host& host_;
};

} // namespace fanfold
