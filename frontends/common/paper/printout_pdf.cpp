#include "frontends/common/paper/printout_pdf.hpp"

#include "frontends/common/paper/exported_page.hpp"
#include "frontends/common/paper/pdf_font.hpp"
#include "frontends/common/paper/stationery.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <cmath>
#include <functional>
#include <map>
#include <tuple>
#include <unordered_map>
#include <utility>

// The PDF is made again whenever a program has printed, so all its ink is glyphs, at about a byte
// each: one for each different character, and one for each different column of eight pins.
namespace fanfold::paper {
namespace {

/// More than the carriage's eight inches.
constexpr std::size_t max_line_steps = 8192;
/// At these heights Poppler keeps rows apart, and does not take a space for a column's edge.
constexpr PdfTypeMetrics nine_pin_metrics{9.5, 22};
constexpr PdfTypeMetrics silver_metrics{silver::row_height.points(), 13.6};

/// All that decides a glyph's ink and text.
struct GlyphDesign {
    char32_t character = ' ';
    HeadSteps width;
    std::uint8_t style = 0;
    bool inverse = false;
    bool is_searchable = false;
    /// It has no columns for the built-in type.
    Pattern pattern;

    friend bool operator==(const GlyphDesign&, const GlyphDesign&) = default;
};

struct GlyphDesignHash {
    std::size_t operator()(const GlyphDesign& design) const {
        std::size_t hash = (design.width.count * 256U + design.style) * 65'599U + design.character;
        for (const std::uint32_t column : design.pattern.columns) {
            hash = hash * 65'599U + column;
        }
        return hash;
    }
};

struct GlyphCode {
    int font = 0;
    char code = 0;
    /// The width of the font's code 0.
    HeadSteps space;
};

/// Glyphs in the order struck. A string goes on for as long as nothing changes.
class TextObject {
public:
    void add(GlyphCode glyph, HeadSteps x, FeedSteps y, HeadSteps width, int opacity) {
        constexpr int max_spaces = 16;
        if (std::exchange(font_, glyph.font) != glyph.font) {
            operate(fmt::format("/F{} {} Tf", font_, PdfFont::size));
        }
        if (std::exchange(opacity_, opacity) != opacity) {
            operate('/' + std::to_string(opacity) + " gs");
        }
        const int gap = x.count - pen_;
        int spaces = gap / glyph.space.count;
        if (y.count != start_.y || gap < 0 || spaces > max_spaces || gap % glyph.space.count != 0) {
            // Each place is rounded, rather than each move, so that no error builds up.
            const int rise = start_.y * 100 / 3 - y.count * 100 / 3;
            operate(fmt::format("\n{} {} Td", (x.count - start_.x) / 10.0, rise / 100.0));
            start_ = {x.count, y.count};
            spaces = 0;
        }
        if (!std::exchange(is_in_string_, true)) {
            text_ += '(';
        }
        for (; spaces > 0; --spaces) {
            text_ += '\0';
        }
        if (glyph.code == '(' || glyph.code == ')' || glyph.code == '\\' || glyph.code == '\r') {
            text_ += '\\';
        }
        text_ += glyph.code == '\r' ? 'r' : glyph.code;
        pen_ = x.count + width.count;
    }

    /// `origin` is that of the first character's baseline, in points from the bottom left.
    std::string finish(Dot origin) {
        operate("");
        return fmt::format("BT {:.2f} {:.2f} Td{} ET\n", origin.x, origin.y, text_);
    }

private:
    void operate(std::string_view operation) {
        text_.append(std::exchange(is_in_string_, false) ? ")Tj" : "").append(operation);
    }

    std::string text_;
    bool is_in_string_ = false;
    int font_ = -1;
    int opacity_ = 0;
    /// In steps of the head and the platen. A move is measured from where the last one went.
    Point start_;
    int pen_ = 0;
};

std::string pdf_colour(Rgb colour) {
    return fmt::format("{0:.3f} {1:.3f} {2:.3f} rg {0:.3f} {1:.3f} {2:.3f} RG\n",
                       (colour >> 16) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                       (colour & 0xFF) / 255.0);
}

class PrintoutPdf {
public:
    PrintoutPdf(const Paper& paper, display::Fonts& fonts)
        : paper_{.stock = paper.stock, .stationery = paper.stationery}, screen_fonts_(fonts) {}

    void add(const Page& page) {
        const ExportedPage laid = exported(paper_, page);
        std::string drawing;
        if (!laid.stationery.empty()) {
            drawing = backdrop(laid.size, [&] { return drawing_of(laid.stationery); });
        }
        drawing += laid.has_used_ribbon ? pdf_colour(ribbon_colour) : "";
        drawing += ink(page, page.strikes, {laid.origin.x, laid.size.y - laid.origin.y},
                       laid.has_used_ribbon);
        file_.add_page(laid.size.x, laid.size.y, drawing);
    }

    void add(const ExportedStrip& strip) {
        std::string drawing = backdrop(strip.size, [&] { return foil_within(strip.outline); });
        drawing += pdf_colour(backing_colour);
        drawing += ink({}, strip.strikes, {strip.origin.x, strip.size.y - strip.origin.y}, false);
        file_.add_page(strip.size.x, strip.size.y, drawing);
    }

    Bytes finish() {
        std::string resources = "/XObject<<" + backdrop_names_ + ">>/Font<<";
        for (std::size_t index = 0; index < fonts_.size(); ++index) {
            resources += fmt::format("/F{} {}", index, fonts_[index].finish(file_));
        }
        resources += ">>/ExtGState<<";
        for (std::size_t percent = 1; percent < opacities_.size(); ++percent) {
            if (opacities_[percent]) {
                resources += fmt::format("/{0}<</ca {1}/CA {1}>>", percent,
                                         static_cast<double>(percent) / 100);
            }
        }
        return file_.finish(resources + ">>");
    }

private:
    static std::string drawing_of(std::span<const Shape> shapes) {
        std::string drawing;
        for (auto first = shapes.begin(); first != shapes.end();) {
            const auto end = std::find_if(first, shapes.end(), [&](const Shape& shape) {
                return shape.colour != first->colour;
            });
            drawing += pdf_colour(first->colour) + pdf_drawing({first, end});
            first = end;
        }
        return drawing;
    }

    /// The resource that `foil_within` paints with.
    std::string add_sheen() {
        Bytes colours;
        for (const Rgb colour : foil_sheen()) {
            colours += {static_cast<char>(colour >> 16), static_cast<char>(colour >> 8),
                        static_cast<char>(colour)};
        }
        const std::string entries =
            fmt::format("/FunctionType 0/Domain[0 1]/Range[0 1 0 1 0 1]/BitsPerSample 8/Size[{}]",
                        colours.size() / 3);
        return fmt::format("/Shading<</Sheen<</ShadingType 2/ColorSpace/DeviceRGB"
                           "/Coords[0 0 {:.0f} 0]/Extend[true true]/Function {}>>>>",
                           silver_width * 100, file_.add_stream(entries, colours));
    }

    static std::string foil_within(std::span<const Dot> outline) {
        std::string edge;
        for (const Dot corner : outline) {
            edge += fmt::format("{:.0f} {:.0f} {}\n", corner.x * 100, corner.y * 100,
                                edge.empty() ? 'm' : 'l');
        }
        return edge + "h W n/Sheen sh";
    }

    /// Pages of one height share their blank paper. `draw` works down from the top, in hundredths.
    std::string backdrop(Dot size, const std::function<std::string()>& draw) {
        const auto [entry, is_new] = backdrops_.try_emplace(size.y, backdrops_.size());
        if (is_new) {
            const std::string entries =
                fmt::format("/Subtype/Form/BBox[0 0 {:.0f} {:.0f}]"
                            "/Matrix[.01 0 0 -.01 0 {:.2f}]/Resources<<{}>>",
                            size.x * 100, size.y * 100, size.y, is_silver_ ? add_sheen() : "");
            backdrop_names_ +=
                fmt::format("/B{} {}", entry->second, file_.add_stream(entries, draw()));
        }
        return fmt::format("/B{} Do\n", entry->second);
    }

    /// Only the first character in each place is text, or an overstrike would scramble the words.
    /// The other ink follows the text, and is marked to read as a single space.
    std::string ink(const Page& page, std::span<const Strike> strikes, Dot origin, bool is_faded) {
        TextObject text;
        TextObject other;
        std::unordered_map<int, std::bitset<max_line_steps>> struck;
        for (const Strike& strike : strikes) {
            const int opacity =
                is_faded ? static_cast<int>(std::lround(ribbon_strength(strike) * 100)) : 0;
            opacities_.set(opacity);
            const Pattern* pattern = page.pattern_of(strike);
            if (strike.is_graphics()) {
                add_graphics(other, strike, *pattern, opacity);
                continue;
            }
            auto is_struck = struck[strike.y.count][strike.x.count % max_line_steps];
            const bool is_text = strike.is_text() && !is_struck;
            is_struck = is_struck || is_text;
            const GlyphCode code =
                code_of({strike.glyph, strike.width, strike.style, strike.inverse, is_text,
                         pattern != nullptr ? *pattern : Pattern()});
            (is_text ? text : other).add(code, strike.x, strike.y, strike.width, opacity);
        }
        origin.y -= metrics_.baseline;
        return text.finish(origin) + "/Span<</ActualText( )>>BDC " + other.finish(origin) + "EMC";
    }

    /// A taller head takes several passes, so that every column fits in one font.
    void add_graphics(TextObject& text, const Strike& strike, const Pattern& pattern, int opacity) {
        GlyphDesign design{.width = pattern.across, .pattern = {pattern.across, pattern.down, {0}}};
        for (int shift = 0; shift < 32; shift += 8) {
            HeadSteps x = strike.x;
            const FeedSteps y{strike.y.count + shift * pattern.down.count};
            for (const std::uint32_t column : pattern.columns) {
                design.pattern.columns[0] = column >> shift & 0xFF;
                if (design.pattern.columns[0] != 0) {
                    text.add(code_of(design), x, y, pattern.across, opacity);
                }
                x.count += pattern.across.count;
            }
        }
    }

    /// Each kind of type has fonts of its own, so that a line seldom has to change font.
    GlyphCode code_of(const GlyphDesign& design) {
        const auto [entry, is_new] = codes_.try_emplace(design);
        if (is_new) {
            const HeadSteps space =
                (design.style & type_style::proportional) != 0 ? pica_width : design.width;
            const FeedSteps pins = design.character == ' ' ? design.pattern.down : FeedSteps();
            const auto [font, is_first] =
                open_fonts_.try_emplace({design.is_searchable, design.style, space, pins});
            if (is_first || fonts_[font->second].is_full()) {
                font->second = static_cast<int>(fonts_.size());
                fonts_.emplace_back(file_, space, metrics_, pins.count != 0);
            }
            const char32_t text = design.is_searchable ? design.character : ' ';
            entry->second = {font->second,
                             fonts_[font->second].add(file_, text, design.width, shapes_of(design)),
                             space};
        }
        return entry->second;
    }

    std::vector<Shape> shapes_of(const GlyphDesign& design) {
        std::vector<Shape> shapes;
        if (is_silver_) {
            shapes = burns_of(screen_fonts_.glyph(Font::Zx81, design.character), design.inverse);
            // A dot is one point high, and a little wider.
            const double widening = design.width.points() / dots_a_side;
            for (Shape& shape : shapes) {
                shape.x *= widening;
                shape.width *= widening;
            }
            return shapes;
        }
        const bool is_own = !design.pattern.columns.empty();
        const Dots dots = dots_of({.glyph = design.character,
                                   .width = design.width,
                                   .style = design.style,
                                   .pattern = is_own},
                                  is_own ? &design.pattern : nullptr);
        for (const Dot dot : dots.centres) {
            shapes.push_back(disc(dot.x, dot.y, dots.radius));
        }
        return shapes;
    }

    /// Without its pages.
    Paper paper_;
    display::Fonts& screen_fonts_;
    bool is_silver_ = paper_.stock == Stock::Silver;
    PdfTypeMetrics metrics_ = is_silver_ ? silver_metrics : nine_pin_metrics;
    PdfFile file_;
    std::vector<PdfFont> fonts_;
    std::map<std::tuple<bool, std::uint8_t, HeadSteps, FeedSteps>, int> open_fonts_;
    std::unordered_map<GlyphDesign, GlyphCode, GlyphDesignHash> codes_;
    std::map<double, std::size_t> backdrops_;
    std::string backdrop_names_;
    /// In percent. 0 stands for a new ribbon, which needs none.
    std::bitset<101> opacities_;
};

struct FinishedPages {
    PrintoutPdf pdf;
    std::uint64_t serial = 0;
    Stationery stationery = Stationery::Plain;
    std::size_t pages = 0;
};

Bytes pdf_of(const Paper& paper, display::Fonts& fonts, std::shared_ptr<FinishedPages>& kept) {
    const bool is_silver = paper.stock == Stock::Silver;
    const std::vector<SilverStrip> strips =
        is_silver ? strips_of(paper) : std::vector<SilverStrip>();
    const std::size_t last =
        std::max<std::size_t>(is_silver ? strips.size() : paper.pages.size(), 1) - 1;
    const auto add = [&](PrintoutPdf& pdf, std::size_t index) {
        if (is_silver) {
            pdf.add(exported(paper, strips[index]));
        } else if (paper.pages.empty()) {
            pdf.add(Page{form_length_of(paper.stock)});
        } else {
            pdf.add(paper.pages[index]);
        }
    };

    const bool goes_on = kept && kept->serial == paper.serial &&
                         kept->stationery == paper.stationery && kept->pages <= last;
    const auto progress = goes_on ? kept
                                  : std::make_shared<FinishedPages>(FinishedPages{
                                        {paper, fonts}, paper.serial, paper.stationery});
    // What is torn off has no number, and leaves the printer's own pages kept.
    kept = paper.serial != 0 ? progress : kept;
    for (; progress->pages < last; ++progress->pages) {
        add(progress->pdf, progress->pages);
    }
    PrintoutPdf whole = progress->pdf;
    add(whole, last);
    return whole.finish();
}

} // namespace

std::function<Bytes(const Paper&)> pdf_writer(display::Fonts& fonts) {
    return [&fonts, kept = std::shared_ptr<FinishedPages>()](const Paper& paper) mutable {
        return pdf_of(paper, fonts, kept);
    };
}

} // namespace fanfold::paper
