#include "engine/puzzles/crossword/maker/weaver.hpp"

#include "engine/puzzles/making/annealing.hpp"

#include <algorithm>

namespace fanfold::crossword {
namespace {

// Costs are in the lattice's units of saving. docs/performance.md names the lists that these
// figures were tuned on. Any change to one of them changes the grid that a seed gives.

/// How much worse a typical accepted move may be: a little over half a crossing.
constexpr int weaving_temperature = 85;
constexpr int tightening_temperature = 30;

// A word that is left out already loses all that it saved. A long one saves so much more than a
// short one that, without the rebate, only short words would ever make way.
constexpr int missing_base_cost = 18;
constexpr int missing_rebate_per_letter = 13;
/// Of each group of joined words beyond the first. Letting the grid fall apart for a while frees
/// the words that hold it together.
constexpr int group_cost = 210;
/// More than any move can save.
constexpr int forbidding_cost = 100000;

// A word that stays missing soon grows dear enough to push another out, and is as soon forgiven.
constexpr int penalty_per_round_missing = 60;
constexpr int max_penalty = 560;
constexpr int fading_per_mille = 44;
/// Penalties change between rounds, which keeps their upkeep negligible.
constexpr int moves_in_a_round = 100;

constexpr int max_neighbours_lifted = 5;
constexpr int max_steps_in_a_walk = 22;
/// Words from elsewhere may suit the hole better than those that left it.
constexpr int distant_words_lifted = 4;
/// Those must hang by a single crossing, and each gets this many draws to find one that does.
constexpr int draws_for_a_loose_word = 6;
/// Each missing word takes a search, and a small hole has room for few.
constexpr int max_missing_words_tried = 5;
/// Words go back longest first, give or take this many letters, so that retries differ.
constexpr int letters_of_shuffle = 5;
/// A move is dropped once it would lose even if each word still to go back saved this much.
constexpr int hoped_saving = 220;

/// A list of bounded length, which can take a value or leave it with no branch to guess wrongly.
template <typename Value>
class Shortlist {
public:
    explicit Shortlist(int capacity) : values_(capacity + 1) {}

    void add(Value value, bool wanted = true) {
        values_[size_] = value;
        size_ += wanted ? 1 : 0;
    }
    Value take(int index) { return std::exchange(values_[index], values_[--size_]); }
    void resize(int size) { size_ = size; }
    int size() const { return size_; }
    Value* begin() { return values_.data(); }
    Value* end() { return values_.data() + size_; }

private:
    std::vector<Value> values_;
    int size_ = 0;
};

/// Anneals a lattice: each move lifts a few neighbouring words and puts them back, with some of the
/// missing ones, wherever they save the most room.
template <typename Bits>
class Weaver {
public:
    Weaver(Lattice<Bits>&& lattice, Random random)
        : lattice_(std::move(lattice)), random_(random), penalties_(lattice_.word_count()),
          groups_(lattice_.find_groups()) {
        for (int word = 0; word < lattice_.word_count(); ++word) {
            letter_count_ += lattice_.length(word);
            missing_.add(word, !lattice_.slot_of(word));
        }
        best_ = {lattice_.size(), std::vector<Slot>(lattice_.word_count()), letter_count_};
    }

    Layout weave(std::int64_t work, const std::function<bool(std::int64_t)>& give_up) {
        const std::int64_t end = lattice_.work() + work;
        while (!is_complete() && lattice_.work() < end && !give_up(lattice_.work())) {
            for (int move = 0; move < moves_in_a_round && !is_complete(); ++move) {
                reweave_a_part(weaving_temperature);
            }
            keep_if_fullest();
            update_penalties();
        }
        best_.work = lattice_.work();
        return best_;
    }

    Layout tighten(std::int64_t work) {
        std::ranges::fill(penalties_, forbidding_cost);
        group_cost_ = forbidding_cost;
        for (const std::int64_t end = lattice_.work() + work; lattice_.work() < end;) {
            reweave_a_part(tightening_temperature);
        }
        keep_if_fullest();
        return best_;
    }

private:
    struct Piece {
        int word;
        Slot before;
        int priority = 0;
    };

    bool is_complete() const { return missing_.size() == 0 && groups_ == 1; }

    void keep_if_fullest() {
        std::vector<int> letters(std::max(1, lattice_.find_groups()));
        for (int word = 0; word < lattice_.word_count(); ++word) {
            if (lattice_.slot_of(word)) {
                letters[lattice_.group_of(word)] += lattice_.length(word);
            }
        }
        const auto largest = std::ranges::max_element(letters);
        if (letter_count_ - *largest < best_.missing_letters) {
            best_.missing_letters = letter_count_ - *largest;
            for (int word = 0; word < lattice_.word_count(); ++word) {
                const bool joined = lattice_.group_of(word) == largest - letters.begin();
                best_.slots[word] = joined ? lattice_.slot_of(word) : Slot{};
            }
        }
    }

    int missing_cost(int word) const {
        return missing_base_cost - lattice_.length(word) * missing_rebate_per_letter +
               penalties_[word];
    }

    void update_penalties() {
        for (int& penalty : penalties_) {
            penalty = penalty * (1000 - fading_per_mille) / 1000;
        }
        for (const int word : missing_) {
            penalties_[word] = std::min(penalties_[word] + penalty_per_round_missing, max_penalty);
        }
    }

    /// Also lifts the words that this leaves touching side by side, or crossing nothing.
    void lift(int word) {
        if (word == no_word || !lattice_.slot_of(word)) {
            return;
        }
        const Slot slot = lattice_.slot_of(word);
        const std::uint64_t crossed = lattice_.crossed(word);
        lattice_.lift(word);
        slack_ -= lattice_.saving(word, slot);
        pieces_.add({word, slot});
        for (std::uint64_t pairs = crossed & crossed >> 1; pairs != 0; pairs &= pairs - 1) {
            const int along = std::countr_zero(pairs);
            if (lattice_.word_crossing(slot, along) != no_word &&
                lattice_.word_crossing(slot, along + 1) != no_word) {
                lift(lattice_.word_crossing(slot, along + random_.below(2)));
            }
        }
        for (std::uint64_t left = crossed; left != 0; left &= left - 1) {
            const int other = lattice_.word_crossing(slot, std::countr_zero(left));
            if (other != no_word && lattice_.crossed(other) == 0) {
                lift(other);
            }
        }
    }

    /// Lifts the words met on a short winding walk.
    void lift_neighbours() {
        constexpr std::array<Point, 4> headings{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
        const int wanted = 1 + random_.below(max_neighbours_lifted);
        const Size size = lattice_.size();
        Point at{random_.below(size.width), random_.below(size.height)};
        for (int steps = 0; steps < max_steps_in_a_walk && pieces_.size() < wanted; ++steps) {
            // Most squares have one word or none, and which way it runs cannot be guessed.
            const int across = lattice_.word_at(0, at);
            const int down = lattice_.word_at(1, at);
            lift(across == no_word ? down : across);
            if (std::min(across, down) != no_word) {
                lift(down);
            }
            const Point next = at + random_.pick(headings);
            at = size.contains(next) ? next : at;
        }
        if (pieces_.size() == 0) {
            lift(random_.below(lattice_.word_count()));
        }
    }

    void lift_a_loose_word() {
        for (int draw = 0; draw < draws_for_a_loose_word; ++draw) {
            const int word = random_.below(lattice_.word_count());
            if (std::popcount(lattice_.crossed(word)) == 1) {
                lift(word);
                return;
            }
        }
    }

    void retry_missing() {
        for (int retried = 0; retried < max_missing_words_tried && missing_.size() > 0; ++retried) {
            const int word = missing_.take(random_.below(missing_.size()));
            pieces_.add({word});
            slack_ += missing_cost(word);
        }
    }

    /// Places the pieces, roughly longest first. Stops once the move looks lost.
    bool put_back() {
        constexpr int fine = 16;
        for (Piece& piece : pieces_) {
            // No two are equal.
            piece.priority =
                (lattice_.length(piece.word) * fine + random_.below(letters_of_shuffle * fine)) *
                    lattice_.word_count() +
                piece.word;
        }
        // Counting has no branch to guess wrongly, and so beats a sort on so few.
        sorted_.resize(pieces_.size());
        for (const Piece& piece : pieces_) {
            unsigned rank = 0;
            for (const Piece& other : pieces_) {
                rank += static_cast<unsigned>(piece.priority - other.priority) >> 31;
            }
            sorted_.begin()[rank] = piece;
        }
        int hoped = pieces_.size() * hoped_saving + (groups_ - 1) * group_cost_;
        return std::ranges::all_of(sorted_, [&](const Piece& piece) {
            if (const Fit fit = lattice_.best_fit(piece.word, piece.before, random_); fit.slot) {
                lattice_.place(piece.word, fit.slot);
                slack_ += fit.saving;
            } else {
                slack_ -= missing_cost(piece.word);
            }
            hoped -= hoped_saving;
            return slack_ + hoped >= 0;
        });
    }

    bool has_moved(const Piece& piece) const {
        return lattice_.slot_of(piece.word) != piece.before;
    }

    void undo() {
        to_lift_.resize(0);
        to_place_.resize(0);
        for (const Piece& piece : pieces_) {
            const bool moved = has_moved(piece);
            to_lift_.add(piece.word,
                         std::min(moved, static_cast<bool>(lattice_.slot_of(piece.word))));
            to_place_.add(&piece, std::min(moved, static_cast<bool>(piece.before)));
        }
        for (const int word : to_lift_) {
            lattice_.lift(word);
        }
        for (const Piece* piece : to_place_) {
            lattice_.place(piece->word, piece->before);
        }
    }

    bool can_afford_its_groups() {
        if (std::ranges::none_of(pieces_, [&](const Piece& piece) { return has_moved(piece); })) {
            return true;
        }
        const int groups = lattice_.find_groups();
        if (slack_ < (groups - groups_) * group_cost_) {
            return false;
        }
        groups_ = groups;
        return true;
    }

    /// It is compiled both for the baseline processor and for AVX2; the two give the same answers.
    void reweave_a_part(int temperature) {
#if defined(__x86_64__)
        if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
            move_with_avx2(temperature);
            return;
        }
#endif
        make_move(temperature);
    }

#if defined(__x86_64__)
    [[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] void move_with_avx2(int temperature) {
        make_move(temperature);
    }
#endif

    void make_move(int temperature) {
        slack_ = tolerance(temperature, random_);
        pieces_.resize(0);
        lift_neighbours();
        for (int lifted = 0; lifted < distant_words_lifted; ++lifted) {
            lift_a_loose_word();
        }
        retry_missing();
        if (!put_back() || !can_afford_its_groups()) {
            undo();
        }
        for (const Piece& piece : sorted_) {
            missing_.add(piece.word, !lattice_.slot_of(piece.word));
        }
    }

    Lattice<Bits> lattice_;
    Random random_;
    std::vector<int> penalties_;
    int groups_;
    int group_cost_ = group_cost;
    int letter_count_ = 0;
    Shortlist<int> missing_{lattice_.word_count()};
    Layout best_;

    Shortlist<Piece> pieces_{lattice_.word_count()};
    Shortlist<Piece> sorted_{lattice_.word_count()};
    Shortlist<int> to_lift_{lattice_.word_count()};
    Shortlist<const Piece*> to_place_{lattice_.word_count()};
    int slack_ = 0; ///< How much the move under way may still lose.
};

/// Gives `use` an empty lattice of the narrowest kind that holds that size.
template <typename Use>
Layout on_lattice(const Loom& loom, Size size, const Use& use) {
    const int side = std::max(size.width, size.height);
    return side <= 16   ? use(Lattice<std::uint16_t>(loom.words, size, loom.max_each_way))
           : side <= 32 ? use(Lattice<std::uint32_t>(loom.words, size, loom.max_each_way))
                        : use(Lattice<std::uint64_t>(loom.words, size, loom.max_each_way));
}

} // namespace

Layout weave(const Loom& loom, Size size, std::int64_t work, Random random,
             const std::function<bool(std::int64_t)>& give_up) {
    return on_lattice(loom, size, [&](auto lattice) {
        return Weaver(std::move(lattice), random).weave(work, give_up);
    });
}

Layout tighten(const Loom& loom, const Layout& layout, std::int64_t work, Random random) {
    return on_lattice(loom, layout.size, [&](auto lattice) {
        for (int word = 0; word < lattice.word_count(); ++word) {
            lattice.place(word, layout.slots[word]);
        }
        return Weaver(std::move(lattice), random).tighten(work);
    });
}

} // namespace fanfold::crossword
