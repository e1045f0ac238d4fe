#include "engine/basic/zx81/run/display.hpp"

#include "engine/base/error.hpp"
#include "engine/basic/zx81/core/literal.hpp"
#include "engine/basic/zx81/core/number.hpp"
#include "engine/basic/zx81/text/spelling.hpp"
#include "engine/formats/zx81/tokens.hpp"
#include "engine/machines/zx81/video.hpp"

#include <algorithm>
#include <cstring>

namespace fanfold::zx81 {
namespace {

/// In PR_CC, with the low byte of the next cell's address, until something is printed.
constexpr std::uint8_t buffer_is_empty = 128;
constexpr int buffer_start = address::prbuff & 255;
/// With less memory than this, 3.25K, the ROM keeps blank rows empty.
constexpr Address top_for_full_rows = 0x4D00;
constexpr int copied_rows = 22;
/// Swaps a block of three or four quarters for the inverse of its complement, and back.
constexpr std::uint8_t complement_block = 0x8F;

/// Takes one row off the front.
ByteView take_row(ByteView& rows) {
    const ByteView row = rows.substr(0, std::min<std::size_t>(rows.find(newline), Display::width));
    rows.remove_prefix(std::min(row.size() + 1, rows.size()));
    return row;
}

Cell cell_of(std::uint8_t code) {
    constexpr std::u32string_view inverse_shapes = U" ▟▙▄▜▐▚▗\U0001FB90\U0001FB91\U0001FB92";
    const std::size_t shape = code % glyphs.size();
    if (code > inverse && shape > 0 && shape < inverse_shapes.size()) {
        return {inverse_shapes[shape], plain};
    }
    return {glyphs[shape], code >= inverse ? inverse_video : plain};
}

/// Eight codes at once, since every AT searches most of the display file.
bool has_newline(ByteView eight_codes) {
    constexpr std::uint64_t ones = 0x0101'0101'0101'0101;
    std::uint64_t codes = 0;
    std::memcpy(&codes, eight_codes.data(), sizeof codes);
    codes ^= ones * newline;
    return ((codes - ones) & ~codes & ones << 7) != 0;
}

} // namespace

void Display::put(std::uint8_t code) {
    after_space = after_space && code == ' '_zx;
    put_quietly(code);
}

void Display::put_quietly(std::uint8_t code) {
    memory_.spend(cost::put_character);
    if (to_printer) {
        put_in_buffer(code);
    } else {
        put_on_screen(code);
    }
}

void Display::put_keyword(std::uint8_t code) {
    const ByteView spelling = spelling_of_token(code);
    memory_.spend(cost::pass_keyword * (code % token_bit));
    for (const char letter : spelling.substr(after_space && spelling[0] == ' '_zx ? 1 : 0)) {
        put(letter);
    }
    after_space = spelling.back() == ' '_zx;
}

void Display::print_text(ByteView codes) {
    for (const std::uint8_t code : text_.assign(codes)) {
        memory_.spend(cost::fetch_character);
        if ((code & token_bit) == 0 || code == token::QuoteImage) {
            put(code == token::QuoteImage ? '"'_zx : code);
        } else {
            put_keyword(code);
        }
    }
}

void Display::print_number(Number value) {
    memory_.spend(cost::of_digits(value));
    const Bytes codes = printed(value);
    // The ROM's fault: on paper, .00001 comes out as .0XYZ1.
    const std::size_t point = value.is_negative() ? 1 : 0;
    const bool garbles = to_printer && codes[point] == '.'_zx;
    const std::size_t zeros_end = garbles ? codes.find_first_not_of('0'_zx, point + 1) : 0;
    int last_place = 0;
    for (std::size_t at = 0; at < codes.size(); ++at) {
        const int place = buffer_start + printer_column();
        put(at > point + 1 && at < zeros_end ? last_place : codes[at]);
        last_place = place;
    }
}

void Display::print_line_number(int number, bool padded) {
    bool has_begun = false;
    for (int unit = 1000; unit > 0; number %= unit, unit /= 10) {
        has_begun |= number >= unit || unit == 1;
        if (has_begun || padded) {
            put(has_begun ? '0'_zx + number / unit : ' '_zx);
        }
    }
}

int Display::list_codes(ByteView codes) {
    std::size_t at = 0;
    for (; at < codes.size() && codes[at] != newline; ++at) {
        const std::uint8_t code = codes[at];
        memory_.spend(cost::list_character);
        if (code == number_marker) {
            at += number_size;
        } else if ((code & token_bit) == 0) {
            put(code);
        } else {
            put_keyword(code);
        }
    }
    return static_cast<int>(at);
}

Address Display::list_line(Address line) {
    const int number = memory_.line_number(line);
    print_line_number(number, true);
    put(number == memory_.word(address::e_ppc) ? '>'_zx + inverse : ' '_zx);
    after_space = true;
    const Address text = line + Memory::line_header;
    const int length = list_codes(memory_.view(text, address::end_of_ram - text));
    put(newline);
    return text + length + 1;
}

void Display::put_on_screen(std::uint8_t code) {
    const auto require_room = [this] {
        if (is_full() || rows_left() == 0) {
            throw Report{Report::ScreenFull};
        }
    };
    if (columns_left() == width + 1) {
        require_room();
    }
    if (code == newline) {
        after_space = true;
        locate(rows_left() - 1);
        return;
    }
    if (const Address at = memory_.word(address::df_cc);
        columns_left() == 1 && memory_[at] == newline) {
        memory_.set_word(address::df_cc, at + 1);
        memory_.set_word(address::s_posn, (rows_left() - 1) << 8 | (width + 1));
        require_room();
    }
    store(code);
}

void Display::store(std::uint8_t code) {
    const Address at = memory_.word(address::df_cc);
    if (memory_[at] == newline) {
        memory_.open(at, 1);
    }
    memory_[at] = code;
    memory_.set_word(address::df_cc, at + 1);
    --memory_[address::s_posn];
}

Address Display::start_of_row(int rows_left) {
    const ByteView before = memory_.view(address::ram, memory_.word(address::vars) - address::ram);
    std::size_t end = before.size();
    for (int newlines = rows_left + 1; newlines > 0; --newlines) {
        while (end >= 8 && !has_newline(before.substr(end - 8))) {
            end -= 8;
        }
        do {
            if (end == 0) {
                throw Crash();
            }
        } while (before[--end] != newline);
    }
    memory_.spend(cost::locate + cost::search_display * static_cast<int>(before.size() - end));
    return address::ram + static_cast<Address>(end) + 1;
}

void Display::locate(int rows_left, int columns_left) {
    memory_.set_word(address::s_posn, rows_left << 8 | columns_left);
    const Address start = start_of_row(rows_left & 255);
    const int column = std::clamp(width + 1 - columns_left, 0, width);
    const auto length =
        static_cast<int>(std::min<std::size_t>(memory_.view(start, column).find(newline), column));
    memory_.spend(cost::move_byte * length);
    if (length < column && column < width) {
        memory_.open(start + length, column - length);
        memory_.fill(start + length, column - length, ' '_zx);
    }
    memory_.set_word(address::df_cc, start + (column < width ? column : length));
}

void Display::require_row(int rows_below) const {
    if (rows_below < memory_[address::df_sz]) {
        throw Report{Report::ScreenFull};
    }
}

void Display::go_to(int rows_left, int columns_left) {
    if (to_printer) {
        memory_[address::pr_cc] = buffer_start + width + 1 - columns_left;
    } else {
        locate(rows_left, columns_left);
    }
}

void Display::print_at(int row, int column) {
    if (row < height) {
        require_row(height - 1 - row);
    }
    if (row >= height || column >= width) {
        throw Report{Report::IntegerOutOfRange};
    }
    go_to(height - row, width + 1 - column);
}

void Display::tab(int column) {
    column %= width;
    int reach = column;
    if (to_printer) {
        // The ROM goes on to test the screen's row, with whatever this leaves.
        reach = column - printer_column();
        if (reach < 0) {
            print_buffer();
            reach = memory_[address::pr_cc];
        }
    }
    const bool needs_new_row = ((reach + columns_left()) & 255) <= width;
    const int rows_below = (rows_left() - (needs_new_row ? 2 : 1)) & 255;
    require_row(rows_below);
    go_to((rows_below + 1) & 255, width + 1 - column);
    after_space = true;
}

void Display::next_field() {
    constexpr int second_field = width / 2 + 1;
    after_space = true;
    put(' '_zx);
    const int left = to_printer ? width + 1 - printer_column() : columns_left();
    go_to(rows_left(), left >= second_field ? second_field : 1);
}

void Display::plot(int x, int y, bool black) {
    constexpr int top = 43;
    memory_.set_word(address::coords, y << 8 | x);
    if (y > top) {
        throw Report{Report::IntegerOutOfRange};
    }
    print_at((top - y) / 2, x / 2);
    const int quarter = 1 << (x % 2 + (top - y) % 2 * 2);
    const std::uint8_t old = memory_[memory_.word(address::df_cc)];
    int quarters = old % inverse >= 8 ? 0 : old < inverse ? old : old ^ complement_block;
    quarters = black ? quarters | quarter : quarters & ~quarter;
    put(quarters < 8 ? quarters : quarters ^ complement_block);
}

void Display::scroll() {
    locate(memory_[address::df_sz]);
    const Address row = memory_.word(address::df_cc);
    memory_.open(row, 1);
    memory_[row] = newline;
    ++memory_[address::s_posn + 1];
    const Address first = memory_.word(address::d_file) + 1;
    const std::size_t length = memory_.view(first, row + 1 - first).find(newline);
    memory_.close(first, static_cast<int>(length + 1));
}

void Display::clear_rows(int rows) {
    to_printer = false;
    locate(rows);
    const Address start = memory_.word(address::df_cc);
    const int old_length = memory_.word(address::vars) - start;
    const int row_length = memory_.word(address::ramtop) < top_for_full_rows ? 1 : width + 1;
    if (const int growth = rows * row_length - old_length; growth > 0) {
        // The ROM moves the variables once for each cell that it adds.
        const int moved = memory_.word(address::stkend) - start - old_length / 2;
        memory_.spend(growth * (cost::move_pointers + cost::move_byte * moved));
        memory_.open(start, growth);
    } else if (growth < 0) {
        memory_.close(start, -growth);
    }
    memory_.fill(start, rows * row_length, ' '_zx);
    for (int row = 1; row <= rows; ++row) {
        memory_[start + row * row_length - 1] = newline;
    }
    memory_.spend(cost::clear_cell * rows * (row_length - 1));
    locate(rows);
}

int Display::printer_column() const {
    return (memory_[address::pr_cc] & ~buffer_is_empty) - buffer_start;
}

void Display::put_in_buffer(std::uint8_t code) {
    if (code == newline || printer_column() == width) {
        print_buffer();
    }
    if (code != newline) {
        memory_[address::prbuff + printer_column()] = code;
        memory_[address::pr_cc] = buffer_start + printer_column() + 1;
    }
}

void Display::print_buffer() {
    print_rows(memory_.view(address::prbuff, width), 1);
}

void Display::copy() {
    print_rows(picture(), copied_rows);
}

void Display::print_rows(ByteView rows, int count) {
    for (int row = 0; row < count; ++row) {
        const ByteView codes = take_row(rows);
        // With no paper the real printer runs on until BREAK is pressed.
        if (const auto cause = failure_of([&] { peripherals_.print(codes); })) {
            peripherals_.notify(*cause);
            clear_printer();
            throw Report{Report::Break};
        }
        memory_.spend_at_any_speed(cost::print_row);
    }
    clear_printer();
}

void Display::clear_printer() {
    memory_.fill(address::prbuff, width, ' '_zx);
    memory_[address::prbuff + width] = newline;
    memory_[address::pr_cc] = buffer_start | buffer_is_empty;
}

void Display::finish_printing() {
    to_printer = false;
    if ((memory_[address::pr_cc] & buffer_is_empty) == 0) {
        print_buffer();
    }
}

ByteView Display::picture() const {
    const Address start = address::ram + (memory_.word(address::d_file) + 1) % Memory::size;
    const int full = std::min(height * (width + 1), address::end_of_ram - start);
    // D_FILE may have been pointed at a second picture, anywhere.
    const int to_variables = memory_.word(address::vars) - start;
    return memory_.view(start, to_variables > 0 ? std::min(full, to_variables) : full);
}

void Display::draw(Screen& screen) const {
    ByteView rows = picture();
    for (int y = 0; y < height; ++y) {
        const ByteView row = take_row(rows);
        for (int x = 0; x < width; ++x) {
            screen.put({x, y}, cell_of(x < std::ssize(row) ? row[x] : ' '_zx));
        }
    }
}

} // namespace fanfold::zx81
