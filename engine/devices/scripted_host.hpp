#pragma once

#include "engine/devices/host.hpp"

#include <functional>
#include <vector>

namespace fanfold {

/// One input of a script.
struct Cue {
    /// Nothing means that the input ends here.
    std::optional<Event> event;
    /// Set if it came while the program was busy: how many polls found nothing first.
    std::optional<int> empty_polls;

    friend bool operator==(const Cue&, const Cue&) = default;
};

/// Cues, after which the program settles and its screen is looked at.
using Cues = std::vector<Cue>;

/// Presses a script's keys, with no display and no delay.
class ScriptedHost : public Host {
public:
    /// Given the screen after each step. Returning false ends the input.
    using Observer = std::function<bool(std::size_t step, const Screen&)>;

    ScriptedHost(std::vector<Cues> steps, Observer observer);

    void show(const Screen& screen) override { screen_ = screen; }
    bool wants_screen() const override { return false; }
    Event wait() override;
    std::optional<Event> poll() override;
    std::optional<Event> idle(Milliseconds time) override;
    void report_runaway(std::string_view message) override;
    void pause(Milliseconds time) override { time_paused += time; }
    void notify(std::string_view message) override { notices.emplace_back(message); }
    void set_clipboard(std::string_view text) override { clipboard = text; }

    /// Call when the program has ended: observes the step that ended it.
    void finish();
    const std::optional<Screen>& screen() const { return screen_; }

    Milliseconds time_paused{};
    std::vector<std::string> notices;
    std::string clipboard;
    bool ran_away = false;

private:
    const Cue* next_cue() const;
    const Cue& await_cue();
    Event take_cue();
    void end_step();

    std::vector<Cues> steps_;
    Observer observer_;
    std::optional<Screen> screen_;
    std::size_t step_ = 0;
    std::size_t cue_ = 0;
    int empty_polls_ = 0;
};

} // namespace fanfold
