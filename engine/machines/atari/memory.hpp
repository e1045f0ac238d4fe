#pragma once

#include "engine/base/bytes.hpp"

#include <algorithm>
#include <array>

namespace fanfold::atari {

using Byte = std::uint8_t;

/// The 64K of an 800XL. Addresses wrap round, so no POKE can lead outside it.
class Memory {
public:
    Byte& operator[](int address) { return bytes_[address & last]; }
    Byte operator[](int address) const { return bytes_[address & last]; }

    int word(int address) const { return (*this)[address] | (*this)[address + 1] << 8; }
    void set_word(int address, int value) {
        (*this)[address] = static_cast<Byte>(value);
        (*this)[address + 1] = static_cast<Byte>(value >> 8);
    }

    Bytes read(int address, int length) const;
    /// Cut short at the end of memory.
    ByteView view(int address, int length) const {
        address &= last;
        return {reinterpret_cast<const char*>(&bytes_[address]),
                static_cast<std::size_t>(std::min(length, last + 1 - address))};
    }
    void write(int address, ByteView bytes);
    void fill(int address, int length, Byte value);
    /// The two places may overlap. What would cross either end of memory is not moved.
    void move(int to, int from, int length);

    static constexpr int last = 0xFFFF;

private:
    std::array<Byte, last + 1> bytes_{};
};

/// The operating system's locations, in decimal as listings give them.
namespace at {
constexpr int interrupt_mask = 16;
constexpr int clock = 18; ///< Three bytes of frames, the highest first.
constexpr int noisy_transfers = 65;
constexpr int left_margin = 82;
constexpr int right_margin = 83;
constexpr int cursor = 84; ///< Row, column (2), mode, screen (2), last row and column (3), ...
constexpr int mode = 87;
constexpr int screen = 88;
constexpr int ram_top = 106;
constexpr int program_top = 144;
constexpr int display_control = 559;
constexpr int display_list = 560;
constexpr int priority = 623; ///< Its top two bits choose GRAPHICS 9, 10 or 11.
constexpr int paddles = 624;
constexpr int sticks = 632;
constexpr int paddle_triggers = 636;
constexpr int triggers = 644;
constexpr int window_cursor = 656; ///< Laid out as `cursor` is.
constexpr int tab_stops = 675;
constexpr int line_starts = 690;
constexpr int inverse_lock = 694;
constexpr int shift_lock = 702;
constexpr int text_rows = 703;
constexpr int player_colours = 704;
constexpr int colours = 708;
constexpr int key_delay = 729;
constexpr int key_repeat = 730;
constexpr int no_click = 731;
constexpr int memory_top = 741;
constexpr int memory_bottom = 743;
constexpr int cursor_hidden = 752;
constexpr int character_control = 755;
constexpr int character_set = 756;
constexpr int last_character = 763; ///< Put or read. XIO draws its line in this.
constexpr int key = 764;
constexpr int fill_colour = 765;
constexpr int show_controls = 766;
constexpr int editor_mode = 842; ///< With bit 0 set, E: reads the screen without waiting.
constexpr int line_buffer = 1408;
constexpr int first_free_byte = 1792; ///< With no DOS in memory.
constexpr int ram_end = 40960;
} // namespace at

} // namespace fanfold::atari
