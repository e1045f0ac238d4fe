#include "frontends/common/paper/pdf_font.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace fanfold::paper {
namespace {

/// At 1, rounding errors would decide whether Poppler starts a new column after three spaces.
constexpr double max_y_scale = 0.99;

int hundredths(double points) {
    return static_cast<int>(std::lround(points * 100));
}

void widen(std::array<int, 4>& box, int left, int bottom, int right, int top) {
    box = {std::min(box[0], left), std::min(box[1], bottom), std::max(box[2], right),
           std::max(box[3], top)};
}

} // namespace

/// A disc is the shortest of lines with round ends, which takes far fewer bytes than four curves.
/// Chromium would lengthen a line of no length by a whole pixel.
std::string pdf_drawing(std::span<const Shape> shapes) {
    std::string boxes;
    std::string discs;
    double diameter = 0;
    for (const Shape& shape : shapes) {
        if (!shape.is_round) {
            boxes += fmt::format("{} {} {} {} re\n", hundredths(shape.x), hundredths(shape.y),
                                 hundredths(shape.width), hundredths(shape.height));
            continue;
        }
        if (shape.width != diameter) {
            diameter = shape.width;
            discs += fmt::format("{} {} w\n", discs.empty() ? "1 J" : "S", hundredths(diameter));
        }
        const int x = hundredths(shape.x + diameter / 2);
        discs += fmt::format("{0} {2} m {1} {2} l\n", x, x + 1, hundredths(shape.y + diameter / 2));
    }
    return boxes + (boxes.empty() ? "" : "f\n") + discs + (discs.empty() ? "" : "S\n");
}

PdfFont::PdfFont(PdfFile& file, HeadSteps space, PdfTypeMetrics metrics, bool is_graphics)
    : baseline_(metrics.baseline),
      y_scale_(std::min(max_y_scale, metrics.max_height / (2 * space.points()))),
      is_graphics_(is_graphics) {
    add(file, ' ', space, {});
}

char PdfFont::add(PdfFile& file, char32_t text, HeadSteps width, std::span<const Shape> ink) {
    const std::size_t code = widths_.size();
    widths_.push_back(hundredths(width.points()));
    names_ += fmt::format("/g{}", code);
    const std::uint32_t c = text;
    const std::uint32_t utf16 = c < 0x10000 ? c : (0xD7C0 + (c >> 10)) << 16 | 0xDC00 | (c & 0x3FF);
    texts_ += fmt::format("1 beginbfchar<{:02X}><{:04X}>endbfchar\n", code, utf16);
    const auto height_of = [this](double y) { return hundredths((baseline_ - y) / y_scale_); };
    std::array<int, 4> box{};
    for (const Shape& shape : ink) {
        widen(box, hundredths(shape.x) - 1, height_of(shape.y + shape.height) - 1,
              hundredths(shape.x + shape.width) + 2, height_of(shape.y) + 1);
    }
    widen(bounds_, box[0], box[1], box[2], box[3]);
    // Readers cache a d1 glyph and move it by whole pixels, which would stripe a picture.
    const std::string kind = is_graphics_ ? "d0" : fmt::format("{} d1", fmt::join(box, " "));
    const std::string drawing = fmt::format("{} 0 {} 1 0 0 {:g} 0 {} cm\n{}", widths_.back(), kind,
                                            -1 / y_scale_, height_of(0), pdf_drawing(ink));
    procedures_ += fmt::format("/g{} {}", code, file.add_stream("", drawing));
    return static_cast<char>(code);
}

std::string PdfFont::finish(PdfFile& file) const {
    const std::string to_unicode = file.add_stream(
        "",
        "/CIDInit/ProcSet findresource begin 12 dict begin begincmap\n"
        "/CMapName/Fanfold def/CMapType 2 def 1 begincodespacerange<00><FF>endcodespacerange\n" +
            texts_ + "endcmap CMapName currentdict/CMap defineresource pop end end");
    return file.add(
        fmt::format("<</Type/Font/Subtype/Type3/FontBBox[{}]/FontMatrix[.001 0 0 {:.9f} 0 0]\n"
                    "/CharProcs<<{}>>\n/Encoding<</Differences[0{}]>>\n"
                    "/FirstChar 0/LastChar {}/Widths[{}]/ToUnicode {}>>",
                    fmt::join(bounds_, " "), y_scale_ / 1000, procedures_, names_,
                    widths_.size() - 1, fmt::join(widths_, " "), to_unicode));
}

} // namespace fanfold::paper
