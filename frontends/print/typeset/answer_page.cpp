#include "frontends/print/typeset/answer_page.hpp"

#include "frontends/print/typeset/layout.hpp"
#include "frontends/print/typeset/page_parts.hpp"

#include <algorithm>
#include <cmath>

namespace fanfold::print::typeset {
namespace {

// In ems of the captions.
constexpr double tile_gap = 1.4;
constexpr double caption_height = 2.1;
constexpr double message_height = 1.8;

Box tile_of(Box room, int count, int columns, double size) {
    const int rows = (count + columns - 1) / columns;
    const double gap = tile_gap * size;
    return {room.x, room.y, (room.width + gap) / columns - gap, (room.height + gap) / rows - gap};
}

Block legend_in(Pen& pen, const PuzzlePage& key, Box tile, double size) {
    return pen.fitted(key.legend, {.size = size * 0.7, .marks_zero = true}, tile.width,
                      tile.height / 3);
}

double cell_in_tile(Pen& pen, const PuzzlePage& key, Box tile, double size) {
    const double text = size * (caption_height + (key.closing.empty() ? 0 : message_height)) +
                        legend_in(pen, key, tile, size).height;
    return cell_within(key.figure, tile.width, std::max(size, tile.height - text));
}

void draw_tile(Pen& pen, const PuzzlePage& key, Box tile, double size) {
    const double cell = cell_in_tile(pen, key, tile, size);
    const Box figure =
        figure_at(key.figure, {tile.x, tile.y + caption_height * size, tile.width}, cell);
    draw_figure(pen, key.figure, pen.placed(figure), 0);

    const double side = size * 1.5;
    const double badge = key.number > 0 ? side + size / 2 : 0;
    const Block title = pen.fitted(key.title, {.size = size, .bold = true, .display = true},
                                   tile.width - badge, side);
    const double width =
        std::min(tile.width, badge + pen.measure(title.text, title.type).width + 1);
    const double left = tile.x + (tile.width - width) / 2;
    draw_badge(pen, key, {left, tile.y, side, side});
    pen.ink(key.accent);
    pen.write(title, {left + badge, tile.y + (side - title.height) / 2, width - badge});

    pen.ink(black_ink);
    pen.write(pen.fitted(key.closing, {.size = size * 0.9}, tile.width, side),
              {tile.x, figure.bottom() + size * (message_height - 1.5), tile.width}, Align::Centre);
    pen.write(
        legend_in(pen, key, tile, size),
        {tile.x, figure.bottom() + size * (key.closing.empty() ? 0.3 : message_height), tile.width},
        Align::Centre);
}

} // namespace

double draw_answers(Pen& pen, std::span<const PuzzlePage> keys, Box room, double caption_size) {
    const auto count = static_cast<int>(keys.size());
    const auto worth = [&](int columns) {
        double sum = 0;
        for (const PuzzlePage& key : keys) {
            sum += std::log(
                cell_in_tile(pen, key, tile_of(room, count, columns, caption_size), caption_size));
        }
        return sum;
    };
    int columns = 1;
    for (int more = 2; more <= count; ++more) {
        columns = worth(more) > worth(columns) ? more : columns;
    }
    const double gap = tile_gap * caption_size;
    double smallest = room.width;
    for (int at = 0; at < count; ++at) {
        Box tile = tile_of(room, count, columns, caption_size);
        const int row = at / columns;
        const int absent = std::max(0, (row + 1) * columns - count);
        tile.x += (at % columns + absent / 2.0) * (tile.width + gap);
        tile.y += row * (tile.height + gap);
        draw_tile(pen, keys[at], tile, caption_size);
        if (keys[at].figure.cell_per_point > 0) {
            smallest = std::min(smallest, cell_in_tile(pen, keys[at], tile, caption_size));
        }
    }
    return smallest;
}

} // namespace fanfold::print::typeset
