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

private:
    Notify tell_;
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

std::size_t count_screens(std::span<const RecordedStep> steps) {
    return std::ranges::count_if(steps,
                                 [](const RecordedStep& step) { return !step.rows.empty(); });
}

} // namespace

RunConfig as_recorded(const RunConfig& config, const Recording& recording) {
    RunConfig merged = config.with(recording.header);
    merged.seed = merged.seed.value_or(1);
    if (merged.program->reads_clock) {
        merged.date = merged.date.value_or(default_script_day);
    }
    return merged;
}

Replayed replay(const RunConfig& config, const Recording& recording, const Environment& environment,
                const ReplayConsole& console) {
    const bool comparing = config.compare.has_value();
    const bool printing = config.replay.has_value();
    const std::string path = config.compare.value_or(config.replay.value_or(""));
    if (comparing && count_screens(recording.steps) == 0) {
        throw Error("{}: it has keys but no screens to compare; --replay makes them", path);
    }
    Run run(with_error_context(path, [&] { return as_recorded(config, recording); }), environment);
    console.print(printing ? format_header(run.header()) : "");
    bool differs = false;
    std::size_t steps_seen = 0;
    ReplayHost host(recording, console.tell, [&](std::size_t index, const Screen& screen) {
        const RecordedStep& step = recording.steps[index];
        steps_seen = index + 1;
        if (printing) {
            console.print(printable(format_step(step.cues, rows_of(screen))));
        } else if (comparing && !step.rows.empty() && step.rows != rows_of(screen)) {
            differs = true;
            console.tell(fmt::format("{}: line {}: the screen differs after keys: {}", path,
                                     step.line, format_keys(step.cues)));
            console.print(printable(side_by_side(step.rows, rows_of(screen))));
        }
        return !differs;
    });
    run.play(host);
    host.finish();

    differs |= host.ran_away;
    const auto unseen = std::span(recording.steps).subspan(steps_seen);
    if (comparing && !differs && count_screens(unseen) > 0) {
        differs = true;
        console.tell(fmt::format("{}: line {}: the program ended before these keys", path,
                                 unseen.front().line));
    } else if (comparing && !differs) {
        console.tell(
            fmt::format("{}: {} matched", path, counted(count_screens(recording.steps), "screen")));
    }
    if (const std::string& version = recording.header.version;
        comparing && differs && !recording.header.program.empty() && version != FANFOLD_VERSION) {
        console.tell(
            fmt::format("{0} was made by {1}, whose screens may differ. To record it afresh:\n"
                        "  fanfold --replay {0} >new.rec",
                        path, version.empty() ? "a Fanfold before 2.0.0" : "Fanfold " + version));
    }
    return {!differs && !run.spooler().has_failed(), host.screen()};
}

} // namespace fanfold
