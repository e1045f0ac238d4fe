#include "engine/formats/book/prose.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <algorithm>

namespace fanfold::book {

std::vector<std::string> paragraphs_of(std::string_view text) {
    constexpr std::size_t longest_wrapped = 100;
    constexpr std::size_t shortest_wrapped = 50;
    const std::vector<std::string> lines = split_lines(trim(text));
    if (lines.empty()) {
        throw Error("there is no text in it");
    }
    const auto length_of = [](std::string_view line) { return to_utf32(trim(line)).size(); };
    const bool is_wrapped = std::ranges::all_of(
        lines, [&](const std::string& line) { return length_of(line) <= longest_wrapped; });
    std::vector<std::string> paragraphs;
    bool runs_on = false;
    for (const std::string& whole : lines) {
        const std::string line(trim(whole));
        // An indent, a bullet or a number starts afresh.
        const bool starts_item = line.starts_with("- ") || line.starts_with("* ") ||
                                 line.starts_with("•") ||
                                 parse_integer(line.substr(0, line.find(". "))).has_value();
        if (runs_on && !line.empty() && whole.front() == line.front() && !starts_item) {
            paragraphs.back() += ' ' + line;
        } else if (!line.empty() || !paragraphs.back().empty()) {
            paragraphs.push_back(line);
        }
        runs_on = is_wrapped && length_of(line) >= shortest_wrapped;
    }
    return paragraphs;
}

} // namespace fanfold::book
