#pragma once

#include <bit>
#include <cstdint>
#include <iterator>
#include <utility>

namespace fanfold {

/// O'Neill's PCG32 with Lemire's range reduction. The standard library's distributions differ
/// between platforms; this does not, and changing it would change every seed's puzzle.
class Random {
public:
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : increment_(stream << 1 | 1) {
        next();
        state_ += seed;
        next();
    }

    std::uint32_t next() {
        const std::uint64_t old = state_;
        state_ = old * 6364136223846793005ULL + increment_;
        return std::rotr(static_cast<std::uint32_t>((old >> 18 ^ old) >> 27),
                         static_cast<int>(old >> 59));
    }

    /// Evenly from 0 to `count` - 1. `count` is positive.
    int below(int count) {
        const auto range = static_cast<std::uint32_t>(count);
        std::uint64_t scaled = std::uint64_t{next()} * range;
        if (static_cast<std::uint32_t>(scaled) < range) {
            const std::uint32_t uneven = (0U - range) % range;
            while (static_cast<std::uint32_t>(scaled) < uneven) {
                scaled = std::uint64_t{next()} * range;
            }
        }
        return static_cast<int>(scaled >> 32);
    }

    template <typename Range>
    auto pick(const Range& choices) {
        return choices[below(static_cast<int>(std::size(choices)))];
    }

    template <typename Range>
    void shuffle(Range& values) {
        for (auto left = static_cast<int>(std::size(values)); left > 1; --left) {
            std::swap(values[left - 1], values[below(left)]);
        }
    }

private:
    std::uint64_t state_ = 0;
    std::uint64_t increment_;
};

} // namespace fanfold
