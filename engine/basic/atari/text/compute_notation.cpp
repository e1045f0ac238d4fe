#include "engine/basic/atari/text/compute_notation.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/machines/atari/atascii_text.hpp"

#include <algorithm>
#include <array>

namespace fanfold::atari {
namespace {

constexpr auto compute_names = std::to_array<std::pair<std::string_view, int>>(
    {{",", 0},          {"ESC", 27},       {"UP", 28},       {"DOWN", 29},     {"LEFT", 30},
     {"RIGHT", 31},     {"SPACE", 32},     {"SPACES", 32},   {"-", 95},        {".", 96},
     {";", 123},        {"=", 124},        {"CLEAR", 125},   {"BACK S", 126},  {"TAB", 127},
     {"DEL LINE", 156}, {"INS LINE", 157}, {"CLR TAB", 158}, {"SET TAB", 159}, {"BELL", 253},
     {"DELETE", 254},   {"INSERT", 255}});

/// No line holds more.
constexpr std::int64_t max_repeats = 255;

/// For what stands between a pair of braces. Empty if it is not Compute!'s.
std::u32string characters_named(std::string_view name) {
    const std::optional<std::int64_t> count = parse_integer(name.substr(0, name.find(' ')));
    name = count ? trim(name.substr(std::min(name.find(' '), name.size()))) : name;
    const auto known =
        std::ranges::find(compute_names, name, &std::pair<std::string_view, int>::first);
    const bool is_control = name.size() == 1 && is_capital(name[0]);
    if ((known == compute_names.end() && !is_control) || count.value_or(1) < 1 ||
        count > max_repeats) {
        return U"";
    }
    const int code = is_control ? name[0] - 'A' + 1 : known->second;
    std::u32string characters(count.value_or(1), first_private_code + code);
    return characters;
}

} // namespace

std::string without_compute_names(std::string_view row) {
    std::string plain;
    for (std::size_t close = 0; (close = row.find('}')) != row.npos; row.remove_prefix(close + 1)) {
        const std::size_t open = row.rfind('{', close);
        const std::u32string named =
            open == row.npos ? U"" : characters_named(row.substr(open + 1, close - open - 1));
        plain.append(row.substr(0, named.empty() ? close + 1 : open)) += to_utf8(named);
    }
    return plain.append(row);
}

} // namespace fanfold::atari
