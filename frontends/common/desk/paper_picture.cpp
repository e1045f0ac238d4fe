#include "frontends/common/desk/paper_picture.hpp"

#include "frontends/common/paper/foil.hpp"
#include "frontends/common/paper/rasteriser.hpp"
#include "frontends/common/paper/stationery.hpp"

#include <algorithm>
#include <cmath>

namespace fanfold::desk {
namespace {

using paper::Dot;
using paper::PaperRasteriser;
using paper::pica_points;
using paper::Sheet;

/// The room under the line being printed, for the head and its rail. Like the rest, in points.
constexpr double carriage_depth = 50;
constexpr double zx_printer_depth = 40;
/// The cutter stands a little clear, so that the last row can be read.
constexpr double cutter_clearance = 3;
/// Smaller than these, in pixels, a character is only a smudge.
constexpr double narrowest_character = 2;
constexpr int smallest_silver_cell = 4;
/// Type may be stretched by this share, to give each pin a whole number of pixels.
constexpr double max_stretch = 0.1;

constexpr Rgb shadow_colour = 0x000000;
constexpr Rgb mark_colour = 0xFFB4A8;
constexpr Rgb current_mark_colour = 0xFF6A58;
constexpr Rgb case_colour = 0x0A0A0C;
constexpr Rgb badge_colour = 0xE8362C;
constexpr Rgb spark_colour = 0xE4EEFF;
constexpr Rgb spark_halo_colour = 0x5C8DFF;

/// The characters that would fit across the paper and what is shown beside it.
int cells_across(Stock stock) {
    switch (stock) {
    case Stock::Roll: return 50;
    case Stock::Silver: return 40;
    default: return 95;
    }
}

/// How far a picture is from the left of the area, when it has `spare` pixels less than that.
double offset_for(double spare, const PaperView& view) {
    return spare * (spare > 0 ? 0.5 : view.pan());
}

/// What a part of the printer casts on the paper below `edge`.
void cast_shadow(PaperRasteriser& rasteriser, Dot edge, double length) {
    for (const double depth : {2, 5, 9}) {
        rasteriser.paint({edge.x, edge.y, length, depth, shadow_colour, 0.1});
    }
}

/// The rail and the head sit just under the line being printed, so that it can be read.
void draw_carriage(PaperRasteriser& rasteriser, const Sheet& sheet, PaperFeed::Head head) {
    const double left = -sheet.width;
    const double length = 3 * sheet.width;
    const double y = 13;
    // The ribbon, the frame, and the steel rail with its highlight.
    rasteriser.paint({left, y + 8, length, 5, 0x15181E, 0.85});
    rasteriser.paint({left, y + 15, length, 3, shadow_colour, 0.15});
    rasteriser.paint({left, y + 18, length, 22, 0x39424F});
    rasteriser.paint({left, y + 18, length, 1.5, 0x5A6575});
    rasteriser.paint({left, y + 27, length, 6, 0x8E98A6});
    rasteriser.paint({left, y + 28, length, 1.5, 0xDDE3EA});
    cast_shadow(rasteriser, {left, y + 40}, length);

    // The head: a brass nose that points at the print, and a body with cooling fins.
    const double x = sheet.left + head.x + pica_points / 2;
    constexpr int nose_slices = 44;
    for (int slice = 0; slice < nose_slices; ++slice) {
        const double half = 6.0 * slice / nose_slices;
        rasteriser.paint({x - half, y - 2 + 11.0 * slice / nose_slices, 2 * half, 0.5, 0xE8A020});
    }
    rasteriser.paint({x - 17, y + 8, 34, 34, 0x0E1116});
    for (int fin = 0; fin < 5; ++fin) {
        rasteriser.paint({x - 14 + fin * 6, y + 12, 4, 26, 0x6F7A89});
    }
}

/// `look_at` brings a place along the paper, in its first column, to the rasteriser's origin.
void draw_marks(PaperRasteriser& rasteriser, const PaperView& view,
                std::pair<double, double> in_view, const std::function<void(double y)>& look_at) {
    for (const auto& [patches, colour] :
         {std::pair{&view.marks, mark_colour}, {&view.current_marks(), current_mark_colour}}) {
        for (const auto& [page, area] : *patches) {
            const double y = view.feed.along(page, {area.y});
            const double height = FeedSteps{area.height}.points();
            if (y + height >= in_view.first && y <= in_view.second) {
                look_at(y);
                rasteriser.paint({HeadSteps{area.x}.points(), 0, HeadSteps{area.width}.points(),
                                  height, colour});
            }
        }
    }
}

void draw_fanfold(display::Image& frame, Rect area, const PaperView& view) {
    const PaperFeed& feed = view.feed;
    const Stock stock = feed.paper().stock;
    Sheet sheet = paper::sheet_of(stock, {form_length_of(stock)});
    // Whole pixels for each character keep the columns even, and for each pin keep the rows sharp.
    const double across =
        std::max(narrowest_character, std::floor(area.width * view.zoom() / cells_across(stock))) /
        pica_points;
    const double down =
        std::abs(std::round(across) / across - 1) < max_stretch ? std::round(across) : across;
    const double height = area.height / down;
    const double platen = height - std::min(carriage_depth, height / 3);
    const double top = view.position_with(platen) - platen;
    const double left =
        -offset_for(area.width - (sheet.width + 2 * sheet.strip) * across, view) / across -
        sheet.strip;

    PaperRasteriser rasteriser(frame, area, {across, down});
    // Each page's own origin is rounded from the view's, so that they all move as one.
    const auto look_at = [&](double x, double y) {
        rasteriser.look_from({left - x, (std::round(top * down) - std::round(y * down)) / down});
    };
    const std::size_t first = feed.page_at(std::max(0.0, top - paper::strike_reach));
    std::size_t end = first;
    for (; feed.top_of(end) - sheet.top < top + height; ++end) {
        const double lead = end == 0 ? sheet.top : 0;
        sheet.height = feed.top_of(end + 1) - feed.top_of(end) + lead;
        look_at(0, feed.top_of(end) - lead);
        for (const paper::Shape& shape : stationery_of(sheet, view.green_bars)) {
            rasteriser.paint(shape);
        }
    }
    draw_marks(rasteriser, view, {top, top + height}, [&](double y) { look_at(sheet.left, y); });
    for (std::size_t page = first; page < std::min(end, feed.paper().pages.size()); ++page) {
        look_at(sheet.left, feed.top_of(page));
        rasteriser.ink(feed.paper().pages[page]);
    }
    look_at(0, feed.head().y);
    draw_carriage(rasteriser, sheet, feed.head());
}

/// The black case from above, with its cutter at the origin, where the paper comes out.
void draw_zx_printer(PaperRasteriser& rasteriser) {
    constexpr double overhang = 22;
    const double left = -paper::silver_margin - overhang;
    const double width = paper::silver_width + 2 * overhang;
    for (const double side : {left, left + width - overhang + 2}) {
        rasteriser.paint({side, -26, overhang - 2, 26, case_colour});
        rasteriser.paint({side, -26, overhang - 2, 1, 0x3A3B41});
    }
    rasteriser.paint({left, 0, width, zx_printer_depth, case_colour});
    cast_shadow(rasteriser, {left, zx_printer_depth}, width);
    rasteriser.paint({left + overhang - 2, 0, width - 2 * overhang + 4, 1, 0x4A4C54});
    for (int rib = 0; rib < 3; ++rib) {
        rasteriser.paint({left, 9.0 + rib * 3, width, 1, 0x24252A});
    }
    // The button that feeds the paper.
    rasteriser.paint({left + width - overhang + 6, -19, overhang - 10, 14, 0x34353B});
}

std::vector<Strike> zx_printer_name() {
    constexpr FeedSteps below_cutter{69};
    std::vector<Strike> name;
    for (const char32_t c : std::u32string_view(U"ZX PRINTER")) {
        name.push_back({.glyph = c,
                        .x = {static_cast<int>(name.size()) * silver::cell_width.count},
                        .y = below_cutter});
    }
    return name;
}

/// Like the fanfold, the roll fills the picture, and the printer comes down it until it reaches the
/// bottom.
void draw_silver(display::Image& frame, Rect area, const PaperView& view, display::Fonts& fonts) {
    constexpr double row = silver::row_height.points();
    constexpr double column = silver::cell_width.points();
    const int cells = cells_across(Stock::Silver);
    // A character is a whole number of pixels each way, and so is a dot when that wastes little.
    const int fitted =
        std::max(smallest_silver_cell, static_cast<int>(area.width * view.zoom() / cells));
    const int cell =
        fitted >= 2 * paper::dots_a_side ? fitted - fitted % paper::dots_a_side : fitted;
    const double height = area.height * row / cell;
    const double above_cutter = height - std::min(zx_printer_depth, height / 3);
    const double top = view.position_with(above_cutter) - above_cutter;
    const double left =
        -(offset_for(area.width - cells * cell, view) / cell + (cells - silver::columns) / 2.0) *
        column;

    PaperRasteriser rasteriser(frame, area, {cell / column, cell / row});
    rasteriser.look_from({left, top});
    const PaperFeed::Head head = view.feed.head();
    const double cutter = head.y + cutter_clearance;
    rasteriser.lay_foil(top + height + row);
    draw_marks(rasteriser, view, {top, top + height}, [&](double y) {
        rasteriser.look_from({left, top - y});
    });
    rasteriser.look_from({left, top});
    rasteriser.cut_off_at(head.y);
    rasteriser.burn(silver::strikes_in(view.feed.paper(), static_cast<int>(top / row),
                                       static_cast<int>((top + height) / row) + 1),
                    fonts, paper::backing_colour);
    rasteriser.uncover();
    rasteriser.look_from({left, top - cutter});
    draw_zx_printer(rasteriser);
    rasteriser.burn(zx_printer_name(), fonts, badge_colour);
    if (view.feed.is_printing()) {
        for (const auto& [radius, opacity] : {std::pair{7.0, 0.16}, {4.0, 0.3}, {1.6, 1.0}}) {
            rasteriser.paint(paper::disc(head.x, head.y - cutter, radius,
                                         opacity < 1 ? spark_halo_colour : spark_colour, opacity));
        }
    }
}

} // namespace

void draw_paper(display::Image& frame, Rect area, const PaperView& view, display::Fonts& fonts) {
    frame.fill(area, paper::desk_colour);
    if (view.is_silver()) {
        draw_silver(frame, area, view, fonts);
    } else {
        draw_fanfold(frame, area, view);
    }
}

int paper_width_near(int about, Stock stock) {
    const int cells = cells_across(stock);
    return (about + cells / 2) / cells * cells;
}

} // namespace fanfold::desk
