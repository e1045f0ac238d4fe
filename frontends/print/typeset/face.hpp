#pragma once

#include "frontends/print/typeset/typesetter.hpp"

namespace fanfold::print::typeset {

/// A way of putting letters on a page, so that one layout serves clean type and the dot matrix.
/// The methods are as Typesetter's.
class Face {
public:
    virtual ~Face() = default;

    virtual bool can_set(std::string_view text) = 0;
    virtual PageSize measure(std::string_view text, Type type, double width) = 0;
    virtual void draw(cairo_t* canvas, std::string_view text, Type type, double x, double y,
                      Align align, double width) = 0;
    virtual void draw_centred(cairo_t* canvas, std::string_view text, Type type, double x,
                              double y) = 0;
};

std::unique_ptr<Face> clean_face(PageWriter& writer, std::string family);
std::unique_ptr<Face> dot_matrix_face(PageWriter& writer);

} // namespace fanfold::print::typeset
