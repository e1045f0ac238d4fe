#pragma once

#include "engine/machines/host_page.hpp"

#include <functional>

// What the desk menu is made of: pages of rows, some of which do something.
namespace fanfold::desk {

class Menu;

using Action = std::function<void(Menu&)>;

struct MenuRow {
    struct Span {
        int column;
        std::string text;
        Style style;
        /// For a click on it, in a row that has no action of its own.
        Action action;
    };

    std::vector<Span> spans;
    /// What Enter or a click does. It throws Error if that cannot be done.
    Action action;
    /// Shown at the foot while the row is picked.
    std::string hint;
};

struct MenuPage {
    /// The columns that a row has.
    static constexpr int width = 75;

    std::string heading;
    /// Asked again after every action, and whenever `typed` changes.
    std::function<std::vector<MenuRow>(const std::string& typed)> rows;
    /// For the foot, where the row has no hint.
    std::string note;
    /// A page with a prompt takes typing.
    std::string prompt;
    std::string typed;
    /// The row to pick first.
    int picked = 0;
};

MenuRow text_row(std::string text, Style style = host_page::mode.plain);
MenuRow command_row(std::string label, Action action, std::string hint = "");
/// One of several things to pick.
MenuRow choice_row(std::string label, Action action);
/// A name on the left, and what it is now on the right.
MenuRow value_row(std::string name, std::string_view value, Action action, std::string hint = "");

/// Rows that never change.
MenuPage fixed_page(std::string heading, std::vector<MenuRow> rows, std::string note = "");
/// Its lines as they are, with any that is too long broken.
MenuPage text_page(std::string heading, std::string_view text);
/// Picks one of `values`, and then goes back.
MenuPage choice_page(std::string heading, const std::vector<std::string>& values,
                     std::string_view current,
                     const std::function<void(const std::string&)>& choose);

/// Keeps the end of `text`, where a path has its file's name.
std::string last_characters(std::string_view text, int max);

} // namespace fanfold::desk
