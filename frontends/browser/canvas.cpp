#include "frontends/browser/canvas.hpp"

#include "engine/base/unicode.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace fanfold::browser {
namespace {

/// Then the cursor stays lit, since a browser puts the whole canvas up again for each blink.
constexpr std::chrono::seconds time_blinking{5};

/// As page/touch_keys.js has its keyboards.
std::string zx81_keyboard(const KeyboardPicture& picture) {
    nlohmann::json rows = nlohmann::json::array();
    for (const std::vector<KeyCap>& caps : picture) {
        nlohmann::json row = nlohmann::json::array();
        for (const KeyCap& cap : caps) {
            // Alt is the ZX81's SHIFT.
            const std::string name = cap.key == 0            ? "Alt"
                                     : cap.key == key::enter ? "Enter"
                                                             : to_utf8(cap.key);
            row.push_back({{"name", name},
                           {"label", cap.key == 0 ? cap.shifted : cap.plain},
                           {"shifted", cap.key == 0 ? "" : cap.shifted},
                           {"above", cap.above},
                           {"below", cap.below}});
        }
        rows.push_back(row);
    }
    return rows.dump();
}

} // namespace

Canvas::Canvas(display::Fonts& fonts, sound::Mixer& mixer) : compositor_(fonts), mixer_(mixer) {}

void Canvas::present(const desk::Scene& scene) {
    PageRoom room{};
    page_frame_size(&room);
    desk::Scene shown = scene;
    if (room.has_touch_keys != 0) {
        shown.keyboard = nullptr;
    }
    // The page shows it, in letters that can be read.
    if (room.is_small != 0) {
        shown.message.clear();
    }
    cursor_lit_ = scene.screen.cursor ? std::optional(is_cursor_lit()) : std::nullopt;
    for (const Rect& part : compositor_.draw(shown, {room.frame, room.density, room.is_small != 0},
                                             cursor_lit_.value_or(false))) {
        page_paint(compositor_.frame().values().data(), room.frame.width, &part);
    }
    tell_if_new("title", scene.title.empty() ? "Fanfold" : scene.title + " - Fanfold");
    if (const auto keyboard = scene.machine.keyboard;
        keyboard != nullptr && std::exchange(keyboard_, keyboard) != keyboard) {
        tell_page("zx81 keys", zx81_keyboard(keyboard()));
    }
    tell_if_new("machine", std::string(scene.machine.touch_keys));
    tell_if_new("finger", scene.screen.uses_mouse && !scene.paper_has_keys ? "mouse" : "");
    tell_if_new("pointer", compositor_.shows_pointer() ? "own" : "browser's");
    tell_if_new("drives", describe_drives());
    tell_if_new("status", printable(scene.message));
    const std::shared_ptr<const Screen>& original = scene.screen.original;
    tell_if_new("screen",
                scene.pair != nullptr
                    ? printable(scene.pair->verdict + '\n' + scene.pair->detail)
                    : scene.screen.text() + (original ? "The listing:\n" + original->text() : ""));
}

std::optional<desk::Input> Canvas::next_input(Milliseconds time) {
    if (inputs_.empty()) {
        const Milliseconds until_blink =
            frame::blink_time -
            std::chrono::floor<Milliseconds>(now().time_since_epoch()) % frame::blink_time;
        PageInput input{};
        const std::size_t size = page_next_input(
            static_cast<int>(
                (cursor_lit_ && is_blinking() ? std::min(time, until_blink) : time).count()),
            &input);
        take(input, reply_of(size));
    }
    if (inputs_.empty()) {
        return cursor_lit_ == !is_cursor_lit() ? std::optional<desk::Input>(desk::Redraw{})
                                               : std::nullopt;
    }
    desk::Input input = std::move(inputs_.front());
    inputs_.pop_front();
    return input;
}

void Canvas::play(Sound sound) {
    mixer_.play(sound);
    tell_page("sound");
}

void Canvas::play_tones(std::span<const Tone> voices, std::chrono::microseconds time) {
    mixer_.play_tones(voices, time);
    tell_page("sound");
}

void Canvas::play_signal(const Signal& signal, std::chrono::nanoseconds from) {
    mixer_.play_signal(sound::SignalPlayer(signal, from));
    tell_page("sound");
}

std::string Canvas::clipboard() {
    tell_page("paste");
    return "";
}

bool Canvas::prefers_reduced_motion() const {
    PageRoom room{};
    page_frame_size(&room);
    return room.prefers_reduced_motion != 0;
}

bool Canvas::is_blinking() const {
    return now() - used_at_ < time_blinking && !prefers_reduced_motion();
}

bool Canvas::is_cursor_lit() const {
    return !is_blinking() || now().time_since_epoch() / frame::blink_time % 2 == 0;
}

void Canvas::tell_if_new(const std::string& subject, std::string text) {
    if (std::string& told = told_[subject]; told != text) {
        told = std::move(text);
        tell_page(subject, told);
    }
}

void Canvas::take(const PageInput& input, std::string text) {
    const auto has = [&input](int bit) { return (input.flags & bit) != 0; };
    switch (input.kind) {
    case InputKind::Key:
        used_at_ = now();
        inputs_.emplace_back(Event{.key = input.key,
                                   .ctrl = has(flag::ctrl),
                                   .alt = has(flag::alt),
                                   .shift = has(flag::shift),
                                   .held = has(flag::held),
                                   .pressed = has(flag::pressed),
                                   .released = has(flag::released)});
        break;
    case InputKind::Mouse:
        if (std::optional<desk::Input> aimed = compositor_.aimed(input.key, input.pixel)) {
            inputs_.push_back(std::move(*aimed));
        }
        move_pointer(input.pixel);
        break;
    case InputKind::PointerLeft: move_pointer(std::nullopt); break;
    case InputKind::Pad:
        inputs_.emplace_back(desk::PadState{static_cast<unsigned>(input.flags)});
        break;
    case InputKind::Paste: inputs_.emplace_back(desk::Paste{std::move(text)}); break;
    case InputKind::Drop: inputs_.emplace_back(desk::Drop{std::move(text)}); break;
    case InputKind::Close: inputs_.emplace_back(desk::Close{}); break;
    case InputKind::Request: take_request(text); [[fallthrough]];
    case InputKind::Redraw: inputs_.emplace_back(desk::Redraw{}); break;
    case InputKind::None: break;
    }
}

void Canvas::move_pointer(std::optional<Point> pixel) {
    if (compositor_.move_pointer(pixel)) {
        inputs_.emplace_back(desk::Redraw{});
    }
}

} // namespace fanfold::browser
