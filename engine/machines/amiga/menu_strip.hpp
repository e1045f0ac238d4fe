#pragma once

#include "engine/machines/amiga/intuition.hpp"

namespace fanfold::amiga {

/// One visit to the menus. They stay while the right button is held; opened by a left click on the
/// title bar or by Esc, they stay until something is picked.
class MenuStrip {
public:
    static bool is_opened_by(const Event& event);

    /// `menus` is not empty, nor is any of them.
    MenuStrip(Intuition& intuition, std::span<const Menu> menus);

    /// The items picked, in order, other than those with ticks: they have acted already.
    std::vector<const MenuItem*> visit(const Event& opening);

private:
    /// An open list of items: a menu's, or a sub-menu's.
    struct Panel {
        std::span<const MenuItem> items;
        Rect rows;
        std::optional<int> selected;
    };

    /// These two return whether the visit goes on.
    bool take_mouse(const Event& event);
    bool take_key(const Event& event);

    void point_at(Point cell);
    void open_menu(int index);
    void select(std::size_t level, std::optional<int> row);
    void step_menu(int by);
    void step_item(int by);
    void seek_initial(char32_t letter);
    bool enter_sub_menu();
    bool pick();

    /// The innermost panel with a selection; that of the menu if none has one.
    std::size_t depth() const;
    Rect title_area(int index) const;
    void draw();
    void draw_item(const MenuItem& item, Rect row, bool selected);
    void paint_titles();
    void paint_panel(const Panel& panel);

    Intuition& intuition_;
    std::span<const Menu> menus_;
    bool held_ = false;
    bool just_clicked_ = false;
    std::optional<Point> pointer_;
    int menu_ = 0;
    std::vector<Panel> panels_;
    std::vector<const MenuItem*> picked_;
};

} // namespace fanfold::amiga
