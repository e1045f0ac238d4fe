#include "frontends/window/window.hpp"

#include "engine/base/error.hpp"
#include "frontends/common/desk/host_keys.hpp"
#include "frontends/common/frame/compositor.hpp"
#include "frontends/system/command/process.hpp"
#include "frontends/system/files/console.hpp"
#include "frontends/window/controllers.hpp"
#include "frontends/window/keyboard.hpp"
#include "frontends/window/speaker.hpp"

#include <SDL.h>

#include <algorithm>
#include <deque>
#include <utility>

namespace fanfold::window {
namespace {

/// Signals and the speaker are looked at this often too.
constexpr int blink_time = frame::blink_time.count();
constexpr Size default_size{1280, 800};
constexpr Size min_size{320, 240};

using SdlText = std::unique_ptr<char, void (*)(void*)>;

bool is_cursor_lit() {
    return SDL_GetTicks64() / blink_time % 2 == 0;
}

/// The usual size, or a multiple on a very fine display, but short of the desktop's edges.
Size opening_size() {
    constexpr int height_for_each_multiple = 1000;
    SDL_Rect desktop{0, 0, default_size.width, default_size.height};
    SDL_GetDisplayUsableBounds(0, &desktop);
    const int scale = std::max(1, desktop.h / height_for_each_multiple);
    return {std::min(default_size.width * scale, desktop.w * 19 / 20),
            std::min(default_size.height * scale, desktop.h * 9 / 10)};
}

struct DisplayLost {};

/// Xlib ends the process on any error, and SDL can cause one by writing to a window that has just
/// gone: its own at the end, or that of a program which asked for the clipboard. It does the same
/// when the server goes, if its handler for that returns, so ours throws.
void survive_x11_errors() {
    void* xlib = SDL_LoadObject("libX11.so.6");
    const auto set_handler = [xlib]<typename Handler>(const char* setter, Handler* handler) {
        if (void* set = xlib != nullptr ? SDL_LoadFunction(xlib, setter) : nullptr) {
            reinterpret_cast<Handler* (*)(Handler*)>(set)(handler);
        }
    };
    set_handler(
        "XSetErrorHandler", +[](void*, void*) { return 0; });
    set_handler(
        "XSetIOErrorHandler", +[](void*) -> int { throw DisplayLost{}; });
}

class Window : public desk::Surface {
public:
    Window(SDL_Window* window, display::Fonts& fonts, const StopSignals& signals)
        : window_(window), compositor_(fonts), signals_(signals) {}

    ~Window() override {
        speaker_.reset();
        controllers_.reset();
        while_connected([this] {
            SDL_DestroyWindow(window_);
            SDL_Quit();
        });
    }

    desk::Clock::time_point now() const override { return desk::Clock::now(); }

    void present(const desk::Scene& scene) override {
        while_connected([&] { draw(scene); });
    }

    std::optional<desk::Input> next_input(Milliseconds time) override {
        std::optional<desk::Input> input;
        while_connected([&] { input = listen(time); });
        return lost_ ? desk::Close{.lost = true} : input;
    }

    void play(Sound sound) override { speaker_->play(sound); }
    void play_tones(std::span<const Tone> voices, std::chrono::microseconds time) override {
        speaker_->play_tones(voices, time);
    }
    void set_volume(int volume) override { speaker_->set_volume(volume); }
    bool plays_signals() const override { return true; }
    void play_signal(const Signal& signal, std::chrono::nanoseconds from) override {
        speaker_->play_signal(signal, from);
    }
    void stop_signal() override { speaker_->stop_signal(); }
    void log(std::string_view message) override { tell(message); }
    void set_clipboard(std::string_view text) override {
        while_connected([&] { SDL_SetClipboardText(std::string(text).c_str()); });
    }

    std::string clipboard() override {
        SdlText text(nullptr, SDL_free);
        while_connected([&] { text.reset(SDL_GetClipboardText()); });
        if (!text || *text == 0) {
            throw Error("There is no text to paste");
        }
        return text.get();
    }

    void toggle_full_screen() override {
        while_connected([this] {
            const bool is_full = (SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN) != 0;
            SDL_SetWindowFullscreen(window_, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
        });
    }

private:
    /// Once the display has gone, SDL's video is never touched again, even to close it.
    void while_connected(const std::function<void()>& work) {
        try {
            if (!lost_) {
                work();
            }
        } catch (const DisplayLost&) {
            lost_ = true;
            tell("The connection to the display was lost.");
        }
    }

    void draw(const desk::Scene& scene) {
        if (const std::string title = scene.title.empty() ? "Fanfold" : scene.title + " - Fanfold";
            title != SDL_GetWindowTitle(window_)) {
            SDL_SetWindowTitle(window_, title.c_str());
        }
        SDL_Surface* surface = SDL_GetWindowSurface(window_);
        if (surface == nullptr) {
            return;
        }
        cursor_lit_ = scene.screen.cursor ? std::optional(is_cursor_lit()) : std::nullopt;
        std::vector<Rect> changed =
            compositor_.draw(scene, {{surface->w, surface->h}}, is_cursor_lit());
        if (std::exchange(exposed_, false)) {
            changed = {{0, 0, surface->w, surface->h}};
        }
        std::vector<SDL_Rect> parts;
        for (const Rect part : changed) {
            auto* target = static_cast<char*>(surface->pixels) + part.y * surface->pitch +
                           part.x * surface->format->BytesPerPixel;
            SDL_ConvertPixels(part.width, part.height, SDL_PIXELFORMAT_RGB888,
                              &compositor_.frame()[part.origin()],
                              surface->w * static_cast<int>(sizeof(Rgb)), surface->format->format,
                              target, surface->pitch);
            parts.push_back({part.x, part.y, part.width, part.height});
        }
        SDL_UpdateWindowSurfaceRects(window_, parts.data(), static_cast<int>(parts.size()));
        SDL_ShowCursor(compositor_.shows_pointer() ? SDL_DISABLE : SDL_ENABLE);
    }

    std::optional<desk::Input> listen(Milliseconds time) {
        speaker_->close_if_idle();
        const auto until_blink = static_cast<int>(blink_time - SDL_GetTicks64() % blink_time);
        int timeout = static_cast<int>(std::min<std::int64_t>(time.count(), until_blink));
        timeout = read_controllers(timeout);
        for (SDL_Event event; inputs_.empty() && SDL_WaitEventTimeout(&event, timeout) != 0;
             timeout = 0) {
            take(event);
        }
        if (!inputs_.empty()) {
            desk::Input input = std::move(inputs_.front());
            inputs_.pop_front();
            return input;
        }
        if (signals_.came()) {
            return desk::Close{};
        }
        return cursor_lit_ == !is_cursor_lit() ? std::optional<desk::Input>(desk::Redraw{})
                                               : std::nullopt;
    }

    /// Returns how much of `timeout` may pass before they are read again. Looking for them is slow,
    /// so it waits until the first picture is up and nothing else is due.
    int read_controllers(int timeout) {
        constexpr int time_between_reads = 16;
        if (!controllers_ && !exposed_ &&
            (timeout > time_between_reads || SDL_GetTicks64() > 1000)) {
            controllers_.emplace();
        }
        if (controllers_ && SDL_GetTicks64() >= read_at_) {
            read_at_ = SDL_GetTicks64() +
                       (controllers_->is_any_attached() ? time_between_reads / 2 : blink_time);
            if (const std::optional<desk::PadState> state = controllers_->read()) {
                inputs_.emplace_back(*state);
            }
        }
        return controllers_ && controllers_->is_any_attached()
                   ? std::min(timeout, time_between_reads)
                   : timeout;
    }

    /// X11 and Wayland paste what is selected. Elsewhere it is the clipboard.
    void paste_selection() {
        if (const SdlText text(SDL_GetPrimarySelectionText(), SDL_free); text && *text != 0) {
            inputs_.emplace_back(desk::Paste{text.get()});
        } else {
            inputs_.emplace_back(Event{desk::host_key::paste});
        }
    }

    void take(const SDL_Event& event) {
        switch (event.type) {
        case SDL_QUIT: inputs_.emplace_back(desk::Close{.can_be_refused = true}); break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_EXPOSED ||
                event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED) {
                exposed_ = true;
                inputs_.emplace_back(desk::Redraw{});
            } else if (event.window.event == SDL_WINDOWEVENT_LEAVE) {
                move_pointer(std::nullopt);
            }
            break;
        case SDL_KEYDOWN:
        case SDL_KEYUP:
        case SDL_TEXTINPUT:
            std::ranges::copy(keyboard_.take(event), std::back_inserter(inputs_));
            break;
        case SDL_MOUSEMOTION: take_mouse(key::mouse_move, {event.motion.x, event.motion.y}); break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: take_button(event.button); break;
        case SDL_MOUSEWHEEL: take_wheel(event.wheel); break;
        case SDL_DROPFILE:
            inputs_.emplace_back(desk::Drop{SdlText(event.drop.file, SDL_free).get()});
            break;
        case SDL_DROPTEXT:
            inputs_.emplace_back(desk::Paste{SdlText(event.drop.file, SDL_free).get()});
            break;
        default: break;
        }
    }

    void take_button(const SDL_MouseButtonEvent& button) {
        if (button.button == SDL_BUTTON_LEFT || button.button == SDL_BUTTON_RIGHT) {
            const char32_t press =
                button.button == SDL_BUTTON_LEFT ? key::left_press : key::right_press;
            take_mouse(press + (button.state == SDL_RELEASED ? 1 : 0), {button.x, button.y});
        } else if (button.button == SDL_BUTTON_MIDDLE && button.state == SDL_PRESSED) {
            paste_selection();
        }
    }

    void take_wheel(const SDL_MouseWheelEvent& wheel) {
        if (wheel.y != 0) {
            take_mouse(wheel.y > 0 ? key::wheel_up : key::wheel_down, pointer_);
        } else if (wheel.x != 0) {
            take_mouse(wheel.x < 0 ? key::wheel_left : key::wheel_right, pointer_);
        }
    }

    /// On a high-DPI display the pointer moves in larger units than pixels.
    void take_mouse(char32_t action, Point at) {
        pointer_ = at;
        Size units{1, 1};
        SDL_GetWindowSize(window_, &units.width, &units.height);
        const Size pixels = compositor_.frame().size();
        const Point pixel{at.x * pixels.width / units.width, at.y * pixels.height / units.height};
        if (auto input = compositor_.aimed(action, pixel)) {
            inputs_.push_back(std::move(*input));
        }
        // A fast mouse reports more places than are worth drawing.
        if (SDL_HasEvent(SDL_MOUSEMOTION) == SDL_FALSE) {
            move_pointer(pixel);
        }
    }

    void move_pointer(std::optional<Point> pixel) {
        if (compositor_.move_pointer(pixel)) {
            inputs_.emplace_back(desk::Redraw{});
        }
    }

    SDL_Window* window_;
    frame::Compositor compositor_;
    const StopSignals& signals_;
    std::optional<Speaker> speaker_{std::in_place};
    std::optional<Controllers> controllers_;
    Uint64 read_at_ = 0;
    std::deque<desk::Input> inputs_;
    std::optional<bool> cursor_lit_;
    Keyboard keyboard_;
    Point pointer_;
    bool exposed_ = true;
    bool lost_ = false;
};

} // namespace

std::unique_ptr<desk::Surface> open(display::Fonts& fonts, const StopSignals& signals) {
    // Looking for a display that is not there is slow, and noisy on standard error.
    if (!has_desktop() && environment("SDL_VIDEODRIVER").empty()) {
        return nullptr;
    }
    survive_x11_errors();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    const std::string_view driver =
        SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_GetCurrentVideoDriver() : "dummy";
    SDL_Window* window = nullptr;
    if (driver != "offscreen" && driver != "dummy" && driver != "evdev") {
        // X11 takes our pixels as they are; OpenGL would cost start-up time and memory.
        if (driver == "x11") {
            SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        }
        const Size size = opening_size();
        window =
            SDL_CreateWindow("Fanfold", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                             size.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    }
    if (window == nullptr) {
        SDL_Quit();
        return nullptr;
    }
    close_own_console();
    SDL_SetWindowMinimumSize(window, min_size.width, min_size.height);
    return std::make_unique<Window>(window, fonts, signals);
}

} // namespace fanfold::window
