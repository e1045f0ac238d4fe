#include "frontends/common/desk/bar.hpp"

#include "engine/base/unicode.hpp"

namespace fanfold::desk {

int Tool::width() const {
    return static_cast<int>(to_utf32(key_name + label).size()) + 3;
}

Point Bar::write(Point at, std::string_view text, Style style) {
    for (const char32_t c : to_utf32(text)) {
        if (cells.contains(at)) {
            cells[at] = {is_control(c) ? replacement_character : c, style};
        }
        ++at.x;
    }
    return at;
}

void Bar::add_button(Point at, const Tool& tool, host_page::Colour key_colour) {
    buttons.push_back({{at.x, at.y, tool.width(), 1}, {.key = tool.key, .shift = tool.shift}});
    write(write(at, ' ' + tool.key_name + ' ', {key_colour, host_page::Slate}), tool.label, plain);
}

void Bar::place(Point at, const Bar& part) {
    for (const Point from : places_in(part.cells.size())) {
        if (cells.contains(at + from)) {
            cells[at + from] = part.cells[from];
        }
    }
    for (Button button : part.buttons) {
        button.area.x += at.x;
        button.area.y += at.y;
        buttons.push_back(button);
    }
}

std::optional<Event> Bar::press_at(Point at) const {
    const auto found =
        std::ranges::find_if(buttons, [at](const Button& b) { return b.area.contains(at); });
    return found == buttons.end() ? std::nullopt : std::optional(found->event);
}

Bar tool_bar(std::span<const Tool> tools, int columns, host_page::Colour key_colour) {
    std::vector<Point> places;
    Point at;
    for (const Tool& tool : tools) {
        if (at.x > 0 && at.x + tool.width() > columns) {
            at = {0, at.y + 1};
        }
        places.push_back(at);
        at.x += tool.width();
    }
    Bar bar({columns, at.y + 1});
    for (std::size_t index = 0; index < tools.size(); ++index) {
        bar.add_button(places[index], tools[index], key_colour);
    }
    return bar;
}

} // namespace fanfold::desk
