#include "frontends/common/recording/replay.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/devices/wall_clock.hpp"
#include "engine/formats/recording/key_names.hpp"

#include <utility>

namespace fanfold {
namespace {

class ReplayHost : public ScriptedHost {
public:
    ReplayHost(const Recording& recording, Notify tell, Observer observer)
        : ScriptedHost(recording.script(), std::move(observer)), tell_(std::move(tell)) {}
    void notify(std::string_view message) override { tell_(message); }

    void show_listing(const ProgramListing* listing) override {
        has_come_to_basic_ = listing != nullptr && has_waited_;
    }
    /// A port that now goes on in BASIC ended there in release 1.0.0, whose recordings may have
    /// spare keys in their last step. The recorded screen shows whether they were ever pressed.
    Event wait() override {
        has_waited_ = true;
        if (std::exchange(has_come_to_basic_, false) && is_last_screen(screen().value())) {
            throw EndOfInput(false);
        }
        return ScriptedHost::wait();
    }

    std::function<bool(const Screen&)> is_last_screen;

private:
    Notify tell_;
    bool has_waited_ = false;
    bool has_come_to_basic_ = false;
};

/// A row's cells, or its marks, with their bars.
std::string half_of(const ScreenRows& rows, std::size_t y, bool marks) {
    const std::u32string row = to_utf32(y < rows.size() ? rows[y] : "");
    return to_utf8(marks ? row.substr(row.size() / 2) : row.substr(0, row.size() / 2 + 1));
}

std::string side_by_side(const ScreenRows& recorded, const ScreenRows& got) {
    const std::size_t width = to_utf32(recorded.front()).size() / 2 + 1;
    std::string text = fmt::format("{:{}}   this run\n", "recorded", width);
    for (std::size_t y = 0; y < std::max(recorded.size(), got.size()); ++y) {
        for (const bool marks : {false, true}) {
            const std::string left = half_of(recorded, y, marks);
            const std::string right = half_of(got, y, marks);
            if (!marks || left != right) {
                text += fmt::format("{:{}} {} {}\n", left, width, left == right ? ' ' : '!', right);
            }
        }
    }
    return text;
}

bool matches(const ScreenRows& recorded, const Screen& screen, const Program& program) {
    return recorded == rows_of(screen) || (program.as_first_released != nullptr &&
                                           recorded == rows_of(program.as_first_released(screen)));
}

std::size_t count_screens(std::span<const RecordedStep> steps) {
    return std::ranges::count_if(steps,
                                 [](const RecordedStep& step) { return !step.rows.empty(); });
}

} // namespace

RunRequest as_recorded(const RunRequest& request, const Recording& recording) {
    RunRequest merged = request.with(recording.header);
    merged.arguments.options.emplace("seed", "1");
    // Screens with no date come from release 1.0.0, which had no clock.
    if (merged.program->reads_clock && merged.date.empty() && count_screens(recording.steps) == 0) {
        merged.date = iso_text(usual_script_day);
    }
    return merged;
}

Replayed replay(const RunRequest& request, const Recording& recording, const Equipment& equipment,
                const ReplayConsole& console) {
    const bool comparing = request.arguments.has("compare");
    const bool printing = request.arguments.has("replay");
    const std::string path = request.arguments.text(comparing ? "compare" : "replay");
    if (comparing && count_screens(recording.steps) == 0) {
        throw Error("{}: it has keys but no screens to compare; --replay makes them", path);
    }
    Run run(in_place(path, [&] { return as_recorded(request, recording); }), equipment,
            console.tell);

    console.print(printing ? format_header(run.header()) : "");
    bool differs = false;
    std::size_t steps_seen = 0;
    ReplayHost host(recording, console.tell, [&](std::size_t index, const Screen& screen) {
        const RecordedStep& step = recording.steps[index];
        steps_seen = index + 1;
        if (printing) {
            console.print(printable(format_step(step.cues, rows_of(screen))));
        } else if (comparing && !step.rows.empty() && !matches(step.rows, screen, run.program())) {
            differs = true;
            console.tell(fmt::format("{}: line {}: the screen differs after keys: {}", path,
                                     step.line, format_keys(step.cues)));
            console.print(printable(side_by_side(step.rows, rows_of(screen))));
        }
        return !differs;
    });
    host.is_last_screen = [&](const Screen& screen) {
        return steps_seen + 1 == recording.steps.size() &&
               recording.steps.back().rows == rows_of(screen);
    };
    run.play(host);
    host.finish();

    differs |= host.was_overworked;
    const auto unseen = std::span(recording.steps).subspan(steps_seen);
    if (comparing && !differs && count_screens(unseen) > 0) {
        differs = true;
        console.tell(fmt::format("{}: line {}: the program ended before these keys", path,
                                 unseen.front().line));
    } else if (comparing && !differs) {
        console.tell(
            fmt::format("{}: {} matched", path, counted(count_screens(recording.steps), "screen")));
    }
    return {!differs && !run.spooler().has_failed(), host.screen()};
}

} // namespace fanfold
