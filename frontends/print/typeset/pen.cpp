#include "frontends/print/typeset/pen.hpp"

#include "engine/base/error.hpp"

#include <algorithm>
#include <numbers>

namespace fanfold::print::typeset {

Pen::Pen(PageWriter& writer, const Style& style)
    : dot_matrix_(style.dot_matrix),
      face_(dot_matrix_ ? dot_matrix_face(writer) : clean_face(writer, style.font)) {}

void Pen::require_letters(std::span<const std::string> letters) {
    for (const std::string& letter : letters) {
        if (!face_->can_set(letter)) {
            throw dot_matrix_
                ? Error("the dot-matrix printer has no letter {}: use --look clean", letter)
                : Error("no font on this computer has the letter {}: install one, or write HTML",
                        letter);
        }
    }
}

PageSize Pen::measure(const std::string& text, Type type, double width) {
    constexpr std::size_t max_remembered = 50'000;
    if (measured_.size() > max_remembered) {
        measured_.clear();
    }
    const auto [found, is_new] = measured_.try_emplace({text, type, width});
    if (is_new && !text.empty()) {
        found->second = face_->measure(text, type, width);
    }
    return found->second;
}

Block Pen::fitted(std::string text, Type type, double width, double max_height) {
    constexpr double shrinking = 0.94;
    double height = 0;
    while ((height = measure(text, type, width).height) > std::max(max_height, 1.0)) {
        type.size *= shrinking;
    }
    return {std::move(text), type, height};
}

void Pen::begin(cairo_t* canvas, std::optional<double> mirror_width) {
    canvas_ = canvas;
    mirror_width_ = mirror_width;
}

Box Pen::placed(Box box) const {
    box.x = mirror_width_ ? *mirror_width_ - box.right() : box.x;
    return box;
}

void Pen::ink(std::uint32_t rgb, double opacity) {
    if (dot_matrix_) {
        constexpr std::uint32_t darkest_grey = 0x60;
        const std::uint32_t grey = ((rgb >> 16) + (rgb >> 8 & 0xFF) + (rgb & 0xFF)) / 3;
        rgb = grey < darkest_grey ? black_ink : grey * 0x010101;
    }
    set_colour(canvas_, rgb, opacity);
}

void Pen::write(const std::string& text, Type type, Box box, Align align) {
    if (!text.empty()) {
        face_->draw(canvas_, text, type, placed(box).x, box.y,
                    mirror_width_ ? mirrored(align) : align, box.width);
    }
}

void Pen::fill(Box box, double radius) {
    rounded_rectangle(canvas_, placed(box), radius);
    cairo_fill(canvas_);
}

void Pen::outline(Box box, double radius, double weight) {
    rounded_rectangle(canvas_, placed(box), radius);
    cairo_set_line_width(canvas_, weight);
    cairo_stroke(canvas_);
}

void Pen::dots(Box box, double pitch) {
    const double length = box.width - box.height;
    const auto gaps = static_cast<int>(length / pitch);
    for (int dot = 0; dot <= gaps && gaps > 0; ++dot) {
        rounded_rectangle(canvas_,
                          placed({box.x + length * dot / gaps, box.y, box.height, box.height}),
                          box.height / 2);
    }
    cairo_fill(canvas_);
}

void rounded_rectangle(cairo_t* canvas, Box box, double radius) {
    constexpr double quarter = std::numbers::pi / 2;
    if (radius == 0) {
        cairo_rectangle(canvas, box.x, box.y, box.width, box.height);
        return;
    }
    const double right = box.right() - radius;
    const double bottom = box.bottom() - radius;
    cairo_new_sub_path(canvas);
    cairo_arc(canvas, right, box.y + radius, radius, -quarter, 0);
    cairo_arc(canvas, right, bottom, radius, 0, quarter);
    cairo_arc(canvas, box.x + radius, bottom, radius, quarter, 2 * quarter);
    cairo_arc(canvas, box.x + radius, box.y + radius, radius, 2 * quarter, 3 * quarter);
    cairo_close_path(canvas);
}

} // namespace fanfold::print::typeset
