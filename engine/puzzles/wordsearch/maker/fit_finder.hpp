#pragma once

#include "engine/base/random.hpp"
#include "engine/puzzles/wordsearch/maker/lexicon.hpp"

#include <limits>

namespace fanfold::maker {

struct Fit {
    Spot spot;      ///< Nowhere, if the word does not fit.
    int shared = 0; ///< The cells there that already hold its letters.
};

enum class Crossing { Nothing, Something };

/// Finds where a word fits by trying hundreds of places in each instruction.
///
/// Every row, column and diagonal is laid end to end along one of 64 tracks. A plane is an array
/// of 64-bit slices across the tracks, one bit a cell: there is a plane of the empty cells and
/// one for each letter. A word fits from slice `s` on the tracks that survive ANDing, for each
/// letter `k`, slice `s + k` of the empty plane or that letter's. That takes no shifts, so it
/// suits any grid size and any vector unit.
class FitFinder {
public:
    static constexpr int everywhere = std::numeric_limits<int>::max();

    FitFinder(const Lexicon& lexicon, const Mask& mask, Rules rules);

    void clear();

    /// Writes a letter into an empty cell, or takes it out again; or, to save a branch, does
    /// nothing.
    void toggle_letter(int cell, Letter letter, bool wanted) {
        Slice* const plane = &planes_[letter * plane_size_];
#pragma GCC unroll 4
        for (const Slot slot : slots_[cell]) {
            const Slice bit = Slice{wanted} << slot.track;
            planes_[slot.slice] ^= bit;
            plane[slot.slice] ^= bit;
        }
    }

    /// Claims or releases the joints between a word's cells. Under fair overlap no two words
    /// share a joint, which is the same as sharing at most one cell.
    void toggle_joints(Spot spot, int length) {
        const Slot slot = slot_of(spot);
        for (int joint = 0; fair_ && joint < length - 1; ++joint) {
            joints_[slot.slice + joint] ^= slot.bit();
        }
    }

    /// Hides a spot from best_fit, or shows it again.
    void toggle_ban(Spot spot) {
        banned_[runs_backwards(spot.direction) ? 1 : 0][slot_of(spot).slice] ^= slot_of(spot).bit();
    }

    /// Zero if no word could lie along the axis.
    int longest_line(int axis) const { return longest_lines_[axis]; }
    bool fits(const Word& word, Spot spot) const;

    /// A random one of the spots where `word` shares the most letters. Given fewer `blocks` than
    /// the grid has, it starts anywhere and looks further only while it has found nothing.
    /// It draws again a few times rather than return `shunned`.
    Fit best_fit(const Word& word, DirectionSet directions, Random& random, int blocks = everywhere,
                 Spot shunned = {});

    /// Visits every spot where `word` fits and crosses something; or else those where it crosses
    /// nothing and one of its ends is up against something.
    template <typename Visit>
    void for_each_fit(const Word& word, DirectionSet directions, Crossing crossing, Visit visit) {
        for (const Candidates& candidates : all_fits(word, directions, crossing)) {
            for (Slice tracks = candidates.tracks; tracks != 0; tracks &= tracks - 1) {
                visit(spot_on(candidates, std::countr_zero(tracks)));
            }
        }
    }

    /// Grows with the searching done, at about the same rate for any grid.
    std::int64_t work() const { return work_; }

private:
    using Slice = std::uint64_t;
    static constexpr int track_count = 64;
    static constexpr int block_slices = 4;

    struct Slot {
        int slice : 24 = 0;
        int track : 8 = 0;
        Slice bit() const { return Slice{1} << track; }
    };
    /// The spots that start in one slice and run the same way.
    struct Candidates {
        Slice tracks;
        int slice;
        bool backwards;
    };
    struct Scan;

    Slot slot_of(Spot spot) const { return slots_[spot.cell][axis_of(spot.direction)]; }
    Spot spot_on(const Candidates& candidates, int track) const {
        const unsigned place = cells_and_axes_[candidates.slice * track_count + track];
        return {static_cast<int>(place / axis_count),
                all_directions[place % axis_count + (candidates.backwards ? axis_count : 0)]};
    }
    std::span<const Candidates> all_fits(const Word& word, DirectionSet directions,
                                         Crossing crossing);
    Spot pick(std::span<const Candidates> candidates, Random& random) const;

    bool fair_;
    bool baseline_scan_;
    int track_length_ = 0;
    std::array<int, axis_count> longest_lines_{};
    std::size_t plane_size_ = 0;
    std::vector<std::array<Slot, axis_count>> slots_; ///< By cell.
    std::vector<int> cells_and_axes_;                 ///< By slice and track.
    std::array<std::vector<Slice>, axis_count> axis_planes_;
    std::vector<Slice> planes_; ///< By letter; the plane of no_letter has the empty cells.
    std::vector<Slice> joints_;
    std::array<std::vector<Slice>, 2> banned_;
    std::vector<Candidates> candidates_;
    std::int64_t work_ = 0;
};

} // namespace fanfold::maker
