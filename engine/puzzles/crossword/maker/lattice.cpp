#include "engine/puzzles/crossword/maker/lattice.hpp"

#include <algorithm>
#include <limits>

namespace fanfold::crossword {
namespace {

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

} // namespace

Lattice::Lattice(std::span<const Codes> words, Size size, int max_each_way)
    : words_(words), size_(size), max_each_way_(max_each_way), slots_(words.size()),
      owners_(ways.size()), groups_(words.size()), reached_(words.size() + 1) {
    for (const Codes& word : words) {
        letters_.resize(std::max<std::size_t>(letters_.size(), std::ranges::max(word) + 1));
    }
    for (int way = 0; way < 2; ++way) {
        for (int line = 0; line < line_count(way); ++line) {
            const int inset = std::min(line, line_count(way) - 1 - line);
            line_savings_[way][line] =
                (inset % 2 == 0 ? alternate_line_saving : 0) + (inset == 0 ? edge_line_saving : 0);
        }
    }
    for (auto& lines : owners_) {
        for (auto& line : lines) {
            line.fill(no_word);
        }
    }
}

void Lattice::toggle(int word, Slot slot, int owner) {
    const auto [way, line, start] = slot;
    along_[way][line + 1] ^= span(start, length(word));
    int at = start;
    for (const char16_t letter : words_[word]) {
        letters_[letter][way][line + 1] ^= Bits{1} << at;
        across_[way][at + 1] ^= Bits{1} << line;
        owners_[way][line][at++] = static_cast<std::int16_t>(owner);
    }
    work_ += 30;
}

void Lattice::place(int word, Slot slot) {
    toggle(word, slot, word);
    slots_[word] = slot;
    ++running_[slot.way];
}

void Lattice::lift(int word) {
    const Slot slot = std::exchange(slots_[word], {});
    toggle(word, slot, no_word);
    --running_[slot.way];
}

int Lattice::saving(int word, Slot slot) const {
    const auto [way, line, start] = slot;
    const Bits squares = span(start, length(word));
    const Bits crossings = filled(way, line) & squares;
    // An end that is not crossed may still touch a word in the next line, corner to corner.
    const Bits ends = (squares << 1 | squares >> 1) & ~squares & ~(crossings << 1 | crossings >> 1);
    const int crossing_count = std::popcount(crossings);
    const int corners = 4 * crossing_count - 2 * std::popcount(crossings & crossings >> 1) +
                        std::popcount(filled(way, line - 1) & ends) +
                        std::popcount(filled(way, line + 1) & ends);
    const int ends_at_edge = int{start == 0} + int{start + length(word) == line_count(1 - way)};
    return corners * corner_saving + crossing_count * crossing_saving +
           ends_at_edge * end_at_edge_saving + (length(word) + 1) * line_savings_[way][line];
}

/// One search. It is written once with the compiler's generic vectors, and compiled both for the
/// baseline processor and for AVX2; the two give the same answers.
struct Lattice::Scan {
    using Block = Bits __attribute__((vector_size(block_size * sizeof(Bits))));
    /// A block may start anywhere, so it must not be loaded as if it were aligned.
    struct [[gnu::packed, gnu::may_alias]] Unaligned {
        Block bits;
    };

    Lattice& lattice;
    int word;
    Slot before;
    Random& random;
    Fit best{};
    int best_merit = std::numeric_limits<int>::min();

    static Unaligned& block_at(Lines& lines, int at) {
        return *reinterpret_cast<Unaligned*>(&lines[at]);
    }

    /// An across word meets one column after another. The rows in which it may start at a given
    /// column are those where each column has its letter, or a blank between two blanks.
    void scan(int way) {
        const int other = 1 - way;
        const int length = lattice.length(word);
        const int last_start = lattice.line_count(other) - length;
        const Bits lines = span(0, lattice.line_count(way));
        Lines used; // NOLINT: no more is read than is written.
        Lines open; // NOLINT
        for (int at = 0; at < lattice.line_count(other) + 1 + block_size; at += block_size) {
            const Block squares =
                block_at(lattice.along_[other], at).bits | block_at(lattice.across_[way], at).bits;
            block_at(used, at).bits = squares;
            block_at(open, at).bits = ~(squares | squares << 1 | squares >> 1) & lines;
        }
        Lines fitting; // NOLINT
        Bits starts = 0;
        for (int start = 0; start <= last_start; start += block_size) {
            Block fits = ~(block_at(used, start).bits | block_at(used, start + length + 1).bits);
            Block crosses{};
            int at = start + 1;
            for (const char16_t letter : lattice.words_[word]) {
                const Block same = block_at(lattice.letters_[letter][other], at).bits;
                fits &= same | block_at(open, at++).bits;
                crosses |= same;
            }
            fits &= crosses;
            block_at(fitting, start).bits = fits;
            const Block found = (fits != 0) & Block{1, 2, 4, 8};
            starts |= (found[0] | found[1] | found[2] | found[3]) << start;
            lattice.work_ += length;
        }
        for (starts &= span(0, last_start + 1); starts != 0; starts &= starts - 1) {
            const int start = std::countr_zero(starts);
            for (Bits fits = fitting[start]; fits != 0; fits &= fits - 1) {
                weigh({way, std::countr_zero(fits), start});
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

    [[gnu::flatten]] void scan_both_ways() {
        for (int way = 0; way < 2; ++way) {
            if (lattice.running_[way] < lattice.max_each_way_ &&
                lattice.length(word) <= lattice.line_count(1 - way)) {
                scan(way);
            }
        }
    }

#if defined(__x86_64__)
    [[gnu::target("avx2"), gnu::flatten]] void scan_with_avx2() { scan_both_ways(); }
    void run() { __builtin_cpu_supports("avx2") ? scan_with_avx2() : scan_both_ways(); }
#else
    void run() { scan_both_ways(); }
#endif
};

Fit Lattice::best_fit(int word, Slot before, Random& random) {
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

int Lattice::find_groups() {
    std::ranges::fill(groups_, no_word);
    int count = 0;
    for (int first = 0; first < word_count(); ++first) {
        if (groups_[first] != no_word || !slots_[first]) {
            continue;
        }
        groups_[first] = count;
        reached_[0] = first;
        for (int next = 0, end = 1; next < end; ++next) {
            const int word = reached_[next];
            for (Bits left = crossed(word); left != 0; left &= left - 1) {
                const int other = word_crossing(slots_[word], std::countr_zero(left));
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
