#pragma once

#include "engine/base/bytes.hpp"

#include <optional>

// The ZX81's character codes, which owe nothing to ASCII. Its screen and its tapes share them.
namespace fanfold::zx81 {

/// Codes 0 to 63.
constexpr std::u32string_view glyphs = U" ▘▝▀▖▌▞▛▒\U0001FB8F\U0001FB8E\"£$:?()><=+-*/;,."
                                       U"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Added to a code for inverse video. By itself it is a black square.
constexpr std::uint8_t inverse = 128;
constexpr std::uint8_t newline = 118;

std::optional<std::uint8_t> code_of(char32_t c);
std::optional<std::uint8_t> keyword_code(std::string_view word);

/// Keywords are spelled out, and inverse letters read as plain ones.
std::string decode(ByteView codes);

/// The nearest that the ZX81 can show: it has no lower case, apostrophe or exclamation mark.
std::string stand_in(char32_t c);
std::string transliterate(std::string_view text);

/// The codes of the transliterated text.
Bytes encode(std::string_view text);

} // namespace fanfold::zx81
