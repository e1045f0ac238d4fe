#include "frontends/common/desk/desk_debugger.hpp"

#include "frontends/common/desk/host_keys.hpp"

namespace fanfold::desk {
namespace {

/// A running line changes faster than anyone can read.
constexpr Milliseconds time_between_listings{125};
/// A program that waits longer than this has come to rest, and its listing is shown at once.
constexpr Milliseconds time_at_rest{250};
constexpr int rows_a_page = 10;
constexpr std::string_view paused_hint = "Paused: Shift-F8 steps, and Shift-F7 goes on";

} // namespace

void DeskDebugger::show_listing(const ProgramListing* listing) {
    pane_.reset();
    if (listing != nullptr) {
        pane_.emplace(*listing).refresh();
    }
    desk_.redraw();
}

void DeskDebugger::wait_for_step() {
    is_stepping_ = false;
    has_run_ = true;
    while (is_paused() && !is_stepping_ && desk_.ending() == Desk::Ending::None) {
        desk_.pump_events(desk_.surface.now() + a_long_time);
    }
    if (pane_ && desk_.ending() != Desk::Ending::None) {
        pane_->paused = false;
    }
}

bool DeskDebugger::handle(const Input& input) {
    const auto* event = std::get_if<Event>(&input);
    if (const auto* scroll = std::get_if<ScrollListing>(&input); scroll != nullptr && pane_) {
        pane_->scroll(scroll->rows);
    } else if (!pane_ || event == nullptr || event->released || !press(*event)) {
        return false;
    }
    desk_.redraw();
    return true;
}

bool DeskDebugger::press(const Event& event) {
    const char32_t shifted = event.shift ? event.key : 0;
    if (shifted == host_key::listing) {
        Preferences next = desk_.preferences();
        next.listing ^= !event.held;
        pane_->paused &= next.listing;
        desk_.change(next,
                     next.listing ? "Listing: shown, where there is room" : "Listing: hidden");
    } else if (shifted == host_key::pause) {
        pane_->paused ^= !event.held;
        desk_.say(pane_->paused ? paused_hint : "");
    } else if (shifted == host_key::step) {
        pane_->paused = is_stepping_ = true;
        desk_.say(paused_hint);
    } else if (shifted == host_key::proof) {
        const std::string news = pane_->next_proofreader();
        desk_.say(news);
        return !news.empty();
    } else if (is_paused() && (event.key == key::page_up || event.key == key::page_down)) {
        pane_->scroll(event.key == key::page_up ? -rows_a_page : rows_a_page);
    } else {
        return false;
    }
    return true;
}

void DeskDebugger::refresh(Milliseconds spare) {
    const Clock::time_point now = desk_.surface.now();
    if (is_shown() && (has_run_ || pane_->is_stale()) &&
        (spare > time_at_rest || now - refreshed_at_ >= time_between_listings)) {
        pane_->refresh();
        refreshed_at_ = now;
        has_run_ = false;
        desk_.redraw();
    }
}

void DeskDebugger::dress(Scene& scene) const {
    scene.listing = is_shown() ? &*pane_ : nullptr;
    if (pane_ && !is_shown()) {
        scene.keys.push_back({host_key::listing, "Shift-F5", "Listing", true});
    }
}

} // namespace fanfold::desk
