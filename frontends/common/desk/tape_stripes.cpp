#include "frontends/common/desk/tape_stripes.hpp"

namespace fanfold::desk {
namespace {

using display::Stripes;

constexpr int steps_a_line = 32;

/// One beat of the processor's 3.25 MHz.
constexpr sound::Time beat{308};
/// While LOAD waits for a pulse, each look at the tape blacks the picture for a moment. Three looks
/// take nearly a line, so the marks lean.
constexpr sound::Time time_between_looks = 68 * beat;
constexpr sound::Time time_of_a_look = 11 * beat;
/// Once it has found one, the picture is black until it has heard none for this long.
constexpr std::chrono::microseconds time_to_give_up{400};

} // namespace

Stripes TapeStripes::frame(std::int64_t number) {
    Stripes stripes;
    const sound::Time end = (number + 1) * Stripes::frame_time;
    for (sound::Time time = end - Stripes::frame_time; time < end;
         time += Stripes::line_time / steps_a_line) {
        stripes.levels.push_back(is_white(time) ? 255 : 0);
    }
    return stripes;
}

bool TapeStripes::is_white(sound::Time time) {
    const bool is_high = waveform_.at(time).waves.front().level > 0;
    if (!is_loading_) {
        return is_high;
    }
    listening_until_ = is_high ? time + time_to_give_up : listening_until_;
    return time >= listening_until_ && time % time_between_looks >= time_of_a_look;
}

} // namespace fanfold::desk
