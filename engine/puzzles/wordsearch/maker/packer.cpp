#include "engine/puzzles/wordsearch/maker/packer.hpp"

#include "engine/puzzles/making/annealing.hpp"
#include "engine/puzzles/wordsearch/maker/arms.hpp"
#include "engine/puzzles/wordsearch/maker/beam.hpp"
#include "engine/puzzles/wordsearch/maker/filler.hpp"

namespace fanfold::maker {
namespace {

// docs/performance.md names the lists that these figures were tuned on. Any change to one of them
// changes the puzzle that a seed gives.

/// The unit of cost is a hundredth of a used cell.
constexpr int cell_cost = 100;

// The temperature is how much worse a typical accepted move may be. It stays near a cell or so,
// as a colder grid sticks and a hotter one never fills.
constexpr int first_temperature = 160;
constexpr int last_temperature = 110;
// A short list can be melted and set again; a long one has time only to be warmed. The percentage
// is base - words * cooling / 1000, but no less than the least.
constexpr int base_heat_percent = 104;
constexpr int cooling_per_thousand_words = 75;
constexpr int min_heat_percent = 30;
/// In place of the base, so as not to undo what the beam has done.
constexpr int heat_percent_after_a_beam = 82;

// Leaving a word out must cost more than the cells that it would use, or it would stay out. Long
// words are the hardest to place late, so the cost rises faster than the length.
constexpr int missing_cost_per_letter = 205;
constexpr int missing_cost_discount = 350;
constexpr int min_missing_cost_per_letter = 140;

// A word that stays missing grows dearer, until it is worth pushing others out for it. The cap
// stops it from wrecking the grid, and the fading lets it be displaced again later.
constexpr int penalty_per_round_missing = 28;
constexpr int max_penalty = 1200;
constexpr int rounds_between_fadings = 21;
constexpr int eighths_left_after_fading = 7;

/// In the first build, a long word goes early even if it shares less: it will not fit later.
constexpr int early_bonus_per_letter = 38;

// A lifted word is seldom put back for less than this, so a move that cannot afford that much for
// its remaining words is dropped before they are tried.
constexpr int least_likely_cost_per_cell = 74;
constexpr int least_likely_cost_discount = 100;
/// A missing word has freed no cells to judge by, so it is assumed to share this many.
constexpr int likely_crossings = 2;

/// Penalties and the temperature change between rounds, which keeps their upkeep negligible.
constexpr int moves_in_a_round = 100;

// One word alone would go back where it was, and many seldom all fit again.
constexpr int min_neighbours_lifted = 2;
constexpr int max_neighbours_lifted = 5;
/// Words from elsewhere may suit the hole better than those that left it.
constexpr int distant_words_lifted = 6;
/// Each of those is the loosest of this many, which favours loose words without sorting them.
constexpr int draws_for_a_loose_word = 5;
/// A crossing ties a word to its place as much as this many more letters would.
constexpr int letters_worth_a_crossing = 3;

/// A move that starts beside unused cells is likelier to gain one. A full grid has few to find.
constexpr int looks_for_a_gap = 10;
/// The walk ends even where it meets only shared cells, which name no word to lift.
constexpr int max_steps_in_a_walk = 18;
/// A winding walk clears a patch. The straight ones clear a lane for a long word.
constexpr int winding_walk_percent = 70;
/// Each missing word takes a search, and a small hole has room for few.
constexpr int max_missing_words_tried = 5;
/// Words go back longest first, give or take this many letters, so that retries differ.
constexpr int letters_of_shuffle = 2;
/// A missing word goes ahead as if it had this many more, so that it gets its pick of the hole.
constexpr int missing_lead_letters = 3;

/// Keeps enough words back to give each direction its share.
class Quota {
public:
    Quota(const Board& board, Balance balance) : board_(board) {
        const int words = board.lexicon().word_count();
        const int directions = board.rules().directions.size();
        const int share = words / directions;
        min_ = balance == Balance::Even ? share : balance == Balance::Loose ? (share + 1) / 2 : 0;
        max_ = balance == Balance::Even ? share + 1 : words;
        free_words_ = words - min_ * directions;
        binding_ = balance != Balance::None;
    }

    DirectionSet open_directions() const {
        const DirectionSet allowed = board_.rules().directions;
        if (!binding_) {
            return allowed;
        }
        int surplus = 0;
        for (const Direction direction : all_directions) {
            surplus += std::max(0, board_.words_running(direction) - min_);
        }
        const int limit = surplus < free_words_ ? max_ : min_;
        DirectionSet open;
        for (const Direction direction : all_directions) {
            open.add_if(allowed.has(direction) && board_.words_running(direction) < limit,
                        direction);
        }
        return open;
    }

private:
    const Board& board_;
    int min_;
    int max_;
    int free_words_;
    bool binding_;
};

/// Builds a grid, then anneals it: each move lifts a few neighbouring words and puts
/// them back, with some of the missing ones, wherever they share the most letters.
class Packer {
public:
    Packer(Board& board, PackingPlan plan, Random& random, const std::function<bool()>& give_up)
        : board_(board), lexicon_(board.lexicon()), quota_(board, plan.balance), work_(plan.work),
          beam_width_(plan.beam_width), random_(random), give_up_(give_up), start_(board.work()),
          penalties_(lexicon_.words.size()) {}

    PackingResult run() {
        beam_width_ > 0 ? build_with_care() : build();
        int fewest = missing_letters();
        for (int round = 1; !give_up_() && (round == 1 || spent() < work_); ++round) {
            const int heat = temperature();
            for (int move = 0; move < moves_in_a_round; ++move) {
                if (missing_.empty() && finish()) {
                    return {.complete = true};
                }
                // Filling a large grid is slow, so there may be no time to finish the round.
                if (unfillable_ && spent() >= work_) {
                    break;
                }
                rebuild_a_part(heat);
            }
            update_penalties(round);
            fewest = std::min(fewest, missing_letters());
        }
        return {.min_missing_letters = fewest, .unfillable = unfillable_};
    }

private:
    struct Piece {
        int word;
        Spot before;
        int least_likely_cost;
        int priority = 0;
    };

    std::int64_t spent() const { return board_.work() - start_; }
    int length(int word) const { return board_.length(word); }
    Fit best_fit(int word) { return board_.best_fit(word, quota_.open_directions(), random_); }

    int missing_cost(int word) const {
        const int for_length = length(word) * missing_cost_per_letter - missing_cost_discount;
        return std::max(for_length, length(word) * min_missing_cost_per_letter) + penalties_[word];
    }

    static int least_likely_cost(int cells) {
        return std::max(0, cells * least_likely_cost_per_cell - least_likely_cost_discount);
    }

    int missing_letters() const {
        int letters = std::max(0, static_cast<int>(lexicon_.message.size()) - board_.spare_cells());
        for (const int word : missing_) {
            letters += length(word);
        }
        return letters;
    }

    int temperature() const {
        const int words = lexicon_.word_count();
        const int base = beam_width_ > 0 ? heat_percent_after_a_beam : base_heat_percent;
        const int percent =
            std::max(base - words * cooling_per_thousand_words / 1000, min_heat_percent);
        const auto fallen =
            (first_temperature - last_temperature) * std::min(spent(), work_) / work_;
        return (first_temperature - static_cast<int>(fallen)) * percent / 100;
    }

    void update_penalties(int round) {
        for (const int word : missing_) {
            penalties_[word] = std::min(penalties_[word] + penalty_per_round_missing, max_penalty);
        }
        if (round % rounds_between_fadings == 0) {
            for (int& penalty : penalties_) {
                penalty = penalty * eighths_left_after_fading / 8;
            }
        }
    }

    /// Places next whichever word fits best, of as many as there is time to compare.
    void build() {
        board_.clear();
        std::vector<int> waiting = lexicon_.longest_first;
        random_.shuffle(waiting);
        for (std::size_t next = 0; !waiting.empty() && !give_up_(); waiting.pop_back()) {
            const std::int64_t until =
                spent() + (work_ * 2 / 3 - spent()) * 2 / (std::ssize(waiting) + 1);
            int best_merit = 0;
            std::size_t best = next % waiting.size();
            for (std::size_t seen = 0; seen < waiting.size() && spent() < until; ++seen) {
                next = (next + 1) % waiting.size();
                const Fit fit = best_fit(waiting[next]);
                const int merit = fit.spot ? fit.shared * cell_cost +
                                                 length(waiting[next]) * early_bonus_per_letter
                                           : std::numeric_limits<int>::max();
                if (merit > best_merit) {
                    best_merit = merit;
                    best = next;
                }
            }
            std::swap(waiting[best], waiting.back());
            if (!board_.place_cleanly(waiting.back(), quota_.open_directions(), random_)) {
                missing_.push_back(waiting.back());
            }
        }
        missing_.insert(missing_.end(), waiting.begin(), waiting.end());
    }

    void build_with_care() {
        build_by_beam(board_, beam_width_, random_, give_up_);
        start_ = board_.work();
        work_ -= beam_width_ * work_of_a_beam(board_);
        for (const int word : lexicon_.longest_first) {
            if (!board_.spot_of(word)) {
                missing_.push_back(word);
            }
        }
    }

    /// Lifting a word can leave a stray behind, spelt by the words that crossed it.
    bool finish() {
        if (missing_letters() > 0) {
            return false;
        }
        reach_into_arms(board_, random_);
        if (const std::span<const Run> strays = board_.strays(); !strays.empty()) {
            missing_.push_back(board_.break_up(strays.front(), random_));
            return false;
        }
        unfillable_ = !fill_spare_cells(board_, random_);
        return !unfillable_;
    }

    void lift(int word) {
        if (word != Board::no_word && board_.spot_of(word)) {
            const Spot spot = board_.spot_of(word);
            const int used = board_.used_cells();
            board_.lift(word);
            pieces_.push_back({word, spot, least_likely_cost(used - board_.used_cells())});
        }
    }

    /// Long words and much-crossed ones are the least likely to find a better place.
    int grip(int word) const {
        return length(word) +
               board_.crossings(word) * letters_worth_a_crossing * int{bool{board_.spot_of(word)}};
    }

    int loose_word() {
        std::pair loosest{std::numeric_limits<int>::max(), Board::no_word};
        for (int draw = 0; draw < draws_for_a_loose_word; ++draw) {
            const int word = random_.below(lexicon_.word_count());
            if (const int held = grip(word); held < loosest.first) {
                loosest = {held, word};
            }
        }
        return loosest.second;
    }

    Point likely_gap() {
        int cell = random_.pick(board_.cells());
        for (int look = 0; look < looks_for_a_gap && !board_.is_spare(cell); ++look) {
            cell = random_.pick(board_.cells());
        }
        return board_.numbers().point(cell);
    }

    /// Lifts the words met on a short walk from a gap, straight or winding, and a few loose ones
    /// from anywhere that may suit the hole better.
    void lift_a_part() {
        const int wanted = min_neighbours_lifted +
                           random_.below(max_neighbours_lifted - min_neighbours_lifted + 1);
        Point at = likely_gap();
        Direction heading = random_.pick(all_directions);
        const bool winding = random_.below(100) < winding_walk_percent;
        for (int steps = 0; steps < max_steps_in_a_walk && std::ssize(pieces_) < wanted; ++steps) {
            lift(board_.sole_owner(board_.numbers().cell(at)));
            heading = winding ? random_.pick(all_directions) : heading;
            if (board_.mask().contains(at + step(heading))) {
                at = at + step(heading);
            } else {
                heading = opposite(heading);
            }
        }
        for (int lifted = 0; lifted < distant_words_lifted; ++lifted) {
            lift(loose_word());
        }
    }

    /// Moves some of the missing words to the pieces, and returns what they were costing.
    int retry_missing() {
        int cost = 0;
        for (int retried = 0; retried < max_missing_words_tried && !missing_.empty(); ++retried) {
            std::swap(missing_[random_.below(static_cast<int>(missing_.size()))], missing_.back());
            const int word = missing_.back();
            pieces_.push_back({word, {}, least_likely_cost(length(word) - likely_crossings)});
            cost += missing_cost(word);
            missing_.pop_back();
        }
        return cost;
    }

    /// Places the pieces, roughly longest first. Stops once `allowed` looks out of reach.
    bool put_back(int allowed) {
        constexpr int fine = 16;
        for (Piece& piece : pieces_) {
            allowed -= piece.least_likely_cost;
            // No two are equal, so the order does not depend on the library's sort.
            piece.priority =
                ((length(piece.word) + (piece.before ? 0 : missing_lead_letters)) * fine +
                 random_.below(letters_of_shuffle * fine)) *
                    word_count_limit +
                piece.word;
        }
        std::ranges::sort(pieces_, std::greater{}, &Piece::priority);
        return std::ranges::all_of(pieces_, [&](const Piece& piece) {
            allowed += piece.least_likely_cost;
            if (const Spot spot =
                    board_.fresh_fit(piece.word, piece.before, quota_.open_directions(), random_)
                        .spot) {
                board_.place(piece.word, spot);
            } else {
                allowed -= missing_cost(piece.word);
            }
            return board_.used_cells() * cell_cost <= allowed;
        });
    }

    bool has_moved(const Piece& piece) const { return board_.spot_of(piece.word) != piece.before; }

    void undo() {
        for (const Piece& piece : pieces_) {
            if (has_moved(piece) && board_.spot_of(piece.word)) {
                board_.lift(piece.word);
            }
        }
        for (const Piece& piece : pieces_) {
            if (has_moved(piece)) {
                board_.place(piece.word, piece.before);
            }
        }
    }

    void rebuild_a_part(int heat) {
        int allowed = board_.used_cells() * cell_cost + tolerance(heat, random_);
        pieces_.clear();
        lift_a_part();
        allowed += retry_missing();
        const auto makes_stray = [&](const Piece& piece) {
            return has_moved(piece) && board_.spot_of(piece.word) &&
                   board_.has_stray_touching(piece.word);
        };
        if (!put_back(allowed) || std::ranges::any_of(pieces_, makes_stray)) {
            undo();
        }
        for (const Piece& piece : pieces_) {
            if (!board_.spot_of(piece.word)) {
                missing_.push_back(piece.word);
            }
        }
    }

    Board& board_;
    const Lexicon& lexicon_;
    Quota quota_;
    std::int64_t work_;
    int beam_width_;
    Random& random_;
    const std::function<bool()>& give_up_;
    std::int64_t start_;
    bool unfillable_ = false;
    std::vector<int> penalties_;
    std::vector<int> missing_;
    std::vector<Piece> pieces_;
};

} // namespace

PackingResult pack(Board& board, PackingPlan plan, Random& random,
                   const std::function<bool()>& give_up) {
    return Packer(board, plan, random, give_up).run();
}

} // namespace fanfold::maker
