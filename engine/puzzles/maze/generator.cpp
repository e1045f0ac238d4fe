#include "engine/puzzles/maze/generator.hpp"

#include "engine/base/error.hpp"
#include "engine/base/random.hpp"
#include "engine/puzzles/maze/survey.hpp"

#include <optional>

namespace fanfold::maze {
namespace {

/// In moves. A shorter loop would be seen through at a glance.
constexpr int shortest_loop = 24;
/// One passage in this many is abandoned early, which makes forks.
constexpr int branching = 14;

/// Digs one maze out of solid wall, as a lattice of rooms and the doors between them.
class Digger {
public:
    Digger(const Difficulty& difficulty, Random& random)
        : difficulty_(difficulty), random_(random),
          pitch_(difficulty.corridor_width + difficulty.wall_width),
          rooms_{(maze_size.width - difficulty.wall_width) / pitch_, (maze_size.height - 1) / 2},
          margin_((maze_size.width - rooms_.width * pitch_ + difficulty.wall_width) / 2) {}

    /// Nothing if the route leaves the loops no room to shorten it.
    std::optional<Maze> dig() {
        dig_tree();
        const Rect first = area_of({rooms_.width - 1, random_.below(rooms_.height)});
        const Rect last = area_of({0, random_.below(rooms_.height)});
        maze_.squares.fill({first.x, first.y, maze_size.width, 1}, Square::Floor);
        maze_.squares.fill({0, last.y, last.x, 1}, Square::Floor);
        maze_.entrance = {maze_size.width - 1, first.y};
        if (moves_of(shortest_route(maze_)) < difficulty_.moves.max) {
            return std::nullopt;
        }
        dig_loops();
        return maze_;
    }

private:
    struct Door {
        Point from;
        Point to;
    };

    Rect area_of(Point room) const {
        return {margin_ + room.x * pitch_, 1 + room.y * 2, difficulty_.corridor_width, 1};
    }

    void open(Maze& maze, Door door) const {
        const Rect a =
            area_of({std::min(door.from.x, door.to.x), std::min(door.from.y, door.to.y)});
        const Rect b =
            area_of({std::max(door.from.x, door.to.x), std::max(door.from.y, door.to.y)});
        maze.squares.fill({a.x, a.y, b.right() - a.x, b.bottom() - a.y}, Square::Floor);
    }

    /// The growing-tree method, which leaves exactly one way between any two rooms.
    void dig_tree() {
        std::vector<Point> active{{random_.below(rooms_.width), random_.below(rooms_.height)}};
        while (!active.empty()) {
            if (random_.below(branching) == 0) {
                std::swap(active[random_.below(static_cast<int>(active.size()))], active.back());
            }
            const Point room = active.back();
            std::vector<Point> undug;
            for (const Point step : steps) {
                if (rooms_.contains(room + step) &&
                    !maze_.is_floor(area_of(room + step).origin())) {
                    undug.push_back(room + step);
                }
            }
            if (undug.empty()) {
                active.pop_back();
            } else {
                active.push_back(random_.pick(undug));
                open(maze_, {room, active.back()});
            }
        }
    }

    void dig_loops() {
        std::vector<Door> doors;
        for (int y = 0; y < rooms_.height; ++y) {
            for (int x = 0; x < rooms_.width; ++x) {
                for (const Point to : {Point{x + 1, y}, Point{x, y + 1}}) {
                    if (rooms_.contains(to)) {
                        doors.push_back({{x, y}, to});
                    }
                }
            }
        }
        random_.shuffle(doors);
        for (int loops = 0; loops < difficulty_.loops && !doors.empty(); doors.pop_back()) {
            loops += try_loop(doors.back()) ? 1 : 0;
        }
    }

    bool try_loop(Door door) {
        const Point from = area_of(door.from).origin();
        if (distances_from(maze_, from, shortest_loop - 1)[area_of(door.to).origin()] !=
            unreachable) {
            return false;
        }
        Maze opened = maze_;
        open(opened, door);
        if (moves_of(shortest_route(opened)) < difficulty_.moves.min) {
            return false;
        }
        maze_ = std::move(opened);
        return true;
    }

    const Difficulty& difficulty_;
    Random& random_;
    int pitch_;
    Size rooms_;
    int margin_;
    Maze maze_;
};

bool meets(const Difficulty& difficulty, const Survey& found) {
    return difficulty.moves.contains(found.moves) &&
           difficulty.decisions.contains(found.decisions) && found.loops == difficulty.loops &&
           found.contested * 2 >= found.moves;
}

} // namespace

const Difficulty& difficulty_named(std::string_view name) {
    for (const Difficulty& difficulty : difficulties) {
        if (difficulty.name == name) {
            return difficulty;
        }
    }
    throw UsageError("the difficulty is easy, medium or hard, not {}", name);
}

Maze generate(const Difficulty& difficulty, std::uint64_t seed) {
    Random random(seed);
    while (true) {
        if (std::optional<Maze> maze = Digger(difficulty, random).dig();
            maze && meets(difficulty, survey(*maze))) {
            return std::move(*maze);
        }
    }
}

} // namespace fanfold::maze
