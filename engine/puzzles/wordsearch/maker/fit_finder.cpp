#include "engine/puzzles/wordsearch/maker/fit_finder.hpp"

#include <cstring>

namespace fanfold::maker {
namespace {

/// An unbroken run of cells along an axis.
struct Line {
    Point start;
    Direction direction;
    int length = 0;
    int track = 0;
    int first_slice = 0;
};

std::vector<Line> lines_of(const Mask& mask, DirectionSet directions, int shortest) {
    const auto open = [&](Point at) { return mask.contains(at) && mask[at] != 0; };
    std::vector<Line> lines;
    for (const Direction direction : std::span(all_directions).first(axis_count)) {
        if (!directions.has(direction) && !directions.has(opposite(direction))) {
            continue;
        }
        for (int index = 0; index < mask.size().area(); ++index) {
            Line line{{index % mask.width(), index / mask.width()}, direction};
            if (open(line.start - step(direction))) {
                continue;
            }
            while (open(line.start + step(direction) * line.length)) {
                ++line.length;
            }
            if (line.length >= shortest) {
                lines.push_back(line);
            }
        }
    }
    return lines;
}

/// Packs the lines, first fit and longest first, with a gap after each, into tracks that are as
/// short as will do. Returns their length.
int lay_on_tracks(std::vector<Line>& lines, int track_count) {
    std::ranges::stable_sort(lines, std::greater{}, &Line::length);
    int total = 0;
    for (const Line& line : lines) {
        total += line.length + 1;
    }
    const auto all_fit = [&](int track_length) {
        std::vector<int> used(track_count);
        return std::ranges::all_of(lines, [&](Line& line) {
            const auto track = std::ranges::find_if(
                used, [&](int slices) { return slices + line.length <= track_length; });
            if (track == used.end()) {
                return false;
            }
            line.track = static_cast<int>(track - used.begin());
            line.first_slice = std::exchange(*track, *track + line.length + 1);
            return true;
        });
    };
    int track_length = total / track_count;
    while (!all_fit(track_length)) {
        track_length += 1 + track_length / 100;
    }
    return track_length;
}

} // namespace

FitFinder::FitFinder(const Lexicon& lexicon, const Mask& mask, Rules rules)
    : fair_(rules.overlap == Overlap::Fair), baseline_scan_(rules.baseline_scan) {
    std::vector<Line> lines = lines_of(mask, rules.directions, lexicon.shortest().length());
    track_length_ = lay_on_tracks(lines, track_count);

    // A scan's last block may run past the tracks' end. Beyond even that is a slice that nothing
    // reads, for the cells whose line is of no use.
    const Slot unused{track_length_ + block_slices};
    plane_size_ = unused.slice + 1;
    const CellNumbers numbers(mask.size());
    slots_.resize(numbers.count(), {unused, unused, unused, unused});
    cells_and_axes_.resize(plane_size_ * track_count);
    planes_.resize(plane_size_ * lexicon.alphabet.size());
    joints_.resize(plane_size_);
    axis_planes_.fill(joints_);
    banned_.fill(joints_);
    candidates_.resize(2 * plane_size_);

    for (const Line& line : lines) {
        int& longest = longest_lines_[axis_of(line.direction)];
        longest = std::max(longest, line.length);
        for (int along = 0; along < line.length; ++along) {
            const int cell = numbers.cell(line.start + step(line.direction) * along);
            const Slot slot{line.first_slice + along, line.track};
            slots_[cell][axis_of(line.direction)] = slot;
            cells_and_axes_[slot.slice * track_count + slot.track] =
                cell * axis_count + axis_of(line.direction);
            axis_planes_[axis_of(line.direction)][slot.slice] |= slot.bit();
        }
    }
    clear();
}

void FitFinder::clear() {
    std::ranges::fill(planes_, 0);
    std::ranges::fill(joints_, 0);
    for (const std::vector<Slice>& plane : axis_planes_) {
        std::transform(plane.begin(), plane.end(), planes_.begin(), planes_.begin(), std::bit_or{});
    }
}

bool FitFinder::fits(const Word& word, Spot spot) const {
    const Slot slot = slot_of(spot);
    if (slot.slice + word.length() > track_length_) {
        return false;
    }
    Slice open = slot.bit();
    Slice joint = 0;
    std::size_t slice = slot.slice;
    for (const Letter letter : word.laid(spot.direction)) {
        open &= (planes_[slice] | planes_[letter * plane_size_ + slice]) & ~joint;
        joint = joints_[slice++];
    }
    return open != 0;
}

/// One search. It is written once with the compiler's generic vectors, and compiled both for the
/// baseline processor and for AVX2; the two give the same answers.
struct FitFinder::Scan {
    using Block = Slice __attribute__((vector_size(block_slices * sizeof(Slice))));
    /// A block may start at any slice, so it must not be loaded as if it were aligned.
    struct [[gnu::packed, gnu::may_alias]] Unaligned {
        Block slices;
    };

    FitFinder& finder;
    const Word& word;
    DirectionSet directions;
    int first_block;
    int block_count;
    int enough_blocks;
    std::optional<Crossing> crossing{}; ///< Keep all fits of this kind, not only the best.
    int max_shared = 0;
    std::size_t found = 0;

    [[gnu::always_inline]] static const Unaligned& block_at(const Slice* slices) {
        return *reinterpret_cast<const Unaligned*>(slices);
    }
    [[gnu::always_inline]] static bool any(const Block& block) {
        const Block folded = block | __builtin_shufflevector(block, block, 2, 3, 0, 1);
        return (folded[0] | folded[1]) != 0;
    }

    [[gnu::always_inline]] void scan() {
        const int length = word.length();
        std::array<const Slice*, word_length_limit> ahead; // NOLINT: only `length` are used.
        std::array<const Slice*, word_length_limit> back;  // NOLINT
        const Slice* const empty = finder.planes_.data();
        for (int k = 0; k < length; ++k) {
            ahead[k] = empty + word.forwards[k] * finder.plane_size_ + k;
            back[k] = empty + word.backwards[k] * finder.plane_size_ + k;
        }
        int done = 0;
        for (int block = first_block; done < (found > 0 ? enough_blocks : block_count); ++done) {
            const int slice = block * block_slices;
            Block forwards = ~Block{};
            Block backwards = ~Block{};
            if (directions != DirectionSet::all()) {
                keep_allowed(slice, forwards, backwards);
            }
            for (int k = 0; k < length; ++k) {
                const Block vacant = block_at(empty + slice + k).slices;
                forwards &= vacant | block_at(ahead[k] + slice).slices;
                backwards &= vacant | block_at(back[k] + slice).slices;
            }
            if (any(forwards | backwards)) {
                crossing ? sift(slice, forwards, backwards) : weigh(slice, forwards, backwards);
            }
            block = block + 1 == block_count ? 0 : block + 1;
        }
        finder.work_ += 100 + done * length;
    }

    [[gnu::always_inline]] void keep_allowed(int slice, Block& forwards, Block& backwards) const {
#pragma GCC unroll 4
        for (int axis = 0; axis < axis_count; ++axis) {
            const Block on_axis = block_at(&finder.axis_planes_[axis][slice]).slices;
            forwards &= ~(on_axis & (Slice{directions.has(all_directions[axis])} - 1));
            backwards &=
                ~(on_axis & (Slice{directions.has(all_directions[axis + axis_count])} - 1));
        }
    }

    /// Keeps those of a block's fits that are free and of the kind wanted.
    [[gnu::always_inline]] void sift(int slice, const Block& forwards, const Block& backwards) {
        const Slice* const empty = &finder.planes_[slice];
        Block clear = block_at(empty).slices;
        Block crossed{};
        for (int k = 1; k < word.length(); ++k) {
            clear &= block_at(empty + k).slices;
            crossed |= block_at(&finder.joints_[slice + k - 1]).slices;
        }
        Block wanted = ~(clear | crossed);
        if (crossing == Crossing::Nothing) {
            const Block before =
                slice > 0 ? block_at(empty - 1).slices : Block{0, empty[0], empty[1], empty[2]};
            wanted = clear & ~(before & block_at(empty + word.length()).slices);
        }
        keep(slice, forwards & wanted, false);
        keep(slice, backwards & wanted, true);
    }

    /// Keeps those of a block's fits that are free and share as many letters as any so far.
    [[gnu::always_inline]] void weigh(int slice, Block& forwards, Block& backwards) {
        // The count of filled cells under each spot, in binary, one vector a digit.
        Block ones{};
        Block twos{};
        Block fours{};
        Block eights{};
        Block crossed{};
        Block joint{};
        for (int k = 0; k < word.length(); ++k) {
            const Block filled = ~block_at(&finder.planes_[slice + k]).slices;
            const Block carry = ones & filled;
            const Block next_carry = twos & carry;
            eights |= fours & next_carry;
            fours ^= next_carry;
            twos ^= carry;
            ones ^= filled;
            crossed |= joint;
            joint = block_at(&finder.joints_[slice + k]).slices;
        }
        forwards &= ~(crossed | block_at(&finder.banned_[0][slice]).slices);
        backwards &= ~(crossed | block_at(&finder.banned_[1][slice]).slices);
        finder.work_ += 15 + 2 * word.length();

        Block best = forwards | backwards;
        if (!any(best)) {
            return;
        }
        int shared = 0;
#pragma GCC unroll 4
        for (const Block* digit : {&eights, &fours, &twos, &ones}) {
            const bool set = any(best & *digit);
            best &= *digit | (Slice{set} - 1);
            shared = shared * 2 + int{set};
        }
        if (shared < max_shared) {
            return;
        }
        found = shared > max_shared ? 0 : found;
        max_shared = shared;
        keep(slice, forwards & best, false);
        keep(slice, backwards & best, true);
    }

    [[gnu::always_inline]] void keep(int slice, const Block& fits, bool backwards) {
#pragma GCC unroll 4
        for (int lane = 0; lane < block_slices; ++lane) {
            finder.candidates_[found] = {fits[lane], slice + lane, backwards};
            found += fits[lane] != 0 ? 1 : 0;
        }
    }

#if defined(__x86_64__)
    [[gnu::target("avx2")]] void scan_with_avx2() { scan(); }
    void run(bool baseline) {
        !baseline&& __builtin_cpu_supports("avx2") ? scan_with_avx2() : scan();
    }
#else
    void run(bool /*baseline*/) { scan(); }
#endif
};

Fit FitFinder::best_fit(const Word& word, DirectionSet directions, Random& random, int blocks,
                        Spot shunned) {
    if (word.length() > track_length_) {
        return {};
    }
    const int block_count = (track_length_ - word.length()) / block_slices + 1;
    const int first_block = blocks < block_count ? random.below(block_count) : 0;
    Scan scan{*this, word, directions, first_block, block_count, std::min(blocks, block_count)};
    scan.run(baseline_scan_);
    if (scan.found == 0) {
        return {};
    }
    constexpr int max_draws = 4;
    Spot spot = pick(std::span(candidates_).first(scan.found), random);
    for (int draws = 1; spot == shunned && scan.found > 1 && draws < max_draws; ++draws) {
        spot = pick(std::span(candidates_).first(scan.found), random);
    }
    return {spot, scan.max_shared};
}

std::span<const FitFinder::Candidates>
FitFinder::all_fits(const Word& word, DirectionSet directions, Crossing crossing) {
    if (word.length() > track_length_) {
        return {};
    }
    const int block_count = (track_length_ - word.length()) / block_slices + 1;
    Scan scan{*this, word, directions, 0, block_count, block_count, crossing};
    scan.run(baseline_scan_);
    return std::span(candidates_).first(scan.found);
}

Spot FitFinder::pick(std::span<const Candidates> candidates, Random& random) const {
    const Candidates chosen = random.pick(candidates);
    const Slice tracks = chosen.tracks;
    const int skipped = std::has_single_bit(tracks) ? 0 : random.below(std::popcount(tracks));
    return spot_on(chosen, nth_bit(tracks, skipped));
}

} // namespace fanfold::maker
