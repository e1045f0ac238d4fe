#include "frontends/common/display/optics.hpp"

#include <array>

namespace fanfold::display {
namespace {

// These were set by eye. None is a measurement of a real tube.
constexpr Optics home_television{
    .by_aerial = true, .spot = 0.45F, .scan_lines = 0.58F, .glow = 0.12F, .bulge = 0.028F};
constexpr Optics rgb_monitor{
    .spot = 0.4F, .scan_lines = 0.48F, .mask = 0.25F, .glow = 0.08F, .bulge = 0.018F};
constexpr Optics vga_monitor{.scan_lines = 0.48F, .mask = 0.25F, .glow = 0.08F, .bulge = 0.018F};
/// Fanfold's own pages belong to no machine, and are there to be read.
constexpr Optics flat_page{.scan_lines = 0.25F, .glow = 0.08F};

/// In the order of DisplayKind.
constexpr std::array tubes = {flat_page, home_television, rgb_monitor, vga_monitor};

} // namespace

Optics optics_for(DisplayKind kind, const Look& look) {
    Optics optics = look.period ? tubes[static_cast<std::size_t>(kind)] : Optics{};
    optics.phosphor = look.phosphor;
    optics.scan_lines = look.scan_lines ? optics.scan_lines : 0;
    optics.glow = look.glow ? optics.glow : 0;
    // A curve would make pixels of different sizes.
    optics.bulge = look.curved && !look.whole_pixels ? optics.bulge : 0;
    // A tube with one phosphor has no mask.
    optics.mask = look.phosphor == Phosphor::Colour ? optics.mask : 0;
    return optics;
}

} // namespace fanfold::display
