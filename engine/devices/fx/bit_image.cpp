#include "engine/devices/fx/bit_image.hpp"

#include "engine/devices/fx/code_reader.hpp"

#include <algorithm>
#include <array>

namespace fanfold::fx {
namespace {

struct Density {
    int mode;
    int dots_per_inch;
    /// The head moves too fast for a pin to fire in two columns running.
    bool rests_pins = false;
};

constexpr auto densities = std::to_array<Density>({{0, 60},
                                                   {1, 120},
                                                   {2, 120, true},
                                                   {3, 240, true},
                                                   {4, 80},
                                                   {5, 72},
                                                   {6, 90},
                                                   {7, 144},
                                                   {32, 60},
                                                   {33, 120},
                                                   {38, 90},
                                                   {39, 180},
                                                   {40, 360, true},
                                                   {64, 60},
                                                   {65, 120},
                                                   {70, 90},
                                                   {71, 180},
                                                   {72, 360, true},
                                                   {73, 360}});

constexpr FeedSteps between_pins{3};
/// A head of 24 or 48 pins is 2/15 of an inch high, which is this many steps of the platen.
constexpr std::size_t tall_head_steps = 29;

/// The top pin is the top bit of the first byte. They are spread over `rows`.
std::uint32_t column_of(ByteView bytes, std::size_t pins, std::size_t rows) {
    std::uint32_t column = 0;
    for (std::size_t pin = 0; pin < pins; ++pin) {
        if ((static_cast<std::uint8_t>(bytes[pin / 8]) << pin % 8 & 0x80) != 0) {
            column |= 1U << pin * rows / pins;
        }
    }
    return column;
}

void rest_pins(Pattern& pattern) {
    std::uint32_t fired = 0;
    for (std::uint32_t& column : pattern.columns) {
        fired = column &= ~fired;
    }
}

std::optional<Pattern> image_of(int mode, ByteView data, std::size_t pins) {
    const auto found = std::ranges::find(densities, mode, &Density::mode);
    if (found == densities.end()) {
        return std::nullopt;
    }
    const bool is_tall = pins > 9;
    Pattern image{{HeadSteps::inch / found->dots_per_inch}, is_tall ? FeedSteps{1} : between_pins};
    for (; !data.empty(); data.remove_prefix((pins + 7) / 8)) {
        image.columns.push_back(column_of(data, pins, is_tall ? tall_head_steps : pins));
    }
    if (found->rests_pins) {
        rest_pins(image);
    }
    return image;
}

} // namespace

std::optional<Pattern> bit_image(int mode, ByteView data) {
    return image_of(mode, data, 8 * bytes_per_column(mode));
}

std::optional<Pattern> nine_pin_image(int mode, ByteView data) {
    return bytes_per_column(mode) == 1 ? image_of(mode, data, 9) : std::nullopt;
}

Pattern defined_character(ByteView data) {
    // The attribute's top bit chooses the upper eight pins; without it they are the lower eight.
    const int drop = byte_at(data, 0) >= 128 ? 0 : 1;
    Pattern pattern{{6}, between_pins};
    for (std::size_t index = 1; index < data.size(); ++index) {
        pattern.columns.push_back(column_of(data.substr(index), 8, 8) << drop);
    }
    rest_pins(pattern);
    return pattern;
}

} // namespace fanfold::fx
