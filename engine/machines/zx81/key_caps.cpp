#include "engine/machines/zx81/key_caps.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/zx81/tokens.hpp"
#include "engine/machines/zx81/keyboard.hpp"

namespace fanfold::zx81 {
namespace {

std::string legend_of(std::uint8_t code) {
    switch (code) {
    case token::Letters: return "";
    case token::Edit: return "EDIT";
    case token::Graphics: return "GRAPHIC";
    case token::Function: return "FUNCT'N";
    case token::Left: return "←";
    case token::Right: return "→";
    case token::Up: return "↑";
    case token::Down: return "↓";
    case token::QuoteImage: return "\"\"";
    case ' '_zx: return "SPACE";
    default: return std::string(trim(decode(Bytes(1, static_cast<char>(code)))));
    }
}

/// Only the block graphics are printed on the keys, and not the inverse signs.
std::string graphic_of(std::uint8_t code) {
    constexpr std::uint8_t last_block = 10;
    if (code == inverse + 9 || code == inverse + 10) {
        return code == inverse + 9 ? "\U0001FB91" : "\U0001FB92";
    }
    return code % inverse <= last_block ? legend_of(code) : "";
}

KeyCap cap_of(char32_t typed, const Edition& edition) {
    const Key plain = key_of({typed}).value();
    const Key shifted{plain.place, true};
    const bool has_keyword = plain.code(Mode::Keyword) != plain.code();
    return {.key = typed,
            .plain = plain.code() == token::Newline ? std::string(edition.newline_legend)
                                                    : legend_of(plain.code()),
            .shifted = shifted.code() == token::Rubout ? std::string(edition.rubout_legend)
                                                       : legend_of(shifted.code()),
            .graphic = graphic_of(shifted.code(Mode::Graphics)),
            .above = plain.is_break() ? "BREAK"
                     : has_keyword    ? legend_of(plain.code(Mode::Keyword))
                                      : "",
            .below = legend_of(plain.code(Mode::Function))};
}

} // namespace

KeyboardPicture key_caps(const Edition& edition) {
    KeyboardPicture rows;
    for (const std::u32string_view keys :
         {U"1234567890", U"qwertyuiop", U"asdfghjkl\n", U"^zxcvbnm. "}) {
        std::vector<KeyCap>& row = rows.emplace_back();
        for (const char32_t c : keys) {
            row.push_back(c == '^' ? KeyCap{.shifted = "SHIFT"}
                                   : cap_of(c == '\n' ? key::enter : c, edition));
        }
    }
    return rows;
}

} // namespace fanfold::zx81
