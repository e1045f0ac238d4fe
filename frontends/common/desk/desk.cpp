#include "frontends/common/desk/desk.hpp"

#include "engine/base/error.hpp"
#include "engine/machines/host_page.hpp"
#include "frontends/common/desk/host_keys.hpp"

#include <algorithm>

namespace fanfold::desk {
namespace {

constexpr std::size_t messages_kept = 50;

} // namespace

Desk::Desk(Surface& on, display::Fonts& typefaces, Environment platform, Preferences preferences)
    : surface(on), fonts(typefaces), environment(std::move(platform)), screen(host_page::mode),
      preferences_(preferences) {}

void Desk::pump_events(Clock::time_point until) {
    pump_once(until);
    while (ending_ == Ending::None && std::ranges::any_of(modes_, &Mode::holds_program)) {
        pump_once(surface.now() + a_long_time);
    }
}

void Desk::pump_once(Clock::time_point until) {
    std::erase_if(modes_, [](const auto& mode) { return mode->is_over; });
    const auto spare = std::chrono::ceil<Milliseconds>(until - surface.now());
    Milliseconds time = spare;
    for (const std::unique_ptr<Mode>& mode : modes_) {
        time = std::min(time, mode->advance(spare));
    }
    if (needs_drawing_ && (spare > frame_time || surface.now() - drawn_at_ >= frame_time)) {
        present();
        needs_drawing_ = false;
        drawn_at_ = surface.now();
    }
    if (const auto due = gamepad_.next_repeat()) {
        time = std::min(time, std::chrono::ceil<Milliseconds>(*due - surface.now()));
    }
    std::optional<Input> input = surface.next_input(std::max(time, Milliseconds()));
    if (const auto held = input ? std::nullopt : gamepad_.repeat(surface.now())) {
        input = *held;
    }
    if (const auto cause = input ? failure_of([&] { take(*input); }) : std::nullopt) {
        notify(*cause);
    }
    needs_drawing_ |= std::erase_if(modes_, [](const auto& mode) { return mode->is_over; }) > 0;
}

void Desk::take(const Input& input) {
    const auto* event = std::get_if<Event>(&input);
    if (const auto* pad = std::get_if<PadState>(&input)) {
        for (const Event& change : gamepad_.take(*pad, machine_.fire_key, surface.now())) {
            handle(change);
        }
    } else if (event != nullptr && event->key == key::insert && event->shift &&
               !machine_.inserts_lines) {
        handle(Event{.key = host_key::paste, .held = event->held, .released = event->released});
    } else {
        handle(input);
    }
}

void Desk::handle(const Input& input) {
    // By index, since a mode may push another.
    for (std::size_t depth = modes_.size(); depth > 0; --depth) {
        if (!modes_[depth - 1]->is_over && modes_[depth - 1]->handle(input)) {
            return;
        }
    }
}

void Desk::present() {
    const Screen* shown = &screen;
    for (const std::unique_ptr<Mode>& mode : modes_) {
        const Screen* own = mode->screen();
        shown = own != nullptr ? own : shown;
    }
    Scene scene{.screen = *shown, .message = status_, .look = preferences_.look};
    for (const std::unique_ptr<Mode>& mode : modes_) {
        mode->dress(scene);
    }
    if (scene.paper_is_in_front) {
        scene.listing = nullptr;
        scene.keyboard = nullptr;
    }
    machine_ = scene.machine;
    surface.present(scene);
}

void Desk::say(std::string_view message) {
    status_ = with_tilde(std::string(message.substr(0, message.find('\n'))));
    if (!modes_.empty()) {
        modes_.back()->tell(status_);
    }
    redraw();
}

void Desk::notify(std::string_view message) {
    say(message);
    surface.log(message);
    messages_.emplace_back(message);
    if (messages_.size() > messages_kept) {
        messages_.erase(messages_.begin());
    }
}

std::string Desk::with_tilde(std::string text) const {
    const std::string& home = environment.home_folder;
    if (const std::size_t at = (text + '/').find(home + '/'); home.size() > 1 && at != text.npos) {
        text.replace(at, home.size(), "~");
    }
    return text;
}

void Desk::change(Preferences preferences, const std::string& message) {
    const Preferences before = std::exchange(preferences_, preferences);
    say(message);
    save_preferences(*environment.configuration(), before, preferences_);
}

} // namespace fanfold::desk
