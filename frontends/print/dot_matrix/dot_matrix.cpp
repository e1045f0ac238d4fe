#include "frontends/print/dot_matrix/dot_matrix.hpp"

#include "engine/base/unicode.hpp"
#include "frontends/common/paper/dots.hpp"
#include "frontends/common/paper/stationery.hpp"
#include "frontends/print/printer_font.hpp"
#include "frontends/print/shapes.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace fanfold::print {
namespace {

// In points.
constexpr double font_size = 12;
constexpr double baseline = 9.5;

/// A variety of the printer's type: its width and its style.
using Variety = std::pair<HeadSteps, std::uint8_t>;

/// A font whose glyphs are dots keeps a page near 10 KB; a circle for each dot takes megabytes.
cairo_status_t draw_glyph(cairo_scaled_font_t* font, unsigned long glyph, cairo_t* canvas,
                          cairo_text_extents_t* extents) {
    const auto [width, style] = design_of<Variety>(font);
    extents->x_advance = width.points() / font_size;
    // Cairo draws glyph 0 as every font's "missing" mark.
    if (glyph == 0) {
        return CAIRO_STATUS_SUCCESS;
    }
    const paper::Dots dots = paper::dots_of(
        {.glyph = static_cast<char32_t>(glyph), .width = width, .style = style}, nullptr);
    for (const paper::Dot dot : dots.centres) {
        trace(canvas, paper::disc(dot.x / font_size, (dot.y - baseline) / font_size,
                                  dots.radius / font_size));
    }
    cairo_fill(canvas);
    return CAIRO_STATUS_SUCCESS;
}

void use_variety(cairo_t* canvas, Variety variety) {
    cairo_set_font_face(canvas, printer_font<draw_glyph>(variety));
    cairo_set_font_size(canvas, font_size);
}

cairo_glyph_t glyph_of(const Strike& strike) {
    return {strike.glyph, strike.x.points(), strike.y.points() + baseline};
}

/// Text over text would scramble what a reader extracts from a PDF, so there an overstrike is a
/// picture, which the file holds once however often it is used.
void draw_overstrike(cairo_t* canvas, Variety variety, cairo_glyph_t glyph) {
    if (cairo_surface_get_type(cairo_get_target(canvas)) != CAIRO_SURFACE_TYPE_PDF) {
        cairo_show_glyphs(canvas, &glyph, 1);
        return;
    }
    static std::map<std::pair<Variety, unsigned long>, CairoSurface> stamps;
    CairoSurface& stamp = stamps[{variety, glyph.index}];
    if (!stamp) {
        const cairo_rectangle_t bounds{0, 0, variety.first.points() + 2 * font_size, 2 * font_size};
        stamp.reset(cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &bounds));
        const Canvas recorder(cairo_create(stamp.get()));
        use_variety(recorder.get(), variety);
        const cairo_glyph_t inset{glyph.index, font_size, font_size};
        cairo_glyph_path(recorder.get(), &inset, 1);
        cairo_fill(recorder.get());
    }
    cairo_save(canvas);
    cairo_set_source_surface(canvas, stamp.get(), glyph.x - font_size, glyph.y - font_size);
    cairo_paint(canvas);
    cairo_restore(canvas);
}

/// Each dot is a line of no length with round ends, which is far shorter than a circle. Dots that
/// are so close that their edge is straight make one line.
void draw_pattern(cairo_t* canvas, const Strike& strike, const Pattern& pattern) {
    const auto [radius, dots] = paper::dots_of(strike, &pattern);
    const auto is_apart = [reach = radius](paper::Dot a, paper::Dot b) {
        return a.y != b.y || b.x < a.x || b.x - a.x > reach;
    };
    for (auto first = dots.begin(); first != dots.end();) {
        const auto last = std::min(std::adjacent_find(first, dots.end(), is_apart), dots.end() - 1);
        cairo_move_to(canvas, strike.x.points() + first->x, strike.y.points() + first->y);
        cairo_line_to(canvas, strike.x.points() + last->x, strike.y.points() + last->y);
        first = last + 1;
    }
    cairo_set_line_width(canvas, 2 * radius);
    cairo_set_line_cap(canvas, CAIRO_LINE_CAP_ROUND);
    cairo_stroke(canvas);
}

} // namespace

void draw_strikes(cairo_t* canvas, const Page& page, Ribbon ribbon) {
    const auto inking_of = [ribbon](const Strike& strike) {
        return std::pair(Variety{strike.width, strike.style},
                         ribbon == Ribbon::Used ? paper::ribbon_strength(strike) : 1);
    };
    std::set<std::tuple<FeedSteps, HeadSteps, char32_t, Variety>> inked;
    for (auto strike = page.strikes.begin(); strike != page.strikes.end();) {
        const auto inking = inking_of(*strike);
        set_colour(canvas, ribbon == Ribbon::Used ? paper::ribbon_colour : 0, inking.second);
        std::vector<cairo_glyph_t> run;
        for (; strike != page.strikes.end() && inking_of(*strike) == inking; ++strike) {
            if (const Pattern* pattern = page.pattern_of(*strike)) {
                draw_pattern(canvas, *strike, *pattern);
            } else if (inked.emplace(strike->y, strike->x, strike->glyph, inking.first).second) {
                run.push_back(glyph_of(*strike));
            }
        }
        use_variety(canvas, inking.first);
        cairo_show_glyphs(canvas, run.data(), static_cast<int>(run.size()));
    }
}

void draw_strikes(cairo_t* canvas, std::span<const Strike> strikes) {
    if (strikes.empty()) {
        return;
    }
    const Variety variety{strikes.front().width, strikes.front().style};
    use_variety(canvas, variety);
    std::string text;
    std::vector<cairo_glyph_t> glyphs;
    std::vector<cairo_text_cluster_t> clusters;
    for (const Strike& strike : strikes) {
        if (!glyphs.empty() && glyphs.back().x == strike.x.points()) {
            draw_overstrike(canvas, variety, glyph_of(strike));
        } else if (strike.is_text()) {
            const std::string bytes = to_utf8(strike.glyph);
            text += bytes;
            glyphs.push_back(glyph_of(strike));
            clusters.push_back({static_cast<int>(bytes.size()), 1});
        }
    }
    const auto count = static_cast<int>(glyphs.size());
    cairo_show_text_glyphs(canvas, text.c_str(), static_cast<int>(text.size()), glyphs.data(),
                           count, clusters.data(), count, {});
}

} // namespace fanfold::print
