#include "engine/formats/printout/gaps.hpp"

namespace fanfold::printout {
namespace {

struct Travel {
    Travel(const Stretch& stretch, bool by_distance)
        : pages(stretch.to.page - stretch.from.page),
          forms(stretch.to.fed.forms - stretch.from.fed.forms),
          lines(stretch.to.fed.lines - stretch.from.fed.lines) {
        const Place top = pages > 0 ? Place() : stretch.from;
        lines_down = stretch.to.line - top.line;
        down = by_distance ? stretch.to.y.count - top.y.count : lines_down;
    }

    int pages;
    int forms;
    int lines;
    /// On the page where it ends.
    int lines_down;
    int down;
};

} // namespace

Gap gap_between(const Stretch& a, const Stretch& b, bool by_distance, bool shifted) {
    const Travel in_a(a, by_distance);
    const Travel in_b(b, by_distance);
    const bool has_same_pages = in_a.pages == in_b.pages;
    if (has_same_pages && in_a.down == in_b.down) {
        return {};
    }
    const bool runs_on = in_a.forms == 0 && in_b.forms == 0;
    if (!has_same_pages && !runs_on) {
        return {Gap::PageBreaks, in_b.pages - in_a.pages};
    }
    const int excess = (runs_on ? in_b.lines - in_a.lines : in_b.lines_down - in_a.lines_down) -
                       (b.lines_between - a.lines_between);
    if (excess != 0) {
        return {Gap::BlankLines, excess};
    }
    const bool crosses_page = in_a.pages + in_b.pages > 0;
    if (a.lines_between + b.lines_between > 0 || (shifted && runs_on && crosses_page)) {
        return {};
    }
    return {has_same_pages ? Gap::Spacing : Gap::PageBreaks, in_b.pages - in_a.pages};
}

} // namespace fanfold::printout
