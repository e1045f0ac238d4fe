#pragma once

#include "engine/devices/wall_clock.hpp"

#include <cstdint>

namespace fanfold {

/// This computer's clock, in the zone that TZ or the system gives.
class HostClock : public WallClock {
public:
    LocalTime now() const override;
    std::chrono::milliseconds stopwatch() const override;
};

/// For when no --seed is given.
std::uint32_t seed_from_clock();

/// From the system's own source of randomness.
std::uint64_t secret_seed();

} // namespace fanfold
