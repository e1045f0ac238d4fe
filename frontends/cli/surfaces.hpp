#pragma once

#include "frontends/common/desk/surface.hpp"
#include "frontends/common/display/fonts.hpp"
#include "frontends/system/command/stop_signals.hpp"

namespace fanfold::cli {

/// Null if there is nowhere for a person to sit.
std::unique_ptr<desk::Surface> open_surface(bool in_terminal, display::Fonts& fonts,
                                            const StopSignals& signals);
/// The message for that.
std::string lack_of_surface(bool in_terminal);

/// For a program that needs nobody. It has no keys, and its input ends at a signal.
class Unattended : public Host {
public:
    explicit Unattended(const StopSignals& signals) : signals_(signals) {}

    void show(const Screen& /*screen*/) override {}
    Event wait() override { throw EndOfInput(false); }
    std::optional<Event> wait_for(Milliseconds time) override;
    std::optional<Event> poll() override;
    void pause(Milliseconds /*time*/) override {}
    void notify(std::string_view message) override;
    void set_clipboard(std::string_view /*text*/) override {}

private:
    const StopSignals& signals_;
};

} // namespace fanfold::cli
