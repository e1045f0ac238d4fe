#include "engine/base/unicode.hpp"
#include "frontends/common/paper/dots.hpp"
#include "frontends/print/typeset/face.hpp"

#include <algorithm>
#include <map>
#include <numbers>

namespace fanfold::print::typeset {
namespace {

// In points.
constexpr double font_size = 12;
constexpr double baseline = 9.5;

/// A variety of the printer's type: its width and its style.
using Variety = std::pair<HeadSteps, std::uint8_t>;

const cairo_user_data_key_t variety_key{};

/// A font whose glyphs are dots keeps a page near 10 KB; a circle for each dot takes megabytes.
cairo_status_t draw_glyph(cairo_scaled_font_t* font, unsigned long glyph, cairo_t* canvas,
                          cairo_text_extents_t* extents) {
    const auto [width, style] = *static_cast<const Variety*>(
        cairo_font_face_get_user_data(cairo_scaled_font_get_font_face(font), &variety_key));
    extents->x_advance = width.points() / font_size;
    // Cairo draws glyph 0 as every font's "missing" mark.
    if (glyph == 0) {
        return CAIRO_STATUS_SUCCESS;
    }
    const paper::Dots dots = paper::dots_of(
        {.glyph = static_cast<char32_t>(glyph), .width = width, .style = style}, nullptr);
    for (const paper::Dot dot : dots.centres) {
        cairo_new_sub_path(canvas);
        cairo_arc(canvas, dot.x / font_size, (dot.y - baseline) / font_size,
                  dots.radius / font_size, 0, 2 * std::numbers::pi);
    }
    cairo_fill(canvas);
    return CAIRO_STATUS_SUCCESS;
}

void use_variety(cairo_t* canvas, Variety variety) {
    static std::map<Variety, FontFace> faces;
    const auto [entry, is_new] = faces.try_emplace(variety);
    if (is_new) {
        entry->second.reset(cairo_user_font_face_create());
        cairo_user_font_face_set_render_glyph_func(entry->second.get(), draw_glyph);
        cairo_font_face_set_user_data(entry->second.get(), &variety_key,
                                      const_cast<Variety*>(&entry->first), nullptr);
    }
    cairo_set_font_face(canvas, entry->second.get());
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

/// They have one width, one style and one line.
void draw_run(cairo_t* canvas, std::span<const Strike> strikes) {
    const Variety variety{strikes.front().width, strikes.front().style};
    use_variety(canvas, variety);
    std::string text;
    std::vector<cairo_glyph_t> glyphs;
    std::vector<cairo_text_cluster_t> clusters;
    for (const Strike& strike : strikes) {
        if (!glyphs.empty() && glyphs.back().x >= strike.x.points()) {
            draw_overstrike(canvas, variety, glyph_of(strike));
        } else if (strike.is_text() || (strike.style & type_style::underline) != 0) {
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

void draw_pattern(cairo_t* canvas, const Strike& strike, const Pattern& pattern) {
    const paper::Dots dots = paper::dots_of(strike, &pattern);
    for (const paper::Dot dot : dots.centres) {
        cairo_move_to(canvas, strike.x.points() + dot.x, strike.y.points() + dot.y);
        cairo_close_path(canvas);
    }
    // A stroke of no length is a round dot, and far shorter in the file than a circle.
    cairo_set_line_cap(canvas, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(canvas, 2 * dots.radius);
    cairo_stroke(canvas);
}

} // namespace

void draw_strikes(cairo_t* canvas, const Page& page) {
    for (std::span<const Strike> rest = page.strikes; !rest.empty();) {
        const Strike& first = rest.front();
        const auto end = std::ranges::find_if(rest.subspan(1), [&](const Strike& next) {
            return first.pattern != 0 || next.pattern != 0 || next.y != first.y ||
                   next.width != first.width || next.style != first.style;
        });
        first.pattern != 0 ? draw_pattern(canvas, first, *page.pattern_of(first))
                           : draw_run(canvas, {rest.begin(), end});
        rest = {end, rest.end()};
    }
}

} // namespace fanfold::print::typeset
