#pragma once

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

/// Clean type in any script, through Pango. Text is never markup. A `width` above zero wraps it.
class Typesetter {
public:
    /// `writer` is told of each character drawn that no font has, and if there is no such `family`.
    /// An empty one stands for the usual pair.
    Typesetter(PageWriter& writer, std::string family);
    Typesetter(const Typesetter&) = delete;
    Typesetter& operator=(const Typesetter&) = delete;
    ~Typesetter();

    /// Whether the installed fonts have every character of `text`.
    bool can_set(std::string_view text, const Type& type);
    PageSize measure(std::string_view text, const Type& type, double width = 0);
    /// `y` is the top. With a width, `x` is its left edge; without, the point to align on.
    /// Returns the height.
    double draw(cairo_t* canvas, std::string_view text, const Type& type, double x, double y,
                Align align = Align::Left, double width = 0);
    /// With the middle of a capital at the point: for the letters of a grid.
    void draw_centred(cairo_t* canvas, std::string_view text, const Type& type, double x, double y);

private:
    struct Pango;

    void check_family();
    void note_missing(std::string_view text);

    PageWriter& writer_;
    std::string family_;
    std::unique_ptr<Pango> pango_;
};

} // namespace fanfold::print::typeset
