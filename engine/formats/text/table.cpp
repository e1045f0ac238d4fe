#include "engine/formats/text/table.hpp"

#include "engine/base/text.hpp"

#include <algorithm>
#include <optional>

namespace fanfold {
namespace {

/// Takes a quoted cell off the front of `text`, if one is there.
std::optional<std::string> take_quoted(std::string_view& text, char separator) {
    const std::string_view blanks = separator == '\t' ? " " : " \t";
    std::size_t at = text.find_first_not_of(blanks);
    if (at == text.npos || text[at] != '"') {
        return std::nullopt;
    }
    std::string cell;
    for (++at; at < text.size(); ++at) {
        if (text[at] == '"' && !text.substr(++at).starts_with('"')) {
            at = std::min(text.size(), text.find_first_not_of(blanks, at));
            if (at < text.size() && text[at] != separator && text[at] != '\n') {
                break;
            }
            text.remove_prefix(at);
            return cell;
        }
        cell += text[at];
    }
    return std::nullopt;
}

std::string take_cell(std::string_view& text, char separator) {
    if (auto quoted = take_quoted(text, separator)) {
        return *quoted;
    }
    const std::size_t end = std::min(text.size(), text.find_first_of(std::string{separator, '\n'}));
    std::string cell(text.substr(0, end));
    text.remove_prefix(end);
    return cell;
}

} // namespace

std::vector<TableRow> read_table(std::string_view text, char separator) {
    std::vector<TableRow> rows;
    int line = 1;
    while (!text.empty()) {
        TableRow row{.line = line++};
        if (text.front() == '\n') {
            text.remove_prefix(1);
            continue;
        }
        for (bool more = true; more;) {
            const std::string cell = take_cell(text, separator);
            line += static_cast<int>(std::ranges::count(cell, '\n'));
            row.cells.emplace_back(trim(cell));
            more = !text.empty() && text.front() != '\n';
            text.remove_prefix(text.empty() ? 0 : 1);
        }
        row.has_separator = row.cells.size() > 1;
        while (!row.cells.empty() && row.cells.back().empty()) {
            row.cells.pop_back();
        }
        if (!row.cells.empty()) {
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

} // namespace fanfold
