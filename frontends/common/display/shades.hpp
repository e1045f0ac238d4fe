#pragma once

#include "frontends/common/display/light.hpp"
#include "frontends/common/display/optics.hpp"

namespace fanfold::display {

/// The colour code for each step of light, wherever it falls among the scan lines and on the mask.
/// What one place gains the opposite place loses, and nothing is clipped, so the mean holds.
class Shades {
public:
    /// By step of light.
    using Codes = std::array<std::uint8_t, Gamma::steps + 1>;
    struct Dots {
        Codes lit;
        Codes shaded;
    };

    Shades() = default;
    explicit Shades(const Optics& optics);

    /// `wave` is from -1, between two scan lines, to 1 in the middle of one.
    const Dots& at(float wave) const {
        return places_[static_cast<std::size_t>(wave * middle_ + (middle_ + 0.5F))];
    }

private:
    float middle_ = 0;
    std::vector<Dots> places_;
};

} // namespace fanfold::display
