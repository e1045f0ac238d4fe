#include "engine/basic/zx81/run/console.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/base/zx81_codes.hpp"
#include "engine/basic/zx81/core/literal.hpp"
#include "engine/devices/buttons.hpp"
#include "engine/formats/zx81/tokens.hpp"
#include "engine/machines/zx81/keyboard.hpp"

#include <fmt/core.h>

namespace fanfold::zx81 {
namespace {

constexpr int last_row = television.size.height - 1;

bool is_editing_key(char32_t key) {
    return key == key::backspace || key == key::left || key == key::right;
}

/// Nothing for the mouse, for keys that the ZX81 lacks, and for keywords.
std::optional<char32_t> character_of(const Event& event) {
    const std::optional<Key> pressed = key_of(event);
    if (!pressed || (!event.ctrl && !event.alt)) {
        return pressed ? std::optional(ascii_upper(event.key)) : std::nullopt;
    }
    switch (const std::uint8_t code = pressed->code()) {
    case token::Rubout: return key::backspace;
    case token::Left: return key::left;
    case token::Right: return key::right;
    default: return code < glyphs.size() ? std::optional(glyphs[code]) : std::nullopt;
    }
}

/// The value of a line that is one quoted text, and no larger expression.
std::optional<std::string> text_literal(std::u32string_view line) {
    const std::string quoted(trim(to_utf8(line)));
    if (!quoted.starts_with('"') || quoted.find('"', 1) != quoted.size() - 1) {
        return std::nullopt;
    }
    return quoted.substr(1, quoted.size() - 2);
}

std::optional<double> number_literal(std::u32string_view line) {
    const Bytes codes = encode(trim(to_utf8(line)));
    if (!starts_literal(byte_at(codes, 0))) {
        return std::nullopt;
    }
    const Literal literal = read_literal(codes);
    return literal.length == codes.size() ? std::optional(literal.value.to_double()) : std::nullopt;
}

Point cell_after(int row, std::size_t cells) {
    return {static_cast<int>(cells % columns), row + static_cast<int>(cells / columns)};
}

} // namespace

bool Console::print_at(int row, int column, std::string_view text, Style style) {
    std::size_t cells = column;
    for (const char32_t c : to_utf32(text)) {
        const Point at = cell_after(row, cells++);
        if (at.y >= print_rows) {
            return false;
        }
        screen().put(at, c == U'█' ? Cell{' ', style.inverted()} : Cell{c, style});
    }
    return true;
}

void Console::clear_rows(int first, int last) {
    screen().fill({0, first, columns, last - first + 1}, {' ', plain});
}

char32_t Console::wait_key() {
    return next_key(false);
}

std::string Console::input_text() {
    while (true) {
        if (auto text = text_literal(edit_line(Type::Text))) {
            return std::move(*text);
        }
    }
}

double Console::input_number() {
    while (true) {
        if (const auto number = number_literal(edit_line(Type::Number))) {
            return *number;
        }
    }
}

void Console::stop(Report report) {
    clear_rows(print_rows, last_row);
    screen().write({0, last_row}, fmt::format("{}/{}", char{report.code}, report.line), plain);
    offer_anywhere(screen(), key::enter);
    wait_key();
}

char32_t Console::next_key(bool editing_may_repeat) {
    while (true) {
        const Event event = wait_event();
        const std::optional<char32_t> key = character_of(event);
        if (key && (!event.held || (editing_may_repeat && is_editing_key(*key)))) {
            return *key;
        }
    }
}

/// The quotes around a text are ordinary characters, which the cursor can pass and rub out.
std::u32string Console::edit_line(Type type) {
    LineEdit line(input_limit, type == Type::Text ? U"\"\"" : U"");
    line.move_to(1);
    int top_row = last_row;
    std::optional<std::size_t> fault;
    while (true) {
        show_input(line, fault, top_row);
        const char32_t key = next_key(editing_keys_repeat);
        fault = key == key::enter ? check_expression(encode(to_utf8(line.text())), type).fault
                                  : std::nullopt;
        if (key == key::enter && !fault) {
            clear_rows(top_row - 1, last_row);
            return line.text();
        }
        line.apply({.key = key});
    }
}

/// The area grows upwards, erasing what it meets, and does not shrink until the line is entered.
void Console::show_input(const LineEdit& line, std::optional<std::size_t> fault, int& top_row) {
    std::vector<Cell> cells;
    for (std::size_t index = 0; index <= line.text().size(); ++index) {
        if (index == line.position()) {
            cells.push_back({'L', inverse_video});
        }
        if (index == fault) {
            cells.push_back({'S', inverse_video});
        }
        if (index < line.text().size()) {
            cells.push_back({line.text()[index], plain});
        }
    }
    top_row = std::min(top_row, last_row - cell_after(0, cells.size() - 1).y);
    clear_rows(top_row - 1, last_row);
    for (std::size_t index = 0; index < cells.size(); ++index) {
        screen().put(cell_after(top_row, index), cells[index]);
    }
}

} // namespace fanfold::zx81
