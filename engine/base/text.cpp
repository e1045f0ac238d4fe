#include "engine/base/text.hpp"

#include "engine/base/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace fanfold {
namespace {

constexpr std::string_view blanks = " \t\r\n";

std::string shift_range(std::string_view text, char from, char to) {
    std::string shifted(text);
    for (char& c : shifted) {
        if (c >= from && c < from + 26) {
            c = static_cast<char>(c - from + to);
        }
    }
    return shifted;
}

} // namespace

std::string ascii_upper(std::string_view text) {
    return shift_range(text, 'a', 'A');
}

std::string as_sentence(std::string text) {
    return text.replace(0, 1, ascii_upper(text.substr(0, 1)));
}

std::string ascii_lower(std::string_view text) {
    return shift_range(text, 'A', 'a');
}

std::string capitalised(std::string_view word) {
    return as_sentence(ascii_lower(word));
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
    return a.size() == b.size() && ascii_upper(a) == ascii_upper(b);
}

std::string_view trim_right(std::string_view text) {
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string_view trim(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(blanks)));
    return trim_right(text);
}

std::string
replace_all(std::string_view text,
            std::initializer_list<std::pair<std::string_view, std::string_view>> changes) {
    std::string changed(text);
    for (const auto& [old, fresh] : changes) {
        std::string done;
        std::string_view rest = changed;
        for (std::size_t at = 0; !old.empty() && (at = rest.find(old)) != rest.npos;) {
            done.append(rest.substr(0, at)).append(fresh);
            rest.remove_prefix(at + old.size());
        }
        changed = std::move(done.append(rest));
    }
    return changed;
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    for (auto end = text.find(separator); end != text.npos; end = text.find(separator)) {
        parts.emplace_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.emplace_back(text);
    return parts;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
    return fmt::to_string(fmt::join(parts, separator));
}

std::string join_first(std::span<const std::string> items, std::size_t max) {
    if (items.size() <= max) {
        return join(items, ", ");
    }
    return fmt::format("{} and {} more", join(items.first(max), ", "), items.size() - max);
}

std::vector<std::string> split_lines(std::string_view text) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.size(), text.find_first_of("\r\n"));
        lines.emplace_back(text.substr(0, end));
        text.remove_prefix(end);
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    }
    return lines;
}

std::vector<std::string> wrap(std::string_view text, int width) {
    const auto room = static_cast<std::size_t>(std::max(1, width));
    const std::u32string whole = to_utf32(trim(text));
    std::u32string_view rest = whole;
    std::vector<std::string> lines;
    while (!rest.empty()) {
        const std::size_t space = rest.size() <= room ? rest.size() : rest.rfind(U' ', room);
        const std::size_t end = space == rest.npos ? room : space;
        lines.emplace_back(trim_right(to_utf8(rest.substr(0, end))));
        rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(U' ', end)));
    }
    return lines;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    text = trim(text);
    if (text.size() > 1 && text[0] == '+' && is_digit(text[1])) {
        text.remove_prefix(1);
    }
    std::int64_t value = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (failure != std::errc{} || end != text.data() + text.size()) {
        return std::nullopt;
    }
    return value;
}

std::string extension_of(std::string_view name) {
    const std::size_t dot = name.find_last_of("./\\");
    return dot == name.npos || name[dot] != '.' ? "" : ascii_lower(name.substr(dot));
}

std::string without_extension(std::string_view name) {
    return std::string(name.substr(0, name.size() - extension_of(name).size()));
}

std::string file_name_of(std::string_view path) {
    return std::string(path.substr(path.find_last_of(path_separators) + 1));
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace fanfold
