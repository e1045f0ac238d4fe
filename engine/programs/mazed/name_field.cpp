#include "engine/programs/mazed/name_field.hpp"

#include "engine/base/unicode.hpp"
#include "engine/devices/line_edit.hpp"
#include "engine/puzzles/maze/player.hpp"

namespace fanfold::mazed {

bool edit_name(dos::Bios& bios, Point at, const Theme& theme, std::string& name,
               const std::string& offered, const std::function<Event()>& first_key) {
    const Point field = bios.write(at, "Your name: ", bright);
    LineEdit line(maze::longest_name, to_utf32(offered));
    const auto show_line = [&] {
        std::u32string shown = line.text();
        shown.resize(maze::longest_name + 1, ' ');
        bios.write(field, to_utf8(shown), theme.bar());
        bios.screen().cursor = field + Point{static_cast<int>(line.position()), 0};
    };
    show_line();
    name = offered;
    Event event = first_key();
    if (event.is_text()) {
        line = LineEdit(maze::longest_name);
    }
    for (; event.key != key::enter && !event.is_ctrl('c'); event = bios.wait_keyboard()) {
        line.apply(event);
        name = maze::clean_name(to_utf8(line.text()));
        show_line();
    }
    return event.key == key::enter;
}

} // namespace fanfold::mazed
