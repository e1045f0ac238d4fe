#include "frontends/print/zx_printer/silver_roll.hpp"

#include "engine/base/zx81_codes.hpp"
#include "frontends/common/paper/foil.hpp"
#include "frontends/print/printer_font.hpp"
#include "frontends/print/shapes.hpp"

#include <span>

namespace fanfold::print {
namespace {

using paper::dots_a_side;
using paper::half_teeth;
using paper::silver_lead;
using paper::silver_margin;
using paper::silver_width;
using paper::tooth_depth;

constexpr double row_points = silver::row_height.points();
/// A cell's width in the font's own units. Poppler judges the type's size by it: at 1 it runs
/// neighbouring rows together, and at 0.5 it takes each space for a gap between columns.
constexpr double advance = 0.85;

/// The patterns of the ZX81's characters, in the order of their codes.
using CharacterSet = std::vector<Glyph>;

/// A glyph's index is its code plus one, since cairo keeps 0 for the "missing" mark.
cairo_status_t burn_glyph(cairo_scaled_font_t* font, unsigned long index, cairo_t* canvas,
                          cairo_text_extents_t* extents) {
    const auto& set = design_of<CharacterSet>(font);
    const std::size_t code = index == 0 ? 0 : index - 1;
    const Glyph& pattern = set[code % zx81::inverse % set.size()];
    extents->x_advance = advance;
    cairo_scale(canvas, advance / dots_a_side, 1.0 / dots_a_side);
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
        cairo_pattern_create_linear(-silver_margin, 0, silver_width - silver_margin, 0));
    const std::vector<paper::Shine> streaks = paper::foil_sheen();
    const auto last = static_cast<int>(streaks.size()) - 1;
    for (int streak = 0; streak <= last; ++streak) {
        const auto [red, green, blue] = streaks[streak];
        cairo_pattern_add_color_stop_rgb(sheen.get(), 1.0 * streak / last, red, green, blue);
    }
    cairo_set_source(canvas, sheen.get());
}

/// A length of paper, torn off at both ends against the printer's teeth. It leaves the colour
/// that of a burn.
void draw_foil(cairo_t* canvas, double top, double bottom) {
    const auto across = [](int step) { return step * silver_width / half_teeth - silver_margin; };
    for (int step = 0; step <= half_teeth; ++step) {
        cairo_line_to(canvas, across(step), top + step % 2 * tooth_depth);
    }
    for (int step = half_teeth; step >= 0; --step) {
        cairo_line_to(canvas, across(step), bottom - (1 - step % 2) * tooth_depth);
    }
    use_sheen(canvas);
    cairo_fill(canvas);
    set_colour(canvas, paper::backing_colour);
}

/// In a PDF the characters are also searchable text.
void draw_sparks(cairo_t* canvas, std::span<const Strike> strikes, display::Fonts& fonts) {
    SearchableText text;
    for (const Strike& strike : strikes) {
        const std::size_t code =
            zx81::code_of(strike.glyph).value() + (strike.inverse ? zx81::inverse : 0);
        text.add(strike.glyph, {code + 1, strike.x.points(), strike.y.points() + row_points});
    }
    cairo_set_font_face(canvas, spark_face(fonts));
    cairo_matrix_t size;
    cairo_matrix_init_scale(&size, silver::cell_width.points() / advance, row_points);
    cairo_set_font_matrix(canvas, &size);
    text.show(canvas);
}

} // namespace

void write_strip(PageWriter& writer, const Paper& paper, paper::SilverStrip strip,
                 display::Fonts& fonts) {
    const double length = (strip.end - strip.first) * row_points;
    cairo_t* canvas = writer.begin_page({silver_width, length + 2 * silver_lead});
    cairo_translate(canvas, silver_margin, silver_lead);
    draw_foil(canvas, -silver_lead, length + silver_lead);
    cairo_translate(canvas, 0, -strip.first * row_points);
    draw_sparks(canvas, silver::strikes_in(paper, strip.first, strip.end), fonts);
}

} // namespace fanfold::print
