#include "engine/programs/mazed/visit.hpp"

#include "engine/base/unicode.hpp"
#include "engine/devices/wall_clock.hpp"
#include "engine/programs/mazed/keys.hpp"
#include "engine/programs/mazed/name_field.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fanfold::mazed {
namespace {

constexpr std::string_view name_file = "player.txt";
constexpr Rect message_area{9, 11, 62, 8};
/// 120 words a minute, so that a pasted route is no quicker than a fast typist.
constexpr Milliseconds min_time_per_move{100};

/// With the zone, which tells apart the two hours that daylight saving gives one name.
std::string stamp_of(const LocalTime& now) {
    const std::chrono::hh_mm_ss time(now.time - now.day());
    const std::chrono::hh_mm_ss zone(now.ahead_of_utc);
    return fmt::format("{} {:02}:{:02}:{:02} {}{:02}{:02}", iso_text(now.day()),
                       time.hours().count(), time.minutes().count(), time.seconds().count(),
                       zone.is_negative() ? '-' : '+', zone.hours().count(),
                       zone.minutes().count());
}

std::string figures_of(const Walk& walk) {
    return fmt::format("{}, {}", counted(walk.moves, "move"), stopwatch_text(walk.time));
}

} // namespace

Visit::Visit(Session& in, const PlayOptions& chosen, const HouseRules& rules)
    : session(in), bios(in.host, chosen.mono), player(maze::clean_name(chosen.player)),
      aids{.lantern = chosen.lantern},
      daily(in, [this](std::string_view notice) { notify(notice); }), rules_(rules) {
    if (rules.plays_a_day) {
        limit_.emplace(in.disk(), *rules.plays_a_day,
                       [this](std::string_view notice) { notify(notice); });
    }
}

Day Visit::today() const {
    return session.environment.clock->now().day();
}

ScoreBook Visit::score_book_of(const MazeFile& file) const {
    return {*file.disk, file.name, session.strict, session.decoder()};
}

Standings Visit::standings_of(const ScoreBook& book) const {
    return is_1991() ? book.standings() : without_dummy(book.standings());
}

Standings Visit::standings_of(const std::string& maze_on_disk) const {
    return standings_of(score_book_of({&session.disk(), maze_on_disk}));
}

Briefing Visit::briefing_for(std::string title) const {
    Briefing briefing{.title = std::move(title), .player = player, .is_1991 = is_1991()};
    if (limit_) {
        briefing.plays_left = limit_->plays_left(today(), player);
    }
    return briefing;
}

/// A tall picture comes a screenful at a time, and its last screen is a full one too.
bool Visit::show_welcome() {
    const Matrix<Cell>& picture = rules_.welcome;
    for (int shown = 0; shown < picture.height(); shown += last_row) {
        const int top = std::max(0, std::min(shown, picture.height() - last_row));
        bios.clear();
        for (int y = 0; y < last_row && top + y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                const Cell& cell = picture[{x, top + y}];
                bios.put({x, y}, cell.glyph, cell.style);
            }
        }
        centre_marked(bios, last_row, "Press {any key}");
        if (is_quit(fresh_key(bios))) {
            return false;
        }
    }
    return true;
}

/// It is only a convenience, so no failure is worth a message.
std::string Visit::last_name() const {
    std::string name;
    if (rules_.own_settings) {
        failure_of(
            [&] { name = rules_.own_settings->read_back(name_file, kibibyte).value_or(""); });
    }
    return maze::clean_name(trim(name));
}

void Visit::remember_name() const {
    if (rules_.own_settings && !player.empty() && player != last_name()) {
        failure_of([&] { rules_.own_settings->write(name_file, player + '\n'); });
    }
}

bool Visit::require_name() {
    if (player.empty()) {
        draw_logo(bios, house_theme());
        draw_panel(bios, message_area, "WHO GOES THERE?", house_theme());
        centre_marked(bios, message_area.y + 5, "Type it and press {ENTER}");
        std::string typed;
        const bool is_entered =
            edit_name(bios, {message_area.x + 10, message_area.y + 3}, house_theme(), typed,
                      last_name(), [this] { return fresh_key(bios); });
        player = is_entered ? typed : "";
        remember_name();
    }
    return !player.empty();
}

bool Visit::may_play() {
    if (!limit_) {
        return true;
    }
    if (!require_name()) {
        return false;
    }
    if (limit_->plays_left(today(), player) > 0) {
        return true;
    }
    log_play("has no play left");
    say("THAT IS ALL FOR TODAY",
        fmt::format("This board allows {} a day.", counted(*rules_.plays_a_day, "play")),
        "Call again tomorrow!");
    return false;
}

bool Visit::spend_play() {
    return !limit_ || limit_->spend(today(), player);
}

void Visit::take_walk(const maze::Maze& maze, const Briefing& briefing, std::string_view logged_as,
                      Walk& walk) {
    log_play(fmt::format("began {}", logged_as));
    const WallClock& clock = *session.environment.clock;
    const Milliseconds start = clock.stopwatch();
    try {
        play(bios, maze, briefing, aids, walk);
    } catch (const EndOfInput&) {
        walk.time = clock.stopwatch() - start;
        log_play(fmt::format("was cut off in {}: {}", logged_as, figures_of(walk)));
        throw;
    }
    walk.time = clock.stopwatch() - start;
    // In a recording the clock stands still.
    if (session.mode == RunMode::Live) {
        walk.time = std::max(walk.time, walk.moves * min_time_per_move);
    }
    if (!walk.is_out && walk.moves == move_limit) {
        log_play(fmt::format("ran out of moves in {}: {}", logged_as, figures_of(walk)));
        say("LOST FOR GOOD", fmt::format("A game ends after {} moves.", move_limit),
            "No score is kept.");
    } else if (!walk.is_out) {
        log_play(fmt::format("quit {}: {}", logged_as, figures_of(walk)));
    }
}

void Visit::log_finish(std::string_view logged_as, const Walk& walk) {
    log_play(fmt::format("finished {}: {}", logged_as, figures_of(walk)));
}

FinishPanel Visit::open_finish_panel(const maze::Maze& maze, const Briefing& briefing,
                                     const Walk& walk) {
    const bool raced = aids.ghost && briefing.ghost;
    return {bios, briefing, walk.moves, maze::moves_of(maze::shortest_route(maze)),
            raced ? std::optional(briefing.ghost->moves()) : std::nullopt};
}

void Visit::say(std::string_view heading, std::string_view first, std::string_view second) {
    draw_logo(bios, house_theme());
    draw_panel(bios, message_area, heading, house_theme());
    bios.centre(message_area.y + 2, first, bright);
    bios.centre(message_area.y + 3, second, plain);
    centre_marked(bios, message_area.y + 5, "Press {any key}");
    fresh_key(bios);
}

void Visit::notify(std::string_view notice) {
    session.host.notify(notice);
    log(fmt::format("! {}", notice));
}

void Visit::log(std::string_view event) {
    if (!rules_.log) {
        return;
    }
    try {
        // A file's name may hold anything.
        rules_.log(printable(fmt::format("{} {}", stamp_of(session.environment.clock->now()),
                                         join(split_lines(event), " "))));
    } catch (const Error& error) {
        session.host.notify(error.what());
    }
}

void Visit::log_play(std::string_view event) {
    log(fmt::format("\"{}\" {}", player, event));
}

} // namespace fanfold::mazed
