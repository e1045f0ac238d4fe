#include "frontends/print/typeset/cover.hpp"

#include "engine/base/text.hpp"
#include "frontends/print/typeset/layout.hpp"
#include "frontends/print/typeset/page_parts.hpp"

#include <algorithm>
#include <cmath>

namespace fanfold::print::typeset {
namespace {

/// The cover is laid out in bars of the paper, of which it has this many.
constexpr int bar_count = 27;
constexpr int max_contents_columns = 2;
constexpr int max_contents_rows = max_contents / max_contents_columns;
constexpr std::size_t max_cards = 3;

constexpr std::uint32_t bar_tint = 0xE6F2E8;
constexpr std::uint32_t paper_edge = 0xA9C4B2;

/// Returns the part between the tractor strips.
Box draw_fanfold(Pen& pen, Box sheet) {
    const double bar = sheet.height / bar_count;
    const Box inner{sheet.x + bar, sheet.y, sheet.width - 2 * bar, sheet.height};
    for (int at = 0; at < bar_count; ++at) {
        const double y = sheet.y + at * bar;
        pen.ink(bar_tint);
        if (at % 2 == 0) {
            pen.fill({inner.x, y, inner.width, bar});
        }
        pen.ink(paper_edge);
        for (const double x : {sheet.x, inner.right()}) {
            pen.outline({x + bar / 3, y + bar / 3, bar / 3, bar / 3}, bar / 6, bar / 30);
        }
    }
    pen.outline(sheet, 0, bar / 40);
    const double dash = bar / 10;
    cairo_set_dash(pen.canvas(), &dash, 1, 0);
    for (const double x : {inner.x, inner.right()}) {
        cairo_move_to(pen.canvas(), x, sheet.y);
        cairo_line_to(pen.canvas(), x, sheet.bottom());
    }
    cairo_stroke(pen.canvas());
    cairo_set_dash(pen.canvas(), nullptr, 0, 0);
    return inner;
}

/// The first of each kind, and then the first of the rest.
std::vector<const PuzzlePage*> samples_of(const Cover& cover) {
    std::vector<const PuzzlePage*> samples;
    for (const bool new_kinds : {true, false}) {
        for (const ContentsLine& line : cover.contents) {
            const bool is_like = std::ranges::any_of(samples, [&](const PuzzlePage* sample) {
                return new_kinds ? sample->accent == line.sheet->accent : sample == line.sheet;
            });
            if (line.sheet->figure.draw && !line.sheet->is_prose && !is_like &&
                samples.size() < max_cards) {
                samples.push_back(line.sheet);
            }
        }
    }
    return samples;
}

/// About the origin.
void draw_card(Pen& pen, const Figure& figure, double side) {
    const double cell = cell_within(figure, side * 0.88, side * 0.88);
    const PageSize size{figure.cells.width * cell, figure.cells.height * cell};
    const Box card{-side / 2, -side / 2, side, side};
    const auto paint = [&](double offset, std::uint32_t rgb, double opacity) {
        rounded_rectangle(pen.canvas(), {card.x + offset, card.y + offset, side, side}, side / 40);
        pen.ink(rgb, opacity);
        cairo_fill(pen.canvas());
    };
    paint(side / 50, book_accent, 0.22);
    paint(0, white_ink, 1);
    rounded_rectangle(pen.canvas(), card, side / 40);
    pen.ink(paper_edge);
    cairo_set_line_width(pen.canvas(), side / 300);
    cairo_stroke(pen.canvas());
    draw_figure(pen, figure, {-size.width / 2, -size.height / 2, size.width, size.height}, 0);
}

/// Fanned out like a hand of cards, with the first in front.
void draw_cards(Pen& pen, const std::vector<const PuzzlePage*>& samples, Box room) {
    constexpr double tilt = 0.14; ///< In radians.
    const std::size_t count = samples.size();
    const double side = std::min(room.height * 0.8, room.width * (count == 1 ? 0.75 : 0.44));
    const std::vector<double> places = count == 1   ? std::vector{-0.3}
                                       : count == 2 ? std::vector{-0.8, 0.8}
                                                    : std::vector{0.0, -1.0, 1.0};
    for (std::size_t at = count; at-- > 0;) {
        const double spread = count == 1 ? 0 : places[at] * (room.width - side * 1.2) / 2;
        const double drop =
            count < max_cards ? 0 : (at == 0 ? 1 : -1) * (room.height - side * 1.1) / 2;
        cairo_save(pen.canvas());
        cairo_translate(pen.canvas(), room.x + room.width / 2 + spread,
                        room.y + room.height / 2 + std::clamp(drop, -side / 3, side / 3));
        cairo_rotate(pen.canvas(), places[at] * tilt);
        draw_card(pen, samples[at]->figure, side);
        cairo_restore(pen.canvas());
    }
}

void draw_contents_line(Pen& pen, const ContentsLine& line, Box bar) {
    const Type type{.size = bar.height * 0.45, .bold = true, .display = true};
    const double side = bar.height * 0.66;
    const double space = type.size * 0.7;
    const double middle = bar.y + bar.height / 2;
    draw_badge(pen, *line.sheet, {bar.x, middle - side / 2, side, side});

    const std::string page = std::to_string(line.page);
    const PageSize number = pen.measure(page, type);
    const Box text{bar.x + side + space, 0, bar.width - side - number.width - 2 * space};
    const Block title = pen.fitted(line.sheet->title, type, text.width, bar.height * 0.8);
    pen.ink(line.sheet->accent);
    pen.write(title, {text.x, middle - title.height / 2, text.width});
    pen.write(page, type, {bar.x, middle - number.height / 2, bar.width}, Align::Right);
    const double used = pen.measure(title.text, title.type, text.width).width + space;
    pen.dots({text.x + used, middle + type.size / 4, text.width - used, type.size / 9},
             space * 0.6);
}

} // namespace

void draw_cover(Pen& pen, const Cover& cover, const Style& style) {
    const double margin = body_of(style.paper).x * 0.7;
    const Box inner = draw_fanfold(
        pen, {margin, margin, style.paper.width - 2 * margin, style.paper.height - 2 * margin});
    const double bar = inner.height / bar_count;
    Box text{inner.x + bar, inner.y + 2 * bar, inner.width - 2 * bar};
    if (cover.logo.draw) {
        const double cell = cell_within(cover.logo, text.width * 0.7, 3 * bar);
        const Box logo = figure_at(cover.logo, {text.x, inner.y + bar, text.width}, cell);
        draw_figure(pen, cover.logo, logo, 0);
        text.y = inner.y + 1.4 * bar + logo.height;
    }

    // No word of the title is broken.
    Type type{.size = bar * 2.2, .bold = true, .display = true};
    for (const std::string& word : split(cover.title, ' ')) {
        type.size *= std::min(1.0, (text.width - 1) / std::max(1.0, pen.measure(word, type).width));
    }
    const Block title =
        pen.fitted(cover.title, type, text.width, (cover.logo.draw ? 4 : 5.2) * bar);
    const Block subtitle = pen.fitted(cover.subtitle, {.size = bar * 0.62}, text.width, 2.3 * bar);
    pen.ink(book_accent);
    pen.write(title, text, Align::Centre);
    pen.ink(black_ink);
    pen.write(subtitle, {text.x, text.y + title.height + bar / 4, text.width}, Align::Centre);

    const auto count = static_cast<int>(cover.contents.size());
    const int columns = (count + max_contents_rows - 1) / max_contents_rows;
    const int rows = columns > max_contents_columns ? 0 : (count + columns - 1) / columns;
    const double contents_top = inner.bottom() - (rows + 1) * bar;
    const double pitch = (text.width + bar) / columns;
    for (int at = 0; at < count && rows > 0; ++at) {
        const int column = at / rows;
        draw_contents_line(
            pen, cover.contents[at],
            {text.x + column * pitch, contents_top + at % rows * bar, pitch - bar, bar});
    }
    const double top = text.y + title.height + subtitle.height + bar;
    draw_cards(pen, samples_of(cover), {inner.x, top, inner.width, contents_top - top - bar * 0.7});
}

} // namespace fanfold::print::typeset
