#include "frontends/cli/check/kept_files.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/maze/daily_files.hpp"
#include "engine/formats/maze/score_file.hpp"
#include "frontends/common/desk/preferences.hpp"
#include "frontends/system/text_decoder.hpp"

namespace fanfold::cli {
namespace {

/// The game reads past a bad line, but it is what `check` is for.
template <typename Read>
auto undamaged(const std::string& name, Read read) {
    auto salvaged = in_place(name, read);
    if (!salvaged.damage.empty()) {
        throw Error("{}: {}", name, salvaged.damage);
    }
    return std::move(salvaged.value);
}

} // namespace

std::string describe_scores(const std::string& name, ByteView bytes) {
    const auto scores = in_place(name, [&] { return maze::read_scores(bytes, host_decoder()); });
    std::string text = fmt::format("{}: {} for a maze\n", name, counted(scores.size(), "score"));
    for (const maze::Score& score : scores) {
        text += fmt::format("{:9}  {}\n", score.moves, score.name);
    }
    return text;
}

std::string describe_ghost(const std::string& name, ByteView bytes) {
    const maze::Ghost ghost =
        in_place(name, [&] { return maze::read_ghost(bytes, host_decoder()); });
    return fmt::format("{}: the ghost of {}, who took {}\n", name, ghost.name,
                       counted(ghost.moves(), "move"));
}

std::string describe_play_counts(const std::string& name, ByteView bytes) {
    const auto counts = undamaged(name, [&] { return maze::read_play_counts(bytes); });
    return fmt::format("{}: {} of a caller's plays on a day\n", name,
                       counted(counts.size(), "count"));
}

std::string describe_daily_seeds(const std::string& name, ByteView bytes) {
    const auto seeds = undamaged(name, [&] { return maze::read_daily_seeds(bytes); });
    return fmt::format("{}: the secret seeds of the daily maze, for {}\n", name,
                       counted(seeds.size(), "day"));
}

std::string describe_preferences(const std::string& name, ByteView bytes) {
    const desk::Preferences preferences =
        in_place(name, [&] { return desk::parse_preferences(bytes, host_decoder()); });
    return fmt::format("{}: Fanfold's preferences, which come to these:\n{}", name,
                       format_preferences(preferences));
}

std::string describe_crossword_progress(const std::string& name, ByteView /*bytes*/) {
    return name + ": Crossword's own notes on half-solved puzzles, which check does not read\n";
}

std::optional<Month> month_of_table(const std::string& name) {
    constexpr std::string_view start = "DAILY-";
    constexpr std::string_view example = "2026-12";
    const std::string file = ascii_upper(file_name_of(name));
    if (!file.starts_with(start) || !file.ends_with(".TAB")) {
        return std::nullopt;
    }
    const std::optional<Day> first = parse_day(file.substr(start.size(), example.size()) + "-01");
    return first ? std::optional(month_of(*first)) : std::nullopt;
}

std::string describe_daily_table(const std::string& name, ByteView bytes) {
    const Month month = month_of_table(name).value();
    const maze::DailyTable table =
        undamaged(name, [&] { return maze::read_daily_table(bytes, month); });
    return fmt::format("{}: {} of the daily maze in {}\n", name,
                       counted(table.entries().size(), "run"), iso_text(month));
}

} // namespace fanfold::cli
