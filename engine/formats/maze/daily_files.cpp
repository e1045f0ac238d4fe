#include "engine/formats/maze/daily_files.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/puzzles/maze/player.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <functional>
#include <unordered_map>

namespace fanfold::maze {
namespace {

constexpr int seed_digits = 16;
/// In bytes, only to reserve room.
constexpr std::size_t shortest_run_line = 20;
constexpr std::size_t longest_ascii_run_line = 70;
/// So many names are remembered as they are spelt. More would cost a door its small size.
constexpr std::size_t max_regulars = 1000;
/// Nine digits, so that sums of them stay in range.
constexpr std::uint64_t largest_field = 999'999'999;

/// What follows the day on a line, taken from the left.
class Fields {
public:
    explicit Fields(std::string_view line) : rest_(line) {}

    std::string_view word() {
        const std::string_view taken = rest_.substr(0, rest_.find(' '));
        rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(' ', taken.size())));
        return taken;
    }

    /// The quotes show that the line was not cut short.
    std::string_view name() const {
        const bool is_whole = rest_.starts_with('"') && rest_.find('"', 1) + 1 == rest_.size();
        return is_whole ? rest_.substr(1, rest_.size() - 2) : "";
    }

    bool at_end() const { return rest_.empty(); }

private:
    std::string_view rest_;
};

std::optional<std::uint64_t> unsigned_in(std::string_view word, int base) {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value, base);
    return error == std::errc() && end == word.data() + word.size() ? std::optional(value)
                                                                    : std::nullopt;
}

/// -1 if it is none.
int number_in(std::string_view word) {
    const std::optional<std::uint64_t> value = unsigned_in(word, 10);
    return value && *value <= largest_field ? static_cast<int>(*value) : -1;
}

/// Gives each line to `take`, which says whether it made sense. Returns the damage.
std::string read_dated_lines(ByteView bytes, const std::function<bool(Day, Fields&)>& take) {
    bytes = without_byte_order_mark(bytes);
    bytes.remove_suffix(bytes.ends_with('\x1A') ? 1 : 0);
    const char line_end = bytes.find('\n') == ByteView::npos ? '\r' : '\n';
    int first_bad = 0;
    std::size_t bad_lines = 0;
    for (int number = 1; !bytes.empty(); ++number) {
        const std::size_t end = std::min(bytes.size() - 1, bytes.find(line_end));
        const std::string_view line = trim(bytes.substr(0, end + 1));
        bytes.remove_prefix(end + 1);
        if (line.empty() || line.front() == ';') {
            continue;
        }
        Fields fields(line);
        if (const std::optional<Day> day = parse_day(fields.word()); !day || !take(*day, fields)) {
            first_bad = bad_lines++ == 0 ? number : first_bad;
        }
    }
    if (bad_lines == 0) {
        return "";
    }
    return fmt::format("line {} makes no sense{}", first_bad,
                       bad_lines > 1 ? fmt::format(", nor do {} more", bad_lines - 1) : "");
}

std::optional<DailyRun> run_in(Day day, Fields& fields) {
    using enum DailyRun::State;
    DailyRun run{.day = day, .streak = number_in(fields.word())};
    const std::string_view result = fields.word();
    if (result == "started" || result == "left") {
        run.state = result == "left" ? Left : Started;
    } else {
        run.state = Finished;
        run.moves = number_in(result);
        run.time = std::chrono::milliseconds(number_in(fields.word()));
    }
    const bool is_sound =
        run.streak > 0 && (run.state != Finished || (run.moves > 0 && run.time.count() >= 0));
    return is_sound ? std::optional(run) : std::nullopt;
}

} // namespace

Salvaged<DailyTable> read_daily_table(ByteView bytes, Month month) {
    require_size_within(bytes.size(), daily_table_limit, "a month's table");
    Salvaged<DailyTable> read;
    DailyTable& table = read.value;
    const Day first(month / 1);
    const Day last(month / std::chrono::last);
    table.reserve(bytes.size() / shortest_run_line + 1);
    // Comparing names outside ASCII is slow, and a regular caller's comes up each day.
    std::unordered_map<std::string_view, DailyTable::Player> regulars;
    read.damage = read_dated_lines(bytes, [&](Day day, Fields& fields) {
        const std::optional<DailyRun> run = run_in(day, fields);
        if (!run || day < first || day > last) {
            return false;
        }
        const std::string_view name = fields.name();
        const auto regular = regulars.find(name);
        const auto player = regular != regulars.end() ? regular->second : table.enrol(name);
        if (regular == regulars.end() && regulars.size() < max_regulars) {
            regulars.emplace(name, player);
        }
        return !table.name_of(player).empty() && table.add(player, *run);
    });
    return read;
}

Bytes write_daily_table(const DailyTable& table) {
    Bytes bytes = "; MAZED! daily runs: day, streak, moves and milliseconds, player\n";
    // Room that is never used costs nothing, but growing leaves copies behind.
    bytes.reserve((table.entries().size() + 1) * longest_ascii_run_line);
    for (const auto& [run, player, earlier] : table.entries()) {
        const auto time = std::min<std::int64_t>(run.time.count(), largest_field);
        bytes += fmt::format("{} {} {} \"{}\"\n", iso_text(run.day),
                             std::min<int>(run.streak, largest_field),
                             run.state == DailyRun::State::Finished
                                 ? fmt::format("{} {}", run.moves, time)
                                 : (run.state == DailyRun::State::Left ? "left" : "started"),
                             table.name_of(player));
    }
    return bytes;
}

Salvaged<std::vector<DailySeed>> read_daily_seeds(ByteView bytes) {
    require_size_within(bytes.size(), daily_seeds_limit, "a file of daily seeds");
    Salvaged<std::vector<DailySeed>> read;
    read.damage = read_dated_lines(bytes, [&](Day day, Fields& fields) {
        const std::string_view digits = fields.word();
        const std::optional<std::uint64_t> seed = unsigned_in(digits, 16);
        const bool is_sound = seed && digits.size() == seed_digits && fields.at_end();
        if (is_sound) {
            read.value.push_back({day, *seed});
        }
        return is_sound;
    });
    return read;
}

Bytes write_daily_seeds(const std::vector<DailySeed>& seeds) {
    Bytes bytes = "; MAZED! daily seeds: keep this file from the callers\n";
    for (const auto& [day, seed] : seeds) {
        bytes += fmt::format("{} {:0{}x}\n", iso_text(day), seed, seed_digits);
    }
    return bytes;
}

Salvaged<std::vector<PlayCount>> read_play_counts(ByteView bytes) {
    require_size_within(bytes.size(), play_counts_limit, "a count of plays");
    Salvaged<std::vector<PlayCount>> read;
    read.damage = read_dated_lines(bytes, [&](Day day, Fields& fields) {
        PlayCount count{day, number_in(fields.word()), clean_name(fields.name())};
        const bool is_sound = count.plays >= 0 && !count.name.empty();
        if (is_sound) {
            read.value.push_back(std::move(count));
        }
        return is_sound;
    });
    return read;
}

Bytes write_play_counts(const std::vector<PlayCount>& counts) {
    Bytes bytes = "; MAZED! plays: day, plays, player\n";
    for (const auto& [day, plays, name] : counts) {
        bytes += fmt::format("{} {} \"{}\"\n", iso_text(day), plays, name);
    }
    return bytes;
}

} // namespace fanfold::maze
