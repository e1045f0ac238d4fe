#include "frontends/common/paper/printout_svg.hpp"

#include "frontends/common/paper/stationery.hpp"

#include <fmt/format.h>

#include <set>

namespace fanfold::paper {
namespace {

std::string svg_file(Dot size, const std::string& paper, Dot origin, const std::string& ink) {
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink")"
        R"( width="{0:g}pt" height="{1:g}pt" viewBox="0 0 {0:g} {1:g}">)"
        "\n<rect width='100%' height='100%' fill='white'/>\n{2}"
        "<g transform='translate({3:g} {4:g})'>\n{5}</g></svg>\n",
        size.x, size.y, paper, origin.x, origin.y, ink);
}

std::string svg_shape(const Shape& shape, Rgb colour) {
    return fmt::format(
        "<rect x='{:g}' y='{:g}' width='{:g}' height='{:g}' rx='{:g}' fill='#{:06X}'/>\n", shape.x,
        shape.y, shape.width, shape.height, shape.is_round ? shape.width / 2 : 0, colour);
}

/// Each dot is a line of no length with round ends, which is far shorter than a circle.
std::string svg_dots(const Dots& dots, Rgb colour) {
    std::string path;
    for (const Dot dot : dots.centres) {
        path += fmt::format("M{:.2f} {:.2f}h0", dot.x, dot.y);
    }
    return fmt::format("<path d='{}' stroke='#{:06X}' stroke-width='{:g}' stroke-linecap='round'/>",
                       path, colour, 2 * dots.radius);
}

/// `draw` gives the ink of a strike that is unlike any before it.
std::string svg_strikes(std::span<const Strike> strikes, bool is_faded,
                        const std::function<std::string(const Strike&)>& draw) {
    std::set<std::string> defined;
    std::string svg;
    for (const Strike& strike : strikes) {
        const std::string id =
            fmt::format("g{}-{}-{}-{:d}-{}", std::uint32_t{strike.glyph}, strike.width.count,
                        strike.style, strike.inverse, strike.pattern);
        if (defined.insert(id).second) {
            svg += fmt::format("<defs><g id='{}'>{}</g></defs>\n", id, draw(strike));
        }
        svg +=
            fmt::format("<use xlink:href='#{}' x='{:g}' y='{:g}'{}/>\n", id, strike.x.points(),
                        strike.y.points(),
                        is_faded ? fmt::format(" opacity='{:.2f}'", ribbon_strength(strike)) : "");
    }
    return svg;
}

} // namespace

Bytes svg_of(const ExportedPage& laid, const Page& page) {
    std::string paper;
    for (const Shape& shape : laid.stationery) {
        paper += svg_shape(shape, shape.colour);
    }
    return svg_file(laid.size, paper, laid.origin,
                    svg_strikes(page.strikes, laid.has_used_ribbon, [&](const Strike& strike) {
                        return svg_dots(dots_of(strike, page.pattern_of(strike)),
                                        laid.has_used_ribbon ? ribbon_colour : 0);
                    }));
}

Bytes svg_of(const ExportedStrip& strip, display::Fonts& fonts) {
    const std::vector<Rgb> sheen = foil_sheen();
    std::string foil = "<linearGradient id='sheen'>\n";
    for (std::size_t streak = 0; streak < sheen.size(); ++streak) {
        foil += fmt::format("<stop offset='{:.4f}' stop-color='#{:06X}'/>\n",
                            static_cast<double>(streak) / static_cast<double>(sheen.size() - 1),
                            sheen[streak]);
    }
    foil += "</linearGradient>\n<polygon fill='url(#sheen)' points='";
    for (const Dot corner : strip.outline) {
        foil += fmt::format("{:g},{:g} ", corner.x, corner.y);
    }
    return svg_file(strip.size, foil + "'/>\n", strip.origin,
                    svg_strikes(strip.strikes, false, [&](const Strike& strike) {
                        std::string burns;
                        for (const Shape& burn :
                             burns_of(fonts.glyph(Font::Zx81, strike.glyph), strike.inverse)) {
                            burns += svg_shape(burn, backing_colour);
                        }
                        return fmt::format("<g transform='scale({:g} 1)'>{}</g>",
                                           strike.width.points() / dots_a_side, burns);
                    }));
}

} // namespace fanfold::paper
