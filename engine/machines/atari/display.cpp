#include "engine/machines/atari/display.hpp"

#include "engine/formats/atari/fault.hpp"
#include "engine/machines/atari/charset.hpp"
#include "engine/machines/atari/video.hpp"

namespace fanfold::atari {
namespace {

constexpr int full_width = graphics_0.size.width;
constexpr int full_height = graphics_0.size.height;
constexpr int tab_stop_bytes = 15;

struct Layout {
    char instruction; ///< In the display list.
    int rows;
    int rows_above_window;
    int memory_size;
};
constexpr std::array<Layout, 3> layouts = {{{2, 24, 20, 960}, {6, 24, 20, 640}, {7, 12, 10, 400}}};

Bytes rows_at(int address, char instruction, int rows) {
    return static_cast<char>(instruction | 0x40) + little16(address) + Bytes(rows - 1, instruction);
}

} // namespace

void open_display(Memory& memory, int mode, bool with_window, bool cleared) {
    const Layout& layout = layouts.at(mode);
    const int top = memory[at::ram_top] << 8;
    const int screen = top - layout.memory_size;
    const int window = top - window_rows * full_width;

    // Three rows of blank lines come first, and a jump back to them comes last.
    Bytes list = "\x70\x70\x70" + rows_at(screen, layout.instruction,
                                          with_window ? layout.rows_above_window : layout.rows);
    if (with_window) {
        list += rows_at(window, layouts[0].instruction, window_rows);
    }
    const int list_address = screen - static_cast<int>(list.size()) - 3;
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
    memory.write(at::colours, {"\x28\xCA\x94\x46\x00", 5});

    const Pane whole(memory, false);
    if (cleared) {
        whole.clear();
        Pane(memory, true).home();
    }
    whole.show_cursor();
}

void Pane::move_to(Point to) const {
    row() = to.y;
    memory_.set_word(base_ + Column, to.x);
}

void Pane::home() const {
    move_to({first_column(), 0});
}

int Pane::width() const {
    return mode() == 0 ? full_width : full_width / 2;
}

int Pane::rows() const {
    return is_window() ? window_rows : mode() == 2 ? full_height / 2 : full_height;
}

int Pane::last_column() const {
    return std::min<int>(width() - 1, mode() == 0 ? memory_[at::right_margin] : full_width);
}

void Pane::require_cursor_inside() const {
    if (row() >= (is_window() ? full_height : rows()) || memory_.word(base_ + Column) >= width()) {
        home();
        fail(Status::CursorOutside);
    }
}

int Pane::address_of(Point place) const {
    return memory_.word(base_ + ScreenAddress) + place.y * width() + place.x;
}

Byte& Pane::cell() const {
    memory_.set_word(base_ + CoveredAddress, address_of(cursor()));
    return memory_[address_of(cursor())];
}

void Pane::put(Byte atascii) const {
    memory_[base_ + LastRow] = row();
    memory_.set_word(base_ + LastColumn, column());
    cell() = screen_code_of(atascii);
}

void Pane::clear() const {
    const int first = address_of({0, 0});
    memory_.fill(first, (memory_[at::ram_top] << 8) - first, 0);
    memory_.fill(at::line_starts, 4, 0xFF);
    home();
}

void Pane::show_cursor() const {
    memory_[base_ + Covered] = cell();
    if (mode() == 0 && memory_[at::cursor_hidden] == 0) {
        cell() ^= code::inverse;
    }
}

void Pane::hide_cursor() const {
    if (const int address = memory_.word(base_ + CoveredAddress); address > 0xFF) {
        memory_[address] = memory_[base_ + Covered];
    }
}

} // namespace fanfold::atari
