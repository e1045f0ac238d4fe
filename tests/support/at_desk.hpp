#pragma once

#include "engine/formats/recording/key_names.hpp"
#include "frontends/cli/desktop_environment.hpp"
#include "frontends/common/desk/program_switcher.hpp"
#include "frontends/common/desk/roms.hpp"
#include "tests/support/paths.hpp"

#include <deque>

// The desk and its programs, on a surface that a test works.
namespace fanfold::test {

/// Gives one input each time that the desk really waits, and then closes.
class FakeSurface : public desk::Surface {
public:
    desk::Clock::time_point now() const override { return desk::Clock::now(); }
    void present(const desk::Scene& scene) override {
        title = scene.title;
        text = scene.screen.text();
        look = scene.look;
        status = scene.message;
        pair = scene.pair != nullptr ? scene.pair->verdict + '\n' + scene.pair->detail : "";
        paper = scene.paper != nullptr ? paper_text(scene.paper->feed.paper()) : "";
    }
    std::optional<desk::Input> next_input(Milliseconds time) override {
        if (!burst.empty() && looks_before_burst-- <= 0) {
            const Event event = burst.front();
            burst.pop_front();
            return event;
        }
        if (time < Milliseconds(17)) {
            return std::nullopt;
        }
        while (inputs.empty() && !steps.empty()) {
            if (is_left_alone && time < std::chrono::minutes(1)) {
                return std::nullopt;
            }
            is_left_alone = false;
            const std::function<void()> step = steps.front();
            steps.pop_front();
            step();
        }
        if (inputs.empty()) {
            return desk::Close{};
        }
        const desk::Input input = inputs.front();
        inputs.pop_front();
        return input;
    }
    void play(Sound /*sound*/) override { ++sounds; }
    void log(std::string_view message) override { messages.append(message) += '\n'; }
    void set_clipboard(std::string_view copied) override { board = copied; }
    std::string clipboard() override { return board; }
    void toggle_full_screen() override {}

    std::deque<desk::Input> inputs;
    /// Each is taken when the inputs have run out, and may add to them.
    std::deque<std::function<void()>> steps;
    /// These come whether or not the desk waits.
    std::deque<Event> burst;
    int looks_before_burst = 0;
    /// The next step waits until the desk has nothing more to do.
    bool is_left_alone = false;
    std::string title;
    std::string paper;
    std::string status;
    /// The words over two papers.
    std::string pair;
    std::string text;
    std::string messages;
    std::string board;
    display::Look look;
    int sounds = 0;
};

struct AtDesk {
    AtDesk() { setenv("XDG_CONFIG_HOME", folder.path().c_str(), 1); }

    void add(std::string_view keys) {
        for (const Cue& cue : parse_keys(keys)) {
            surface.inputs.emplace_back(*cue.event);
        }
    }
    void add_host_key(int number) { surface.inputs.emplace_back(Event{key::function(number)}); }
    void sit(std::string_view program) {
        desk::Desk desk(surface, fonts, environment, {.period_pace = false});
        std::optional<Run> first;
        if (!program.empty()) {
            first.emplace(RunConfig(program_named(program), arguments), environment);
        }
        desk::ProgramSwitcher(desk, arguments).go(first ? &*first : nullptr);
    }

    desk::Preferences user_preferences() const {
        return desk::load_preferences(*environment.configuration());
    }
    display::Fonts user_fonts() const {
        display::Fonts kept;
        desk::use_kept_roms(*environment.configuration(), kept);
        return kept;
    }

    TempFolder folder;
    Arguments arguments{.options = {{"disk", folder / "disk"}, {"seed", "1"}}};
    Environment environment = cli::desktop_environment(folder / "disk");
    display::Fonts fonts;
    FakeSurface surface;
};

} // namespace fanfold::test
