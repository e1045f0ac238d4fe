#include "frontends/print/typeset/layout.hpp"

#include "frontends/print/typeset/list_setting.hpp"
#include "frontends/print/typeset/page_parts.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace fanfold::print::typeset {
namespace {

constexpr double list_gap = 14; ///< In points, between a figure, its list and its closing line.
constexpr double closing_size = 20;
constexpr int max_columns = 8;

// Layouts are compared by the logarithm of their cell's size. These are on the same scale, so that
// 0.05 is worth a cell that is 5% larger.
constexpr double worth_of_large_type = 0.3; ///< Times the logarithm of its size.
constexpr double worth_of_side_by_side = 0.08;
constexpr double cost_of_words_beside = 0.12;
constexpr double cost_of_clues_beside = 0.04;
constexpr double cost_of_a_column = 0.002;
constexpr double cost_of_no_ticks = 0.1;
constexpr double cost_of_no_lines = 10;

/// A cell that is already roomy gains less by growing.
double score_of_cell(double cell) {
    constexpr double roomy = 28;
    constexpr double worth_of_more = 0.6;
    return std::log(cell / roomy) * (cell > roomy ? worth_of_more : 1);
}

/// The sizes that a list may have, in points.
struct TypeRange {
    double min;
    double normal;
    double max;
    double cost_of_small; ///< Times the logarithm of how far it is under the usual size.
};

/// Whoever asks for large print minds smaller type far more.
constexpr double cost_of_small_type = 1.1;
constexpr double cost_of_small_large_print = 8;

TypeRange range_for(const PuzzlePage& sheet) {
    constexpr double largest_clue = 16;
    constexpr double largest_word = 24;
    const Style& style = sheet.style;
    const double max = sheet.has_clues || sheet.is_key ? largest_clue : largest_word;
    if (style.font_size) {
        return {*style.font_size, *style.font_size, *style.font_size, 0};
    }
    return style.large_print
               ? TypeRange{min_large_print, large_print_size, std::max(max, large_print_size),
                           cost_of_small_large_print}
               : TypeRange{min_readable_size, default_size(style), max, cost_of_small_type};
}

/// The next size to try. Large sizes, which differ less to the eye, take larger steps.
double size_below(double size, double normal) {
    if (size > 16 && size > normal) {
        return size - 2;
    }
    return size - (size > 10 ? 1 : 0.5);
}

/// A list, and where the figure stands among its columns.
struct Arrangement {
    ListSetting list;
    int beside = 0; ///< So many columns start at the top, and the rest under the figure.
    double cell = 0;
    double score = 0;
};

class Planner {
public:
    Planner(Pen& pen, const PuzzlePage& sheet, Box room, Box later_room)
        : sheet_(sheet), range_(range_for(sheet)), room_(room), later_room_(later_room),
          setter_(pen, sheet, room.width, later_room.height / 3),
          closing_(pen.fitted(
              sheet.closing,
              {.size = std::max(closing_size * scale_of(sheet.style.paper), range_.normal)},
              room.width, room.height / 6)) {
        room_.height -= closing_height();
    }

    Layout plan() {
        for (double size = range_.max; size >= range_.min && !sheet_.items.empty();
             size = size_below(size, range_.normal)) {
            for (int columns = 1; columns <= max_columns && setter_.may_fit(size, room_.height);
                 ++columns) {
                consider(size, columns, true);
                if (sheet_.tick_boxes || sheet_.answer_lines) {
                    consider(size, columns, false);
                }
            }
        }
        Layout layout = best_ ? one_page(*best_) : many_pages();
        layout.closing = closing_;
        layout.closing_box = {room_.x, layout.closing_box.y, room_.width, closing_.height};
        return layout;
    }

private:
    double closing_height() const { return closing_.text.empty() ? 0 : closing_.height + list_gap; }

    Box figure_room(const Arrangement& way) const {
        const double taken = way.beside * way.list.pitch;
        return {room_.x + taken, room_.y, room_.width - taken, room_.height};
    }

    std::vector<ColumnPlace> flowed(const Arrangement& way, double cell, double bottom,
                                    double leading = 0) const {
        std::vector<double> tops(way.list.columns,
                                 figure_at(sheet_.figure, room_, cell).bottom() + list_gap);
        std::fill_n(tops.begin(), way.beside, room_.y);
        return flow(way.list.spaces, tops, bottom, leading);
    }

    bool fits(const Arrangement& way, double cell, double bottom, double leading = 0) const {
        return flowed(way, cell, bottom, leading).size() == sheet_.items.size();
    }

    double score_of_type(double size, bool with_extras) const {
        const double loss = with_extras           ? 0
                            : sheet_.answer_lines ? cost_of_no_lines
                                                  : cost_of_no_ticks;
        return std::log(size / range_.normal) *
                   (size < range_.normal ? range_.cost_of_small : worth_of_large_type) -
               loss;
    }

    void consider(double size, int columns, bool with_extras) {
        const double full = cell_within(sheet_.figure, room_.width, room_.height);
        const double score = score_of_type(size, with_extras) - columns * cost_of_a_column;
        if (best_ && score + score_of_cell(full) + worth_of_side_by_side < best_->score) {
            return;
        }
        std::optional<ListSetting> list = setter_.set(size, columns, with_extras);
        if (!list) {
            return;
        }
        // Type above the usual size is a luxury, which a crowded grid does not pay for.
        constexpr double airy = 1.25;
        const double needed = size * sheet_.figure.cell_per_point;
        const double min = size > range_.normal ? needed * airy : std::min(full, needed);
        const double beside_cost = sheet_.has_clues ? cost_of_clues_beside : cost_of_words_beside;
        for (int beside = 0; 2 * beside <= columns; ++beside) {
            try_cells({*list, beside, min, score - (beside > 0 ? beside_cost : 0)});
        }
        const auto second = std::ranges::find(sheet_.items.begin() + 1, sheet_.items.end(), true,
                                              &Item::is_heading);
        if (columns == 2 && second != sheet_.items.end()) {
            list->spaces[second - sheet_.items.begin()].starts_column = true;
            try_cells({*list, 0, min, score + worth_of_side_by_side});
        }
    }

    /// `way` comes with the least cell that it may have.
    void try_cells(Arrangement way) {
        const double max = cell_within(sheet_.figure, figure_room(way).width, room_.height);
        const auto holds = [&](double cell) { return fits(way, cell, room_.bottom()); };
        if (max < way.cell || !holds(way.cell)) {
            return;
        }
        way.cell = furthest(way.cell, max, holds);
        way.score += score_of_cell(way.cell);
        if (!best_ || way.score > best_->score) {
            best_ = std::move(way);
        }
    }

    /// Spare height opens the list's lines, and what is still left goes round the figure.
    Layout one_page(const Arrangement& way) const {
        const ListSetting& list = way.list;
        const double leading =
            furthest(0, list.size * (sheet_.has_clues ? 0.7 : 0.9),
                     [&](double more) { return fits(way, way.cell, room_.bottom(), more); });
        const double level = furthest(room_.bottom(), room_.y, [&](double bottom) {
            return fits(way, way.cell, bottom, leading);
        });
        Layout layout{figure_at(sheet_.figure, figure_room(way), way.cell), way.cell, list.size,
                      list.indent, list.with_extras};
        const double spare = room_.bottom() - std::max(level, layout.figure.bottom());
        const double between = way.beside > 0 ? 0 : std::min(spare / 3, 2 * list_gap);
        const double above = (spare - between) / 2;
        layout.figure.y += above;
        const double left = room_.x + (way.beside > 0 || sheet_.has_clues ? 0 : list.spare / 2);
        for (ColumnPlace place : flowed(way, way.cell, level, leading)) {
            place.y += above + between;
            layout.items.push_back(setter_.place(list, layout.items.size(), place, left));
        }
        layout.closing_box.y = room_.bottom() + list_gap;
        return layout;
    }

    /// The figure as large as it can be, and as few pages of list as a little less type allows.
    Layout many_pages() {
        constexpr double max_shrinking = 0.8;
        const double cell = cell_within(sheet_.figure, room_.width, room_.height);
        const Layout under{figure_at(sheet_.figure, room_, cell), cell, range_.normal};
        const double list_top = under.figure.bottom() + list_gap;
        Layout alone = under;
        alone.figure.y += (room_.height - alone.figure.height) / 2;
        alone.closing_box.y = room_.bottom() + list_gap;
        if (sheet_.items.empty() || sheet_.list_is_optional) {
            return alone;
        }
        Layout best{.pages = std::numeric_limits<int>::max()};
        for (double size = range_.normal;
             size >= std::max(range_.min, range_.normal * max_shrinking); --size) {
            std::optional<ListSetting> list;
            for (int columns = sheet_.has_clues ? 2 : max_columns; !list; --columns) {
                list = setter_.set(size, columns, true);
            }
            // A list is better whole on a page of its own, if that takes no more paper.
            for (Layout layout :
                 {run_on(alone, *list, room_.bottom()), run_on(under, *list, list_top)}) {
                if (layout.pages < best.pages) {
                    best = std::move(layout);
                }
            }
        }
        return best;
    }

    /// Adds the list to `layout`, starting at `top` on its first page.
    Layout run_on(Layout layout, const ListSetting& list, double top) const {
        layout.type_size = list.size;
        layout.indent = list.indent;
        layout.with_extras = list.with_extras;
        const double bottom = room_.bottom();
        std::vector<double> tops(list.columns, top);
        for (std::span<const ItemSpace> rest = list.spaces;; ++layout.pages) {
            const auto ends_by = [&](double y) {
                return flow(rest, tops, y).size() == rest.size();
            };
            const bool last = ends_by(bottom);
            const double end = last ? furthest(bottom, tops.front(), ends_by) : bottom;
            for (const ColumnPlace place : flow(rest, tops, end)) {
                layout.items.push_back(setter_.place(list, layout.items.size(), place, room_.x));
                layout.items.back().page = layout.pages - 1;
                rest = rest.subspan(1);
            }
            if (last) {
                layout.closing_box.y = end + list_gap;
                return layout;
            }
            std::ranges::fill(tops, later_room_.y);
        }
    }

    const PuzzlePage& sheet_;
    TypeRange range_;
    Box room_;
    Box later_room_;
    ListSetter setter_;
    Block closing_;
    std::optional<Arrangement> best_;
};

} // namespace

double cell_within(const Figure& figure, double width, double height) {
    return std::min(
        {figure.largest_cell, width / figure.cells.width, height / figure.cells.height});
}

Layout lay_out(Pen& pen, const PuzzlePage& sheet, Box room, Box later_room) {
    return Planner(pen, sheet, room, later_room).plan();
}

Box figure_at(const Figure& figure, Box room, double cell) {
    const PageSize size{figure.cells.width * cell, figure.cells.height * cell};
    return {room.x + (room.width - size.width) / 2, room.y, size.width, size.height};
}

} // namespace fanfold::print::typeset
