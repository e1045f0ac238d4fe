#include "frontends/system/files/host_clock.hpp"

#include "engine/base/error.hpp"
#include "engine/base/random.hpp"
#include "frontends/system/files/descriptor.hpp"

#include <sys/random.h>
#include <unistd.h>

#include <ctime>

namespace fanfold {

LocalTime HostClock::now() const {
    using namespace std::chrono;
    const std::time_t utc = std::time(nullptr);
    std::tm parts{};
    localtime_r(&utc, &parts);
    return {local_seconds(seconds(utc + parts.tm_gmtoff)),
            duration_cast<minutes>(seconds(parts.tm_gmtoff))};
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
    std::uint64_t seed = 0;
    if (getentropy(&seed, sizeof seed) != 0) {
        throw Error("the system gives no random numbers: {}", system_cause());
    }
    return seed;
}

} // namespace fanfold
