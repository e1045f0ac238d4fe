#include "frontends/common/desk/desk_debugger.hpp"

#include "engine/base/error.hpp"
#include "frontends/common/desk/host_keys.hpp"

#include <utility>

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
    has_run_ = true;
    while (is_paused() && steps_owed_ == 0 && desk_.ending() == Desk::Ending::None) {
        desk_.pump_events(desk_.surface.now() + a_long_time);
    }
    steps_owed_ = is_paused() ? std::max(0, steps_owed_ - 1) : 0;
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
        steps_owed_ = 0;
        desk_.say(pane_->paused ? paused_hint : "");
    } else if (shifted == host_key::step) {
        // A program that is waiting for a key owes no steps, and a held key does not run on.
        const bool adds_step = std::exchange(pane_->paused, true) && !waits_for_key &&
                               !(event.held && steps_owed_ > 0);
        steps_owed_ += adds_step ? 1 : 0;
        desk_.say(paused_hint);
    } else if (shifted == host_key::mend) {
        return mend_next_line();
    } else if (shifted == host_key::variables && is_shown()) {
        pane_->show_more_variables();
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

/// The line is typed at the prompt, so that a recording has it as it has any keys.
bool DeskDebugger::mend_next_line() {
    pane_->refresh();
    const std::optional<ProgramListing::Line> line = pane_->go_to_next_mistake();
    if (line && pane_->listing().running_line()) {
        desk_.say(fmt::format("Stop the program to mend {}", line->mistake));
    } else if (line) {
        desk_.keys.press({.key = key::del, .shift = true});
        desk_.keys.paste(
            pane_->listing().read_paste(fmt::format("{} {}", line->number, line->draft)).text);
        desk_.say("Mend it and press Enter: " + line->mistake.substr(line->mistake.find(": ") + 2));
    }
    return line.has_value();
}

void DeskDebugger::paste(std::string_view text) {
    const bool is_read = pane_ && text.size() <= KeyQueue::paste_limit;
    const ProgramListing::Paste read = with_error_context("Not pasted", [&] {
        return is_read ? pane_->listing().read_paste(text)
                       : ProgramListing::Paste{std::string(text)};
    });
    desk_.keys.paste(read.text);
    for (const std::string& notice : read.notices) {
        desk_.notify("The paste: " + notice);
    }
}

void DeskDebugger::refresh(Milliseconds spare) {
    const Clock::time_point now = desk_.surface.now();
    if (pane_ && (is_shown() || pane_->has_mistakes() || spare > time_at_rest) &&
        (has_run_ || pane_->is_stale()) &&
        (spare > time_at_rest || now - refreshed_at_ >= time_between_listings)) {
        pane_->refresh();
        refreshed_at_ = now;
        has_run_ = false;
        desk_.redraw();
    }
}

void DeskDebugger::dress(Scene& scene) const {
    scene.listing = is_shown() ? &*pane_ : nullptr;
    if (pane_ && pane_->has_mistakes()) {
        scene.keys.push_back({host_key::mend, "Shift-F2", "Mend", true});
    }
    if (pane_ && !is_shown()) {
        scene.keys.push_back({host_key::listing, "Shift-F5", "Listing", true});
    }
}

} // namespace fanfold::desk
