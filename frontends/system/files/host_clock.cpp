#include "frontends/system/files/host_clock.hpp"

#include "engine/base/random.hpp"
#include "frontends/system/files/native.hpp"

#include <unistd.h>

#include <ctime>
#include <random>

namespace fanfold {

LocalTime HostClock::now() const {
    using namespace std::chrono;
    const std::time_t utc = std::time(nullptr);
    const seconds offset = native::utc_offset(utc);
    return {local_seconds(seconds(utc) + offset), duration_cast<minutes>(offset)};
}

std::chrono::milliseconds HostClock::stopwatch() const {
    using namespace std::chrono;
    return duration_cast<milliseconds>(steady_clock::now().time_since_epoch());
}

std::uint32_t seed_from_clock() {
    constexpr int short_enough_to_copy_down = 1'000'000'000;
    return Random(std::chrono::system_clock::now().time_since_epoch().count(), getpid())
        .below(short_enough_to_copy_down);
}

std::uint64_t secret_seed() {
    std::random_device source;
    return std::uniform_int_distribution<std::uint64_t>()(source);
}

} // namespace fanfold
