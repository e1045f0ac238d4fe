#include "engine/programs/mazed/game.hpp"

#include "engine/programs/mazed/keys.hpp"

#include <fmt/format.h>

namespace fanfold::mazed {
namespace {

constexpr Rect ranking_area{1, 12, 78, 7};
constexpr Point maze_origin{7, 2};
constexpr Point counter_at{72, 0};

std::string best_of(const Standings& standings) {
    return standings.best
               ? fmt::format("{}, {}", standings.best->name, counted(standings.best->moves, "move"))
               : "nobody yet";
}

void draw_ranking(dos::Bios& bios, const Billing& billing, const Theme& theme) {
    const maze::Ranking& ranking = billing.standings.ranking;
    const int rows = ranking_area.height - 2;
    draw_panel(bios, ranking_area, "THE TEN BEST", theme);
    for (int index = 0; index < int{maze::ranking_size}; ++index) {
        Point at = ranking_area.origin() + Point{2 + index / rows * 38, 1 + index % rows};
        at = bios.write(at, fmt::format("{:>2} ", index + 1), theme.light());
        if (index < std::ssize(ranking)) {
            const auto& [name, moves] = ranking[index];
            const std::string figure = fmt::format(" {}", moves);
            bios.write(at, with_leader(name, 33 - static_cast<int>(figure.size())) + figure,
                       maze::is_saved_name_of(name, billing.player) ? gold : plain);
        } else {
            bios.write(at, "-", dim);
        }
    }
}

/// Lit from above, with a shaded face wherever a wall fronts a passage. A row has one ink and no
/// background, so that it costs a slow line little more than its width.
void draw_maze(dos::Bios& bios, const maze::Maze& maze, const Theme& theme) {
    for (int y = 0; y < maze::maze_size.height; ++y) {
        const Style inner = y + 1 < maze::maze_size.height ? theme.dark() : theme.deep();
        const Style wall = y == 0 ? theme.light() : inner;
        for (Point at{0, y}; at.x < maze::maze_size.width; ++at.x) {
            if (!maze.is_floor(at)) {
                bios.put(maze_origin + at, maze.is_floor(at + Point{0, 1}) ? U'▓' : U'█', wall);
            }
        }
        if (maze.is_exit({0, y})) {
            bios.write({0, maze_origin.y + y}, "EXIT «", bright);
        }
    }
    bios.write(maze_origin + maze.entrance + Point{2, 0}, "« IN", bright);
}

void draw_surroundings(dos::Bios& bios, const Billing& billing, const Theme& theme) {
    Point at = bios.write({0, 0}, " MAZED! ", theme.bar());
    at = bios.write(at, "▓▒░ ", theme.deep());
    at = bios.write(at, fmt::format("{:.19}  ", billing.title), theme.light());
    bios.write(at, billing.player, bright);
    bios.write(counter_at - Point{6, 0}, "Moves", plain);
    at = bios.write({1, last_row}, "Best: ", plain);
    bios.write(at, best_of(billing.standings), theme.light());
    write_marked(bios, {52, last_row}, "{Arrows} or {8 2 4 6}   {Q} quits");
}

} // namespace

bool show_opening(dos::Bios& bios, const Billing& billing) {
    const Theme& theme = theme_of(billing.title);
    draw_logo(bios, theme);
    bios.centre(9,
                billing.player.empty()
                    ? fmt::format("Welcome to {:.24}", billing.title)
                    : fmt::format("Welcome to {:.24}, {}", billing.title, billing.player),
                bright);
    if (billing.remark.empty()) {
        bios.centre(10, "BEST player: " + best_of(billing.standings), gold);
    } else {
        bios.centre(10, billing.remark, alarm);
    }
    const bool ranked = !billing.standings.ranking.empty();
    if (ranked) {
        draw_ranking(bios, billing, theme);
    } else {
        draw_panel(bios, {7, 13, 66, 6}, "HOW TO PLAY", theme);
    }
    const int row = ranked ? 20 : 15;
    centre_marked(bios, row, "Go in on the right and out on the left, in the {fewest moves}.");
    centre_marked(bios, row + 1, "{Arrows} or keypad {8 2 4 6} move you. {Q} quits.");
    bios.centre(ranked ? last_row : 21, " Press any key to start ", theme.bar());

    Event event = bios.wait_keyboard();
    while (event.held) {
        event = bios.wait_keyboard();
    }
    return !is_quit(event);
}

std::optional<int> play(dos::Bios& bios, const maze::Maze& maze, const Billing& billing) {
    bios.clear();
    draw_maze(bios, maze, theme_of(billing.title));
    draw_surroundings(bios, billing, theme_of(billing.title));
    Point at = maze.entrance;
    for (int moves = 0;;) {
        // The player, the trail and the count share an ink, so that a move sends no colour code.
        bios.put(maze_origin + at, '@', gold);
        bios.write(counter_at, std::to_string(moves), gold);
        if (maze.is_exit(at)) {
            return moves;
        }
        const Event event = bios.wait_keyboard();
        if (is_quit(event)) {
            return std::nullopt;
        }
        if (const std::optional<Point> step = step_of(event); step && maze.is_floor(at + *step)) {
            bios.put(maze_origin + at, U'·', gold);
            at = at + *step;
            moves = std::min(moves + 1, maze::most_moves);
        }
    }
}

} // namespace fanfold::mazed
