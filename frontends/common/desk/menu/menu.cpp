#include "frontends/common/desk/menu/menu.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "frontends/common/desk/bar.hpp"

#include <algorithm>

namespace fanfold::desk {
namespace {

/// As long as a path can be.
constexpr std::size_t longest_typing = 4096;

} // namespace

Menu::Menu(std::vector<Tab> tabs) : tabs_(std::move(tabs)) {
    show_tab(0);
}

void Menu::press(const Event& event) {
    if (event.key != key::mouse_move && event.key != key::left_release) {
        news_.clear();
    }
    try {
        event.is_mouse() ? use_mouse(event) : press_key(event);
    } catch (const Error& error) {
        tell(error.what(), true);
    }
}

void Menu::paste(std::string_view text) {
    if (!top().page.prompt.empty()) {
        type(top().page.typed + std::string(text.substr(0, text.find_first_of("\r\n"))));
    }
}

void Menu::go_to(std::string_view tab) {
    show_tab(std::ranges::find(tabs_, tab, &Tab::name) - tabs_.begin());
}

void Menu::open(MenuPage page) {
    std::vector<MenuRow> rows = page.rows(page.typed);
    pages_.push_back({std::move(page), std::move(rows)});
    pick(top().page.picked, 1);
}

void Menu::replace(MenuPage page) {
    open(std::move(page));
    pages_.erase(pages_.end() - 2);
}

void Menu::back() {
    if (pages_.size() > 1) {
        pages_.pop_back();
        refresh();
    } else {
        close();
    }
}

void Menu::tell(std::string news, bool is_trouble) {
    news_ = std::move(news);
    is_trouble_ = is_trouble;
}

bool Menu::has_actions() const {
    return std::ranges::any_of(top().rows,
                               [](const MenuRow& row) { return row.action != nullptr; });
}

void Menu::show_tab(std::size_t tab) {
    tab_ = tab % tabs_.size();
    open(tabs_[tab_].page());
    pages_.erase(pages_.begin(), pages_.end() - 1);
}

void Menu::refresh() {
    top().rows = top().page.rows(top().page.typed);
    pick(top().page.picked, 1);
}

/// Picks the nearest row that does something, looking first in `direction`, and shows it.
void Menu::pick(int row, int direction) {
    Opened& opened = top();
    const auto count = static_cast<int>(opened.rows.size());
    if (!has_actions()) {
        opened.page.picked = 0;
        scroll(0);
        return;
    }
    row = std::clamp(row, 0, count - 1);
    const int wanted = row;
    while (!opened.rows[row].action) {
        direction = row + direction < 0 || row + direction == count ? -direction : direction;
        row += direction;
    }
    opened.page.picked = row;
    for (const int shown : {wanted, row}) {
        opened.first_shown = std::clamp(opened.first_shown, shown - list_area.height + 1, shown);
    }
    scroll(0);
}

void Menu::move(int rows) {
    has_actions() ? pick(top().page.picked + rows, rows < 0 ? -1 : 1) : scroll(rows);
}

void Menu::scroll(int rows) {
    const int last = std::max(0, static_cast<int>(top().rows.size()) - list_area.height);
    top().first_shown = std::clamp(top().first_shown + rows, 0, last);
}

void Menu::act() {
    // A copy, since the action may take its own row away.
    const Action action = top().rows[top().page.picked].action;
    action(*this);
    refresh();
}

void Menu::type(std::string typed) {
    if (typed.size() <= longest_typing) {
        top().page.typed = std::move(typed);
        top().page.picked = top().first_shown = 0;
        refresh();
    }
}

void Menu::press_key(const Event& event) {
    const std::string& typed = top().page.typed;
    const auto count = static_cast<int>(top().rows.size());
    if (!top().page.prompt.empty() && event.is_text()) {
        type(typed + to_utf8(event.key));
        return;
    }
    switch (event.key) {
    case key::tab: show_tab(tab_ + (event.shift ? tabs_.size() - 1 : 1)); break;
    case key::right: show_tab(tab_ + 1); break;
    case key::left: show_tab(tab_ + tabs_.size() - 1); break;
    case key::up: move(-1); break;
    case key::down: move(1); break;
    case key::page_up: move(1 - list_area.height); break;
    case key::page_down: move(list_area.height - 1); break;
    case key::home: move(-count); break;
    case key::end: move(count); break;
    case key::backspace:
        if (const std::u32string text = to_utf32(typed); !text.empty()) {
            type(to_utf8(text.substr(0, text.size() - 1)));
        }
        break;
    case key::del: type(""); break;
    case ' ':
    case key::enter:
    case key::escape:
        if (event.held) {
            break;
        }
        if (event.key != key::escape && has_actions()) {
            act();
        } else if (event.key == key::escape || top().page.prompt.empty()) {
            back();
        }
        break;
    default:
        // A tab's first letter goes there, or to the next with the same letter.
        for (std::size_t step = 1; step <= tabs_.size() && event.is_text(); ++step) {
            if (ascii_upper(event.key) ==
                to_utf32(tabs_[(tab_ + step) % tabs_.size()].name).front()) {
                show_tab(tab_ + step);
                break;
            }
        }
    }
}

void Menu::click_span(const MenuRow& row, int column) {
    Action action;
    for (const MenuRow::Span& span : row.spans) {
        action = span.column <= column ? span.action : action;
    }
    if (action) {
        action(*this);
    }
}

void Menu::use_mouse(const Event& event) {
    const Point at = event.cell;
    const bool clicked = event.key == key::left_press;
    const int row = top().first_shown + at.y - list_area.y;
    const bool in_list = at.y >= list_area.y && at.y < list_area.bottom();
    if (event.key == key::wheel_up || event.key == key::wheel_down) {
        scroll(event.key == key::wheel_up ? -rows_a_notch : rows_a_notch);
    } else if (event.key == key::right_press || (clicked && at.y > list_area.bottom() + 2)) {
        back();
    } else if (clicked && in_list && at.x >= list_area.right() + 1) {
        const bool is_above = at.y < list_area.y + list_area.height / 2;
        scroll((is_above ? -1 : 1) * (list_area.height - 1));
    } else if ((clicked || event.key == key::mouse_move) && in_list &&
               row < std::ssize(top().rows) && top().rows[row].action) {
        top().page.picked = row;
        if (clicked) {
            act();
        }
    } else if (clicked && in_list && row < std::ssize(top().rows)) {
        click_span(top().rows[row], at.x - list_area.x);
    }
    for (std::size_t tab = 0; tab < tabs_.size(); ++tab) {
        if (clicked && area_of_tab(tab).contains(at)) {
            show_tab(tab);
        }
    }
}

} // namespace fanfold::desk
