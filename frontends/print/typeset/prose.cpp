#include "frontends/print/typeset/prose.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "frontends/print/typeset/layout.hpp"
#include "frontends/print/typeset/page_parts.hpp"

#include <algorithm>

namespace fanfold::print::typeset {
namespace {

// In ems.
constexpr double longest_line = 38;
constexpr double line_gap = 0.25;
constexpr double paragraph_gap = 0.35;
constexpr double blank_line = 0.5;
constexpr double picture_share = 0.35;

/// A word that is longer than a line is left for the face to break.
std::vector<std::string> lines_of(Pen& pen, const std::string& paragraph, Type type, double width) {
    std::vector<std::string> lines;
    for (const std::string& word : split(paragraph, ' ')) {
        if (!lines.empty() && pen.measure(lines.back() + ' ' + word, type).width < width) {
            lines.back() += ' ' + word;
        } else if (!word.empty()) {
            lines.push_back(word);
        }
    }
    return lines;
}

} // namespace

Prose::Prose(Pen& pen, const PuzzlePage& sheet, Box room, Box later_room)
    : type{.size = sheet.style.font_size.value_or(
               sheet.style.large_print ? large_print_size : default_size(sheet.style) + 1)} {
    const double width = std::min(room.width, longest_line * type.size);
    const double left = room.x + (room.width - width) / 2;
    double y = room.y + type.size;
    if (sheet.figure.draw) {
        const double cell = cell_within(sheet.figure, width, room.height * picture_share);
        figure = figure_at(sheet.figure, {left, y, width}, cell);
        y = figure.bottom() + 1.5 * type.size;
    }
    for (const Item& paragraph : sheet.items) {
        for (std::string& line : lines_of(pen, paragraph.text, type, width)) {
            const double height = pen.measure(line, type, width).height;
            if (height > later_room.height) {
                throw Error("{}: \"{:.20}...\" runs for more than a page without a space",
                            sheet.title, line);
            }
            if (y + height > room.bottom()) {
                ++pages;
                y = later_room.y;
            }
            lines.push_back({pages - 1, {left, y, width}, std::move(line)});
            y += height + line_gap * type.size;
        }
        y += type.size * (paragraph.text.empty() ? blank_line : paragraph_gap);
    }
}

} // namespace fanfold::print::typeset
