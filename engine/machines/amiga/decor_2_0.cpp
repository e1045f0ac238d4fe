#include "engine/machines/amiga/decor.hpp"

// Workbench 2.0: grey, and lit from the top left.
namespace fanfold::amiga {
namespace release_2_0 {
namespace {

enum : Pen { Grey, Black, White, Blue };

constexpr int bar_height = 11;
constexpr int close_width = 20;
constexpr int gadget_width = 24;
constexpr Size thin_border{4, 2};
constexpr Size size_gadget{2 * cell_side, cell_side};

// clang-format off
constexpr auto arrow_rows = std::to_array<std::string_view>({
    "13",
    "2133",
    " 21133",
    " 2111133",
    "  21111133",
    "  21111111",
    "   211132",
    "   2112132",
    "    21 2132",
    "    21  2132",
    "         212",
});
constexpr auto watch_rows = std::to_array<std::string_view>({
    "     21112",
    "     22222",
    "       2",
    "     22222",
    "   223333322",
    "  23333333132",
    " 2333333313332",
    " 2333333133332",
    "233333313333332",
    "233333313333332",
    "233333333333332",
    " 2333333333332",
    " 2333333333332",
    "  23333333332",
    "   223333322",
    "     22222",
});
// clang-format on
constexpr std::array<Rgb, 3> pointer_colours = {0xEE4444, 0x000000, 0xEEEECC};
constexpr Sprite arrow{arrow_rows, pointer_colours, {0, 0}, 2};
constexpr Sprite watch{watch_rows, pointer_colours, {7, 8}, 2};

void raise(Painter& painter, Rect area, int thickness = 1) {
    painter.bevel(area, White, Black, thickness);
}

void sink(Painter& painter, Rect area, int thickness = 1) {
    painter.bevel(area, Black, White, thickness);
}

/// A little sheet of paper, as on the gadgets.
void paint_sheet(Painter& painter, Rect area, Pen pen) {
    painter.fill(area, Black);
    painter.fill(grown(area, -1, -1), pen);
}

void paint_depth_gadget(Painter& painter, Rect area, Pen front) {
    raise(painter, area);
    paint_sheet(painter, within(area, {4, 2, 12, 5}), Grey);
    paint_sheet(painter, within(area, {8, 4, 12, 5}), front);
}

void paint_size_gadget(Painter& painter, Rect area, Pen ground, Pen face) {
    painter.fill(area, ground);
    raise(painter, area);
    for (int step = 0; step < 4; ++step) {
        const Rect row = within(area, {10 - 2 * step, 2 + step, 3 + 2 * step, 1});
        painter.fill(row, Black);
        if (step < 3) {
            painter.fill({row.x + 2, row.y, row.width - 3, 1}, face);
        }
    }
}

void screen_bar(Painter& painter, Rect bar, std::string_view title) {
    painter.fill(bar, White);
    painter.write({bar.x + 5, bar.y + 1}, title, Black, bar.width);
    const Rect depth{bar.right() - gadget_width, bar.y, gadget_width, bar.height};
    painter.fill(depth, Grey);
    paint_depth_gadget(painter, depth, White);
    painter.fill({bar.x, bar.bottom() - 1, bar.width, 1}, Black);
}

Decor::Gadgets frame(Painter& painter, const Decor::Frame& frame) {
    const Rect area = frame.area;
    const Pen ground = frame.is_active ? Blue : Grey;
    const Pen face = frame.is_active ? White : Grey;
    const Rect inside{
        area.x + thin_border.width, area.y + bar_height,
        area.width - thin_border.width - (frame.has_gadgets ? size_gadget : thin_border).width,
        area.height - bar_height - (frame.has_bottom_bar ? size_gadget : thin_border).height};
    painter.fill(area, ground);
    painter.fill(inside, Grey);
    raise(painter, area);
    sink(painter, grown(inside, 1, 1));
    Decor::Gadgets gadgets;
    Rect drag_bar{area.x, area.y, area.width, bar_height};
    if (frame.has_gadgets) {
        const Rect depth{area.right() - gadget_width, area.y, gadget_width, bar_height};
        (frame.is_in_front ? gadgets.to_back : gadgets.to_front) = depth;
        gadgets.zoom = {depth.x - gadget_width, area.y, gadget_width, bar_height};
        gadgets.close = {area.x, area.y, close_width, bar_height};
        drag_bar = {gadgets.close.right(), area.y, gadgets.zoom.x - gadgets.close.right(),
                    bar_height};
        raise(painter, drag_bar);
        raise(painter, gadgets.close);
        paint_sheet(painter, within(gadgets.close, {7, 3, 5, 5}), face);
        raise(painter, gadgets.zoom);
        paint_sheet(painter, within(gadgets.zoom, {5, 2, 14, 7}), ground);
        paint_sheet(painter, within(gadgets.zoom, {5, 2, 7, 4}), face);
        paint_depth_gadget(painter, depth, face);
        paint_size_gadget(painter,
                          {area.right() - size_gadget.width, area.bottom() - size_gadget.height,
                           size_gadget.width, size_gadget.height},
                          ground, face);
    }
    painter.write({drag_bar.x + cell_side, area.y + 2}, frame.title, Black,
                  drag_bar.width - cell_side - 2);
    return gadgets;
}

void box(Painter& painter, Rect text, Decor::Box kind) {
    const Rect area = box_round(text);
    if (kind == Decor::Box::List) {
        sink(painter, area, 2);
        return;
    }
    painter.fill(area, kind == Decor::Box::ChosenButton ? Blue : Grey);
    raise(painter, area, 2);
    if (kind == Decor::Box::Field) {
        sink(painter, grown(area, -2, -1), 2);
    }
}

void scroll_bar(Painter& painter, Rect track, Rect knob, bool is_upright, bool is_active) {
    const Size margin = is_upright ? Size{3, 1} : Size{0, 2};
    const Rect trough = grown(track, -margin.width, -margin.height);
    const Pen ground = is_active ? Blue : Grey;
    painter.fill(trough, ground);
    painter.fill(trough, Black, Artwork::Stroke::Chequer);
    knob = knob.clipped_to(trough);
    painter.fill(knob, ground);
    raise(painter, knob);
}

void disk_icon(Painter& painter, Rect area, bool is_selected) {
    (is_selected ? sink : raise)(painter, grown(area, 4, 1), 1);
    const Rect disk = grown(area, -3, -1);
    paint_sheet(painter, disk, Blue);
    paint_sheet(painter, within(disk, {8, 0, 18, 6}), Grey);
    painter.fill(within(disk, {19, 1, 4, 4}), Black);
    paint_sheet(painter, within(disk, {5, 7, 24, 9}), White);
    painter.fill(within(disk, {9, 10, 16, 1}), Grey);
    painter.fill(within(disk, {9, 12, 11, 1}), Grey);
}

} // namespace
} // namespace release_2_0

constexpr Decor decor_2_0{.bar_height = release_2_0::bar_height,
                          .system_disk = "Workbench2.0",
                          .pointer = release_2_0::arrow,
                          .busy_pointer = release_2_0::watch,
                          .screen_bar = release_2_0::screen_bar,
                          .frame = release_2_0::frame,
                          .box = release_2_0::box,
                          .scroll_bar = release_2_0::scroll_bar,
                          .disk_icon = release_2_0::disk_icon};

} // namespace fanfold::amiga
