#pragma once

#include "engine/base/bytes.hpp"
#include "frontends/common/ansi/picture.hpp"

namespace fanfold::ansi {

enum class Charset { Utf8, Ibm437, Ascii };

/// Pc16 is ANSI.SYS's: eight backgrounds, and bold for the bright inks.
enum class Colours { None, Pc16, Xterm256, True };

/// Turns pictures into the fewest escape codes that bring a terminal up to date.
class Painter {
public:
    struct Terminal {
        Charset charset = Charset::Utf8;
        Colours colours = Colours::Pc16;
        /// Whether writing the last cell of the last row would scroll it.
        bool wraps = true;
    };

    explicit Painter(Terminal terminal) : terminal_(terminal) {}

    Bytes paint(const Picture& picture);
    /// Something else has written to the terminal: the next paint starts afresh.
    void forget() { shown_ = {}; }

private:
    /// Colours as this terminal numbers them.
    struct Pen {
        std::uint32_t ink = 0;
        std::uint32_t paper = 0;
        friend bool operator==(Pen, Pen) = default;
    };

    struct Mark {
        char32_t glyph = 0;
        Pen pen;
    };

    void clear(Size size);
    Mark mark_of(ColouredCell cell) const;
    void move_to(Point at);
    bool is_blank(Point from, int length) const;
    void select(Pen pen);
    void put(char32_t glyph);

    Terminal terminal_;
    Matrix<Mark> shown_;
    std::optional<Point> at_;
    Pen pen_;
    std::optional<bool> cursor_visible_;
    Bytes out_;
};

/// ANSI's number for one of the PC's colours, bright or not. The PC has blue in bit 0, and ANSI
/// red.
int colour_number(std::uint32_t pc_colour);

/// One column's worth of `charset` that looks most like `glyph`. Never a control, nor 0xFF.
Bytes glyph_bytes(char32_t glyph, Charset charset);

} // namespace fanfold::ansi
