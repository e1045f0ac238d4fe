#pragma once

#include "engine/base/random.hpp"
#include "engine/puzzles/crossword/crossword.hpp"
#include "engine/puzzles/crossword/maker/answers.hpp"

#include <span>
#include <vector>

namespace fanfold::crossword {

/// Where a word lies. Way 0 is across, and its lines are rows; way 1 is down.
struct Slot {
    int way = 0;
    int line = -1;
    int start = 0;

    explicit operator bool() const { return line >= 0; }
    Point first_square() const { return way == 0 ? Point{start, line} : Point{line, start}; }
    friend bool operator==(Slot, Slot) = default;
};

/// What a word saves by lying in a slot, against lying by itself.
struct Fit {
    Slot slot;
    int saving = 0;
};

/// A criss-cross under construction. Each row and column is a word of bits, so that a word is
/// tried in every line at once.
class Lattice {
public:
    static constexpr int no_word = -1;

    /// The longer side must hold the longest word.
    Lattice(std::span<const Codes> words, Size size, int max_each_way);

    Size size() const { return size_; }
    int word_count() const { return static_cast<int>(words_.size()); }
    int length(int word) const { return static_cast<int>(words_[word].size()); }
    Slot slot_of(int word) const { return slots_[word]; }
    /// Grows with the time taken, at about the same rate for any grid.
    std::int64_t work() const { return work_; }

    /// The word that runs one way through a square, or no_word.
    int word_at(int way, Point at) const {
        return way == 0 ? owners_[0][at.y][at.x] : owners_[1][at.x][at.y];
    }
    /// A bit for each square of a placed word's line at which another word crosses it.
    std::uint64_t crossed(int word) const {
        const Slot slot = slots_[word];
        return across_[1 - slot.way][slot.line + 1] & span(slot.start, length(word));
    }
    int word_crossing(Slot slot, int along) const {
        return owners_[1 - slot.way][along][slot.line];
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
    using Bits = std::uint64_t;
    static constexpr int block_size = 4;
    /// Line n is at n + 1. There is a blank before them, and a scan may run on past them.
    using Lines = std::array<Bits, side_limit + 2 * block_size>;
    struct Scan;

    static Bits span(int start, int length) { return ~Bits{} >> (side_limit - length) << start; }
    int line_count(int way) const { return way == 0 ? size_.height : size_.width; }
    Bits filled(int way, int line) const {
        return along_[way][line + 1] | across_[1 - way][line + 1];
    }
    void toggle(int word, Slot slot, int owner);

    std::span<const Codes> words_;
    Size size_;
    int max_each_way_;
    std::vector<Slot> slots_;
    std::array<int, 2> running_{};
    /// The squares that the words of each way fill: line by line, and then with the two swapped.
    std::array<Lines, 2> along_{};
    std::array<Lines, 2> across_{};
    /// As `along_`, for each letter by itself.
    std::vector<std::array<Lines, 2>> letters_;
    std::vector<std::array<std::array<std::int16_t, side_limit>, side_limit>> owners_;
    std::array<std::array<int, side_limit>, 2> line_savings_{};
    std::vector<int> groups_;
    std::vector<int> reached_;
    std::int64_t work_ = 0;
};

} // namespace fanfold::crossword
