#pragma once

#include "engine/devices/paper.hpp"
#include "frontends/print/page_writer.hpp"

#include <compare>
#include <string_view>

namespace fanfold::print::typeset {

struct Type {
    double size = 11; ///< In points.
    bool bold = false;
    bool display = false;    ///< In the face that titles have.
    bool marks_zero = false; ///< For text that is read a character at a time.

    friend auto operator<=>(const Type&, const Type&) = default;
};

enum class Align { Left, Centre, Right };

constexpr Align mirrored(Align align) {
    return align == Align::Centre ? align : align == Align::Left ? Align::Right : Align::Left;
}

/// With the middle of a capital at the point.
struct Centred {
    std::string_view text;
    double x;
    double y;
};

/// A way of putting letters on a page, so that one layout serves clean type and the dot matrix.
/// Text is never markup, and a `width` above zero wraps it.
class Face {
public:
    virtual ~Face() = default;

    /// Whether it has every character of `text`.
    virtual bool can_set(std::string_view text) = 0;
    virtual PageSize measure(std::string_view text, Type type, double width) = 0;
    /// `y` is the top. With a width, `x` is its left edge; without, the point to align on.
    virtual void draw(cairo_t* canvas, std::string_view text, Type type, double x, double y,
                      Align align, double width) = 0;
    /// For the letters of a grid.
    virtual void draw_centred(cairo_t* canvas, std::span<const Centred> letters, Type type) = 0;
};

/// Any script, through Pango. An empty `family` stands for the usual pair. `writer` is told if
/// there is no such family, and of each character drawn that the face lacks.
std::unique_ptr<Face> clean_face(PageWriter& writer, std::string family);
std::unique_ptr<Face> dot_matrix_face(PageWriter& writer);

/// In the canvas's own colour. In a PDF it is also searchable text.
void draw_strikes(cairo_t* canvas, const Page& page);

} // namespace fanfold::print::typeset
