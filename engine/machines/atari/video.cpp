#include "engine/machines/atari/video.hpp"

#include "engine/machines/atari/charset.hpp"

namespace fanfold::atari {
namespace {

constexpr int scan_lines_a_row = 8;
constexpr int blank_lines_above = 24;
constexpr int max_instructions = 256;

// The low four bits of a display list's instruction, and the bit that gives it an address.
constexpr int blank_lines = 0;
constexpr int jump = 1;
constexpr int last_text_mode = 3;
constexpr int wide_text = 6;
constexpr int large_text = 7;
constexpr int has_address = 0x40;
constexpr std::array<int, 16> scan_lines_of = {0, 1, 8, 10, 8, 16, 8, 16, 8, 4, 4, 2, 1, 2, 1, 1};
constexpr std::array<int, 16> bytes_of = {0,  0,  40, 40, 40, 40, 20, 20,
                                          10, 10, 20, 20, 20, 40, 40, 40};

Byte colour_in(const Memory& memory, int number) {
    return memory[at::colours + number] / 2;
}

Byte background_of(const Memory& memory) {
    return colour_in(memory, 4);
}

void draw_text_row(const Memory& memory, int address, int row, Screen& screen) {
    constexpr int hides_inverse = 1;
    constexpr int shows_inverse = 2;
    const int control = memory[at::character_control];
    const Byte paper = colour_in(memory, 2);
    // Text has the paper's hue, in a brightness of its own.
    const auto ink = static_cast<Byte>(paper / 8 * 8 + colour_in(memory, 1) % 8);
    const auto& in_order = glyphs_in_rom_order();
    for (int x = 0; x < graphics_0.size.width; ++x) {
        const Byte shown = memory[address + x];
        const bool marked = shown >= code::inverse;
        const bool hidden = marked && (control & hides_inverse) != 0;
        screen.put({x, row}, {in_order[hidden ? 0 : shown % code::inverse],
                              {ink, paper, marked && (control & shows_inverse) != 0}});
    }
}

/// A character's top two bits choose its colour, which leaves it half of the character set.
void draw_large_row(const Memory& memory, int address, int row, Byte height, Screen& screen) {
    constexpr int half = 64;
    const int first = (memory[at::character_set] & 2) != 0 ? half : 0;
    for (int x = 0; x < bytes_of[wide_text]; ++x) {
        const Byte shown = memory[address + x];
        screen.put({2 * x, row}, {glyphs_in_rom_order()[first + shown % half],
                                  {colour_in(memory, shown / half), background_of(memory)},
                                  2,
                                  height});
    }
}

/// Calls `visit` with the mode, address and place of each row of text in the display list.
template <typename Visit>
void for_each_row(const Memory& memory, Visit visit) {
    constexpr int playfield_on = 3;
    if ((memory[at::display_control] & playfield_on) == 0) {
        return;
    }
    int next = memory.word(at::display_list);
    int address = 0;
    int scan_line = -blank_lines_above;
    for (int count = 0; count < max_instructions; ++count) {
        const int instruction = memory[next++];
        const int mode = instruction & 0x0F;
        if (mode == blank_lines) {
            scan_line += (instruction >> 4 & 7) + 1;
            continue;
        }
        if (mode == jump && (instruction & has_address) != 0) {
            return;
        }
        if (mode == jump) {
            next = memory.word(next);
        } else if ((instruction & has_address) != 0) {
            address = memory.word(next);
            next += 2;
        }
        const int row = scan_line < 0 ? -2 : scan_line / scan_lines_a_row;
        if (mode == wide_text || mode == large_text || (mode != jump && mode <= last_text_mode)) {
            visit(mode, address, row);
        }
        address += bytes_of[mode];
        scan_line += scan_lines_of[mode];
    }
}

} // namespace

void draw_picture(const Memory& memory, Screen& screen) {
    const Byte background = background_of(memory);
    screen.fill({0, 0, graphics_0.size.width, graphics_0.size.height},
                {' ', {colour_in(memory, 0), background}});
    screen.border_colour = palette[background];
    for_each_row(memory, [&](int mode, int address, int row) {
        mode <= last_text_mode
            ? draw_text_row(memory, address, row, screen)
            : draw_large_row(memory, address, row, mode == large_text ? 2 : 1, screen);
    });
}

Bytes picture_source(const Memory& memory) {
    constexpr int colour_count = 5;
    Bytes source = memory.read(at::colours, colour_count) + memory.read(at::character_control, 2);
    for_each_row(memory, [&](int mode, int address, int row) {
        source += {static_cast<char>(mode), static_cast<char>(std::min(row, 127))};
        source += memory.read(address, bytes_of[mode]);
    });
    return source;
}

} // namespace fanfold::atari
