#include "frontends/print/shapes.hpp"

#include <numbers>

namespace fanfold::print {

void trace(cairo_t* canvas, const paper::Shape& shape) {
    if (shape.is_round) {
        const double radius = shape.width / 2;
        cairo_new_sub_path(canvas);
        cairo_arc(canvas, shape.x + radius, shape.y + radius, radius, 0, 2 * std::numbers::pi);
    } else {
        cairo_rectangle(canvas, shape.x, shape.y, shape.width, shape.height);
    }
}

void draw_shapes(cairo_t* canvas, std::span<const paper::Shape> shapes) {
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        const paper::Shape& shape = shapes[index];
        trace(canvas, shape);
        if (index + 1 == shapes.size() || shapes[index + 1].colour != shape.colour) {
            set_colour(canvas, shape.colour, shape.opacity);
            cairo_fill(canvas);
        }
    }
}

} // namespace fanfold::print
