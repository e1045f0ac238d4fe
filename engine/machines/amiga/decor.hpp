#pragma once

#include "engine/machines/amiga/painter.hpp"

namespace fanfold::amiga {

/// How a release of Workbench drew its borders, gadgets, icons and pointers. They are drawn from
/// memory for this project. Every place here is in pixels.
struct Decor {
    struct Frame {
        Rect area; ///< From the top of the title bar.
        std::string_view title;
        bool is_active = false;
        bool is_in_front = false;
        bool has_gadgets = false;
        bool has_bottom_bar = false;
    };

    /// Where a frame's gadgets were put. One that it lacks is empty.
    struct Gadgets {
        Rect close;
        Rect to_back;
        Rect to_front;
        Rect zoom;
    };

    enum class Box { Button, ChosenButton, Field, List };

    /// A title bar is taller than its row of cells, and takes the room from above. It ends one
    /// pixel short of the next row, which keeps the letters there clear of it.
    int bar_height;
    std::string_view system_disk;
    const Sprite& pointer;
    const Sprite& busy_pointer;

    void (*screen_bar)(Painter&, Rect bar, std::string_view title);
    Gadgets (*frame)(Painter&, const Frame&);
    /// `text` is the room for the letters, and the box goes round it.
    void (*box)(Painter&, Rect text, Box kind);
    void (*scroll_bar)(Painter&, Rect track, Rect knob, bool is_upright, bool is_active);
    void (*disk_icon)(Painter&, Rect area, bool is_selected);

    /// The title bar that stands for a row of cells.
    constexpr Rect bar_over(Rect cells) const {
        const Rect row = pixels_of(cells);
        return {row.x, row.y + cell_side - 1 - bar_height, row.width, bar_height};
    }
};

/// Round a button's or a field's letters.
constexpr Rect box_round(Rect text) {
    return {text.x - 6, text.y - 3, text.width + 12, text.height + 5};
}

constexpr Size icon_size{40, 18};

extern const Decor decor_1_3;
extern const Decor decor_2_0;

} // namespace fanfold::amiga
