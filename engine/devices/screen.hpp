#pragma once

#include "engine/base/geometry.hpp"
#include "engine/devices/event.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fanfold {

/// 0xRRGGBB.
using Rgb = std::uint32_t;

enum class Font { Vga9, Vga8, Zx81, Atari, Topaz };

/// Colours are indexes into the machine's palette. `inverse` swaps them, and is what a recording
/// marks with `#`.
struct Style {
    std::uint8_t ink = 1;
    std::uint8_t paper = 0;
    bool inverse = false;

    constexpr Style inverted() const { return {ink, paper, !inverse}; }
    friend constexpr bool operator==(Style, Style) = default;
};

/// The glyph is the Unicode character that looks like the machine's own, so that the window,
/// a terminal and a recording all read the same cells.
struct Cell {
    char32_t glyph = ' ';
    Style style;
    /// A magnified glyph is drawn over the blank cells to its right and below. A terminal shows it
    /// at the usual size.
    std::uint8_t columns = 1;
    std::uint8_t rows = 1;

    friend constexpr bool operator==(Cell, Cell) = default;
};

/// What a machine is plugged into. Fanfold's own pages belong to none.
enum class DisplayKind { None, Television, RgbMonitor, VgaMonitor };

/// What a machine's display looks like. The picture, border included, fills a 4:3 tube.
struct VideoMode {
    Size size;
    Font font;
    DisplayKind display = DisplayKind::None;
    std::span<const Rgb> palette;
    Style plain;
    Rgb border_colour = 0;
    Size border; ///< In the machine's pixels, on each side.

    Rgb ink_of(Style style) const { return palette[style.inverse ? style.paper : style.ink]; }
    Rgb paper_of(Style style) const { return ink_of(style.inverted()); }
};

class Artwork;

/// One of a program's keys, to be named outside its screen. The words are constants.
struct KeyHint {
    Event press;
    std::string_view key;
    std::string_view action;

    friend bool operator==(const KeyHint&, const KeyHint&) = default;
};

/// A grid of character cells. Drawing outside it is clipped.
class Screen {
public:
    /// Another machine's screen, shown small over some cells.
    struct Inset {
        Rect area;
        std::shared_ptr<const Screen> screen;
        friend bool operator==(const Inset&, const Inset&) = default;
    };

    /// A place where a click presses keys. One with no area is for a click anywhere else.
    struct Button {
        Rect area;
        std::u32string keys;

        friend bool operator==(const Button&, const Button&) = default;
    };

    /// `mode` is a constant that outlives the screen.
    explicit Screen(const VideoMode& mode);

    const VideoMode& mode() const { return *mode_; }
    Size size() const { return cells_.size(); }
    const Cell& operator[](Point at) const { return cells_[at]; }

    void put(Point at, Cell cell);
    /// Along one row, with no wrap. Returns the place after the text.
    Point write(Point at, std::string_view text, Style style);
    void fill(Rect area, Cell cell) { cells_.fill(area, cell); }
    void clear();
    /// Moves every row up and blanks the last.
    void scroll_up();

    /// The cells that look different on `other`, which has the same size.
    std::vector<Point> differences_from(const Screen& other) const;

    std::string row_text(int row) const;
    /// Every row without its trailing spaces, each ended by a line feed.
    std::string text() const;

    /// The PC's blinking underline. The other machines draw their cursors as cells.
    std::optional<Point> cursor;
    std::optional<Inset> inset;
    /// The original listing's screen, shown beside a port's. It is no part of a recording.
    std::shared_ptr<const Screen> original;
    /// Whether the two should be alike, so that any cell that differs is marked.
    bool should_match_original = false;
    /// The mode's, until a program changes it.
    Rgb border_colour;
    /// The same picture drawn to the pixel, which a window shows in place of the cells. Neither a
    /// terminal nor a recording sees it.
    std::shared_ptr<const Artwork> artwork;
    /// Pixels to lay over the cells, which then stand in for them in a terminal and a recording.
    /// It has the size of the whole picture, with its border.
    std::shared_ptr<const Matrix<Rgb>> bitmap;
    static constexpr Rgb transparent = 0xFF000000;
    /// For the status line, the most needed first.
    std::vector<KeyHint> hints;
    /// It stays on the status line, whatever else is said there.
    std::string warning;
    /// The desk turns a click on one into its keys, so a recording has only those.
    std::vector<Button> buttons;
    /// Whether the program takes the mouse itself.
    bool uses_mouse = false;

    friend bool operator==(const Screen&, const Screen&) = default;

private:
    const VideoMode* mode_;
    Matrix<Cell> cells_;
};

} // namespace fanfold
