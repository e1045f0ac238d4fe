#include "engine/machines/amiga/menu_strip.hpp"

#include "engine/base/text.hpp"
#include "engine/machines/amiga/drawing.hpp"

namespace fanfold::amiga {
namespace {

constexpr int item_width = 21;
constexpr int sub_menu_indent = 10;
constexpr int label_indent = 2;
/// In the artwork. A row of cells would leave no room above or below the letters.
constexpr int item_height = 10;

/// With the row that holds its bottom line. A top line would cover the item above a sub-menu.
constexpr Rect outline_of(Rect rows) {
    return {rows.x, rows.y, rows.width, rows.height + 1};
}

bool is_enabled(const MenuItem& item) {
    return item.action || !item.sub_items.empty();
}

constexpr int wrapped(int index, int count) {
    return (index + count) % count;
}

} // namespace

bool MenuStrip::is_opened_by(const Event& event) {
    return event.key == key::right_press || (event.key == key::escape && !event.held) ||
           (event.key == key::left_press && event.cell.y == 0);
}

MenuStrip::MenuStrip(Intuition& intuition, std::span<const Menu> menus)
    : intuition_(intuition), menus_(menus) {}

std::vector<const MenuItem*> MenuStrip::visit(const Event& opening) {
    held_ = opening.key == key::right_press;
    if (!held_) {
        open_menu(0);
    }
    if (opening.is_mouse()) {
        point_at(opening.cell);
    } else {
        select(0, 0);
    }
    while (true) {
        intuition_.redraw([this] { draw(); });
        const Event event = intuition_.wait_event();
        if (!(event.is_mouse() ? take_mouse(event) : take_key(event))) {
            return picked_;
        }
    }
}

bool MenuStrip::take_mouse(const Event& event) {
    point_at(event.cell);
    switch (event.key) {
    case key::right_press: held_ = true; return true;
    case key::right_release:
        // An item just picked with the left button is not picked again by letting go.
        if (held_ && !just_clicked_) {
            pick();
        }
        return !held_;
    case key::left_press:
        if (held_) {
            just_clicked_ = pick();
            return true;
        }
        return event.cell.y == 0 || std::ranges::any_of(panels_, [&](const Panel& panel) {
                   return outline_of(panel.rows).contains(event.cell);
               });
    case key::left_release: return held_ || !pick();
    default: return true;
    }
}

bool MenuStrip::take_key(const Event& event) {
    pointer_.reset();
    if (event.key == key::escape) {
        return event.held;
    }
    if (panels_.empty()) {
        open_menu(0);
    }
    switch (event.key) {
    case key::up: step_item(-1); break;
    case key::down: step_item(1); break;
    case key::tab: step_menu(event.shift ? -1 : 1); break;
    case key::left:
        if (depth() > 0) {
            select(1, std::nullopt);
        } else {
            step_menu(-1);
        }
        break;
    case key::right:
        if (!enter_sub_menu()) {
            step_menu(1);
        }
        break;
    case key::enter: return enter_sub_menu() || !pick();
    // A tick leaves the menu up, so that several can be set in one visit.
    case ' ': return enter_sub_menu() || !pick() || picked_.empty();
    default: seek_initial(event.key);
    }
    return true;
}

void MenuStrip::point_at(Point cell) {
    // A sub-menu can open under a still pointer, which has not chosen anything in it.
    if (std::exchange(pointer_, cell) == cell) {
        return;
    }
    for (int index = 0; index < std::ssize(menus_); ++index) {
        if (title_area(index).contains(cell)) {
            open_menu(index);
            return;
        }
    }
    for (std::size_t level = panels_.size(); level-- > 0;) {
        if (panels_[level].rows.contains(cell)) {
            select(level, cell.y - panels_[level].rows.y);
            return;
        }
    }
    if (!panels_.empty()) {
        select(panels_.size() - 1, std::nullopt);
    }
}

void MenuStrip::open_menu(int index) {
    const Menu& menu = menus_[index];
    menu_ = index;
    panels_ = {{menu.items, {menu.column, 1, item_width, static_cast<int>(menu.items.size())}}};
}

void MenuStrip::select(std::size_t level, std::optional<int> row) {
    panels_.resize(level + 1);
    Panel& panel = panels_.back();
    just_clicked_ = just_clicked_ && panel.selected == row;
    panel.selected = row;
    if (row && !panel.items[*row].sub_items.empty()) {
        const std::span<const MenuItem> items = panel.items[*row].sub_items;
        const Rect rows{panel.rows.x + sub_menu_indent, panel.rows.y + *row, item_width,
                        static_cast<int>(items.size())};
        panels_.push_back({items, rows});
    }
}

void MenuStrip::step_menu(int by) {
    open_menu(wrapped(menu_ + by, static_cast<int>(menus_.size())));
    select(0, 0);
}

void MenuStrip::step_item(int by) {
    const Panel& panel = panels_[depth()];
    select(depth(), wrapped(panel.selected.value_or(by > 0 ? -1 : 0) + by, panel.rows.height));
}

void MenuStrip::seek_initial(char32_t letter) {
    const Panel& panel = panels_[depth()];
    for (int ahead = 1; ahead <= panel.rows.height; ++ahead) {
        const int row = wrapped(panel.selected.value_or(-1) + ahead, panel.rows.height);
        if (static_cast<char32_t>(panel.items[row].label.front()) == ascii_upper(letter)) {
            select(depth(), row);
            return;
        }
    }
}

bool MenuStrip::enter_sub_menu() {
    const std::size_t inner = depth() + 1;
    if (inner >= panels_.size()) {
        return false;
    }
    select(inner, 0);
    return true;
}

bool MenuStrip::pick() {
    if (panels_.empty() || !panels_.back().selected) {
        return false;
    }
    const MenuItem& item = panels_.back().items[*panels_.back().selected];
    if (!item.action) {
        return false;
    }
    if (item.ticked) {
        item.action();
    } else {
        picked_.push_back(&item);
    }
    return true;
}

std::size_t MenuStrip::depth() const {
    return panels_.size() > 1 && !panels_.back().selected ? panels_.size() - 2 : panels_.size() - 1;
}

Rect MenuStrip::title_area(int index) const {
    return {menus_[index].column, 0, width_of(menus_[index].title) + 2, 1};
}

void MenuStrip::draw() {
    Screen& screen = intuition_.screen();
    const Look& look = intuition_.look();
    // Off the artwork's panels, the mouse must be off their cells too.
    intuition_.painter().add_target({pixels_of(intuition_.desktop()),
                                     {screen.size().width - 1, screen.size().height - 1, 1, 1}});
    for (const Panel& panel : panels_) {
        draw_panel(screen, outline_of(panel.rows), look.bar);
        for (int row = 0; row < panel.rows.height; ++row) {
            draw_item(panel.items[row], {panel.rows.x + 1, panel.rows.y + row, item_width - 2, 1},
                      panel.selected == row);
        }
        paint_panel(panel);
    }
    screen.fill({0, 0, screen.size().width, 1}, {' ', look.bar});
    for (int index = 0; index < std::ssize(menus_); ++index) {
        draw_text(screen, title_area(index), ' ' + menus_[index].title,
                  index == menu_ && !panels_.empty() ? look.bar_selected : look.bar);
    }
    paint_titles();
}

void MenuStrip::paint_titles() {
    Painter& painter = intuition_.painter();
    const Look& look = intuition_.look();
    const Rect row{0, 0, intuition_.screen().size().width, 1};
    const Rect bar = intuition_.decor().bar_over(row);
    painter.fill({bar.x, bar.y, bar.width, item_height}, look.bar.paper);
    if (!panels_.empty()) {
        const Rect title = pixels_of(title_area(menu_));
        painter.fill({title.x, bar.y, title.width, item_height}, look.bar_selected.ink);
    }
    painter.copy_text(intuition_.screen(), row, {0, bar.y + 1}, look.bar.paper);
    painter.add_target({pixels_of(row), row});
}

/// It copies the panel's cells, so nothing may have been drawn over them yet.
void MenuStrip::paint_panel(const Panel& panel) {
    Painter& painter = intuition_.painter();
    const Look& look = intuition_.look();
    const Rect items{panel.rows.x * cell_side, cell_side + (panel.rows.y - 1) * item_height,
                     panel.rows.width * cell_side, panel.rows.height * item_height};
    painter.fill(grown(items, 0, 2), look.bar.paper);
    painter.outline(grown(items, 0, 2), look.menu_edge);
    painter.add_target({items, panel.rows});
    for (int row = 0; row < panel.rows.height; ++row) {
        const MenuItem& item = panel.items[row];
        const Rect area = within(items, {4, row * item_height, items.width - 8, item_height});
        const Point text{items.x + cell_side, area.y + 1};
        if (!is_enabled(item)) {
            painter.write({text.x + label_indent * cell_side, text.y}, item.label, look.bar.ink,
                          area.width);
            painter.fill(area, look.bar.paper, Artwork::Stroke::Chequer);
            continue;
        }
        if (panel.selected == row) {
            painter.fill(area, look.bar_selected.ink);
        }
        painter.copy_text(intuition_.screen(), within(panel.rows, {1, row, item_width - 2, 1}),
                          text, look.bar.paper);
    }
}

void MenuStrip::draw_item(const MenuItem& item, Rect row, bool selected) {
    Screen& screen = intuition_.screen();
    const Look& look = intuition_.look();
    const bool enabled = is_enabled(item);
    const Style style = !enabled ? look.ghost : selected ? look.bar_selected : look.bar;
    screen.fill(row, {enabled ? U' ' : glyph::ghost, style});
    screen.write({row.x + label_indent, row.y}, item.label, style);
    if (item.ticked && item.ticked()) {
        screen.put(row.origin(), {glyph::tick, style});
    }
    if (item.shortcut != 0) {
        const Point start{row.right() - width_of(glyph::amiga_key) - 2, row.y};
        screen.put(screen.write(start, glyph::amiga_key, style), {item.shortcut, style});
    }
}

} // namespace fanfold::amiga
