#include "engine/puzzles/wordsearch/maker/scatter.hpp"

#include "engine/puzzles/wordsearch/maker/arms.hpp"
#include "engine/puzzles/wordsearch/maker/filler.hpp"

namespace fanfold::maker {
namespace {

/// Above this many letters to 100 cells, the words cover the grid without being led to.
constexpr int crowded_percent = 62;
/// Looking no further for a crossing keeps the cost of a word the same in any grid.
constexpr int nearby_blocks = 2;
constexpr int max_undone = 5;
/// Over all the tries. A large grid that would not be filled once seldom will be the next time.
constexpr int max_cells_filled = 500'000;

/// Roberts's R2 sequence: however many of its points are taken, they lie evenly over the grid.
class EvenPoints {
public:
    explicit EvenPoints(Random& random) : x_(random.next()), y_(random.next()) {}

    Point next(const Mask& mask) {
        const auto scaled = [](std::uint64_t fraction, int whole) {
            return static_cast<int>(fraction * whole >> 32);
        };
        for (;;) {
            x_ += 0xC13FA9A9;
            y_ += 0x91E10DA5;
            const Point at{scaled(x_, mask.width()), scaled(y_, mask.height())};
            if (mask[at] != 0) {
                return at;
            }
        }
    }

private:
    std::uint32_t x_;
    std::uint32_t y_;
};

/// Whether each quarter of the grid has at least half its share of the words' cells.
bool is_well_spread(const Board& board) {
    const Size size = board.mask().size();
    for (const int top : {0, size.height / 2}) {
        for (const int left : {0, size.width / 2}) {
            std::int64_t cells = 0;
            std::int64_t used = 0;
            for (int y = top; y < top + (size.height + 1) / 2; ++y) {
                for (int x = left; x < left + (size.width + 1) / 2; ++x) {
                    cells += board.mask()[{x, y}];
                    used += board.is_spare(board.numbers().cell({x, y})) ? 0 : 1;
                }
            }
            if (2 * used * std::ssize(board.cells()) < cells * board.used_cells()) {
                return false;
            }
        }
    }
    return true;
}

class Scatterer {
public:
    Scatterer(Board& board, Dealing dealing, Random& random)
        : board_(board), lexicon_(board.lexicon()), dealing_(dealing), random_(random),
          targets_(random), direction_count_(board.rules().directions.size()) {}

    /// Places every word so that they spell no stray among themselves.
    bool place_words() {
        board_.clear();
        order_ = lexicon_.longest_first;
        placed_ = 0;
        suspect_ = Board::no_word;
        for (int setbacks_left = 8 + lexicon_.word_count() / 10; setbacks_left > 0;
             --setbacks_left) {
            if (place_the_rest()) {
                reach_into_arms(board_, random_);
                if (move_words_off_strays()) {
                    return true;
                }
            }
            step_back();
        }
        return false;
    }

    bool fill() {
        if (lexicon_.message.empty()) {
            return fill_spare_cells(board_, random_);
        }
        // The message itself may spell a stray, which only a word across it can break.
        constexpr int max_tries = 20;
        bool placed = board_.spare_cells() >= std::ssize(lexicon_.message) && disguise_message();
        for (int tries = 0; placed && tries < max_tries; ++tries) {
            if (fill_spare_cells(board_, random_)) {
                return true;
            }
            const std::vector<int> cells = message_cells(board_);
            placed = !cells.empty() && move_a_word_to(random_.pick(cells));
        }
        return false;
    }

private:
    bool place_the_rest() {
        const bool crowded =
            lexicon_.letter_count * 100 > crowded_percent * std::ssize(board_.cells());
        for (; placed_ < lexicon_.word_count(); ++placed_) {
            // Where there is room, every third word crosses another and the rest spread out.
            const int word = order_[placed_];
            fetch_ahead();
            const bool spread = !crowded && placed_ % 3 != 2;
            if (!(spread && place_near(word, targets_.next(board_.mask()))) &&
                !place_crossing(word)) {
                return false;
            }
        }
        return true;
    }

    /// A long list does not stay in the cache, and its words are taken out of order.
    void fetch_ahead() const {
        if (placed_ + 2 < lexicon_.word_count()) {
            const Word& next = lexicon_.words[order_[placed_ + 1]];
            __builtin_prefetch(next.forwards.data());
            __builtin_prefetch(next.backwards.data());
            __builtin_prefetch(&lexicon_.words[order_[placed_ + 2]].forwards);
            __builtin_prefetch(&lexicon_.words[order_[placed_ + 2]].backwards);
        }
    }

    /// Lets the word that found no place go ahead of the last few that did.
    void step_back() {
        const auto stuck = order_.begin() + placed_;
        placed_ = std::max(0, placed_ - 1 - random_.below(max_undone));
        std::for_each(order_.begin() + placed_, stuck, [this](int word) { board_.lift(word); });
        std::rotate(order_.begin() + placed_, stuck, stuck + 1);
    }

    /// Of the directions open to a word, those that have the fewest words but at least `floor`.
    DirectionSet least_used(int word, int floor = 0) const {
        const DirectionSet possible = board_.directions_for(word);
        int fewest = word_count_limit;
        for (const Direction direction : all_directions) {
            const int running = board_.words_running(direction);
            fewest =
                possible.has(direction) && running >= floor ? std::min(fewest, running) : fewest;
        }
        DirectionSet min;
        for (const Direction direction : all_directions) {
            min.add_if(possible.has(direction) && board_.words_running(direction) == fewest,
                       direction);
        }
        return min;
    }

    /// The directions that are short of their share. The diagonals may run a little ahead, since
    /// they are the hardest to find room for at the end.
    DirectionSet in_turn(int word) const {
        constexpr int diagonal_lead = 2;
        const DirectionSet possible = board_.directions_for(word);
        const int share = lexicon_.word_count() / direction_count_;
        const int round = placed_ / direction_count_ + 1;
        DirectionSet open;
        for (const Direction direction : all_directions) {
            const int limit = std::min(share, round + (is_diagonal(direction) ? diagonal_lead : 0));
            open.add_if(possible.has(direction) && board_.words_running(direction) < limit,
                        direction);
        }
        return open.empty() ? least_used(word) : open;
    }

    bool place_crossing(int word, DirectionSet directions) {
        if (word == suspect_) {
            return board_.place_cleanly(word, directions, random_, nearby_blocks);
        }
        const Spot spot = board_.best_fit(word, directions, random_, nearby_blocks).spot;
        if (spot) {
            board_.place(word, spot);
        }
        return static_cast<bool>(spot);
    }

    bool place_crossing(int word) {
        if (dealing_ == Dealing::Strict) {
            return place_crossing(word, in_turn(word));
        }
        for (DirectionSet open = least_used(word); !open.empty();
             open = least_used(word, board_.words_running(open.nth(0)) + 1)) {
            if (place_crossing(word, open)) {
                return true;
            }
        }
        return false;
    }

    /// Tries spots whose middles are further and further from `target`.
    bool place_near(int word, Point target) {
        constexpr int max_tries = 16;
        const DirectionSet open = least_used(word);
        const int span = lexicon_.words[word].length() - 1;
        const auto start_along = [&](int middle, int step, int side, int reach) {
            const int start = middle + random_.below(2 * reach + 1) - reach - step * span / 2;
            return std::clamp(start, step < 0 ? span : 0, side - 1 - (step > 0 ? span : 0));
        };
        for (int tries = 0; tries < max_tries; ++tries) {
            const Direction direction = open.nth(random_.below(open.size()));
            const Point along = step(all_directions[axis_of(direction)]);
            const int reach = (tries + 2) / 4;
            const Point start{start_along(target.x, along.x, board_.mask().width(), reach),
                              start_along(target.y, along.y, board_.mask().height(), reach)};
            if (const Spot spot{board_.numbers().cell(start), direction}; board_.fits(word, spot)) {
                board_.place(word, spot);
                return true;
            }
        }
        return false;
    }

    bool move_a_word_to(int cell) {
        const int word = random_.below(lexicon_.word_count());
        board_.lift(word);
        return (place_near(word, board_.numbers().point(cell)) || place_crossing(word)) &&
               move_words_off_strays();
    }

    /// A message that ran on unbroken could be read without solving anything, so a few words are
    /// moved into its way.
    bool disguise_message() {
        constexpr std::size_t readable = 4;
        for (int moves = 0; moves <= lexicon_.word_count() / 3; ++moves) {
            const std::vector<int> cells = message_cells(board_);
            const auto distance = [&](std::size_t from, std::size_t to) {
                const Point gap =
                    board_.numbers().point(cells[to]) - board_.numbers().point(cells[from]);
                return static_cast<std::size_t>(std::abs(gap.x) + std::abs(gap.y));
            };
            std::size_t last = readable - 1;
            while (last < cells.size() && distance(last + 1 - readable, last) >= readable) {
                ++last;
            }
            if (last >= cells.size()) {
                break;
            }
            if (!move_a_word_to(cells[last])) {
                return false;
            }
        }
        return true;
    }

    bool move_words_off_strays() {
        return std::ranges::all_of(board_.strays(), [&](Run stray) {
            if (!board_.is_stray(stray)) {
                return true;
            }
            const int word = board_.break_up(stray, random_);
            if (board_.place_cleanly(word, least_used(word), random_, nearby_blocks)) {
                return true;
            }
            const auto unplaced = std::ranges::find(order_, word);
            std::rotate(unplaced, unplaced + 1, order_.end());
            --placed_;
            suspect_ = word;
            return false;
        });
    }

    Board& board_;
    const Lexicon& lexicon_;
    Dealing dealing_;
    Random& random_;
    EvenPoints targets_;
    int direction_count_;
    /// The word last lifted for spelling a stray. Unchecked, it would go straight back.
    int suspect_ = Board::no_word;
    std::vector<int> order_;
    int placed_ = 0; ///< The first so many in that order are on the board.
};

} // namespace

bool scatter(Board& board, Dealing dealing, Random& random) {
    constexpr int words_to_try = 2000;
    constexpr int min_to_spread = 6;
    const int word_count = board.lexicon().word_count();
    const int max_tries = std::clamp(words_to_try / word_count, 3, 60);
    Scatterer scatterer(board, dealing, random);
    std::int64_t cells_to_fill = max_cells_filled;
    for (int tries = 0; tries < max_tries && cells_to_fill > 0; ++tries) {
        const bool fussy = word_count >= min_to_spread && tries < max_tries * 2 / 3;
        if (scatterer.place_words() && (!fussy || is_well_spread(board))) {
            if (scatterer.fill()) {
                return true;
            }
            cells_to_fill -= std::ssize(board.cells());
        }
    }
    return false;
}

} // namespace fanfold::maker
