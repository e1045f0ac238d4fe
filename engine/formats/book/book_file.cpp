#include "engine/formats/book/book_file.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <toml++/toml.h>

#include <algorithm>

namespace fanfold::book {
namespace {

constexpr std::string_view puzzle_key = "puzzle";

int line_of(const toml::source_region& source) {
    return static_cast<int>(source.begin.line);
}

Setting setting_of(const toml::key& key, const toml::node& node) {
    using enum Setting::Type;
    const std::string name(key.str());
    const int line = line_of(key.source());
    if (const auto* text = node.as_string()) {
        return {name, line, Text, text->get()};
    }
    if (const auto* number = node.as_integer()) {
        return {name, line, Number, std::to_string(number->get())};
    }
    if (const auto* flag = node.as_boolean()) {
        return {name, line, Flag, flag->get() ? "true" : "false"};
    }
    if (const auto* list = node.as_array();
        list != nullptr && (list->empty() || list->is_homogeneous(toml::node_type::string))) {
        std::vector<std::string> parts;
        for (const toml::node& part : *list) {
            parts.push_back(part.as_string()->get());
        }
        return {name, line, Text, join(parts, ",")};
    }
    if (node.is_table() || node.is_array_of_tables()) {
        throw Error("line {}: {}: the only heading in a book is [[puzzle]], with two brackets",
                    line, name);
    }
    throw Error("line {}: {}: a value is text in quotes, a whole number, true or false", line,
                name);
}

Section section_of(const toml::table& table, bool is_top) {
    Section section{line_of(table.source())};
    for (const auto& [key, node] : table) {
        if (!is_top || key.str() != puzzle_key || !node.is_array_of_tables()) {
            section.settings.push_back(setting_of(key, node));
        }
    }
    std::ranges::stable_sort(section.settings, {}, &Setting::line);
    return section;
}

toml::table parsed(std::string_view text) {
    if (std::ranges::count(text, '.') > dot_limit) {
        throw Error("a book may have at most {} full stops", dot_limit);
    }
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        // The library gives the place but not the key, so the line is quoted.
        constexpr std::size_t longest_quote = 60;
        const int line = std::max(1, line_of(error.source()));
        const std::vector<std::string> lines = split(text, '\n');
        const std::u32string quote =
            to_utf32(line <= std::ssize(lines) ? trim(lines[line - 1]) : "");
        throw Error("line {}: {}: {}", line, to_utf8(quote.substr(0, longest_quote)),
                    error.description());
    }
}

} // namespace

const Setting* Section::find(std::string_view key) const {
    const auto found = std::ranges::find(settings, key, &Setting::key);
    return found == settings.end() ? nullptr : &*found;
}

BookFile read_book(std::string_view text) {
    const toml::table table = parsed(text);
    BookFile file{section_of(table, true)};
    const toml::array* puzzles = table.get_as<toml::array>(puzzle_key);
    if (puzzles == nullptr || !puzzles->is_array_of_tables()) {
        throw Error("there are no puzzles: start each with the line [[puzzle]]");
    }
    for (const toml::node& puzzle : *puzzles) {
        if (file.puzzles.size() == puzzle_limit) {
            throw Error("line {}: a book holds at most {} puzzles", line_of(puzzle.source()),
                        puzzle_limit);
        }
        file.puzzles.push_back(section_of(*puzzle.as_table(), false));
    }
    return file;
}

} // namespace fanfold::book
