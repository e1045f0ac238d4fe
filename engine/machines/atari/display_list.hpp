#pragma once

#include "engine/machines/atari/memory.hpp"

#include <array>

// What the display chip reads, as it makes a picture from the top down.

namespace fanfold::atari {

/// One instruction's strip of the picture.
struct ModeLine {
    int mode = 0; ///< The chip's own number, from 2 to 15.
    int address = 0;
    int bytes = 0;
    /// Its first scan line, where GRAPHICS 0's first is 0.
    int top = 0;

    int height() const {
        constexpr std::array<Byte, 16> heights = {0, 1, 8, 10, 8, 16, 8, 16,
                                                  8, 4, 4, 2,  1, 2,  1, 1};
        return heights[mode];
    }
    bool is_text() const { return mode <= 7; }
    /// The chip cannot count past the end of a 4K block.
    int address_of(int byte) const { return (address & 0xF000) | ((address + byte) & 0x0FFF); }
};

constexpr int scan_lines_above = 24;
constexpr int scan_lines = 240;

/// In fifths of the normal width: 4, 5 or 6, or 0 if the picture is off.
inline int playfield_width(const Memory& memory) {
    const int bits = memory[at::display_control] & 3;
    return bits == 0 ? 0 : bits + 3;
}

template <typename Visit>
void for_each_mode_line(const Memory& memory, Visit visit) {
    constexpr int blank = 0;
    constexpr int jump = 1;
    constexpr int has_address = 0x40;
    constexpr std::array<Byte, 16> fifths_of_bytes = {0, 0, 8, 8, 8, 8, 4, 4,
                                                      2, 2, 4, 4, 4, 8, 8, 8};
    const int width = playfield_width(memory);
    int next = memory.word(at::display_list);
    for (ModeLine line{.top = -scan_lines_above};
         width != 0 && line.top < scan_lines - scan_lines_above;) {
        const int instruction = memory[next++];
        line.mode = instruction & 0x0F;
        if (line.mode == blank) {
            line.top += (instruction >> 4 & 7) + 1;
            continue;
        }
        if (line.mode == jump) {
            next = memory.word(next);
            line.top += (instruction & has_address) != 0 ? scan_lines : 1;
            continue;
        }
        if ((instruction & has_address) != 0) {
            line.address = memory.word(next);
            next += 2;
        }
        line.bytes = fifths_of_bytes[line.mode] * width;
        visit(line);
        line.address = line.address_of(line.bytes);
        line.top += line.height();
    }
}

/// Keeps a copy of all that the picture depends on, which is far quicker to compare than to draw.
class PictureWatch {
public:
    /// Whether any of it has changed since the last call.
    bool look(const Memory& memory);

private:
    Bytes seen_;
};

} // namespace fanfold::atari
