#include "frontends/cli/surfaces.hpp"

#include "frontends/system/files/console.hpp"
#include "frontends/terminal/terminal.hpp"
#include "frontends/window/window.hpp"

#include <thread>

namespace fanfold::cli {

std::unique_ptr<desk::Surface> open_surface(bool in_terminal, display::Fonts& fonts,
                                            const StopSignals& signals) {
    std::unique_ptr<desk::Surface> surface = in_terminal ? nullptr : window::open(fonts, signals);
    if (!surface && terminal::is_present()) {
        if (!in_terminal) {
            tell("There is no display, so Fanfold runs in this terminal.");
        }
        surface = std::make_unique<terminal::Terminal>(signals);
    }
    return surface;
}

std::string lack_of_surface(bool in_terminal) {
    return in_terminal ? "this is not a terminal" : "there is no display and no terminal";
}

std::optional<Event> Unattended::wait_for(Milliseconds time) {
    std::this_thread::sleep_for(time);
    return poll();
}

std::optional<Event> Unattended::poll() {
    if (signals_.came()) {
        throw EndOfInput(true);
    }
    return std::nullopt;
}

void Unattended::notify(std::string_view message) {
    tell(message);
}

} // namespace fanfold::cli
