#include "frontends/browser/printout_pdf.hpp"

#include "engine/base/text.hpp"
#include "frontends/browser/pdf_file.hpp"
#include "frontends/common/paper/exported_page.hpp"
#include "frontends/common/paper/stationery.hpp"

#include <fmt/format.h>

#include <map>
#include <set>
#include <tuple>

// Each different strike is drawn once, as a form, and stamped wherever it falls. The text lies over
// that, in a font with no ink. Distances are in points, down from the top.
namespace fanfold::browser {
namespace {

constexpr int codes_a_font = 256;
/// Poppler finds words and lines by the type's size, and by a character's width within that.
constexpr double text_width = 0.6;

std::string colour_of(double red, double green, double blue) {
    return fmt::format("{0:.3f} {1:.3f} {2:.3f} rg {0:.3f} {1:.3f} {2:.3f} RG\n", red, green, blue);
}

std::string colour_of(Rgb colour) {
    return colour_of((colour >> 16) / 255.0, (colour >> 8 & 0xFF) / 255.0, (colour & 0xFF) / 255.0);
}

/// A disc is a line of no length, with round ends.
std::string drawing_of(const paper::Shape& shape) {
    if (!shape.is_round) {
        return fmt::format("{:.2f} {:.2f} {:.2f} {:.2f} re f\n", shape.x, shape.y, shape.width,
                           shape.height);
    }
    return fmt::format("{0:.2f} w {1:.2f} {2:.2f} m {1:.2f} {2:.2f} l S\n", shape.width,
                       shape.x + shape.width / 2, shape.y + shape.width / 2);
}

std::string drawing_of(const paper::Dots& dots) {
    std::string drawing = fmt::format("{:.2f} w\n", 2 * dots.radius);
    for (const paper::Dot dot : dots.centres) {
        drawing += fmt::format("{0:.2f} {1:.2f} m {0:.2f} {1:.2f} l\n", dot.x, dot.y);
    }
    return dots.centres.empty() ? "" : drawing + "S\n";
}

std::string moved_to(paper::Dot origin) {
    return fmt::format("1 0 0 1 {:.2f} {:.2f} cm\n", origin.x, origin.y);
}

/// Each streak of the sheen covers all to its right, so that no seam shows between two.
std::string foil_of(const paper::ExportedStrip& strip) {
    std::string edge;
    for (const paper::Dot corner : strip.outline) {
        edge += fmt::format("{:.2f} {:.2f} {}\n", corner.x, corner.y, edge.empty() ? 'm' : 'l');
    }
    std::string drawing = "q\n" + edge + "W n\n";
    const std::vector<paper::Shine> sheen = paper::foil_sheen();
    double x = 0;
    for (const auto [red, green, blue] : sheen) {
        drawing += colour_of(red, green, blue) + drawing_of({x, 0, strip.size.x - x, strip.size.y});
        x += strip.size.x / static_cast<double>(sheen.size());
    }
    return drawing + "Q\n";
}

class PrintoutPdf {
public:
    PrintoutPdf(const Paper& paper, display::Fonts& fonts) : paper_(paper), fonts_(fonts) {}

    void add(const Page& page) {
        const paper::ExportedPage laid = paper::exported(paper_, page);
        std::string drawing;
        for (const paper::Shape& shape : laid.stationery) {
            drawing += colour_of(shape.colour) + opacity(shape.opacity) + drawing_of(shape);
        }
        drawing += laid.has_used_ribbon ? colour_of(paper::ribbon_colour) : "";
        drawing += moved_to(laid.origin);
        for (const Strike& strike : page.strikes) {
            const Pattern* pattern = page.pattern_of(strike);
            drawing += laid.has_used_ribbon ? opacity(paper::ribbon_strength(strike)) : "";
            drawing +=
                placed(strike, pattern != nullptr ? drawing_of(paper::dots_of(strike, pattern))
                                                  : stamp_for(strike));
        }
        add_page(laid.size, drawing + text_of(page.strikes));
    }

    void add(const paper::ExportedStrip& strip) {
        std::string drawing =
            foil_of(strip) + colour_of(paper::backing_colour) + moved_to(strip.origin);
        for (const Strike& strike : strip.strikes) {
            drawing += placed(strike, stamp_for(strike));
        }
        add_page(strip.size, drawing + text_of(strip.strikes));
    }

    Bytes finish() {
        std::string fonts;
        for (std::size_t first = 0; first < characters_.size(); first += codes_a_font) {
            fonts += fmt::format("/F{} {} ", first / codes_a_font,
                                 add_font(characters_.substr(first, codes_a_font)));
        }
        std::string states;
        for (const int percent : opacities_) {
            states += fmt::format("/O{0} << /ca {1:.2f} /CA {1:.2f} >> ", percent, percent / 100.0);
        }
        return file_.finish(fmt::format("/Font << {}>> /XObject << {}>> /ExtGState << {}>>", fonts,
                                        stamp_names_, states));
    }

private:
    bool is_silver() const { return paper_.stock == Stock::Silver; }

    /// Lines get round ends, and y is turned to run down the page.
    void add_page(paper::Dot size, std::string_view drawing) {
        file_.add_page(size.x, size.y,
                       fmt::format("1 J 1 0 0 -1 0 {:.2f} cm\n{}", size.y, drawing));
    }

    static std::string placed(const Strike& strike, std::string_view drawing) {
        return fmt::format("q 1 0 0 1 {:g} {:.2f} cm {} Q\n", strike.x.points(), strike.y.points(),
                           drawing);
    }

    std::string opacity(double share) {
        const auto percent = static_cast<int>(share * 100);
        opacities_.insert(percent);
        return fmt::format("/O{} gs ", percent);
    }

    std::string burns_drawing(const Strike& strike) {
        std::string drawing =
            fmt::format("{:g} 0 0 {:g} 0 0 cm\n", silver::cell_width.points() / paper::dots_a_side,
                        silver::row_height.points() / paper::dots_a_side);
        for (const paper::Shape& burn :
             paper::burns_of(fonts_.glyph(Font::Zx81, strike.glyph), strike.inverse)) {
            drawing += drawing_of(burn);
        }
        return drawing;
    }

    std::string stamp_for(const Strike& strike) {
        const auto [stamp, is_new] = stamps_.try_emplace(
            {strike.glyph, strike.width.count, strike.style, strike.inverse}, stamps_.size());
        if (is_new) {
            const std::string form = file_.add_stream(
                fmt::format("/Subtype /Form /BBox [-{0} -{0} {1:.0f} {0}]", paper::strike_reach + 1,
                            strike.width.points() + paper::strike_reach),
                "1 J " + (is_silver() ? burns_drawing(strike)
                                      : drawing_of(paper::dots_of(strike, nullptr))));
            stamp_names_ += fmt::format("/S{} {} ", stamp->second, form);
        }
        return fmt::format("/S{} Do", stamp->second);
    }

    /// Only the first character in each place counts, or an overstrike would scramble the words.
    std::string text_of(std::span<const Strike> strikes) {
        const double size = is_silver() ? silver::row_height.points() : 12;
        const double baseline = is_silver() ? size : 9.5;
        std::set<std::pair<FeedSteps, HeadSteps>> struck;
        std::string text = "BT";
        std::tuple<std::size_t, FeedSteps, HeadSteps, HeadSteps> follows{SIZE_MAX, {}, {}, {}};
        for (const Strike& strike : strikes) {
            if ((!strike.is_text() && !is_silver()) || !struck.emplace(strike.y, strike.x).second) {
                continue;
            }
            if (characters_.find(strike.glyph) == characters_.npos) {
                characters_ += strike.glyph;
            }
            const std::size_t code = characters_.find(strike.glyph);
            const std::size_t font = code / codes_a_font;
            if (follows != std::tuple(font, strike.y, strike.x, strike.width)) {
                text += fmt::format("{}\n/F{} 1 Tf {:g} 0 0 -{:g} {:g} {:.2f} Tm <",
                                    text == "BT" ? "" : "> Tj", font,
                                    strike.width.points() / text_width, size, strike.x.points(),
                                    strike.y.points() + baseline);
            }
            text += fmt::format("{:02X}", code % codes_a_font);
            follows = {font, strike.y, {strike.x.count + strike.width.count}, strike.width};
        }
        return text == "BT" ? "" : text + "> Tj ET";
    }

    std::string add_font(std::u32string_view characters) {
        std::string map = "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
                          "/CMapName /Fanfold def /CMapType 2 def\n"
                          "1 begincodespacerange <00> <FF> endcodespacerange\n";
        std::string widths;
        std::string names;
        for (std::size_t code = 0; code < characters.size(); ++code) {
            const auto c = static_cast<std::uint32_t>(characters[code]);
            const std::string utf16 =
                c < 0x10000 ? fmt::format("{:04X}", c)
                            : fmt::format("{:04X}{:04X}", 0xD7C0 + (c >> 10), 0xDC00 + (c & 0x3FF));
            map += fmt::format("1 beginbfchar <{:02X}> <{}> endbfchar\n", code, utf16);
            widths += fmt::format("{} ", text_width);
            names += "/blank";
        }
        map += "endcmap CMapName currentdict /CMap defineresource pop end end";
        const std::string blank = file_.add_stream("", fmt::format("{} 0 0 0 0 0 d1", text_width));
        return file_.add(fmt::format(
            "<< /Type /Font /Subtype /Type3 /FontBBox [0 -0.2 {} 0.8] /FontMatrix [1 0 0 1 0 0] "
            "/CharProcs << /blank {} >> /Encoding << /Differences [0 {}] >> /FirstChar 0 "
            "/LastChar {} /Widths [{}] /ToUnicode {} >>",
            text_width, blank, names, characters.size() - 1, widths, file_.add_stream("", map)));
    }

    const Paper& paper_;
    display::Fonts& fonts_;
    PdfFile file_;
    std::map<std::tuple<char32_t, int, int, bool>, std::size_t> stamps_;
    std::string stamp_names_;
    /// In the order of their codes.
    std::u32string characters_;
    std::set<int> opacities_;
};

} // namespace

Bytes pdf_of(const Paper& paper, display::Fonts& fonts) {
    PrintoutPdf pdf(paper, fonts);
    if (paper.stock == Stock::Silver) {
        for (const paper::SilverStrip strip : paper::strips_of(paper)) {
            pdf.add(paper::exported(paper, strip));
        }
    } else {
        for (const Page& page : paper.pages) {
            pdf.add(page);
        }
    }
    return pdf.finish();
}

} // namespace fanfold::browser
