#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

namespace fanfold::display {

/// Places along a line, or down the picture, are counted in these parts of a value.
constexpr int fraction_bits = 16;
constexpr std::int64_t fixed_point(float place) {
    return static_cast<std::int64_t>(place * (1 << fraction_bits));
}

/// The values that a spot of light covers along one axis, and its share of each.
class Spot {
public:
    /// `width` counts values, and the shares add up to `whole`. The spot stops at either end.
    Spot(float width, int count, int whole)
        : width_(fixed_point(std::min(width, static_cast<float>(count)))),
          last_(fixed_point(static_cast<float>(count)) - width_),
          scale_((std::int64_t{whole} << scale_bits) / width_), whole_(whole), count_(count),
          taps_(static_cast<int>((width_ - 1) >> fraction_bits) + 2) {}

    struct Share {
        int index;
        std::int64_t amount;
    };

    /// Whether it never covers more than two values, as is so whenever a picture is enlarged.
    bool is_narrow() const { return taps_ == 2; }
    /// Quicker than `cover`, for a narrow spot.
    std::array<Share, 2> pair_at(std::int64_t middle) const {
        const std::int64_t start = start_of(middle);
        const auto index = static_cast<int>(start >> fraction_bits);
        const std::int64_t first = due_by(index + 1, start);
        return {{{index, first}, {std::min(index + 1, count_ - 1), whole_ - first}}};
    }

    /// Calls `take` with each value's share.
    template <typename Take>
    void cover(std::int64_t middle, Take take) const {
        const std::int64_t start = start_of(middle);
        auto index = static_cast<int>(start >> fraction_bits);
        std::int64_t given = 0;
        for (int tap = 1; tap <= taps_; ++tap, index = std::min(index + 1, count_ - 1)) {
            const std::int64_t due = tap < taps_ ? due_by(index + 1, start) : whole_;
            take(Share{index, due - std::exchange(given, due)});
        }
    }

private:
    static constexpr int scale_bits = 32;

    std::int64_t start_of(std::int64_t middle) const {
        return std::min(std::max<std::int64_t>(middle - width_ / 2, 0), last_);
    }
    /// The shares of all the values before `end`, rounded.
    std::int64_t due_by(int end, std::int64_t start) const {
        const std::int64_t covered = (std::int64_t{end} << fraction_bits) - start;
        return std::min(whole_,
                        (covered * scale_ + (std::int64_t{1} << (scale_bits - 1))) >> scale_bits);
    }

    std::int64_t width_;
    std::int64_t last_;
    std::int64_t scale_;
    std::int64_t whole_;
    int count_;
    int taps_;
};

} // namespace fanfold::display
