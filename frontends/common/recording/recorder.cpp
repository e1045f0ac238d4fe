#include "frontends/common/recording/recorder.hpp"

#include <utility>

namespace fanfold {
namespace {

/// A typed letter changes its own cell, the cursor's and perhaps a count. More is a new screen.
constexpr int cells_in_an_echo = 6;
/// So that a long run of moves still has a screen to compare now and then.
constexpr std::size_t max_cues_a_step = 200;

int cells_changed(const Screen& before, const Screen& after) {
    return before.size() != after.size() ? after.size().area()
                                         : static_cast<int>(after.differences_from(before).size());
}

} // namespace

void Recorder::show(const Screen& screen) {
    screen_ = screen;
    next().show(screen);
}

Event Recorder::wait() {
    // A replay would give a key with no count to the idle loop that came before this wait.
    const bool has_idled = settled_;
    settle();
    const Event event = next().wait();
    cues_.push_back({event, has_idled ? std::optional(empty_polls_) : std::nullopt});
    empty_polls_ = 0;
    settled_ = false;
    return event;
}

std::optional<Event> Recorder::poll() {
    // The opening step has no keys, so these wait for the first prompt.
    if (cues_.empty() && !takes_early_keys_) {
        return std::nullopt;
    }
    return look([this] { return next().poll(); });
}

std::optional<Event> Recorder::idle(Milliseconds time) {
    settle();
    return look([&] { return next().idle(time); });
}

void Recorder::report_key_details() {
    takes_early_keys_ = true;
    next().report_key_details();
}

std::string Recorder::finish() {
    if (!cues_.empty() || steps_.empty()) {
        end_step();
    }
    return std::move(steps_);
}

std::optional<Event> Recorder::look(const std::function<std::optional<Event>()>& ask) {
    try {
        const std::optional<Event> event = ask();
        if (event) {
            cues_.push_back({event, empty_polls_});
            settled_ = false;
        }
        empty_polls_ = event ? 0 : empty_polls_ + 1;
        return event;
    } catch (const EndOfInput&) {
        cues_.push_back({std::nullopt, empty_polls_});
        throw;
    }
}

/// A replay ends a step only at the first wait after its last key, and counts polls from there.
void Recorder::settle() {
    if (std::exchange(settled_, true)) {
        return;
    }
    if (!continues_step()) {
        end_step();
        empty_polls_ = 0;
    }
    at_last_wait_ = screen_;
}

/// A word being typed is one step, not a screen for each letter.
bool Recorder::continues_step() const {
    return at_last_wait_ && !cues_.empty() && cues_.size() < max_cues_a_step &&
           cues_.back().event->key != key::enter &&
           cells_changed(*at_last_wait_, *screen_) <= cells_in_an_echo;
}

void Recorder::end_step() {
    // A very long run goes on as keys alone, and so stays small enough to be read back.
    const bool has_room = screen_ && steps_.size() < recording_size_limit / 2;
    steps_ += format_step(std::exchange(cues_, {}), has_room ? rows_of(*screen_) : ScreenRows());
}

} // namespace fanfold
