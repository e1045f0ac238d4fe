#include "frontends/common/sound/call.hpp"

#include <fmt/format.h>

namespace fanfold::sound {
namespace {

using namespace std::chrono_literals;
using Steps = std::vector<CallStep>;

/// North America keeps 555-0100 to 555-0199 for fiction.
constexpr std::string_view bbs_number = "5550191";
constexpr double line_level = 0.08;

Wave tone(double hertz) {
    return {hertz, line_level};
}

Wave data(double carrier, int symbols) {
    return {carrier, 1.4 * line_level, symbols};
}

void add(Steps& steps, Time length, Wave first = {}, Wave second = {}) {
    steps.push_back({{length, {first, second}}});
}

void dial(Steps& steps) {
    constexpr std::string_view keypad = "123456789*0#";
    constexpr std::array rows = {697, 770, 852, 941};
    constexpr std::array columns = {1209, 1336, 1477};
    add(steps, 400ms);
    steps.back().text = fmt::format("ATZ\nOK\nATDT{}\n", bbs_number);
    add(steps, 900ms, tone(350), tone(440));
    for (const char digit : bbs_number) {
        const std::size_t place = keypad.find(digit);
        add(steps, 70ms, tone(rows[place / columns.size()]), tone(columns[place % columns.size()]));
        add(steps, 70ms);
    }
    add(steps, 500ms);
    add(steps, 1500ms, tone(440), tone(480));
    steps.back().text = "\nRINGING\n";
    add(steps, 600ms);
}

/// Each end holds the tone that means 1.
void shake_hands_bell_103(Steps& steps) {
    add(steps, 1200ms, tone(2225));
    add(steps, 1000ms, tone(2225), tone(1270));
}

/// The caller answers the same tone with scrambled data in the low band, and then has the same
/// back in the high band.
void shake_hands_bell_212a(Steps& steps) {
    add(steps, 1200ms, tone(2225));
    add(steps, 400ms, tone(2225), data(1200, 600));
    add(steps, 1000ms, data(2400, 600), data(1200, 600));
}

/// Unscrambled 1s are a tone at 2250 Hz. Each end then asks for 2400 with a pattern that is heard
/// as two tones about its carrier.
void shake_hands_v22bis(Steps& steps) {
    add(steps, 1800ms, tone(2100));
    add(steps, 75ms);
    add(steps, 600ms, tone(2250));
    add(steps, 100ms, tone(900), tone(1500));
    add(steps, 100ms, tone(2100), tone(2700));
    add(steps, 1300ms, data(2400, 600), data(1200, 600));
}

/// The answer tone turns over every 450 ms, to switch off the line's echo cancellers. The two ends
/// measure the line's delay, and train one at a time and then together, on the one carrier.
void shake_hands_v32(Steps& steps) {
    add(steps, 450ms, tone(2100));
    add(steps, 450ms, {2100, -line_level});
    add(steps, 450ms, tone(2100));
    add(steps, 450ms, {2100, -line_level}, tone(1800));
    add(steps, 75ms, {}, tone(1800));
    add(steps, 400ms, tone(600), tone(3000));
    add(steps, 900ms, data(1800, 2400));
    add(steps, 50ms);
    add(steps, 700ms, {}, data(1800, 2400));
    add(steps, 900ms, data(1800, 2400), data(1800, 2400));
}

} // namespace

std::vector<CallStep> steps_of_call(int baud) {
    Steps steps;
    dial(steps);
    if (baud <= 300) {
        shake_hands_bell_103(steps);
    } else if (baud <= 1200) {
        shake_hands_bell_212a(steps);
    } else if (baud <= 2400) {
        shake_hands_v22bis(steps);
    } else {
        shake_hands_v32(steps);
    }
    // A modem turns its loudspeaker off once it has connected.
    add(steps, 1s);
    steps.back().text = fmt::format("\nCONNECT {}\n", baud);
    return steps;
}

} // namespace fanfold::sound
