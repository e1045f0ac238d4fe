#include "engine/puzzles/wordsearch/maker/beam.hpp"

#include "engine/puzzles/wordsearch/maker/run_costs.hpp"

#include <algorithm>
#include <unordered_set>

namespace fanfold::maker {
namespace {

// Merit is in the units of RunCosts::cost. docs/performance.md names the lists that these figures
// were tuned on.

// A word is worth more than its cells cost, so that the long ones go in while there is room. One
// that is short fits in a cranny, and is kept for last.
constexpr int worth_per_letter = 157;
constexpr int short_word = 8;
constexpr int shortness_discount = 4; ///< Times the square of the letters that it is short by.
/// Each search values each word a little differently, or all would build much the same grid.
constexpr int whim = 25;
/// And so does each step, which keeps some variety in the beam.
constexpr int jitter = 50;
/// Of each word that no longer fits anywhere.
constexpr int lost_word_cost = 1000;

/// Taking only a few ways on from each grid keeps the beam from filling with near twins.
constexpr int ways_on = 3;

class Beam {
public:
    Beam(Board& board, int width, Random& random)
        : board_(board), lexicon_(board.lexicon()), width_(width), random_(random), costs_(board),
          worths_(worths()) {}

    void build(const std::function<bool()>& give_up) {
        board_.clear();
        std::vector<Step> steps;
        for (int first = 0, end = 1; first < end;
             first = std::exchange(end, static_cast<int>(grids_.size()))) {
            steps.clear();
            for (int grid = first; grid < end && !give_up(); ++grid) {
                show(grid);
                if (grid == 0 || !board_.has_stray_touching(grids_[grid].last.word)) {
                    fullest_ = std::max(fullest_, grid, [&](int a, int b) {
                        return std::tie(grids_[a].letters, grids_[a].score) <
                               std::tie(grids_[b].letters, grids_[b].score);
                    });
                    propose(std::max(ways_on, width_ / (end - first)), steps);
                }
            }
            take_the_best(steps);
        }
        show(fullest_);
    }

private:
    /// One word more in an earlier grid.
    struct Step {
        int from = 0;
        int word = 0;
        Spot spot{};
        int gain = 0;
        int merit = 0;
    };

    /// The grids form a tree, with the empty one as its root.
    struct Grid {
        Step last{};
        int score = 0;
        int letters = 0;
        std::uint64_t fingerprint = 0; ///< The same in whatever order the words went in.
    };

    std::vector<int> worths() {
        std::vector<int> worths;
        for (const Word& word : lexicon_.words) {
            const int lacking = std::max(0, short_word - word.length());
            worths.push_back(word.length() * worth_per_letter -
                             lacking * lacking * shortness_discount + random_.below(whim));
        }
        return worths;
    }

    /// Changes the board into one of the grids, by way of their latest common ancestor.
    void show(int grid) {
        path_.clear();
        for (int wanted = grid; wanted != shown_;) {
            if (shown_ > wanted) {
                board_.lift(grids_[shown_].last.word);
                shown_ = grids_[shown_].last.from;
            } else {
                path_.push_back(wanted);
                wanted = grids_[wanted].last.from;
            }
        }
        for (; !path_.empty(); path_.pop_back()) {
            board_.place(grids_[path_.back()].last.word, grids_[path_.back()].last.spot);
        }
        shown_ = grid;
    }

    struct Place {
        Spot spot{};
        int cost = std::numeric_limits<int>::max();
    };
    using Places = std::array<Place, 2>;

    void keep_the_cheapest(Places& places, int word, Crossing crossing) {
        const int length = board_.length(word);
        board_.for_each_fit(word, crossing, [&](Spot spot) {
            const int cost = costs_.cost({spot.cell, axis_of(spot.direction), length});
            if (cost < places[1].cost) {
                places[1] = {spot, cost};
                if (cost < places[0].cost) {
                    std::swap(places[0], places[1]);
                }
            }
        });
    }

    /// Adds the best few steps from the grid that is shown.
    void propose(int count, std::vector<Step>& steps) {
        costs_.survey();
        const auto first = std::ssize(steps);
        int prospects = grids_[shown_].score;
        int length = 0;
        Places clear; // The runs that cross nothing are the same for all words of a length.
        for (const int word : lexicon_.longest_first) {
            if (board_.spot_of(word)) {
                continue;
            }
            if (std::exchange(length, board_.length(word)) != length) {
                clear = {};
                keep_the_cheapest(clear, word, Crossing::Nothing);
            }
            Places places = clear;
            keep_the_cheapest(places, word, Crossing::Something);
            prospects -= places[0].spot ? 0 : lost_word_cost;
            for (const auto [spot, cost] : places) {
                if (spot) {
                    const int gain = worths_[word] - cost;
                    steps.push_back({shown_, word, spot, gain, gain + random_.below(jitter)});
                }
            }
        }
        const auto kept = std::min(std::ssize(steps), first + count);
        std::partial_sort(steps.begin() + first, steps.begin() + kept, steps.end(), is_better);
        steps.resize(kept);
        for (Step& step : std::span(steps).subspan(first)) {
            step.merit += prospects;
        }
    }

    /// No two are equal, so the order does not depend on the library's sort.
    static constexpr auto is_better = [](const Step& a, const Step& b) {
        return std::tie(b.merit, a.from, a.word, a.spot.cell, a.spot.direction) <
               std::tie(a.merit, b.from, b.word, b.spot.cell, b.spot.direction);
    };

    static std::uint64_t fingerprint_of(const Step& step) {
        Random mixer(step.word, std::uint64_t{all_directions.size()} * step.spot.cell +
                                    static_cast<int>(step.spot.direction));
        const std::uint64_t high = mixer.next();
        return high << 32 | mixer.next();
    }

    void take_the_best(std::vector<Step>& steps) {
        std::ranges::sort(steps, is_better);
        std::unordered_set<std::uint64_t> seen;
        std::vector<Grid> next;
        for (const Step& step : steps) {
            const Grid& from = grids_[step.from];
            const std::uint64_t fingerprint = from.fingerprint + fingerprint_of(step);
            if (std::ssize(next) < width_ && seen.insert(fingerprint).second) {
                next.push_back({step, from.score + step.gain,
                                from.letters + board_.length(step.word), fingerprint});
            }
        }
        // Kin stay together, so that the board changes little from each to the next.
        std::ranges::stable_sort(next, {}, [](const Grid& grid) { return grid.last.from; });
        grids_.insert(grids_.end(), next.begin(), next.end());
    }

    Board& board_;
    const Lexicon& lexicon_;
    int width_;
    Random& random_;
    RunCosts costs_;
    std::vector<int> worths_;
    std::vector<Grid> grids_{1};
    int shown_ = 0;
    int fullest_ = 0;
    std::vector<int> path_;
};

} // namespace

std::int64_t work_of_a_beam(const Board& board) {
    // Fitted to measurements of lists of 26 to 1,000 words.
    const std::int64_t words = board.lexicon().word_count();
    const std::int64_t cells = std::ssize(board.cells());
    return words * (2500 + cells * (15 + words / 5));
}

void build_by_beam(Board& board, int width, Random& random, const std::function<bool()>& give_up) {
    Beam(board, width, random).build(give_up);
}

} // namespace fanfold::maker
