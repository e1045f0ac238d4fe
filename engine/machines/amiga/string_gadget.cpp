#include "engine/machines/amiga/string_gadget.hpp"

#include "engine/machines/amiga/drawing.hpp"

namespace fanfold::amiga {

StringGadget::StringGadget(std::size_t limit, std::u32string text)
    : limit_(limit), line_(limit, text), undo_(std::move(text)) {}

bool StringGadget::take(const Event& event) {
    if (with_amiga_key(event) && event.key == 'x') {
        clear();
    } else if (with_amiga_key(event) && event.key == 'q') {
        replace(undo_, undo_.size());
    } else if (event.shift && (event.key == key::left || event.key == key::right)) {
        line_.move_to(event.key == key::left ? 0 : text().size());
    } else if (event.shift && event.key == key::del) {
        replace(text().substr(0, line_.position()), line_.position());
    } else if (event.shift && event.key == key::backspace) {
        replace(text().substr(line_.position()), 0);
    } else {
        return line_.apply(event);
    }
    return true;
}

void StringGadget::draw(Intuition& intuition, Rect area, bool with_cursor) {
    const auto cursor = static_cast<int>(line_.position());
    const int overhang = std::max(0, static_cast<int>(text().size()) + 1 - area.width);
    first_shown_ = std::clamp(std::min(first_shown_, overhang), cursor - area.width + 1, cursor);
    Screen& screen = intuition.screen();
    draw_text(screen, area, text().substr(first_shown_), intuition.look().mode.plain);
    if (with_cursor) {
        const Point at{area.x + cursor - first_shown_, area.y};
        screen.put(at, {screen[at].glyph, intuition.look().selected});
    }
}

void StringGadget::replace(std::u32string text, std::size_t position) {
    line_ = LineEdit(limit_, std::move(text));
    line_.move_to(position);
}

} // namespace fanfold::amiga
