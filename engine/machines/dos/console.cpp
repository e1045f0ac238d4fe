#include "engine/machines/dos/console.hpp"

#include "engine/base/code_page.hpp"
#include "engine/base/unicode.hpp"
#include "engine/devices/line_edit.hpp"

namespace fanfold::dos {
namespace {

constexpr int columns = text_mode.size.width;
constexpr int rows = text_mode.size.height;
constexpr Style typed{White, Black};

/// One cell for one character, so that the cursor stays in step with the text.
char32_t shown_as(char32_t c) {
    const std::string stand_in = ascii_stand_in(c) + '?';
    return encode(CodePage::Ibm437, c) ? c : static_cast<unsigned char>(stand_in.front());
}

} // namespace

Console::Console(Host& host, Printer& printer) : Machine(host, text_mode), printer_(printer) {
    clear();
}

void Console::clear() {
    screen().clear();
    screen().cursor = cursor_ = {};
}

void Console::print(std::string_view text, Style style) {
    for (const char32_t c : to_utf32(text)) {
        if (c == '\n') {
            new_line();
        } else {
            put(shown_as(c), style);
        }
        if (echo_to_printer_) {
            printer_.send(c == '\n' ? "\r\n" : printer_text(to_utf8(c), printer_.setup()));
        }
    }
    screen().cursor = cursor_;
}

void Console::print_line(std::string_view text, Style style) {
    print(text, style);
    print("\n");
}

void Console::work_for(Milliseconds time) {
    pause(time);
    while (const std::optional<Event> event = poll_event()) {
        if (event->is_mouse()) {
            continue;
        }
        // DOS looks only at the oldest waiting key, so one typed ahead hides both of these.
        if (type_ahead_.empty() && event->is_ctrl('p')) {
            echo_to_printer_ = !echo_to_printer_;
        } else if (type_ahead_.empty() && event->is_ctrl('s')) {
            wait_keyboard();
        } else if (type_ahead_.size() < type_ahead_limit) {
            type_ahead_.push_back(*event);
        } else {
            play(Sound::Beep);
        }
    }
}

Event Console::read_key() {
    while (true) {
        const Event event = type_ahead_.empty() ? wait_keyboard() : type_ahead_.front();
        if (!type_ahead_.empty()) {
            type_ahead_.pop_front();
            screen().buttons.clear();
        }
        if (event.is_ctrl('p')) {
            echo_to_printer_ = !echo_to_printer_;
        } else if (!event.is_ctrl('s')) {
            return event;
        }
    }
}

std::string Console::read_line(std::size_t limit) {
    LineEdit line(limit);
    int start = cursor_.y * columns + cursor_.x;
    for (Event event = read_key(); event.key != key::enter; event = read_key()) {
        const std::size_t old_length = line.text().size();
        if (event.key == key::escape) {
            line = LineEdit(limit);
        } else if (!line.apply(event) && event.is_text()) {
            play(Sound::Beep);
        }
        std::u32string shown = line.text();
        shown.resize(std::max(shown.size(), old_length), ' ');
        show_input(shown, start, line.position());
    }
    std::string text = to_utf8(line.text());
    cursor_ = {start % columns, start / columns};
    print_line(text, typed);
    return text;
}

void Console::put(char32_t glyph, Style style) {
    screen().put(cursor_, {glyph, style});
    if (++cursor_.x == columns) {
        new_line();
    }
}

void Console::new_line() {
    cursor_.x = 0;
    if (cursor_.y + 1 < rows) {
        ++cursor_.y;
    } else {
        screen().scroll_up();
    }
}

/// `start` counts cells from the top left, and moves up if a long line scrolls the screen.
void Console::show_input(std::u32string_view text, int& start, std::size_t position) {
    cursor_ = {start % columns, start / columns};
    for (const char32_t c : text) {
        put(shown_as(c), typed);
    }
    start = cursor_.y * columns + cursor_.x - static_cast<int>(text.size());
    const int at = start + static_cast<int>(position);
    screen().cursor = Point{at % columns, at / columns};
}

} // namespace fanfold::dos
