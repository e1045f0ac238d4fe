#include "frontends/print/zx_printer/silver_roll.hpp"

#include "engine/base/zx81_codes.hpp"
#include "frontends/common/paper/foil.hpp"
#include "frontends/print/printer_font.hpp"
#include "frontends/print/shapes.hpp"

#include <span>

namespace fanfold::print {
namespace {

using paper::dots_a_side;

constexpr double row_points = silver::row_height.points();
/// A cell's width in ems. Cairo cuts off ink past one em, and a burn reaches into the next cell.
constexpr double cell_ems = 0.85;

/// The patterns of the ZX81's characters, in the order of their codes.
using CharacterSet = std::vector<Glyph>;

/// A glyph's index is its code plus one, since cairo keeps 0 for the "missing" mark.
cairo_status_t burn_glyph(cairo_scaled_font_t* font, unsigned long index, cairo_t* canvas,
                          cairo_text_extents_t* /*extents*/) {
    const auto& set = design_of<CharacterSet>(font);
    const std::size_t code = index == 0 ? 0 : index - 1;
    const Glyph& pattern = set[code % zx81::inverse % set.size()];
    cairo_scale(canvas, cell_ems / dots_a_side, 1.0 / dots_a_side);
    cairo_translate(canvas, 0, -dots_a_side);
    for (const paper::Shape& burn : paper::burns_of(pattern, code >= zx81::inverse)) {
        trace(canvas, burn);
    }
    cairo_fill(canvas);
    return CAIRO_STATUS_SUCCESS;
}

cairo_font_face_t* spark_face(display::Fonts& fonts) {
    CharacterSet set;
    for (const char32_t c : zx81::glyphs) {
        set.push_back(fonts.glyph(Font::Zx81, c));
    }
    return printer_font<burn_glyph>(set);
}

void use_sheen(cairo_t* canvas) {
    const std::unique_ptr<cairo_pattern_t, Releaser<cairo_pattern_destroy>> sheen(
        cairo_pattern_create_linear(0, 0, paper::silver_width, 0));
    const std::vector<paper::Shine> streaks = paper::foil_sheen();
    const auto last = static_cast<int>(streaks.size()) - 1;
    for (int streak = 0; streak <= last; ++streak) {
        const auto [red, green, blue] = streaks[streak];
        cairo_pattern_add_color_stop_rgb(sheen.get(), 1.0 * streak / last, red, green, blue);
    }
    cairo_set_source(canvas, sheen.get());
}

/// It leaves the colour that of a burn.
void draw_foil(cairo_t* canvas, std::span<const paper::Dot> outline) {
    for (const paper::Dot corner : outline) {
        cairo_line_to(canvas, corner.x, corner.y);
    }
    use_sheen(canvas);
    cairo_fill(canvas);
    set_colour(canvas, paper::backing_colour);
}

void draw_sparks(cairo_t* canvas, std::span<const Strike> strikes, display::Fonts& fonts) {
    std::vector<cairo_glyph_t> glyphs;
    for (const Strike& strike : strikes) {
        const std::size_t code =
            zx81::code_of(strike.glyph).value() + (strike.inverse ? zx81::inverse : 0);
        glyphs.push_back({code + 1, strike.x.points(), strike.y.points() + row_points});
    }
    cairo_set_font_face(canvas, spark_face(fonts));
    cairo_matrix_t size;
    cairo_matrix_init_scale(&size, silver::cell_width.points() / cell_ems, row_points);
    cairo_set_font_matrix(canvas, &size);
    cairo_show_glyphs(canvas, glyphs.data(), static_cast<int>(glyphs.size()));
}

} // namespace

void write_strip(PageWriter& writer, const paper::ExportedStrip& strip, display::Fonts& fonts) {
    cairo_t* canvas = writer.begin_page({strip.size.x, strip.size.y});
    draw_foil(canvas, strip.outline);
    cairo_translate(canvas, strip.origin.x, strip.origin.y);
    draw_sparks(canvas, strip.strikes, fonts);
}

} // namespace fanfold::print
