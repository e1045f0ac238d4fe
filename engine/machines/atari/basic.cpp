#include "engine/machines/atari/basic.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/machines/atari/charset.hpp"

#include <fmt/core.h>

#include <utility>

namespace fanfold::atari {
namespace {

constexpr Milliseconds time_per_buzz{600};
constexpr std::size_t first_graphic = 64;

bool has_glyph(char32_t c) {
    return std::ranges::find(glyphs_in_rom_order(), c) != glyphs_in_rom_order().end();
}

/// After ESC, an editing key shows its symbol and does nothing.
std::optional<char32_t> symbol_of(char32_t editing_key) {
    switch (editing_key) {
    case key::escape: return U'␛';
    case key::up: return U'↑';
    case key::down: return U'↓';
    case key::left: return U'←';
    case key::right: return U'→';
    case key::home: return U'↰';
    case key::backspace: return U'◀';
    case key::tab: return U'▶';
    default: return std::nullopt;
    }
}

} // namespace

Basic::Basic(Host& host) : Machine(host, graphics_0) {
    editor_.draw(screen());
}

void Basic::print(std::string_view text, Style style) {
    for (const char32_t c : to_utf32(text)) {
        if (c == '\n') {
            editor_.new_line();
            continue;
        }
        for (const char32_t glyph : to_utf32(has_glyph(c) ? to_utf8(c) : ascii_stand_in(c))) {
            editor_.put({glyph, style});
        }
    }
    editor_.draw(screen());
}

void Basic::print_line(std::string_view text) {
    print(std::string(text) + '\n');
}

std::string Basic::input() {
    print("?");
    editor_.begin_reply();
    for (Event event = read_key(); event.key != key::enter; event = read_key()) {
        type(event);
        editor_.draw(screen());
    }
    escaped_ = false;
    const std::u32string reply = editor_.end_reply();
    editor_.draw(screen());
    return to_utf8(reply);
}

void Basic::report_error(int number, int line) {
    print(fmt::format("\nERROR-   {} AT LINE {}\n", number, line));
}

void Basic::cue_cassette(int buzzes) {
    for (; buzzes > 0; --buzzes) {
        play(Sound::Beep);
        pause(time_per_buzz);
    }
    if (const Event event = read_key(); event.is_text() && event.key != ' ') {
        waiting_key_ = event;
    }
}

Event Basic::read_key() {
    if (waiting_key_) {
        return *std::exchange(waiting_key_, std::nullopt);
    }
    const Event event = wait_keyboard();
    play(Sound::KeyClick);
    return event;
}

void Basic::type(const Event& event) {
    if (const auto symbol = symbol_of(event.key); std::exchange(escaped_, false) && symbol) {
        type_glyph(*symbol);
    } else if (event.ctrl && is_capital(ascii_upper(event.key))) {
        type_glyph(glyphs_in_rom_order()[first_graphic + ascii_upper(event.key) - '@']);
    } else if (!edit(event) && event.is_text()) {
        const std::string text =
            has_glyph(event.key) ? to_utf8(event.key) : ascii_stand_in(event.key);
        for (const char32_t glyph : to_utf32(capitals_lock_ ? ascii_upper(text) : text)) {
            type_glyph(glyph);
        }
    }
}

/// False if the key is not an editing or mode key.
bool Basic::edit(const Event& event) {
    switch (event.key) {
    case caps_key: capitals_lock_ = !capitals_lock_; break;
    case inverse_key: typing_style_ = typing_style_.inverted(); break;
    case key::escape: escaped_ = true; break;
    case key::up: editor_.move({0, -1}); break;
    case key::down: editor_.move({0, 1}); break;
    case key::left: editor_.move({-1, 0}); break;
    case key::right: editor_.move({1, 0}); break;
    case key::tab: editor_.tab(); break;
    case key::backspace: editor_.backspace(); break;
    case key::insert: event.shift ? editor_.insert_line() : editor_.insert_character(); break;
    case key::del: event.shift ? editor_.delete_line() : editor_.delete_character(); break;
    case key::home:
        if (event.shift) {
            editor_.clear();
        }
        break;
    default: return false;
    }
    return true;
}

void Basic::type_glyph(char32_t glyph) {
    if (has_glyph(glyph)) {
        editor_.put({glyph, typing_style_});
        if (editor_.at_warning_column()) {
            play(Sound::Beep);
        }
    }
}

} // namespace fanfold::atari
