#pragma once

#include "engine/machines/amiga/decor.hpp"

#include <array>

namespace fanfold::amiga {

/// A release of Workbench: its four pens, and which of them each part is drawn in.
struct Look {
    VideoMode mode;
    const Decor* decor = nullptr;
    Style bar; ///< The screen's title bar and the menus.
    Style bar_selected;
    Pen menu_edge = 0;
    Style ghost; ///< A disabled menu item.
    Style title;
    Style idle_title;
    Style depth_gadgets;
    bool striped_titles = false;
    Style knob;
    bool inset_knobs = false;
    Style accent;   ///< Boxes and their names.
    Style selected; ///< The cursor, and whatever Return would pick.
    Style drawer;
};

inline constexpr std::array<Rgb, 4> palette_1_3 = {0x0055AA, 0xFFFFFF, 0x000022, 0xFF8800};
inline constexpr std::array<Rgb, 4> palette_2_0 = {0xAAAAAA, 0x000000, 0xFFFFFF, 0x6688BB};

/// PAL high resolution: 640 by 256.
constexpr VideoMode workbench_mode(const std::array<Rgb, 4>& palette) {
    return {.size = {80, 32},
            .font = Font::Topaz,
            .display = DisplayKind::RgbMonitor,
            .palette = palette,
            .plain = {1, 0},
            .border_colour = palette[0],
            .border = {20, 9}};
}

inline constexpr Look workbench_1_3{.mode = workbench_mode(palette_1_3),
                                    .decor = &decor_1_3,
                                    .bar = {0, 1},
                                    .bar_selected = {2, 3, true},
                                    .menu_edge = 2,
                                    .ghost = {3, 1},
                                    .title = {0, 1},
                                    .idle_title = {0, 1},
                                    .depth_gadgets = {2, 1},
                                    .striped_titles = true,
                                    .knob = {1, 0, true},
                                    .inset_knobs = true,
                                    .accent = {3, 0},
                                    .selected = {3, 2, true},
                                    .drawer = {2, 0}};

inline constexpr Look workbench_2_0{.mode = workbench_mode(palette_2_0),
                                    .decor = &decor_2_0,
                                    .bar = {1, 2},
                                    .bar_selected = {1, 2, true},
                                    .menu_edge = 1,
                                    .ghost = {0, 2},
                                    .title = {1, 3},
                                    .idle_title = {1, 2},
                                    .depth_gadgets = {1, 3},
                                    .knob = {3, 1, true},
                                    .accent = {2, 0},
                                    .selected = {3, 2, true},
                                    .drawer = {2, 0}};

/// The same on an NTSC machine, which has 200 lines.
constexpr Look on_ntsc(Look look) {
    look.mode.size.height = 25;
    return look;
}

inline constexpr Look ntsc_workbench_1_3 = on_ntsc(workbench_1_3);
inline constexpr Look ntsc_workbench_2_0 = on_ntsc(workbench_2_0);

} // namespace fanfold::amiga
