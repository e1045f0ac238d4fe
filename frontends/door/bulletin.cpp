#include "frontends/door/bulletin.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <fmt/format.h>

namespace fanfold::door {
namespace {

/// A BBS obeys codes in the files that it shows: Synchronet's @HANGUP@, the |CL of Mystic and WWIV,
/// and ENiGMA's %UN. They are replaced last, as a smaller character set can make one.
Bytes harmless(char32_t glyph, ansi::Charset charset) {
    constexpr std::string_view code_marks = "@|%";
    constexpr std::string_view look_alikes = "a:/";
    const Bytes bytes = ansi::glyph_bytes(glyph, charset);
    const std::size_t mark = code_marks.find(bytes.front());
    return mark == std::string_view::npos ? bytes : Bytes(1, look_alikes[mark]);
}

std::string colour_code(Style style) {
    const int ink = style.inverse ? style.paper : style.ink;
    const int paper = style.inverse ? style.ink : style.paper;
    return fmt::format("\x1b[0;{}3{}{}m", ink >= 8 ? "1;" : "", ansi::colour_number(ink),
                       paper % 8 == 0 ? "" : fmt::format(";4{}", ansi::colour_number(paper)));
}

bool has_paper(Style style) {
    return (style.inverse ? style.ink : style.paper) != 0;
}

Bytes line_of(const Screen& page, int row, Abilities abilities) {
    const std::size_t width = to_utf32(trim_right(page.row_text(row))).size();
    Bytes line;
    std::optional<Style> pen;
    for (int x = 0; x < static_cast<int>(width); ++x) {
        const Cell& cell = page[{x, row}];
        const bool needs_pen =
            cell.glyph != ' ' || has_paper(cell.style) || (pen && has_paper(*pen));
        if (abilities.ansi && needs_pen && pen != cell.style) {
            pen = cell.style;
            line += colour_code(cell.style);
        }
        line += harmless(cell.glyph, abilities.charset);
    }
    return line + (pen ? "\x1b[0m\r\n" : "\r\n");
}

} // namespace

Bytes bulletin_of(std::span<const Screen> pages, Abilities abilities) {
    Bytes bytes;
    for (const Screen& page : pages) {
        bytes += bytes.empty() ? "" : "\r\n";
        const auto rows = std::ssize(split_lines(trim_right(page.text())));
        for (int row = 0; row < rows; ++row) {
            bytes += line_of(page, row, abilities);
        }
    }
    return bytes;
}

} // namespace fanfold::door
