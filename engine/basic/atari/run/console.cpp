#include "engine/basic/atari/run/console.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/devices/buttons.hpp"
#include "engine/machines/atari/charset.hpp"

#include <fmt/core.h>

#include <utility>

namespace fanfold::atari {
namespace {

constexpr Milliseconds time_per_buzz{600};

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

Console::Console(Host& host) : Machine(host, graphics_0) {
    draw_picture(memory_, screen());
}

void Console::print(std::string_view text, Style style) {
    for (const char32_t c : to_utf32(text)) {
        if (c == '\n') {
            editor_.put(code::end_of_line);
            continue;
        }
        for (const char32_t glyph :
             to_utf32(atascii_of_glyph(c) ? to_utf8(c) : ascii_stand_in(c))) {
            editor_.put(code::escape);
            editor_.put(atascii_of_glyph(glyph).value_or('?') |
                        (style.inverse ? code::inverse : 0));
        }
    }
    draw_picture(memory_, screen());
}

void Console::print_line(std::string_view text) {
    print(std::string(text) + '\n');
}

std::string Console::input() {
    print("?");
    editor_.begin_reply();
    for (Event event = read_key(); event.key != key::enter; event = read_key()) {
        type(event);
        draw_picture(memory_, screen());
    }
    escaped_ = false;
    std::string reply;
    for (const Byte atascii : editor_.end_reply()) {
        reply += to_utf8(glyph_of(atascii));
    }
    draw_picture(memory_, screen());
    return std::string(trim_right(reply));
}

void Console::report_error(int number, int line) {
    print(fmt::format("\nERROR-   {} AT LINE {}\n", number, line));
}

void Console::cue_cassette(int buzzes) {
    for (; buzzes > 0; --buzzes) {
        play(Sound::Beep);
        pause(time_per_buzz);
    }
    offer_anywhere(screen(), key::enter);
    if (const Event event = read_key(); event.is_text() && event.key != ' ') {
        waiting_key_ = event;
    }
}

Event Console::read_key() {
    if (waiting_key_) {
        return *std::exchange(waiting_key_, std::nullopt);
    }
    const Event event = wait_keyboard();
    if (event.key == key::end) {
        throw Break();
    }
    play(Sound::KeyClick);
    return event;
}

void Console::type(Event event) {
    if (const auto symbol = symbol_of(event.key); std::exchange(escaped_, false) && symbol) {
        event = {*symbol};
    } else if (event.key == key::escape) {
        escaped_ = true;
        return;
    }
    bool is_symbol = false;
    for (keyboard_.press(event); keyboard_.has_key();) {
        if (const std::optional<Byte> typed = keyboard_.read()) {
            editor_.type(is_symbol ? *typed ^ memory_[at::inverse_lock] : *typed);
            is_symbol = *typed == code::escape;
        }
    }
    if (editor_.take_buzz()) {
        play(Sound::Beep);
    }
}

} // namespace fanfold::atari
