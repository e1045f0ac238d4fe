#include "engine/machines/atari/display.hpp"

#include "engine/formats/atari/fault.hpp"
#include "engine/machines/atari/charset.hpp"
#include "engine/machines/atari/video.hpp"

namespace fanfold::atari {
namespace {

constexpr int full_width = graphics_0.size.width;
constexpr int full_height = graphics_0.size.height;
constexpr int tab_stop_bytes = 15;

constexpr int page_size = 256;
/// The display chip cannot count past the end of one of these without a new address.
constexpr int block_size = 4096;

bool is_gtia_mode(int mode) {
    return mode >= 9 && mode <= 11;
}

Bytes rows_at(int address, char instruction, int rows) {
    return static_cast<char>(instruction | 0x40) + little16(address) + Bytes(rows - 1, instruction);
}

/// Three rows of blank lines come first. The jump back to them is still to be added.
Bytes display_list(const GraphicsMode& layout, int top, bool with_window) {
    const int rows =
        layout.size.height * (full_height - (with_window ? window_rows : 0)) / full_height;
    const int in_first_block =
        layout.memory_size > block_size ? (layout.memory_size - block_size) / full_width : rows;
    Bytes list =
        "\x70\x70\x70" + rows_at(top - layout.memory_size, layout.instruction, in_first_block);
    if (rows > in_first_block) {
        list += rows_at(top - block_size, layout.instruction, rows - in_first_block);
    }
    if (with_window) {
        list += rows_at(top - window_rows * full_width, graphics_modes[0].instruction, window_rows);
    }
    return list;
}

} // namespace

void open_display(Memory& memory, int mode, bool with_window, bool cleared) {
    const GraphicsMode& layout = graphics_modes.at(mode);
    const int top = memory[at::ram_top] * page_size;
    const int screen = top - layout.memory_size;
    const int window = top - window_rows * full_width;
    with_window = with_window && !is_gtia_mode(mode);

    // A long list starts a page down, so that it never crosses the end of a kilobyte.
    const Bytes list = display_list(layout, top, with_window);
    const int list_end = layout.memory_size >= 4000 ? (screen - 1) & -page_size : screen;
    const int list_address = list_end - static_cast<int>(list.size()) - 3;
    if (list_address <= memory.word(at::program_top)) {
        fail(Status::NoMemoryForScreen);
    }
    memory.write(list_address, list + '\x41' + little16(list_address));
    memory.set_word(at::display_list, list_address);
    memory.set_word(at::memory_top, list_address - 1);
    memory.set_word(at::screen, screen);
    memory.set_word(at::window_cursor + Pane::ScreenAddress, window);
    memory.set_word(at::window_cursor + Pane::CoveredAddress, 0);

    memory[at::mode] = mode;
    memory[at::text_rows] = with_window ? window_rows : full_height;
    memory[at::character_set] = standard_characters;
    memory[at::character_control] = 2;
    memory[at::display_control] = 0x22;
    memory[at::cursor_hidden] = 0;
    memory.fill(at::tab_stops, tab_stop_bytes, 1);
    memory.write(at::colours, {mode == 11 ? "\x28\xCA\x94\x46\x06" : "\x28\xCA\x94\x46\x00", 5});
    memory[at::priority] =
        (memory[at::priority] & 0x3F) | (is_gtia_mode(mode) ? (mode - 8) << 6 : 0);

    const Pane whole(memory, false);
    if (cleared) {
        whole.clear();
        Pane(memory, true).home();
    }
    whole.show_cursor();
}

void Pane::home() const {
    move_to({first_column(), 0});
}

void Pane::require_cursor_inside() const {
    if (!contains(cursor())) {
        home();
        fail(Status::CursorOutside);
    }
}

Byte& Pane::cell() const {
    const int address = address_of(cursor());
    memory_.set_word(base_ + CoveredAddress, address);
    return memory_[address];
}

void Pane::put(Byte atascii) const {
    const Point place = cursor();
    set_last_put(place);
    cell();
    set(place, screen_code_of(atascii));
}

Byte Pane::get() const {
    cell();
    return bits() == 8 ? atascii_of_screen_code(value_at(cursor())) : value_at(cursor());
}

void Pane::clear() const {
    const int first = address_of({0, 0});
    memory_.fill(first, (memory_[at::ram_top] << 8) - first, 0);
    memory_.fill(at::line_starts, 4, 0xFF);
    home();
}

void Pane::show_cursor() const {
    Byte& under = cell();
    memory_[base_ + Covered] = bits() == 8 ? under : value_at(cursor());
    if (mode() == 0 && memory_[at::cursor_hidden] == 0) {
        under ^= code::inverse;
    }
}

void Pane::hide_cursor() const {
    if (const int address = memory_.word(base_ + CoveredAddress); address > 0xFF) {
        memory_[address] = memory_[base_ + Covered];
    }
}

} // namespace fanfold::atari
