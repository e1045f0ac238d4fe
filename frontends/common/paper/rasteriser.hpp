#pragma once

#include "frontends/common/display/fonts.hpp"
#include "frontends/common/display/image.hpp"
#include "frontends/common/paper/dots.hpp"
#include "frontends/common/paper/shape.hpp"

#include <map>
#include <tuple>

namespace fanfold::paper {

/// Paints paper and ink into part of an image, with no graphics library.
class PaperRasteriser {
public:
    /// `scale` is in pixels a point, across and down.
    PaperRasteriser(display::Image& image, Rect area, Dot scale)
        : image_(image), area_(area), clip_(area), scale_(scale) {}

    /// The point `corner` comes to the area's top left, to the nearest pixel.
    void look_from(Dot corner);
    /// Nothing is painted below `y`, until the area is uncovered.
    void cut_off_at(double y);
    void uncover() { clip_ = area_; }

    /// A rectangle takes whole pixels, and at least one, so that it is crisp at any zoom.
    void paint(const Shape& shape);
    /// The strikes that are in view. The origin is the first column's top.
    void ink(const Page& page);
    void burn(std::span<const Strike> strikes, display::Fonts& fonts, Rgb colour);
    /// The ZX Printer's roll, from its torn start down to `bottom`.
    void lay_foil(double bottom, bool is_torn_off = false);

    /// Otherwise the ink is an even black.
    bool has_used_ribbon = true;

private:
    /// How much of each pixel some shapes cover, from 0 to 255.
    struct Stamp {
        Point corner;
        Matrix<std::uint8_t> cover;
    };
    /// A place in pixels: whole ones, and the quarters left over.
    struct Place {
        Point pixel;
        Point quarters;
    };

    Place place_of(Dot point) const;
    static Stamp stamp_of(std::span<const Shape> shapes, Dot scale, Point quarters);
    const Stamp& character_stamp(const Strike& strike, int quarter);
    void ink_dots(const Strike& strike, const Pattern& pattern, int strength);
    void press(const Stamp& stamp, Point at, Rgb colour, int strength);

    display::Image& image_;
    Rect area_;
    Rect clip_;
    Dot scale_;
    Dot origin_;
    std::map<std::tuple<char32_t, int, int, int>, Stamp> characters_;
    /// A single dot of each radius, at each quarter of a pixel across and down.
    std::map<double, std::vector<Stamp>> dots_;
};

} // namespace fanfold::paper
