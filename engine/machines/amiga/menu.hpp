#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace fanfold::amiga {

struct MenuItem {
    std::string label;
    /// Empty if the item is disabled or has sub-items.
    std::function<void()> action;
    /// The capital that picks it with Right-Amiga, or 0.
    char32_t shortcut = 0;
    /// Set for an item with a tick. Its action runs while the menu is up, so must open nothing.
    std::function<bool()> ticked;
    std::vector<MenuItem> sub_items;
};

struct Menu {
    std::string title;
    int column = 0;
    std::vector<MenuItem> items;
};

/// The first enabled item that has this letter, in either case, or null.
const MenuItem* item_with_shortcut(std::span<const Menu> menus, char32_t letter);

} // namespace fanfold::amiga
