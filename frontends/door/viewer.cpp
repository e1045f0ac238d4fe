#include "frontends/door/viewer.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <fmt/format.h>

namespace fanfold::door {
namespace {

/// An update longer than this may be beaten by clearing the screen and starting again.
constexpr std::size_t long_update = 400;

} // namespace

Abilities abilities_of(std::string_view terminal_type) {
    const auto is_like = [&](std::initializer_list<std::string_view> names) {
        return std::ranges::any_of(names,
                                   [&](auto name) { return terminal_type.starts_with(name); });
    };
    if (is_like(
            {"xterm", "screen", "tmux", "linux", "rxvt", "putty", "alacritty", "foot", "vte"})) {
        return {ansi::Charset::Utf8};
    }
    if (is_like({"dumb", "tty"})) {
        return {ansi::Charset::Ascii, false};
    }
    return {is_like({"vt"}) ? ansi::Charset::Ascii : ansi::Charset::Ibm437};
}

Viewer::Viewer(Abilities abilities)
    : abilities_(abilities), painter_({.charset = abilities.charset}) {}

Bytes Viewer::update(const Screen& screen) {
    if (shown_ == screen) {
        return "";
    }
    shown_ = screen;
    return has_ansi() ? painted(screen) : printed(screen);
}

void Viewer::forget() {
    painter_.forget();
    shown_.reset();
}

Bytes Viewer::farewell(std::string_view message) const {
    return fmt::format("{}\r\n{}{}", has_ansi() ? "\x1b[0m\x1b[24;1H\x1b[?25h" : "", message,
                       message.empty() ? "" : "\r\n");
}

Bytes Viewer::painted(const Screen& screen) {
    const ansi::Picture picture = ansi::picture_of(screen);
    Bytes changes = painter_.paint(picture);
    if (changes.size() > long_update) {
        ansi::Painter fresh({.charset = abilities_.charset});
        if (Bytes whole = fresh.paint(picture); whole.size() < changes.size()) {
            painter_ = std::move(fresh);
            return whole;
        }
    }
    return changes;
}

Bytes Viewer::printed(const Screen& screen) const {
    Bytes bytes = "\r\n";
    for (const char32_t c : to_utf32(trim_right(screen.text()))) {
        bytes += c == '\n' ? "\r\n" : ansi::glyph_bytes(c, abilities_.charset);
    }
    return bytes;
}

} // namespace fanfold::door
