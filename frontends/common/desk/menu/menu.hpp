#pragma once

#include "engine/devices/event.hpp"
#include "frontends/common/desk/menu/page.hpp"

namespace fanfold::desk {

/// Tabs across the top, each with a page from which others open. It is worked by keys or the mouse,
/// and is drawn as a screen, so the window and the terminal show the same.
class Menu {
public:
    struct Tab {
        std::string name;
        std::function<MenuPage()> page;
    };

    explicit Menu(std::vector<Tab> tabs);

    void press(const Event& event);
    void paste(std::string_view text);
    Screen draw() const;
    bool is_closed() const { return closed_; }

    // For actions.
    void go_to(std::string_view tab);
    void open(MenuPage page);
    void replace(MenuPage page);
    /// From a tab's own page, this closes the menu.
    void back();
    void close() { closed_ = true; }
    /// Says something at the foot, until the next key.
    void tell(std::string news, bool is_trouble = false);

private:
    struct Opened {
        MenuPage page;
        std::vector<MenuRow> rows;
        int first_shown = 0;
    };

    Opened& top() { return pages_.back(); }
    const Opened& top() const { return pages_.back(); }
    bool has_actions() const;
    void show_tab(std::size_t tab);
    void refresh();
    void pick(int row, int direction);
    void move(int rows);
    void scroll(int rows);
    void act();
    void type(std::string typed);
    void press_key(const Event& event);
    void click_span(const MenuRow& row, int column);
    void use_mouse(const Event& event);

    // In menu_screen.cpp.
    static constexpr Rect list_area{2, 3, MenuPage::width, 17};
    static constexpr int bar_column = 79;
    Rect area_of_tab(std::size_t tab) const;
    void draw_rows(Screen& screen) const;
    void draw_foot(Screen& screen) const;

    std::vector<Tab> tabs_;
    std::size_t tab_ = 0;
    std::vector<Opened> pages_;
    std::string news_;
    bool is_trouble_ = false;
    bool closed_ = false;
};

} // namespace fanfold::desk
