#include "frontends/print/typeset/page_parts.hpp"

#include <algorithm>
#include <cmath>

namespace fanfold::print::typeset {
namespace {

// In points, on a full sheet.
constexpr double page_margin = 40;
constexpr double title_size = 27;
constexpr double name_line_height = 36;
constexpr double badge_side = 30;
constexpr double sprocket_size = 3;
constexpr double sprocket_pitch = 9;
constexpr double heading_gap = 6;
constexpr double footer_size = 8;
constexpr double footer_gap = 12;

} // namespace

double scale_of(PageSize page) {
    constexpr double half_sheet_scale = 0.75;
    // A4, less a book's inner margin, is still a full sheet.
    constexpr double narrowest_full_sheet = 560;
    return std::min(page.width, page.height) < narrowest_full_sheet ? half_sheet_scale : 1;
}

double default_size(const Style& style) {
    return style.is_large() ? 14 : scale_of(style.paper) < 1 ? 9.5 : 11;
}

Box body_of(PageSize page) {
    const double margin = page_margin * scale_of(page);
    return {margin, margin, page.width - 2 * margin, page.height - 2 * margin - footer_gap};
}

Heading::Heading(Pen& pen, const PuzzlePage& sheet, PageSize page, bool continued)
    : pen_(pen), sheet_(sheet), body_(body_of(page)), scale_(scale_of(page)),
      name_line_(sheet.style.name_line && !sheet.is_key && !continued), title_box_(body_) {
    const Language& language = sheet.style.language;
    std::string title =
        sheet.is_key ? language.say("key-title", {{"title", sheet.title}}) : sheet.title;
    title = continued ? language.say("continued", {{"title", title}}) : title;

    if (!sheet.title.starts_with(sheet.kind)) {
        kind_ = {sheet.kind, {.size = 10 * scale_, .bold = true}};
    }
    const double badge = sheet.number > 0 ? (badge_side + 2 * heading_gap) * scale_ : 0;
    title_box_.x += badge;
    title_box_.y += name_line_ ? name_line_height * scale_ : 0;
    title_box_.width -= badge;
    Type type{.size = title_size * scale_, .bold = true, .display = true};
    const double natural = pen.measure(title, type).width + 1;
    // The kind gives way to a long title, which then shrinks a little before it wraps.
    if (natural + pen.measure(kind_.text, kind_.type).width + 2 * heading_gap > title_box_.width) {
        kind_.text.clear();
    }
    constexpr double max_shrinking = 0.7;
    const double line = pen.measure("X", type).height;
    type.size *= std::clamp(title_box_.width / natural, max_shrinking, 1.0);
    title_ = pen.fitted(title, type, title_box_.width, 2 * line);
    title_box_.height = std::max(line, title_.height);
    rule_top_ = title_box_.bottom() + heading_gap * scale_;

    if (!continued) {
        const double size = default_size(sheet.style);
        byline_ = pen.fitted(sheet.byline, {.size = size * 0.9}, body_.width, 4 * size);
        instructions_ = pen.fitted(sheet.instructions, {.size = size}, body_.width, 8 * size);
    }
}

Box Heading::room() const {
    const double text = byline_.height + instructions_.height;
    const double top = rule_top_ + text + heading_gap * scale_ * (text > 0 ? 3.5 : 2.8);
    return {body_.x, top, body_.width, body_.bottom() - top};
}

void Heading::draw_name_line() const {
    const Language& language = sheet_.style.language;
    const Type type{.size = default_size(sheet_.style)};
    const double name_width = body_.width * 0.62;
    const double gap = 2 * heading_gap;
    for (const auto& [word, box] :
         {std::pair{language.say("name"), Box{body_.x, body_.y + heading_gap, name_width - gap}},
          {language.say("date"),
           {body_.x + name_width, body_.y + heading_gap, body_.width - name_width}}}) {
        const Block label = pen_.fitted(word, type, box.width / 2, type.size * 2);
        const double used = pen_.measure(word, label.type).width + heading_gap;
        pen_.ink(quiet_ink);
        pen_.write(label, box);
        pen_.fill({box.x + used, box.y + type.size, std::max(0.0, box.width - used), 0.6});
    }
}

void Heading::draw() const {
    if (name_line_) {
        draw_name_line();
    }
    const double side = badge_side * scale_;
    draw_badge(pen_, sheet_, {body_.x, title_box_.y + (title_box_.height - side) / 2, side, side});
    Box box = title_box_;
    box.y += (title_box_.height - title_.height) / 2;
    pen_.ink(sheet_.accent);
    pen_.write(title_, box);
    box.y += (title_.type.size - kind_.type.size) * 0.93; // So that they share a baseline.
    pen_.write(kind_, box, Align::Right);
    pen_.ink(sheet_.accent, 0.55);
    pen_.dots({body_.x, rule_top_, body_.width, sprocket_size * scale_}, sprocket_pitch * scale_);

    box = {body_.x, rule_top_ + (sprocket_size + heading_gap) * scale_, body_.width};
    pen_.ink(black_ink);
    pen_.write(instructions_, box);
    box.y += instructions_.height;
    pen_.ink(quiet_ink);
    pen_.write(byline_, box);
}

void draw_badge(Pen& pen, const PuzzlePage& sheet, Box box) {
    if (sheet.number == 0) {
        return;
    }
    const std::string text = std::to_string(sheet.number);
    const double size = box.height * std::min(0.62, 1.1 / static_cast<double>(text.size()));
    pen.ink(sheet.accent);
    // White dots would be lost in a black square.
    if (sheet.style.dot_matrix) {
        pen.outline(box, box.height / 5, box.height / 25);
    } else {
        pen.fill(box, box.height / 5);
        pen.ink(white_ink);
    }
    box = pen.placed(box);
    pen.centre(text, {.size = size, .bold = true, .display = true}, box.x + box.width / 2,
               box.y + box.height / 2);
}

void draw_footer(Pen& pen, const std::string& book, const std::string& number,
                 const std::string& note, PageSize page) {
    const Box body = body_of(page);
    const double top = body.bottom() + footer_gap;
    const double side = body.width * 0.45;
    const auto small = [&](const std::string& text) {
        return pen.fitted(text, {.size = footer_size - 0.5}, side, footer_size * 1.25);
    };
    pen.ink(quiet_ink);
    pen.write(small(book), {body.x, top, side});
    pen.write(small(note), {body.right() - side, top, side}, Align::Right);
    pen.write(number, {.size = footer_size + 1, .bold = true, .display = true},
              {body.x, top - 1.2, body.width}, Align::Centre);
}

void draw_figure(Pen& pen, const Figure& figure, Box box, double type_size) {
    cairo_save(pen.canvas());
    cairo_translate(pen.canvas(), box.x, box.y);
    figure.draw(pen, box.width / figure.cells.width, type_size);
    cairo_restore(pen.canvas());
}

} // namespace fanfold::print::typeset
