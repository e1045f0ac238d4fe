#include "frontends/terminal/text_paper.hpp"

#include "engine/devices/page_text.hpp"
#include "frontends/common/paper/dots.hpp"
#include "frontends/common/paper/stationery.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

namespace fanfold::terminal {
namespace {

constexpr Rgb ink = 0x202028;
constexpr Rgb faint = 0x9A968A;
constexpr Rgb plain_paper = 0xF6F1E1;
constexpr Rgb green_paper = 0xCFE8CC;
constexpr Rgb marked_paper = 0xFFB4A8;
constexpr Rgb current_paper = 0xFF6A58;
constexpr int strip = 3; ///< The cells at each edge, for the holes and the perforation.
// In points.
constexpr double half_inch = 36;
constexpr double rounding = 0.01;

/// A row of cells, and how far down its page it starts.
struct PaperRow {
    double y = 0;
    std::u32string text;
};

/// Every line of text has a row, however close the lines are. Blank rows keep their distances.
std::vector<PaperRow> rows_of(const Page& page, double spacing) {
    const PageText text = text_of(page.strikes);
    std::map<int, PaperRow> lines;
    for (const Strike& strike : page.strikes) {
        if (strike.is_text() && !lines.contains(strike.line)) {
            lines[strike.line] = {strike.y.points(), text.lines[strike.line]};
        }
    }
    std::vector<PaperRow> rows;
    const auto leave_blank_to = [&](double end) {
        for (double y = 0; (y = rows.empty() ? 0 : rows.back().y + spacing) + spacing / 2 <= end;) {
            rows.push_back({y});
        }
    };
    for (auto& [line, row] : lines) {
        leave_blank_to(row.y);
        rows.push_back(std::move(row));
    }
    leave_blank_to(std::max(page.length.points(), spacing));
    return rows;
}

std::size_t row_at(const std::vector<PaperRow>& rows, double y) {
    return std::ranges::upper_bound(rows.begin() + 1, rows.end(), y + rounding, {}, &PaperRow::y) -
           rows.begin() - 1;
}

/// Graphics show as Braille, two dots by four to a cell, wherever there is no text.
void add_graphics(std::vector<PaperRow>& rows, const Page& page, double column_width,
                  std::pair<double, double> in_view) {
    constexpr char32_t braille = 0x2800;
    constexpr std::array<std::array<char32_t, 4>, 2> bits = {{{1, 2, 4, 64}, {8, 16, 32, 128}}};
    for (const Strike& strike : page.strikes) {
        const double top = strike.y.points();
        if (!strike.is_graphics() || top < in_view.first || top > in_view.second) {
            continue;
        }
        for (const paper::Dot dot : paper::dots_of(strike, page.pattern_of(strike)).centres) {
            const std::size_t index = row_at(rows, top + dot.y);
            PaperRow& row = rows[index];
            const double end = index + 1 < rows.size() ? rows[index + 1].y : page.length.points();
            const int down = std::clamp(
                static_cast<int>(4 * (top + dot.y - row.y) / std::max(1.0, end - row.y)), 0, 3);
            const auto half =
                static_cast<std::size_t>(2 * (strike.x.points() + dot.x) / column_width);
            row.text.resize(std::max(row.text.size(), half / 2 + 1), ' ');
            if (char32_t& cell = row.text[half / 2]; cell == ' ' || cell >> 8 == braille >> 8) {
                cell = (cell == ' ' ? braille : cell) | bits[half % 2][down];
            }
        }
    }
}

/// One row of the paper, from the outer edge of its left strip.
std::vector<ansi::ColouredCell> cells_of(const PaperRow& line, bool is_first, int columns,
                                         const desk::PaperView& view) {
    const bool fanfold = view.feed.paper().stock != Stock::Roll;
    const bool on_bar = fanfold && view.green_bars && static_cast<int>(line.y / half_inch) % 2 == 0;
    std::vector<ansi::ColouredCell> row(columns + 2 * strip,
                                        {fanfold && is_first ? U'┄' : U' ', faint, plain_paper});
    for (int x = 0; x < columns; ++x) {
        ansi::ColouredCell& cell = row[strip + x];
        cell.paper = on_bar ? green_paper : plain_paper;
        if (x < std::ssize(line.text) && line.text[x] != ' ') {
            cell = {line.text[x], ink, cell.paper};
        }
    }
    if (fanfold) {
        const double past_hole = std::fmod(line.y + half_inch - view.line_spacing(), half_inch);
        row[1].glyph = row[row.size() - 2].glyph =
            past_hole < view.line_spacing() ? 'o' : row[0].glyph;
        row[strip - 1].glyph = row[row.size() - strip].glyph = U'┊';
    }
    return row;
}

double column_width_of(const desk::PaperView& view) {
    return (view.feed.paper().stock == Stock::Roll ? 40 : 80) * paper::pica_points / view.columns();
}

/// Inverted too, for a terminal that has no colours.
void mark_row(std::vector<ansi::ColouredCell>& cells, double y, const desk::PaperView& view) {
    const double column_width =
        view.is_silver() ? silver::cell_width.points() : column_width_of(view);
    const double middle = y + view.line_spacing() / 2;
    for (const auto& [patches, colour] :
         {std::pair{&view.marks, marked_paper}, {&view.current_marks(), current_paper}}) {
        for (const auto& [page, area] : *patches) {
            const double top = view.feed.along(page, {area.y});
            const double half = std::max(FeedSteps{area.height}.points(), view.line_spacing()) / 2;
            if (std::abs(top + FeedSteps{area.height}.points() / 2 - middle) > half) {
                continue;
            }
            const auto first = std::max(0L, std::lround(HeadSteps{area.x}.points() / column_width));
            const auto end =
                std::max(first + 1, std::lround(HeadSteps{area.right()}.points() / column_width));
            for (auto x = strip + first;
                 x < std::min<std::ptrdiff_t>(strip + end, std::ssize(cells)); ++x) {
                cells[x] = {cells[x].glyph, ink, colour, true};
            }
        }
    }
}

/// How much paper fits above the platen. Close lines take more rows than their distance would.
double room_above(const desk::PaperView& view, int platen_row) {
    constexpr int rows_of_headroom = 2;
    const std::vector<Page>& pages = view.feed.paper().pages;
    const std::size_t number = std::min(view.feed.page_at(view.position()), pages.size() - 1);
    const std::vector<PaperRow> rows =
        pages.empty() ? std::vector<PaperRow>(1) : rows_of(pages[number], view.line_spacing());
    const int wanted = std::max(0, platen_row - rows_of_headroom);
    const int on_page = std::min(wanted, static_cast<int>(rows.size()) - 1);
    return desk::PaperView::headroom + rows[on_page].y + (wanted - on_page) * view.line_spacing();
}

struct PageInView {
    std::size_t number = 0;
    int first_row = 0; ///< From the top of the area, which it may be above.
    std::vector<PaperRow> rows;
};

/// `position` comes to `platen_row`, and there is one row under that.
std::vector<PageInView> pages_in_view(const desk::PaperView& view, double position,
                                      int platen_row) {
    const Paper& paper = view.feed.paper();
    const double spacing = view.line_spacing();
    const auto rows_for = [&](std::size_t number) {
        const Page blank{form_length_of(paper.stock)};
        const Page& page = number < paper.pages.size() ? paper.pages[number] : blank;
        const double platen = position - view.feed.top_of(number);
        std::vector<PaperRow> rows = rows_of(page, spacing);
        add_graphics(rows, page, column_width_of(view),
                     {platen - 2 * platen_row * spacing, platen + 3 * spacing});
        return rows;
    };
    std::size_t number = view.feed.page_at(position + rounding);
    std::vector<PageInView> pages = {{number, 0, rows_for(number)}};
    pages[0].first_row =
        platen_row - static_cast<int>(row_at(pages[0].rows, position - view.feed.top_of(number)));
    if (pages[0].first_row + std::ssize(pages[0].rows) == platen_row + 1) {
        pages.push_back({number + 1, platen_row + 1, rows_for(number + 1)});
    }
    for (int row = pages[0].first_row; row > 0 && number > 0;) {
        std::vector<PaperRow> rows = rows_for(--number);
        row -= static_cast<int>(rows.size());
        pages.push_back({number, row, std::move(rows)});
    }
    return pages;
}

/// One row of the silver roll, with the printer's case in place of the row after the last.
std::vector<ansi::ColouredCell> silver_row(const desk::PaperView& view, int row, int rows_out) {
    constexpr int width = silver::columns + 2 * strip;
    constexpr Rgb burnt = 0x111114;
    std::vector<ansi::ColouredCell> cells(width, {' ', 0xE8362C, 0x26262B});
    if (row == rows_out) {
        constexpr std::string_view name = "ZX PRINTER";
        for (std::size_t index = 0; index < name.size(); ++index) {
            cells[strip + index].glyph = name[index];
        }
        return cells;
    }
    for (int x = 0; x < width; ++x) {
        // The light lies along the roll, a third of the way across.
        const Rgb sheen = 0xDEE0E4 - 0x020202 * std::abs(x - width / 3);
        cells[x] = {' ', burnt, sheen};
    }
    for (const Strike& strike : silver::strikes_in(view.feed.paper(), row, row + 1)) {
        ansi::ColouredCell& cell = cells[strip + strike.x.count / strike.width.count];
        cell = strike.inverse ? ansi::ColouredCell{strike.glyph, cell.paper, burnt, true}
                              : ansi::ColouredCell{strike.glyph, burnt, cell.paper};
    }
    return cells;
}

void draw_silver(ansi::Picture& picture, Rect area, int left, const desk::PaperView& view) {
    const auto rows_to = [&](double y) {
        return static_cast<int>(std::ceil(y / view.line_spacing()));
    };
    // A short roll starts at the top, with a blank row, and the printer comes down as it grows.
    const int first = std::max(-1, rows_to(view.position()) - (area.height - 1));
    const int rows_out = rows_to(view.feed.head().y);
    for (int y = 0; y < area.height && first + y <= rows_out; ++y) {
        auto cells = silver_row(view, first + y, rows_out);
        mark_row(cells, (first + y) * view.line_spacing(), view);
        for (int x = std::max(0, left); x < area.width && x - left < std::ssize(cells); ++x) {
            picture.cells[area.origin() + Point{x, y}] = cells[x - left];
        }
    }
}

} // namespace

void draw_paper(ansi::Picture& picture, Rect area, const desk::PaperView& view) {
    const auto left_for = [&](int columns) {
        const int spare = area.width - columns - 2 * strip;
        return spare >= 0 ? spare / 2 : static_cast<int>(std::lround(spare * view.pan()));
    };
    if (view.is_silver()) {
        draw_silver(picture, area, left_for(view.columns()), view);
        return;
    }
    const int platen_row = area.height - 2;
    const double position = view.position_with(room_above(view, platen_row));
    const std::vector<PageInView> pages = pages_in_view(view, position, platen_row);
    int columns = view.columns();
    for (const PageInView& page : pages) {
        for (const PaperRow& row : page.rows) {
            columns = std::max(columns, static_cast<int>(row.text.size()));
        }
    }
    const int left = left_for(columns);
    const desk::PaperFeed::Head head = view.feed.head();
    for (const PageInView& page : pages) {
        for (int y = std::max(0, page.first_row);
             y < area.height && y - page.first_row < std::ssize(page.rows); ++y) {
            const PaperRow& line = page.rows[y - page.first_row];
            auto row = cells_of(line, y == page.first_row, columns, view);
            mark_row(row, view.feed.top_of(page.number) + line.y, view);
            for (int x = std::max(0, left); x < area.width && x - left < std::ssize(row); ++x) {
                picture.cells[area.origin() + Point{x, y}] = row[x - left];
            }
        }
    }
    for (const PageInView& page : pages) {
        const double down_page = head.y - view.feed.top_of(page.number);
        const Point at{left + strip + static_cast<int>(head.x / column_width_of(view)),
                       page.first_row + static_cast<int>(row_at(page.rows, down_page)) + 1};
        if (view.feed.is_printing() && view.feed.page_at(head.y) == page.number &&
            area.size().contains(at)) {
            picture.cells[area.origin() + at] = {U'▲', ink, plain_paper};
        }
    }
}

} // namespace fanfold::terminal
