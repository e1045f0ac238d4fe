#pragma once

#include "engine/devices/artwork.hpp"

namespace fanfold::amiga {

using Pen = std::uint8_t;

/// Topaz 8's cell is square, in pixels that are twice as tall as they are wide.
constexpr int cell_side = 8;

constexpr Rect pixels_of(Rect cells) {
    return {cells.x * cell_side, cells.y * cell_side, cells.width * cell_side,
            cells.height * cell_side};
}

/// Larger by `across` at each side and by `down` above and below; smaller if they are negative.
constexpr Rect grown(Rect area, int across, int down) {
    return {area.x - across, area.y - down, area.width + 2 * across, area.height + 2 * down};
}

/// `part`, which counts from the corner of `whole`.
constexpr Rect within(Rect whole, Rect part) {
    return {whole.x + part.x, whole.y + part.y, part.width, part.height};
}

/// Draws the Workbench to the pixel, while the cells are drawn for terminals and recordings.
class Painter {
public:
    void fill(Rect area, Pen pen, Artwork::Stroke stroke = Artwork::Stroke::Solid);
    /// Lines just inside `area`. The upright ones are `thickness` wide.
    void bevel(Rect area, Pen top_left, Pen bottom_right, int thickness = 1);
    void outline(Rect area, Pen pen) { bevel(area, pen, pen, 2); }
    /// As Intuition showed where a window would land.
    void complement_outline(Rect area);
    /// As much of `text` as fits in `width` pixels.
    void write(Point at, std::string_view text, Pen pen, int width);
    /// Copies a row of cells to a place in pixels. It leaves out the lines and bars that are made
    /// of characters, and any paper of the `ground` pen.
    void copy_text(const Screen& screen, Rect cells, Point to, Pen ground);
    void add_target(const Artwork::Target& target) { artwork.targets.push_back(target); }

    Artwork artwork;
};

} // namespace fanfold::amiga
