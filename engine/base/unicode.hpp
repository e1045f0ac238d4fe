#pragma once

#include <string>
#include <string_view>

// Text is UTF-8 in a std::string, or one code point an element in a std::u32string.
namespace fanfold {

constexpr char32_t replacement_character = 0xFFFD;
constexpr std::string_view byte_order_mark = "\uFEFF";

bool is_valid_utf8(std::string_view text);
/// Without one at the start, where some editors put it.
std::string_view without_byte_order_mark(std::string_view text);

/// A malformed byte or an impossible code point becomes U+FFFD.
std::u32string to_utf32(std::string_view text);
std::string to_utf8(std::u32string_view text);
std::string to_utf8(char32_t c);

/// Normal forms C and D: accents joined to their letters, or following them.
std::string composed(std::string_view text);
std::u32string decomposed(char32_t c);

/// Without accents, in any script: É is E, Ø is O, ß is ss, ά is α.
std::string strip_accents(std::string_view text);

/// The nearest ASCII for a machine that lacks `c`: accents go, typographic quotes and dashes
/// become plain. Empty for a character that shows nothing; "?" when nothing is near.
std::string ascii_stand_in(char32_t c);
std::string to_ascii(std::string_view text);

/// Whether `c` is a control or changes how the text around it is shown.
bool is_control(char32_t c);

/// Safe to send to a terminal: controls other than a line feed become U+FFFD.
std::string printable(std::string_view text);

/// The columns that a terminal gives `c`: 0, 1 or 2.
int column_width(char32_t c);
int display_width(std::string_view text);

} // namespace fanfold
