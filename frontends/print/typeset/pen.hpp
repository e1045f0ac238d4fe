#pragma once

#include "frontends/print/typeset/face.hpp"
#include "frontends/print/typeset/style.hpp"

#include <array>
#include <map>
#include <tuple>

namespace fanfold::print::typeset {

/// In points.
struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    double right() const { return x + width; }
    double bottom() const { return y + height; }
};

/// Text in a size that lets it fit.
struct Block {
    std::string text;
    Type type;
    double height = 0;
};

/// Measures and draws in one style. A page is laid out from left to right, and the methods that
/// take a Box mirror it if the page runs the other way.
class Pen {
public:
    Pen(PageWriter& writer, const Style& style);

    /// Throws Error if the type lacks one of these letters of a grid.
    void require_letters(std::span<const std::string> letters);
    /// A `width` above zero wraps the text.
    PageSize measure(const std::string& text, Type type, double width = 0);
    Block fitted(std::string text, Type type, double width, double max_height);

    /// `mirror_width` is the page's width if it runs from right to left.
    void begin(cairo_t* canvas, std::optional<double> mirror_width);
    cairo_t* canvas() const { return canvas_; }
    Box placed(Box box) const;

    /// The dot-matrix printer has only a black ribbon, and gives each colour as a grey.
    void ink(std::uint32_t rgb, double opacity = 1);
    void write(const std::string& text, Type type, Box box, Align align = Align::Left);
    void write(const Block& block, Box box, Align align = Align::Left) {
        write(block.text, block.type, box, align);
    }
    void fill(Box box, double radius = 0);
    void outline(Box box, double radius, double weight);
    /// A row of dots along the top of the box, which are as wide as it is high.
    void dots(Box box, double pitch);

    /// For figures, which are never mirrored: the middle of a capital goes at the point.
    void centre(std::string_view text, Type type, double x, double y) {
        centre(std::array{Centred{text, x, y}}, type);
    }
    void centre(std::span<const Centred> letters, Type type) {
        face_->draw_centred(canvas_, letters, type);
    }

private:
    bool dot_matrix_;
    std::unique_ptr<Face> face_;
    std::map<std::tuple<std::string, Type, double>, PageSize> measured_;
    cairo_t* canvas_ = nullptr;
    std::optional<double> mirror_width_;
};

/// Adds to the canvas's path.
void rounded_rectangle(cairo_t* canvas, Box box, double radius);

} // namespace fanfold::print::typeset
