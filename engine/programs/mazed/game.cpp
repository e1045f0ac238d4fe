#include "engine/programs/mazed/game.hpp"

#include "engine/programs/mazed/keys.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace fanfold::mazed {
namespace {

constexpr Point maze_origin = maze_area.origin();
constexpr Point counter_at{72, 0};

/// The light goes this many steps along the passages, and never through a wall.
constexpr int lantern_reach = 6;
constexpr Cell ghost_cell{U'Ω', bright};

/// The squares of floor that the lantern lights, and the walls around them.
Matrix<std::uint8_t> lit_from(const maze::Maze& maze, Point lantern) {
    const Matrix<int> distances = maze::distances_from(maze, lantern, lantern_reach);
    Matrix<std::uint8_t> lit(maze::maze_size);
    for (int y = lantern.y - lantern_reach; y <= lantern.y + lantern_reach; ++y) {
        for (Point at{lantern.x - lantern_reach, y}; at.x <= lantern.x + lantern_reach; ++at.x) {
            if (maze.is_floor(at) && distances[at] != maze::unreachable) {
                lit.fill({at.x - 1, at.y - 1, 3, 3}, 1);
            }
        }
    }
    return lit;
}

class Playfield {
public:
    Playfield(dos::Bios& bios, const maze::Maze& maze, const Briefing& briefing, Aids& aids)
        : bios_(bios), maze_(maze), briefing_(briefing), theme_(theme_of(briefing.title)),
          aids_(aids),
          ghost_route_(briefing.ghost ? route_of(*briefing.ghost, maze) : maze::Route()),
          at_(maze.entrance) {}

    void play(Walk& walk) {
        draw();
        while (true) {
            place_runners(walk.moves);
            if (walk.is_out || walk.moves == move_limit) {
                return;
            }
            const Event event = bios_.wait_keyboard();
            if (event.is_ctrl('c') || (is_quit(event) && means_to_leave())) {
                return;
            }
            if (const std::optional<Point> step = step_of(event)) {
                take(*step, walk);
            } else if (!briefing_.is_1991 && !event.held && switch_aids(event)) {
                draw();
            }
        }
    }

private:
    bool means_to_leave() {
        if (!briefing_.is_only_chance) {
            return true;
        }
        const Screen playing = bios_.screen();
        bios_.screen().buttons.clear();
        bios_.screen().fill({0, last_row, bios_.screen().size().width, 1}, {' ', plain});
        centre_marked(bios_, last_row,
                      "Give up today's run?   {Y} leaves   {Any other key} goes on");
        const Event answer = fresh_key(bios_);
        bios_.screen() = playing;
        return is_letter(answer, 'Y') || answer.is_ctrl('c');
    }

    void take(Point step, Walk& walk) {
        if (!maze_.is_floor(at_ + step)) {
            return;
        }
        const Point from = std::exchange(at_, at_ + step);
        trodden_[from] = 1;
        if (aids_.lantern) {
            draw_maze();
        } else {
            draw_floor(from);
            if (is_racing()) {
                draw_floor(ghost_after(walk.moves));
            }
        }
        static_assert(move_limit <= maze::longest_ghost);
        ++walk.moves;
        walk.letters += maze::letter_of(step);
        walk.is_out = maze_.is_exit(at_);
    }

    bool switch_aids(const Event& event) {
        aids_.lantern ^= is_letter(event, 'L');
        aids_.ghost ^= is_letter(event, 'G');
        return is_letter(event, 'L') || is_letter(event, 'G');
    }

    bool is_racing() const { return aids_.ghost && !ghost_route_.empty(); }

    Point ghost_after(int moves) const {
        return ghost_route_[std::min(moves, maze::moves_of(ghost_route_))];
    }

    /// The player, the trail and the count share an ink, so that a move sends no colour code.
    void place_runners(int moves) {
        if (is_racing()) {
            bios_.put(maze_origin + ghost_after(moves), ghost_cell.glyph, ghost_cell.style);
        }
        bios_.put(maze_origin + at_, '@', gold);
        bios_.write(counter_at, std::to_string(moves), gold);
    }

    void draw() {
        bios_.clear();
        draw_maze();
        for (int y = 0; y < maze::maze_size.height; ++y) {
            if (maze_.is_exit({0, y})) {
                bios_.write({0, maze_origin.y + y}, "EXIT «", bright);
            }
        }
        bios_.write(maze_origin + maze_.entrance + Point{2, 0}, "« IN", bright);

        bios_.write(draw_title_bar(bios_, fmt::format("{:.19}  ", briefing_.title), theme_),
                    briefing_.player, bright);
        bios_.write(counter_at - Point{6, 0}, "Moves", plain);
        bios_.write(bios_.write({1, last_row}, "Best: ", plain), best_of(briefing_),
                    theme_.light());
        write_marked(bios_, {52, last_row}, "{Arrows} or {8 2 4 6}   {Q} quits");
        if (!briefing_.is_1991) {
            draw_aids();
        }
    }

    void draw_aids() {
        write_marked(bios_, {1, time_row}, aids_.lantern ? "{L} lights up" : "{L} lantern");
        if (is_racing()) {
            bios_.put({15, time_row}, ghost_cell.glyph, ghost_cell.style);
            bios_.write({17, time_row},
                        fmt::format("{}, {}", briefing_.ghost->name,
                                    counted(briefing_.ghost->moves(), "move")),
                        plain);
        } else if (briefing_.ghost) {
            write_marked(bios_, {15, time_row}, "{G} ghost");
        }
    }

    /// Lit from above, with a shaded face wherever a wall fronts a passage. A row has one ink and
    /// no background, so that it costs a slow line little more than its width. By the lantern all
    /// has the player's ink, and at the exit the lights come on.
    void draw_maze() {
        const bool is_dark = aids_.lantern && !maze_.is_exit(at_);
        const auto lit = is_dark ? lit_from(maze_, at_) : Matrix<std::uint8_t>(maze::maze_size, 1);
        bios_.screen().fill(maze_area, {' ', plain});
        for (int y = 0; y < maze::maze_size.height; ++y) {
            const Style inner = y + 1 < maze::maze_size.height ? theme_.dark() : theme_.deep();
            const Style wall = y == 0 ? theme_.light() : inner;
            for (Point at{0, y}; at.x < maze::maze_size.width; ++at.x) {
                if (lit[at] == 0) {
                    continue;
                }
                if (maze_.is_floor(at)) {
                    draw_floor(at);
                } else {
                    const bool is_shaded = is_dark || maze_.is_floor(at + Point{0, 1});
                    bios_.put(maze_origin + at, is_shaded ? U'▓' : U'█', is_dark ? gold : wall);
                }
            }
        }
    }

    void draw_floor(Point at) {
        bios_.put(maze_origin + at, trodden_[at] != 0 ? U'·' : U' ',
                  trodden_[at] != 0 ? gold : plain);
    }

    dos::Bios& bios_;
    const maze::Maze& maze_;
    const Briefing& briefing_;
    const Theme& theme_;
    Aids& aids_;
    maze::Route ghost_route_;
    Matrix<std::uint8_t> trodden_{maze::maze_size};
    Point at_;
};

} // namespace

void play(dos::Bios& bios, const maze::Maze& maze, const Briefing& briefing, Aids& aids,
          Walk& walk) {
    Playfield(bios, maze, briefing, aids).play(walk);
}

std::string best_of(const Briefing& briefing) {
    if (const std::optional<maze::Score>& best = briefing.standings.best) {
        return fmt::format("{}, {}", best->name, counted(best->moves, "move"));
    }
    return briefing.is_1991 ? "nobody yet" : "no record yet";
}

} // namespace fanfold::mazed
