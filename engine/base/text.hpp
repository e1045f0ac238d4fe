#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Small operations on UTF-8 strings that need no Unicode tables. Letter case here is ASCII's.
namespace fanfold {

constexpr bool is_digit(char32_t c) {
    return c >= '0' && c <= '9';
}
constexpr bool is_capital(char32_t c) {
    return c >= 'A' && c <= 'Z';
}
constexpr char32_t ascii_upper(char32_t c) {
    return c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c;
}
constexpr bool is_ascii_letter(char32_t c) {
    return is_capital(ascii_upper(c));
}

std::string ascii_upper(std::string_view text);
std::string ascii_lower(std::string_view text);
/// Only the first letter changes.
std::string as_sentence(std::string text);
/// "TAPE" and "tape" are both "Tape".
std::string capitalised(std::string_view word);
bool equal_ignoring_case(std::string_view a, std::string_view b);

/// Without the spaces, tabs and line ends at either end, or at the right.
std::string_view trim(std::string_view text);
std::string_view trim_right(std::string_view text);

/// Makes each change in turn, wherever its first text is found.
std::string
replace_all(std::string_view text,
            std::initializer_list<std::pair<std::string_view, std::string_view>> changes);

std::vector<std::string> split(std::string_view text, char separator);
std::string join(std::span<const std::string> parts, std::string_view separator);
/// Up to `max` of the items, as in "A, B and 3 more".
std::string join_first(std::span<const std::string> items, std::size_t max);

/// Lines ended by LF, CR LF or CR. A final line end starts no new line.
std::vector<std::string> split_lines(std::string_view text);

/// Breaks at spaces into lines of at most `width` characters; a longer word is cut.
std::vector<std::string> wrap(std::string_view text, int width);

/// A whole decimal number with an optional sign and spaces around it, or nothing.
std::optional<std::int64_t> parse_integer(std::string_view text);

/// A file name's extension in lower case, with its dot; empty if it has none.
std::string extension_of(std::string_view name);
std::string without_extension(std::string_view name);

/// Either may part the names in a path, on any system.
constexpr std::string_view path_separators = "/\\";
/// What follows the last of them.
std::string file_name_of(std::string_view path);

/// "1 page", "2 pages".
std::string counted(std::size_t count, std::string_view noun);

} // namespace fanfold
