#include "frontends/print/dot_matrix/dot_matrix.hpp"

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
/// Added to a character's number, this gives a glyph with no ink. It carries the text of a
/// character whose dots are the computer's own.
constexpr unsigned long unseen = 0x110000;

/// A variety of the printer's type: its width and its style.
using Variety = std::pair<HeadSteps, std::uint8_t>;

/// A font whose glyphs are dots keeps a page near 10 KB; a circle for each dot takes megabytes.
cairo_status_t draw_glyph(cairo_scaled_font_t* font, unsigned long glyph, cairo_t* canvas,
                          cairo_text_extents_t* extents) {
    const auto [width, style] = design_of<Variety>(font);
    extents->x_advance = width.points() / font_size;
    if (glyph >= unseen) {
        // Cairo would leave out a run of glyphs that took no room.
        extents->width = extents->x_advance;
        extents->height = baseline / font_size;
        extents->y_bearing = -extents->height;
    }
    // Cairo draws glyph 0 as every font's "missing" mark.
    if (glyph == 0 || glyph >= unseen) {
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

void use_ribbon(cairo_t* canvas, Ribbon ribbon, double strength) {
    if (ribbon == Ribbon::Used) {
        set_colour(canvas, paper::ribbon_colour, strength);
    }
}

/// What is the same for all the strikes of a run.
struct Inking {
    Variety variety;
    double strength = 1;

    friend bool operator==(const Inking&, const Inking&) = default;
};

Inking inking_of(const Strike& strike, Ribbon ribbon) {
    return {{strike.width, strike.style},
            ribbon == Ribbon::Used ? paper::ribbon_strength(strike) : 1};
}

/// A glyph as a picture, which a PDF holds once however often it is used.
cairo_surface_t* stamp_for(Inking inking, Ribbon ribbon, unsigned long character) {
    static std::map<std::tuple<Variety, double, Ribbon, unsigned long>, CairoSurface> stamps;
    CairoSurface& stamp = stamps[{inking.variety, inking.strength, ribbon, character}];
    if (!stamp) {
        const cairo_rectangle_t bounds{0, 0, inking.variety.first.points() + 2 * font_size,
                                       2 * font_size};
        stamp.reset(cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &bounds));
        const Canvas canvas(cairo_create(stamp.get()));
        use_variety(canvas.get(), inking.variety);
        use_ribbon(canvas.get(), ribbon, inking.strength);
        const cairo_glyph_t glyph{character, font_size, font_size};
        cairo_glyph_path(canvas.get(), &glyph, 1);
        cairo_fill(canvas.get());
    }
    return stamp.get();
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

/// What one line has had so far.
struct LineSoFar {
    std::set<HeadSteps> struck;
    std::set<std::tuple<HeadSteps, char32_t, Variety>> inked;
};

void draw_run(cairo_t* canvas, const Page& page, std::span<const Strike> run, Ribbon ribbon,
              LineSoFar& line) {
    const Inking inking = inking_of(run.front(), ribbon);
    use_ribbon(canvas, ribbon, inking.strength);
    SearchableText text;
    std::vector<cairo_glyph_t> overstrikes;
    for (const Strike& strike : run) {
        const Pattern* pattern = page.pattern_of(strike);
        const cairo_glyph_t glyph{strike.glyph + (pattern != nullptr ? unseen : 0),
                                  strike.x.points(), strike.y.points() + baseline};
        if (pattern != nullptr) {
            draw_pattern(canvas, strike, *pattern);
        } else if (!line.inked.emplace(strike.x, strike.glyph, inking.variety).second) {
            continue;
        }
        if (strike.is_text() && line.struck.insert(strike.x).second) {
            text.add(strike.glyph, glyph);
        } else if (pattern == nullptr) {
            overstrikes.push_back(glyph);
        }
    }
    if (text.empty() && overstrikes.empty()) {
        return;
    }
    use_variety(canvas, inking.variety);
    text.show(canvas);
    // Text over text would scramble what a reader extracts, so in a PDF these are only shapes.
    if (cairo_surface_get_type(cairo_get_target(canvas)) == CAIRO_SURFACE_TYPE_PDF) {
        cairo_save(canvas);
        for (const cairo_glyph_t& glyph : overstrikes) {
            cairo_set_source_surface(canvas, stamp_for(inking, ribbon, glyph.index),
                                     glyph.x - font_size, glyph.y - font_size);
            cairo_paint(canvas);
        }
        cairo_restore(canvas);
    } else {
        cairo_show_glyphs(canvas, overstrikes.data(), static_cast<int>(overstrikes.size()));
    }
}

} // namespace

void draw_strikes(cairo_t* canvas, const Page& page, Ribbon ribbon) {
    std::map<FeedSteps, LineSoFar> lines;
    for (std::span strikes(page.strikes); !strikes.empty();) {
        const FeedSteps y = strikes.front().y;
        const Inking inking = inking_of(strikes.front(), ribbon);
        const auto end = std::ranges::find_if(strikes, [&](const Strike& strike) {
            return strike.y != y || inking_of(strike, ribbon) != inking;
        });
        draw_run(canvas, page, {strikes.begin(), end}, ribbon, lines[y]);
        strikes = {end, strikes.end()};
    }
}

void draw_strikes(cairo_t* canvas, std::span<const Strike> strikes) {
    draw_strikes(canvas, {.strikes = {strikes.begin(), strikes.end()}}, Ribbon::New);
}

} // namespace fanfold::print
