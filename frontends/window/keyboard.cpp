#include "frontends/window/keyboard.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "frontends/common/desk/host_keys.hpp"

#include <array>
#include <utility>

namespace fanfold::window {
namespace {

struct NamedKey {
    SDL_Keycode code;
    SDL_Keycode on_keypad;
    char32_t key;
};

constexpr auto named_keys = std::to_array<NamedKey>({
    {SDLK_RETURN, SDLK_KP_ENTER, key::enter},
    {SDLK_BACKSPACE, SDLK_KP_BACKSPACE, key::backspace},
    {SDLK_TAB, SDLK_KP_TAB, key::tab},
    {SDLK_ESCAPE, SDLK_KP_CLEAR, key::escape},
    {SDLK_DELETE, SDLK_KP_PERIOD, key::del},
    {SDLK_INSERT, SDLK_KP_0, key::insert},
    {SDLK_UP, SDLK_KP_8, key::up},
    {SDLK_DOWN, SDLK_KP_2, key::down},
    {SDLK_LEFT, SDLK_KP_4, key::left},
    {SDLK_RIGHT, SDLK_KP_6, key::right},
    {SDLK_HOME, SDLK_KP_7, key::home},
    {SDLK_END, SDLK_KP_1, key::end},
    {SDLK_PAGEUP, SDLK_KP_9, key::page_up},
    {SDLK_PAGEDOWN, SDLK_KP_3, key::page_down},
});

/// 0 if it has no name.
char32_t named_key(SDL_Keycode code, bool made_text) {
    if (code >= SDLK_F1 && code <= SDLK_F12) {
        return key::function(code - SDLK_F1 + 1);
    }
    for (const NamedKey& named : named_keys) {
        if (code == named.code || (code == named.on_keypad && !made_text)) {
            return named.key;
        }
    }
    return 0;
}

} // namespace

std::optional<Event> event_of_key(const SDL_KeyboardEvent& pressed, std::string_view text) {
    const SDL_Keysym& symbol = pressed.keysym;
    Event event{.key = named_key(symbol.sym, !text.empty()),
                .ctrl = (symbol.mod & KMOD_CTRL) != 0,
                .alt = (symbol.mod & (KMOD_ALT | KMOD_RGUI)) != 0,
                .held = pressed.repeat != 0};
    if (event.key != 0) {
        event.shift = (symbol.mod & KMOD_SHIFT) != 0;
        return event;
    }
    // Ctrl-V, or a Mac's Command-V. AltGr may come as Ctrl and Alt.
    if ((symbol.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && (symbol.mod & KMOD_ALT) == 0 &&
        (symbol.sym == SDLK_v || (symbol.sym > '~' && symbol.scancode == SDL_SCANCODE_V))) {
        return Event{.key = desk::host_key::paste, .held = event.held};
    }
    const auto own_character = static_cast<char32_t>(symbol.sym);
    // SDL gives a French keyboard's top row its digits, which are not what that types.
    constexpr std::string_view french_row = "&é\"'(-è_çà§!";
    const bool is_plain_french = (symbol.mod & KMOD_LALT) != 0 && !event.ctrl &&
                                 is_digit(own_character) && french_row.find(text) != text.npos;
    const bool made_by_alt_gr =
        !text.empty() && !is_plain_french && !equal_ignoring_case(text, to_utf8(own_character));
    if ((!event.ctrl && !event.alt) || made_by_alt_gr) {
        return std::nullopt;
    }
    if (symbol.scancode >= SDL_SCANCODE_1 && symbol.scancode <= SDL_SCANCODE_0) {
        // A French or Czech keyboard has other characters there, and its digits only with Shift.
        event.key = '0' + (symbol.scancode - SDL_SCANCODE_1 + 1) % 10;
    } else if (own_character >= ' ' && own_character <= '~') {
        event.key = own_character;
    } else if (symbol.scancode >= SDL_SCANCODE_A && symbol.scancode <= SDL_SCANCODE_Z) {
        // A Greek or Cyrillic keyboard has its shortcuts where a US one does.
        event.key = 'a' + (symbol.scancode - SDL_SCANCODE_A);
    }
    return event.key != 0 ? std::optional(event) : std::nullopt;
}

std::vector<Event> Keyboard::take(const SDL_Event& report) {
    if (report.type == SDL_KEYDOWN) {
        return take_key(report.key);
    }
    std::vector<Event> events;
    if (report.type == SDL_TEXTINPUT) {
        for (const char32_t c : to_utf32(report.text.text)) {
            events.push_back(
                noted({.key = c, .held = repeating_}, std::exchange(making_text_, {})));
        }
    } else if (auto down = keys_down_.extract(report.key.keysym.scancode)) {
        events.emplace_back(down.mapped()).released = true;
    }
    return events;
}

std::vector<Event> Keyboard::take_key(const SDL_KeyboardEvent& pressed) {
    repeating_ = pressed.repeat != 0;
    // Any text that this key made is next in the queue.
    SDL_Event next{};
    SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT);
    const bool made_text = next.type == SDL_TEXTINPUT;
    const std::optional<Event> event = event_of_key(pressed, made_text ? next.text.text : "");
    if (!event) {
        making_text_ = made_text ? pressed.keysym.scancode : making_text_;
        return {};
    }
    if (made_text && event->key < key::enter) {
        SDL_PeepEvents(&next, 1, SDL_GETEVENT, SDL_TEXTINPUT, SDL_TEXTINPUT);
    }
    return {noted(*event, pressed.keysym.scancode)};
}

/// Text from an input method has no key, and so is only tapped.
Event Keyboard::noted(Event event, std::optional<SDL_Scancode> code) {
    if (code && !event.held) {
        keys_down_[*code] = event;
        event.pressed = true;
    }
    return event;
}

} // namespace fanfold::window
