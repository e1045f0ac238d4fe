#pragma once

#include "engine/devices/screen.hpp"

#include <array>

namespace fanfold {

/// A mouse pointer. In its rows, a digit from 1 picks a colour and anything else is clear.
struct Sprite {
    std::span<const std::string_view> rows;
    std::array<Rgb, 3> colours{};
    Point tip;
    /// How many of the screen's pixels one of its own is wide.
    int pixel_width = 1;
};

/// A screen drawn to the pixel, as marks to be made in order on its border colour. Places count
/// the machine's pixels from the corner of the first cell, and may reach into the border.
class Artwork {
public:
    enum class Stroke : std::uint8_t {
        Solid,
        Chequer,    ///< Every second pixel.
        Dots,       ///< Every fourth pixel.
        Complement, ///< Each pen becomes the one as far from the palette's other end.
        Letter,
    };

    struct Mark {
        Rect area;
        std::uint8_t pen = 0;
        Stroke stroke = Stroke::Solid;
        char32_t letter = 0;

        friend bool operator==(const Mark&, const Mark&) = default;
    };

    /// Something that is drawn away from its cells tells the mouse which cells it stands for. The
    /// program, and so a recording, goes on hearing of cells alone.
    struct Target {
        Rect area;
        Rect cells;
        /// Null for the artwork's usual one.
        const Sprite* pointer = nullptr;
        /// A gadget that has no cell of its own is another's, with Shift.
        bool shift = false;

        friend bool operator==(const Target&, const Target&) = default;
    };

    /// The last one added that holds `pixel`, or null.
    const Target* target_at(Point pixel) const {
        const auto found = std::find_if(targets.rbegin(), targets.rend(), [&](const Target& one) {
            return one.area.contains(pixel);
        });
        return found == targets.rend() ? nullptr : &*found;
    }

    std::vector<Mark> marks;
    std::vector<Target> targets;
    const Sprite* pointer = nullptr;

    friend bool operator==(const Artwork&, const Artwork&) = default;
};

} // namespace fanfold
