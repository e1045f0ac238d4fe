#include "engine/puzzles/wordsearch/maker/arms.hpp"

#include <algorithm>

namespace fanfold::maker {
namespace {

/// Of the square around a cell, the shape covers half at a straight edge, and a third or so at a
/// right angle.
constexpr int max_percent_around_a_tip = 42;
constexpr int max_words_tried_in_an_arm = 40;

int longer_side(const Mask& mask) {
    return std::max(mask.width(), mask.height());
}

int steps_between(Point a, Point b) {
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

/// Each entry counts the cells above it and to its left.
Matrix<int> running_totals(const Mask& mask) {
    Matrix<int> totals({mask.width() + 1, mask.height() + 1});
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x) {
            totals[{x + 1, y + 1}] = totals[{x, y + 1}] + totals[{x + 1, y}] - totals[{x, y}] +
                                     (mask[{x, y}] != 0 ? 1 : 0);
        }
    }
    return totals;
}

/// The cells so near a tip that a word in one of them has reached it.
std::vector<Point> cells_around(Point tip, const Mask& mask) {
    const int reach = std::clamp(longer_side(mask) / 10, 1, 5);
    std::vector<Point> cells;
    for (int y = tip.y - reach; y <= tip.y + reach; ++y) {
        for (int x = tip.x - reach; x <= tip.x + reach; ++x) {
            if (mask.contains({x, y}) && mask[{x, y}] != 0) {
                cells.push_back({x, y});
            }
        }
    }
    return cells;
}

class ArmFiller {
public:
    ArmFiller(Board& board, Random& random) : board_(board), random_(random) {
        for (const Point tip : board.tips()) {
            arms_.push_back(cells_around(tip, board.mask()));
        }
    }

    void run() {
        const int word_count = board_.lexicon().word_count();
        for (std::vector<Point>& arm : arms_) {
            random_.shuffle(arm);
            const int first = random_.below(word_count);
            for (int tried = 0;
                 tried < std::min(word_count, max_words_tried_in_an_arm) && !is_reached(arm);
                 ++tried) {
                try_moving((first + tried) % word_count, arm);
            }
        }
    }

private:
    bool is_reached(const std::vector<Point>& arm) const {
        return std::ranges::any_of(
            arm, [&](Point at) { return !board_.is_spare(board_.numbers().cell(at)); });
    }

    auto reached_count() const {
        return std::ranges::count_if(arms_, [&](const auto& arm) { return is_reached(arm); });
    }

    /// A word stays where it is if another arm needs it.
    void try_moving(int word, const std::vector<Point>& arm) {
        const Spot before = board_.spot_of(word);
        const auto reached = reached_count();
        board_.lift(word);
        if (reached_count() < reached || !place_in(word, arm, before.direction)) {
            board_.place(word, before);
        }
    }

    bool place_in(int word, const std::vector<Point>& arm, Direction before) {
        std::array directions = all_directions;
        random_.shuffle(directions);
        const DirectionSet possible = board_.directions_for(word);
        const int span = board_.lexicon().words[word].length() - 1;
        for (const Direction direction : directions) {
            if (!possible.has(direction) ||
                board_.words_running(direction) > board_.words_running(before)) {
                continue;
            }
            const Point along = step(all_directions[axis_of(direction)]);
            for (const Point end : arm) {
                if (place_from(word, end, direction) ||
                    place_from(word, end - along * span, direction)) {
                    return true;
                }
            }
        }
        return false;
    }

    bool place_from(int word, Point lowest, Direction direction) {
        if (!board_.mask().contains(lowest)) {
            return false;
        }
        const Spot spot{board_.numbers().cell(lowest), direction};
        if (!board_.fits(word, spot)) {
            return false;
        }
        board_.place(word, spot);
        if (board_.has_stray_touching(word)) {
            board_.lift(word);
        }
        return static_cast<bool>(board_.spot_of(word));
    }

    Board& board_;
    Random& random_;
    std::vector<std::vector<Point>> arms_;
};

} // namespace

std::vector<Point> tips_of(const Mask& mask) {
    if (std::ranges::find(mask.values(), 0) == mask.values().end()) {
        return {};
    }
    const Matrix<int> totals = running_totals(mask);
    const int radius = std::max(2, std::min(mask.width(), mask.height()) / 6);
    const int side = 2 * radius + 1;
    std::vector<std::pair<int, Point>> corners;
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x) {
            const Rect around = Rect{x - radius, y - radius, side, side}.clipped_to(
                {0, 0, mask.width(), mask.height()});
            const int covered = totals[{around.right(), around.bottom()}] -
                                totals[{around.x, around.bottom()}] -
                                totals[{around.right(), around.y}] + totals[around.origin()];
            if (mask[{x, y}] != 0 && covered * 100 <= max_percent_around_a_tip * side * side) {
                corners.push_back({covered, {x, y}});
            }
        }
    }
    std::ranges::stable_sort(corners, {}, &std::pair<int, Point>::first);
    // One tip stands for all the corners near it.
    const int spacing = std::max(2, longer_side(mask) / 4);
    std::vector<Point> tips;
    for (const auto& corner : corners) {
        if (std::ranges::all_of(
                tips, [&](Point tip) { return steps_between(tip, corner.second) > spacing; })) {
            tips.push_back(corner.second);
        }
    }
    return tips;
}

void reach_into_arms(Board& board, Random& random) {
    ArmFiller(board, random).run();
}

} // namespace fanfold::maker
