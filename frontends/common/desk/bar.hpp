#pragma once

#include "engine/devices/event.hpp"
#include "engine/machines/host_page.hpp"

namespace fanfold::desk {

/// How far the mouse wheel scrolls text.
constexpr int rows_a_notch = 3;

/// A key, as a tool bar offers it.
struct Tool {
    char32_t key;
    std::string key_name;
    std::string label;
    bool shift = false;

    int width() const;
};

/// Rows of text outside the emulated screen, some parts of which can be clicked.
struct Bar {
    struct Button {
        Rect area;
        Event event;
    };

    static constexpr Style plain{host_page::Silver, host_page::Slate};

    Bar() = default;
    explicit Bar(Size size, Style style = plain) : cells(size, {' ', style}) {}

    /// Clipped, and with no control character. Returns the place after the text.
    Point write(Point at, std::string_view text, Style style);
    void add_button(Point at, const Tool& tool, host_page::Colour key_colour);
    /// Copies `part` in, with its buttons.
    void place(Point at, const Bar& part);
    std::optional<Event> press_at(Point at) const;

    Matrix<Cell> cells; ///< In the colours of host_page.
    std::vector<Button> buttons;
};

/// On as many rows as they need.
Bar tool_bar(std::span<const Tool> tools, int columns, host_page::Colour key_colour);

} // namespace fanfold::desk
