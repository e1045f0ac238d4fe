#include "engine/machines/amiga/decor.hpp"
#include "engine/machines/amiga/drawing.hpp"

// Workbench 1.3: flat white borders on blue, and a striped drag bar.
namespace fanfold::amiga {
namespace release_1_3 {
namespace {

enum : Pen { Blue, White, Black, Orange };

constexpr int bar_height = 10;
constexpr int gadget_width = 26;
constexpr Size size_gadget{16, 9};

// clang-format off
constexpr auto arrow_rows = std::to_array<std::string_view>({
    "222222",
    "2333332",
    "2111132",
    "211132",
    "2111132",
    "21121132",
    " 22 21132",
    "     21132",
    "      21132",
    "       212",
    "        2",
});
constexpr auto asleep_rows = std::to_array<std::string_view>({
    "     222",
    "   2233322 22",
    "  233333332332",
    " 23322223333332",
    " 23333233333332",
    "2333323333333332",
    "2333222233333332",
    " 233333332222332",
    "233333333332332",
    "233333333323332",
    " 23333333222232",
    "  233333333332",
    "   2233323322",
    "     222 22",
    "    2332",
    "   233332",
    "    2222",
    "       22",
    "      2332",
    "       22",
});
// clang-format on
constexpr std::array<Rgb, 3> pointer_colours = {0xDD2222, 0x000000, 0xFFCCAA};
constexpr Sprite arrow{arrow_rows, pointer_colours, {1, 1}, 2};
constexpr Sprite asleep{asleep_rows, pointer_colours, {7, 7}, 2};

/// Two sheets, one over the other. The white one is the window.
void paint_depth_gadget(Painter& painter, Rect area, bool to_front) {
    painter.fill(within(area, {0, 0, 2, bar_height}), Blue);
    const Rect behind = within(area, {4, 1, 16, 6});
    const Rect in_front = within(area, {8, 3, 16, 6});
    if (to_front) {
        painter.fill(behind, Black);
        painter.fill(in_front, White);
        painter.outline(in_front, Blue);
    } else {
        painter.outline(behind, Blue);
        painter.fill(in_front, Black);
    }
}

Decor::Gadgets paint_depth_gadgets(Painter& painter, Rect bar) {
    const Rect to_front{bar.right() - 2 - gadget_width, bar.y, gadget_width, bar.height};
    const Rect to_back{to_front.x - gadget_width, bar.y, gadget_width, bar.height};
    paint_depth_gadget(painter, to_back, false);
    paint_depth_gadget(painter, to_front, true);
    painter.fill({to_front.right() - 1, bar.y, 1, bar.height}, Blue);
    return {.to_back = to_back, .to_front = to_front};
}

void paint_close_gadget(Painter& painter, Rect area) {
    painter.fill(within(area, {2, 0, 2, bar_height}), Blue);
    painter.outline(within(area, {6, 1, 16, 8}), Blue);
    painter.fill(within(area, {12, 4, 4, 2}), Black);
    painter.fill(within(area, {24, 0, 2, bar_height}), Blue);
}

void screen_bar(Painter& painter, Rect bar, std::string_view title) {
    painter.fill(bar, White);
    painter.write({bar.x + 4, bar.y + 1}, title, Blue, bar.width);
    paint_depth_gadgets(painter, bar);
}

Decor::Gadgets frame(Painter& painter, const Decor::Frame& frame) {
    const Rect area = frame.area;
    const Rect bar{area.x, area.y, area.width, bar_height};
    painter.fill(area, Blue);
    painter.outline(area, White);
    painter.fill(bar, White);
    if (frame.has_bottom_bar) {
        painter.fill({area.x, area.bottom() - cell_side, area.width, cell_side}, White);
    }
    Decor::Gadgets gadgets;
    if (frame.has_gadgets) {
        gadgets = paint_depth_gadgets(painter, bar);
        gadgets.close = {bar.x, bar.y, gadget_width, bar_height};
        paint_close_gadget(painter, gadgets.close);
        const Rect corner{area.right() - size_gadget.width, area.bottom() - size_gadget.height,
                          size_gadget.width, size_gadget.height};
        painter.fill(corner, White);
        painter.outline(within(corner, {2, 1, 6, 3}), Blue);
        painter.outline(within(corner, {6, 3, 8, 5}), Blue);
    }
    const int left = bar.x + gadgets.close.width + 4;
    const int right = (frame.has_gadgets ? gadgets.to_back.x : bar.right()) - 2;
    painter.write({left, bar.y + 1}, frame.title, Blue, right - left);
    const int stripes = left + (frame.title.empty() ? -2 : width_of(frame.title) * cell_side + 4);
    for (const int y : {2, 6}) {
        painter.fill({stripes, bar.y + y, right - stripes, 2}, Blue);
    }
    if (!frame.is_active) {
        painter.fill({left - 2, bar.y, right - left + 2, bar_height}, White, Artwork::Stroke::Dots);
    }
    return gadgets;
}

void box(Painter& painter, Rect text, Decor::Box kind) {
    const Rect area = box_round(text);
    if (kind == Decor::Box::Button || kind == Decor::Box::ChosenButton) {
        painter.fill(within(area, {4, 2, area.width, area.height}), Black);
        painter.fill(area, kind == Decor::Box::Button ? Blue : Orange);
    }
    painter.outline(area, kind == Decor::Box::ChosenButton ? White : Orange);
}

void scroll_bar(Painter& painter, Rect track, Rect knob, bool is_upright, bool /*is_active*/) {
    painter.fill(track, Blue);
    painter.outline(is_upright ? grown(track, 0, 1) : grown(track, 2, 0), White);
    painter.fill(is_upright ? grown(knob, -4, -1) : grown(knob, -2, -2), White);
}

void disk_icon(Painter& painter, Rect area, bool is_selected) {
    painter.fill(area, Black);
    painter.fill(grown(area, -2, -1), White);
    painter.fill(within(area, {area.width - 2, 0, 2, 1}), Blue);
    painter.fill(within(area, {area.width - 4, 1, 2, 1}), Black);
    painter.fill(within(area, {10, 0, 20, 7}), Black);
    painter.fill(within(area, {12, 1, 16, 5}), Blue);
    painter.fill(within(area, {22, 2, 4, 3}), White);
    painter.outline(within(area, {6, 8, 28, 10}), Black);
    painter.fill(within(area, {8, 9, 24, 2}), Orange);
    painter.fill(within(area, {11, 12, 18, 1}), Blue);
    painter.fill(within(area, {11, 14, 12, 1}), Blue);
    if (is_selected) {
        painter.fill(area, 0, Artwork::Stroke::Complement);
    }
}

} // namespace
} // namespace release_1_3

constexpr Decor decor_1_3{.bar_height = release_1_3::bar_height,
                          .system_disk = "Workbench1.3",
                          .pointer = release_1_3::arrow,
                          .busy_pointer = release_1_3::asleep,
                          .screen_bar = release_1_3::screen_bar,
                          .frame = release_1_3::frame,
                          .box = release_1_3::box,
                          .scroll_bar = release_1_3::scroll_bar,
                          .disk_icon = release_1_3::disk_icon};

} // namespace fanfold::amiga
