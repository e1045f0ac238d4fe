#include "engine/puzzles/wordsearch/maker/packer.hpp"

#include "engine/puzzles/wordsearch/maker/filler.hpp"

namespace fanfold::maker {
namespace {

// Costs are in hundredths of a used cell. The figures were tuned on lists of 25 to 1000 words.
constexpr int cell_cost = 100;
constexpr int first_temperature = 133;
constexpr int last_temperature = 96;
/// A missing word costs more than the cells it would use, and more still while it stays missing.
constexpr int missing_letter_cost = 185;
constexpr int missing_word_rebate = 450;
constexpr int grudge_step = 13;
constexpr int most_grudge = 1200;
constexpr int rounds_to_forgive = 17;
constexpr int length_appeal = 38;
/// A word is seldom put back for less than this much of each cell that lifting it freed.
constexpr int hoped_cell_cost = 75;
constexpr int hoped_rebate = 50;
constexpr int hoped_crossings = 2;

constexpr int moves_in_a_round = 100;
constexpr int fewest_lifted = 2;
constexpr int most_lifted = 7;
constexpr int distant_lifted = 3;
constexpr int distant_rivals = 3;
constexpr int crossing_grip = 3;
constexpr int looks_for_a_gap = 6;
constexpr int most_steps = 18;
constexpr int winding_percent = 70;
constexpr int most_retried = 5;
constexpr int order_noise = 5;

/// Keeps enough words back to give each direction its share.
class Quota {
public:
    Quota(const Board& board, Balance balance) : board_(board) {
        const int words = board.lexicon().word_count();
        const int directions = board.rules().directions.size();
        const int share = words / directions;
        least_ = balance == Balance::Even ? share : balance == Balance::Loose ? (share + 1) / 2 : 0;
        most_ = balance == Balance::Even ? share + 1 : words;
        free_words_ = words - least_ * directions;
        binding_ = balance != Balance::None;
    }

    DirectionSet open_directions() const {
        const DirectionSet allowed = board_.rules().directions;
        if (!binding_) {
            return allowed;
        }
        int surplus = 0;
        for (const Direction direction : all_directions) {
            surplus += std::max(0, board_.words_running(direction) - least_);
        }
        const int limit = surplus < free_words_ ? most_ : least_;
        DirectionSet open;
        for (const Direction direction : all_directions) {
            open.add_if(allowed.has(direction) && board_.words_running(direction) < limit,
                        direction);
        }
        return open;
    }

private:
    const Board& board_;
    int least_;
    int most_;
    int free_words_;
    bool binding_;
};

/// Builds a grid greedily, then anneals it: each move lifts a few neighbouring words and puts
/// them back, with some of the missing ones, wherever they share the most letters.
class Packer {
public:
    Packer(Board& board, PackingPlan plan, Random& random, const std::function<bool()>& give_up)
        : board_(board), lexicon_(board.lexicon()), quota_(board, plan.balance), work_(plan.work),
          random_(random), give_up_(give_up), start_(board.work()),
          grudges_(lexicon_.words.size()) {}

    PackingResult run() {
        build();
        int fewest = missing_letters();
        for (int round = 1; !give_up_() && (round == 1 || spent() < work_); ++round) {
            const int heat = temperature();
            for (int move = 0; move < moves_in_a_round; ++move) {
                if (missing_.empty() && finish()) {
                    return {.complete = true};
                }
                rebuild_a_part(heat);
            }
            nurse_grudges(round);
            fewest = std::min(fewest, missing_letters());
        }
        return {.fewest_missing_letters = fewest};
    }

private:
    struct Piece {
        int word;
        Spot before;
        int hoped_cost;
        int priority = 0;
    };

    std::int64_t spent() const { return board_.work() - start_; }
    int length(int word) const { return lexicon_.words[word].length(); }
    Fit best_fit(int word) { return board_.best_fit(word, quota_.open_directions(), random_); }

    int missing_cost(int word) const {
        const int for_length = length(word) * missing_letter_cost - missing_word_rebate;
        return std::max(for_length, length(word) * cell_cost * 3 / 2) + grudges_[word];
    }

    static int hoped_cost(int cells) { return std::max(0, cells * hoped_cell_cost - hoped_rebate); }

    int missing_letters() const {
        int letters = std::max(0, static_cast<int>(lexicon_.message.size()) - board_.spare_cells());
        for (const int word : missing_) {
            letters += length(word);
        }
        return letters;
    }

    /// A short list can be melted and set again; a long one has time only to be warmed.
    int temperature() const {
        const int words = lexicon_.word_count();
        const int percent = std::clamp(101 + 700 / words - words * 3 / 40, 35, 135);
        const auto fallen =
            (first_temperature - last_temperature) * std::min(spent(), work_) / work_;
        return (first_temperature - static_cast<int>(fallen)) * percent / 100;
    }

    /// How much worse a move may make things: minus the temperature times the logarithm of a
    /// random fraction. It is worked in integers so that every machine agrees.
    int tolerance(int heat) {
        constexpr int log2_e_in_256ths = 369;
        const std::uint32_t draw = random_.next() | 1;
        const int zeros = std::countl_zero(draw);
        const auto mantissa = static_cast<int>((draw << zeros) >> 23 & 255);
        return heat * ((zeros + 1) * 256 - mantissa) / log2_e_in_256ths;
    }

    void nurse_grudges(int round) {
        for (const int word : missing_) {
            grudges_[word] = std::min(grudges_[word] + grudge_step, most_grudge);
        }
        if (round % rounds_to_forgive == 0) {
            for (int& grudge : grudges_) {
                grudge = grudge * 7 / 8;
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
            int best_appeal = 0;
            std::size_t best = next % waiting.size();
            for (std::size_t seen = 0; seen < waiting.size() && spent() < until; ++seen) {
                next = (next + 1) % waiting.size();
                const Fit fit = best_fit(waiting[next]);
                const int appeal =
                    fit.spot ? fit.shared * cell_cost + length(waiting[next]) * length_appeal
                             : std::numeric_limits<int>::max();
                if (appeal > best_appeal) {
                    best_appeal = appeal;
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

    /// Lifting a word can leave a stray behind, spelt by the words that crossed it.
    bool finish() {
        if (missing_letters() > 0) {
            return false;
        }
        if (const std::span<const Run> strays = board_.strays(); !strays.empty()) {
            missing_.push_back(board_.break_up(strays.front(), random_));
            return false;
        }
        return fill_spare_cells(board_, random_);
    }

    void lift(int word) {
        if (word != Board::no_word && board_.spot_of(word)) {
            const Spot spot = board_.spot_of(word);
            const int used = board_.used_cells();
            board_.lift(word);
            pieces_.push_back({word, spot, hoped_cost(used - board_.used_cells())});
        }
    }

    /// Long words and much-crossed ones are the least likely to find a better place.
    int grip(int word) const {
        return length(word) + (board_.spot_of(word) ? board_.crossings(word) * crossing_grip : 0);
    }

    int loose_word() {
        std::pair loosest{std::numeric_limits<int>::max(), Board::no_word};
        for (int rival = 0; rival < distant_rivals; ++rival) {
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
    void ruin() {
        const int wanted = fewest_lifted + random_.below(most_lifted - fewest_lifted + 1);
        Point at = likely_gap();
        Direction heading = random_.pick(all_directions);
        const bool winding = random_.below(100) < winding_percent;
        for (int steps = 0; steps < most_steps && std::ssize(pieces_) < wanted; ++steps) {
            lift(board_.sole_owner(board_.numbers().cell(at)));
            heading = winding ? random_.pick(all_directions) : heading;
            if (board_.mask().contains(at + step(heading))) {
                at = at + step(heading);
            } else {
                heading = opposite(heading);
            }
        }
        for (int lifted = 0; lifted < distant_lifted; ++lifted) {
            lift(loose_word());
        }
    }

    /// Moves some of the missing words to the pieces, and returns what they were costing.
    int retry_missing() {
        int cost = 0;
        for (int retried = 0; retried < most_retried && !missing_.empty(); ++retried) {
            std::swap(missing_[random_.below(static_cast<int>(missing_.size()))], missing_.back());
            const int word = missing_.back();
            pieces_.push_back({word, {}, hoped_cost(length(word) - hoped_crossings)});
            cost += missing_cost(word);
            missing_.pop_back();
        }
        return cost;
    }

    /// Places the pieces, roughly longest first. Stops once `allowed` looks out of reach.
    bool recreate(int allowed) {
        constexpr int fine = 16;
        for (Piece& piece : pieces_) {
            allowed -= piece.hoped_cost;
            // No two are equal, so the order does not depend on the library's sort.
            piece.priority =
                (length(piece.word) * fine + random_.below(order_noise * fine)) * word_count_limit +
                piece.word;
        }
        std::ranges::sort(pieces_, std::greater{}, &Piece::priority);
        return std::ranges::all_of(pieces_, [&](const Piece& piece) {
            allowed += piece.hoped_cost;
            if (const Spot spot = best_fit(piece.word).spot) {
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
        int allowed = board_.used_cells() * cell_cost + tolerance(heat);
        pieces_.clear();
        ruin();
        allowed += retry_missing();
        const auto makes_stray = [&](const Piece& piece) {
            return has_moved(piece) && board_.spot_of(piece.word) &&
                   board_.has_stray_touching(piece.word);
        };
        if (!recreate(allowed) || std::ranges::any_of(pieces_, makes_stray)) {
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
    Random& random_;
    const std::function<bool()>& give_up_;
    std::int64_t start_;
    std::vector<int> grudges_;
    std::vector<int> missing_;
    std::vector<Piece> pieces_;
};

} // namespace

PackingResult pack(Board& board, PackingPlan plan, Random& random,
                   const std::function<bool()>& give_up) {
    return Packer(board, plan, random, give_up).run();
}

} // namespace fanfold::maker
