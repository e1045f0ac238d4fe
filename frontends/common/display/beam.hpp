#pragma once

#include "frontends/common/display/image.hpp"
#include "frontends/common/display/light.hpp"
#include "frontends/common/display/optics.hpp"

namespace fanfold::display {

/// Turns a machine's picture into lines of light. It knows nothing of the window, so the light is
/// the same at every size.
class Beam {
public:
    Beam() = default;
    Beam(Size picture, const Optics& optics);

    /// Takes note that `part` of the picture is new, and returns the part whose light is.
    Rect update(const Image& picture, Rect part);
    /// A television's has two values to a pixel. It lasts until the next call.
    std::span<const Light> line(const Image& picture, int y);

private:
    Rgb tinted(Rgb colour) const { return on_phosphor(colour, optics_.phosphor); }
    void receive(std::span<const Rgb> pixels);
    void gather_glow(const Image& picture, int row);
    void spread_glow(int row);
    void add_glow(int y);

    Optics optics_;
    /// Glow is worked out on a coarse grid, of which this is a square in the machine's pixels.
    Size patch_;
    Matrix<Light> gathered_;
    Matrix<Light> glow_;
    std::vector<Light> line_;
    std::vector<Light> scratch_;
};

} // namespace fanfold::display
