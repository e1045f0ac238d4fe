#include "engine/machines/amiga/menu.hpp"

#include "engine/base/text.hpp"

namespace fanfold::amiga {
namespace {

const MenuItem* find_shortcut(std::span<const MenuItem> items, char32_t capital) {
    for (const MenuItem& item : items) {
        if (item.shortcut == capital && item.action) {
            return &item;
        }
        if (const MenuItem* sub_item = find_shortcut(item.sub_items, capital)) {
            return sub_item;
        }
    }
    return nullptr;
}

} // namespace

const MenuItem* item_with_shortcut(std::span<const Menu> menus, char32_t letter) {
    const char32_t capital = ascii_upper(letter);
    for (const Menu& menu : menus) {
        if (const MenuItem* item = find_shortcut(menu.items, capital); item && capital != 0) {
            return item;
        }
    }
    return nullptr;
}

} // namespace fanfold::amiga
