#include "engine/machines/zx81/keyboard.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/zx81/tokens.hpp"

#include <array>

namespace fanfold::zx81 {
namespace {

constexpr int keys_per_half_row = 5;
constexpr std::uint8_t pound_sign = 12;

/// What is printed on and around a key. The keyword above it follows from its letter.
struct Legend {
    std::uint8_t plain = 0;
    std::uint8_t shifted = 0;
    std::uint8_t function = token::Letters;
    /// With SHIFT in graphics mode, where that is not the inverse of the shifted sign.
    std::uint8_t graphic = 0;
};

/// In the order of the keyboard's wiring.
constexpr auto legends = std::to_array<Legend>({
    {},
    {'Z'_zx, ':'_zx, token::Ln},
    {'X'_zx, ';'_zx, token::Exp},
    {'C'_zx, '?'_zx, token::At},
    {'V'_zx, '/'_zx},
    {'A'_zx, token::Stop, token::Asn, 8},
    {'S'_zx, token::Lprint, token::Acs, 10},
    {'D'_zx, token::Slow, token::Atn, 9},
    {'F'_zx, token::Fast, token::Sgn, 138},
    {'G'_zx, token::Llist, token::Abs, 137},
    {'Q'_zx, token::QuoteImage, token::Sin, 129},
    {'W'_zx, token::Or, token::Cos, 130},
    {'E'_zx, token::Step, token::Tan, 7},
    {'R'_zx, token::AtMost, token::Int, 132},
    {'T'_zx, token::Unequal, token::Rnd, 6},
    {'1'_zx, token::Edit, token::Letters, 1},
    {'2'_zx, token::And, token::Letters, 2},
    {'3'_zx, token::Then, token::Letters, 135},
    {'4'_zx, token::To, token::Letters, 4},
    {'5'_zx, token::Left, token::Letters, 5},
    {'0'_zx, token::Rubout, token::Letters, token::Rubout},
    {'9'_zx, token::Graphics, token::Letters, token::Letters},
    {'8'_zx, token::Right, token::Letters, 133},
    {'7'_zx, token::Up, token::Letters, 3},
    {'6'_zx, token::Down, token::Letters, 131},
    {'P'_zx, '"'_zx, token::Tab},
    {'O'_zx, ')'_zx, token::Peek},
    {'I'_zx, '('_zx, token::Code},
    {'U'_zx, '$'_zx, token::Chr},
    {'Y'_zx, token::AtLeast, token::Str, 134},
    {token::Newline, token::Function, token::Letters, token::Letters},
    {'L'_zx, '='_zx, token::Usr},
    {'K'_zx, '+'_zx, token::Len},
    {'J'_zx, '-'_zx, token::Val},
    {'H'_zx, token::Power, token::Sqr, 136},
    {' '_zx, pound_sign},
    {'.'_zx, ','_zx},
    {'M'_zx, '>'_zx, token::Pi},
    {'N'_zx, '<'_zx, token::Not},
    {'B'_zx, '*'_zx, token::Inkey},
});

std::optional<std::uint8_t> code_typed_by(char32_t key) {
    switch (key) {
    case key::enter: return token::Newline;
    case key::backspace: return token::Rubout;
    case key::left: return token::Left;
    case key::right: return token::Right;
    case key::up: return token::Up;
    case key::down: return token::Down;
    default: return key < 0x80 || key == U'£' ? code_of(ascii_upper(key)) : std::nullopt;
    }
}

} // namespace

std::uint8_t Key::code(Mode mode) const {
    const Legend& legend = legends[place];
    const std::uint8_t code = shifted ? legend.shifted : legend.plain;
    switch (mode) {
    case Mode::Keyword: return is_letter_code(code) ? code - 'A'_zx + token::New : code;
    case Mode::Function: return legend.function;
    case Mode::Graphics: return code < glyphs.size() ? code + inverse : legend.graphic;
    default: return code;
    }
}

/// A clear bit for the half-row in the low byte, and for the column and SHIFT in the high.
std::uint16_t Key::signal() const {
    return ~(1 << place / keys_per_half_row | 0x200 << place % keys_per_half_row |
             (shifted ? 0x100 : 0));
}

bool Key::is_break() const {
    return legends[place].plain == ' '_zx;
}

std::optional<Key> key_of(const Event& event) {
    const std::optional<std::uint8_t> code = code_typed_by(event.key);
    const bool with_shift = event.alt || event.ctrl || (event.shift && event.key < key::enter);
    for (int place = 1; code && place < std::ssize(legends); ++place) {
        if (legends[place].plain == code || legends[place].shifted == code) {
            return Key{place, with_shift || legends[place].shifted == code};
        }
    }
    return std::nullopt;
}

} // namespace fanfold::zx81
