#pragma once

#include "engine/base/random.hpp"
#include "engine/puzzles/crossword/crossword.hpp"
#include "engine/puzzles/crossword/maker/answers.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>
#include <span>
#include <utility>
#include <vector>

namespace fanfold::crossword {

/// Where a word lies. Way 0 is across, and its lines are rows; way 1 is down.
struct Slot {
    int way = 0;
    int line = -1;
    int start = 0;

    explicit operator bool() const { return line >= 0; }
    Point first_square() const { return way == 0 ? Point{start, line} : Point{line, start}; }
    friend bool operator==(Slot a, Slot b) {
        return ((a.way ^ b.way) | (a.line ^ b.line) | (a.start ^ b.start)) == 0;
    }
};

/// What a word saves by lying in a slot, against lying by itself.
struct Fit {
    Slot slot;
    int saving = 0;
};

constexpr int no_word = -1;

// A square has four corners, and words that do not meet have few in common. So the corners that
// words share measure the room that they save. The other figures are tuned against that one.
constexpr int corner_saving = 25;
/// Beyond its four corners: a crossing also holds the puzzle together.
constexpr int crossing_saving = 38;
/// An end at the edge of the grid needs no blank after it.
constexpr int end_at_edge_saving = 50;
// For each letter. Words in every other line, counting from the edge, leave no line to waste.
constexpr int alternate_line_saving = 6;
constexpr int edge_line_saving = 3;

/// A word may take a slot that saves up to this much less than the best, so that retries differ.
constexpr int blur = 39;
/// And it would rather not go back where it was.
constexpr int old_slot_dislike = 12;

/// A criss-cross under construction. Each row and column is a word of bits, so that a word is
/// tried in every line at once. The narrower `Bits` is, the more starts are tried at once too.
template <typename Bits>
class Lattice {
public:
    static constexpr int max_side = std::numeric_limits<Bits>::digits;

    /// The longer side must hold the longest word.
    Lattice(std::span<const Codes> words, Size size, int max_each_way);
    /// A copy's marks would point into this one.
    Lattice(const Lattice&) = delete;
    Lattice(Lattice&&) noexcept = default;

    Size size() const { return size_; }
    int word_count() const { return word_count_; }
    int length(int word) const { return words_[word].length; }
    Slot slot_of(int word) const { return words_[word].slot; }
    /// Grows with the time taken, at about the same rate for any grid.
    std::int64_t work() const { return work_; }

    /// The word that runs one way through a square, or no_word.
    int word_at(int way, Point at) const {
        return static_cast<int>(way == 0 ? owners_[0][at.y][at.x] : owners_[1][at.x][at.y]) - 1;
    }
    /// A bit for each square of a word's line at which another word crosses it.
    std::uint64_t crossed(int word) const {
        const Word& placed = words_[word];
        return across_[1 - placed.slot.way][placed.slot.line + 1] & placed.squares;
    }
    int word_crossing(Slot slot, int along) const {
        return static_cast<int>(owners_[1 - slot.way][along][slot.line]) - 1;
    }

    void place(int word, Slot slot);
    /// Two words that crossed this one side by side are left touching, so one of them must go too.
    void lift(int word);
    /// For a word that is not in the grid.
    int saving(int word, Slot slot) const;
    /// One of the slots that save most, of those that cross another word; or any, for the first.
    Fit best_fit(int word, Slot before, Random& random);

    /// Numbers the groups of joined words from 0, and returns how many there are.
    int find_groups();
    /// As last found; no_word for a word that is not in the grid.
    int group_of(int word) const { return groups_[word]; }

private:
    /// So that the loop over a word's marks is unrolled. It may run on into the spare ones.
    static constexpr int marks_at_once = 4;
    static constexpr int block_bytes = 32;
    static constexpr int block_size = block_bytes / sizeof(Bits);
    /// Line n is at n + 1. There is a blank before them, and a scan may run on past them. A power
    /// of two is quicker to index, and a block loads fastest from within one cache line.
    struct alignas(64) Lines : std::array<Bits, std::max(64, max_side + 2 * block_size)> {};
    using Block [[gnu::vector_size(block_bytes)]] = Bits;
    using Quarters [[gnu::vector_size(block_bytes)]] = std::uint64_t;
    /// A block may start anywhere, so it must not be loaded as if it were aligned.
    struct [[gnu::packed, gnu::may_alias]] Unaligned {
        Block bits;
    };

    /// A letter, and a bit for each place that it has in a word.
    struct Mark {
        std::array<Lines, 2>* letter = nullptr; ///< In `letters_`.
        std::common_type_t<Bits, unsigned> places = 0;
    };
    struct Word {
        const char16_t* letters;
        int length;
        Slot slot{};
        Bits squares = 0; ///< Those of its line that it fills.
        std::array<Mark, max_side> marks{};
    };

    struct Scan;

    static Unaligned& block_at(Lines& lines, int at) {
        return *reinterpret_cast<Unaligned*>(&lines[at]);
    }
    static const Unaligned& block_at(const Lines& lines, int at) {
        return *reinterpret_cast<const Unaligned*>(&lines[at]);
    }
    /// A block with every bit of so many lanes, and none of the rest.
    static const Unaligned& lanes_under(int count) {
        static constexpr Lines ramp = [] {
            Lines lanes{};
            std::fill_n(lanes.begin(), max_side, static_cast<Bits>(~Bits{}));
            return lanes;
        }();
        return block_at(ramp, max_side - std::max(0, count));
    }

    static Bits span(int start, int length) {
        return static_cast<Bits>(~std::uint64_t{} >> (64 - length) << start);
    }
    static int count_of(Bits bits) { return std::popcount(bits); }
    int line_count(int way) const { return way == 0 ? size_.height : size_.width; }
    Bits filled(int way, int line) const {
        return along_[way][line + 1] | across_[1 - way][line + 1];
    }
    void toggle(int word, Slot slot);

    std::vector<Word> words_;
    int word_count_;
    /// Every word has as many marks as the most varied, so that the loop over them is predictable.
    int mark_count_ = 0;
    Size size_;
    int max_each_way_;
    std::array<int, 2> running_{};
    /// The squares that the words of each way fill: line by line, and then with the two swapped.
    std::array<Lines, 2> along_{};
    std::array<Lines, 2> across_{};
    /// As `along_`, for each letter by itself.
    std::vector<std::array<Lines, 2>> letters_;
    /// One more than the word that runs each way through each square.
    std::array<std::array<Lines, max_side>, 2> owners_{};
    std::array<std::array<int, max_side>, 2> line_savings_{};
    std::vector<int> groups_;
    std::vector<int> reached_;
    std::int64_t work_ = 0;
};

template <typename Bits>
Lattice<Bits>::Lattice(std::span<const Codes> words, Size size, int max_each_way)
    : word_count_(static_cast<int>(words.size())), size_(size), max_each_way_(max_each_way),
      groups_(words.size()), reached_(words.size() + 1) {
    int alphabet = 0;
    for (const Codes& letters : words) {
        alphabet = std::max(alphabet, std::ranges::max(letters) + 1);
    }
    letters_.resize(alphabet + max_side);
    for (const Codes& letters : words) {
        Word& word = words_.emplace_back(Word{letters.data(), static_cast<int>(letters.size())});
        // Each spare mark has a spare letter, so that no mark waits for another's store.
        for (int spare = 0; spare < max_side; ++spare) {
            word.marks[spare].letter = &letters_[alphabet + spare];
        }
        int count = 0;
        for (int place = 0; place < word.length; ++place) {
            const auto end = word.marks.begin() + count;
            auto* const letter = &letters_[letters[place]];
            const auto mark = std::ranges::find(word.marks.begin(), end, letter, &Mark::letter);
            *mark = {letter, mark->places | Bits{1} << place};
            count += mark == end ? 1 : 0;
        }
        mark_count_ = std::max(mark_count_, count);
    }
    for (int way = 0; way < 2; ++way) {
        for (int line = 0; line < line_count(way); ++line) {
            const int inset = std::min(line, line_count(way) - 1 - line);
            line_savings_[way][line] =
                (inset % 2 == 0 ? alternate_line_saving : 0) + (inset == 0 ? edge_line_saving : 0);
        }
    }
}

template <typename Bits>
void Lattice<Bits>::toggle(int word, Slot slot) {
    const auto [way, line, start] = slot;
    along_[way][line + 1] ^= span(start, length(word));
    words_[word].squares ^= span(start, length(word));
    const int count = length(word);
    const Bits line_bit = Bits{1} << line;
    for (int first = 0; first < count; first += block_size) {
        const Block inside = lanes_under(count - first).bits;
        block_at(across_[way], start + first + 1).bits ^= inside & line_bit;
        block_at(owners_[way][line], start + first).bits ^= inside & static_cast<Bits>(word + 1);
    }
    for (int first = 0; first < mark_count_; first += marks_at_once) {
        for (const Mark& mark : std::span(&words_[word].marks[first], marks_at_once)) {
            (*mark.letter)[way][line + 1] ^= mark.places << start;
        }
    }
    work_ += 30;
}

template <typename Bits>
void Lattice<Bits>::place(int word, Slot slot) {
    toggle(word, slot);
    words_[word].slot = slot;
    ++running_[slot.way];
}

template <typename Bits>
void Lattice<Bits>::lift(int word) {
    const Slot slot = std::exchange(words_[word].slot, {});
    toggle(word, slot);
    --running_[slot.way];
}

template <typename Bits>
int Lattice<Bits>::saving(int word, Slot slot) const {
    const auto [way, line, start] = slot;
    const Bits squares = span(start, length(word));
    const Bits crossings = filled(way, line) & squares;
    // An end that is not crossed may still touch a word in the next line, corner to corner.
    const Bits ends = (squares << 1 | squares >> 1) & ~squares & ~(crossings << 1 | crossings >> 1);
    const int crossing_count = count_of(crossings);
    const int corners = 4 * crossing_count - 2 * count_of(crossings & crossings >> 1) +
                        count_of(filled(way, line - 1) & ends) +
                        count_of(filled(way, line + 1) & ends);
    const int ends_at_edge = int{start == 0} + int{start + length(word) == line_count(1 - way)};
    return corners * corner_saving + crossing_count * crossing_saving +
           ends_at_edge * end_at_edge_saving + (length(word) + 1) * line_savings_[way][line];
}

/// One search, with the compiler's generic vectors.
template <typename Bits>
struct Lattice<Bits>::Scan {
    Lattice& lattice;
    int word;
    Slot before;
    Random& random;
    Fit best{};
    int best_merit = std::numeric_limits<int>::min();

    /// What a word's letters so far have met, for a block of starts.
    struct Starts {
        Block crosses{};
        Block clashes{};

        void add(const Lattice& grid, int way, char16_t letter, int at) {
            const Block same = block_at(grid.letters_[letter][1 - way], at).bits;
            const Block squares =
                block_at(grid.along_[1 - way], at).bits | block_at(grid.across_[way], at).bits;
            crosses |= same;
            clashes |= (squares | squares << 1 | squares >> 1) & ~same;
        }
    };

    /// An across word meets one column after another. The rows in which it may start at a given
    /// column are those where each column has its letter, or a blank between two blanks.
    void run() {
        const int length = lattice.length(word);
        std::array<int, 2> last_starts{};
        for (int way = 0; way < 2; ++way) {
            const int last = lattice.line_count(1 - way) - length;
            last_starts[way] =
                lattice.running_[way] < lattice.max_each_way_ ? std::max(-1, last) : -1;
            lattice.work_ += length * ((last_starts[way] + 4) / 4);
        }
        const int last_start = std::max(last_starts[0], last_starts[1]);

        // For each way, a bit for each line at each start, in that order.
        std::array<std::array<std::uint64_t, max_side * max_side / 64>, 2>
            fitting; // NOLINT: no more is read than is written.
        std::array<std::uint64_t, 2> not_empty{};
        for (int start = 0; start <= last_start; start += block_size) {
            std::array<Starts, 2> both;
            int at = start + 1;
            for (const char16_t letter : std::span(lattice.words_[word].letters, length)) {
                both[0].add(lattice, 0, letter, at);
                both[1].add(lattice, 1, letter, at++);
            }
            for (int way = 0; way < 2; ++way) {
                const Block fits = both[way].crosses & ~both[way].clashes &
                                   span(0, lattice.line_count(way)) &
                                   lanes_under(last_starts[way] + 1 - start).bits &
                                   ~block_at(lattice.along_[1 - way], start).bits &
                                   ~block_at(lattice.across_[way], start).bits &
                                   ~block_at(lattice.along_[1 - way], at).bits &
                                   ~block_at(lattice.across_[way], at).bits;
                const int quarter = start * max_side / 64;
                std::memcpy(&fitting[way][quarter], &fits, sizeof fits);
                const Quarters found =
                    (reinterpret_cast<Quarters>(fits) != 0) & Quarters{1, 2, 4, 8};
                not_empty[way] |= (found[0] | found[1] | found[2] | found[3]) << quarter;
            }
        }

        for (int way = 0; way < 2; ++way) {
            for (std::uint64_t left = not_empty[way]; left != 0;) {
                const int quarter = std::countr_zero(left);
                std::uint64_t& fits = fitting[way][quarter];
                const int place = quarter * 64 + std::countr_zero(fits);
                fits &= fits - 1;
                left &= left - (fits == 0 ? 1 : 0);
                weigh({way, place % max_side, place / max_side});
            }
        }
    }

    void weigh(Slot slot) {
        lattice.work_ += 20;
        // A short word may be crossed at every letter, and must not be swallowed by a longer one.
        if ((lattice.along_[slot.way][slot.line + 1] & span(slot.start, lattice.length(word))) !=
            0) {
            return;
        }
        const int saving = lattice.saving(word, slot);
        constexpr int fine = 64; // To settle ties evenly.
        const int merit =
            (saving - (slot == before ? old_slot_dislike : 0)) * fine + random.below(blur * fine);
        if (merit > best_merit) {
            best_merit = merit;
            best = {slot, saving};
        }
    }
};

template <typename Bits>
Fit Lattice<Bits>::best_fit(int word, Slot before, Random& random) {
    work_ += 60;
    if (running_[0] + running_[1] == 0) {
        const int way = size_.width >= size_.height ? 0 : 1;
        const int line = random.below(line_count(way));
        const Slot slot{way, line, random.below(line_count(1 - way) - length(word) + 1)};
        return {slot, saving(word, slot)};
    }
    Scan scan{*this, word, before, random};
    scan.run();
    return scan.best;
}

template <typename Bits>
int Lattice<Bits>::find_groups() {
    std::ranges::fill(groups_, no_word);
    int count = 0;
    for (int first = 0; first < word_count(); ++first) {
        if (groups_[first] != no_word || !slot_of(first)) {
            continue;
        }
        groups_[first] = count;
        reached_[0] = first;
        for (int next = 0, end = 1; next < end; ++next) {
            const int word = reached_[next];
            for (Bits left = crossed(word); left != 0; left &= left - 1) {
                const int other = word_crossing(slot_of(word), std::countr_zero(left));
                reached_[end] = other;
                end += std::exchange(groups_[other], count) == no_word ? 1 : 0;
            }
        }
        ++count;
    }
    work_ += 10 * std::int64_t{word_count()};
    return count;
}

} // namespace fanfold::crossword
