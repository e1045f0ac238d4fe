#include "engine/devices/scripted_host.hpp"

namespace fanfold {

ScriptedHost::ScriptedHost(std::vector<Cues> steps, Observer observer)
    : steps_(std::move(steps)), observer_(std::move(observer)) {}

Event ScriptedHost::wait() {
    await_cue();
    return take_cue();
}

std::optional<Event> ScriptedHost::poll() {
    const Cue* cue = next_cue();
    if (cue != nullptr && cue->empty_polls == empty_polls_++) {
        return take_cue();
    }
    return std::nullopt;
}

std::optional<Event> ScriptedHost::idle(Milliseconds /*time*/) {
    return await_cue().empty_polls ? poll() : wait();
}

void ScriptedHost::report_runaway(std::string_view message) {
    if (const Cue* cue = next_cue(); cue == nullptr || !cue->empty_polls) {
        ran_away = true;
        notify(message);
        throw EndOfInput(false);
    }
}

void ScriptedHost::finish() {
    if (step_ < steps_.size()) {
        end_step();
    }
    step_ = steps_.size();
}

const Cue* ScriptedHost::next_cue() const {
    return step_ < steps_.size() && cue_ < steps_[step_].size() ? &steps_[step_][cue_] : nullptr;
}

const Cue& ScriptedHost::await_cue() {
    while (next_cue() == nullptr) {
        if (step_ == steps_.size()) {
            throw EndOfInput(false);
        }
        end_step();
    }
    return *next_cue();
}

Event ScriptedHost::take_cue() {
    const Cue& cue = steps_[step_][cue_++];
    empty_polls_ = 0;
    if (!cue.event) {
        throw EndOfInput(false);
    }
    Event event = *cue.event;
    if (event.is_mouse() && screen_) {
        event.cell.x = std::min(event.cell.x, screen_->size().width - 1);
        event.cell.y = std::min(event.cell.y, screen_->size().height - 1);
    }
    return event;
}

void ScriptedHost::end_step() {
    const bool go_on = !screen_ || observer_(step_, *screen_);
    step_ = go_on ? step_ + 1 : steps_.size();
    cue_ = 0;
}

} // namespace fanfold
