#pragma once

#include "engine/devices/paper.hpp"
#include "frontends/common/paper/pdf_file.hpp"
#include "frontends/common/paper/shape.hpp"

#include <array>

namespace fanfold::paper {

/// Operators that paint the shapes in the current colour, in hundredths of a point.
std::string pdf_drawing(std::span<const Shape> shapes);

/// In points.
struct PdfTypeMetrics {
    /// Below a strike's y.
    double baseline = 0;
    /// Poppler takes type to be twice as tall as its code 0 is wide, which would run rows of wide
    /// type together. A font is flattened to seem no taller than this, and its glyphs stretch back.
    double max_height = 0;
};

/// A Type 3 font, whose glyphs are drawings. Code 0 is a space.
class PdfFont {
public:
    /// In points. At this size every width is whole thousandths, which Chromium rounds them to.
    static constexpr int size = 10;

    PdfFont(PdfFile& file, HeadSteps space, PdfTypeMetrics metrics, bool is_graphics);

    bool is_full() const { return widths_.size() == 256; }
    /// Returns the glyph's code. A search finds `text` in its place.
    char add(PdfFile& file, char32_t text, HeadSteps width, std::span<const Shape> ink);
    /// Returns the font's reference.
    std::string finish(PdfFile& file) const;

private:
    double baseline_;
    double y_scale_;
    bool is_graphics_;
    std::vector<int> widths_;
    std::string names_;
    std::string procedures_;
    std::string texts_;
    /// Left, bottom, right and top.
    std::array<int, 4> bounds_{};
};

} // namespace fanfold::paper
