#pragma once

#include "frontends/browser/page.hpp"
#include "frontends/common/desk/surface.hpp"
#include "frontends/common/frame/compositor.hpp"
#include "frontends/common/sound/mixer.hpp"

#include <deque>
#include <map>

namespace fanfold::browser {

/// The page, as a surface under the desk.
class Canvas : public desk::Surface {
public:
    Canvas(display::Fonts& fonts, sound::Mixer& mixer);

    desk::Clock::time_point now() const override { return desk::Clock::now(); }
    void present(const desk::Scene& scene) override;
    std::optional<desk::Input> next_input(Milliseconds time) override;

    void play(Sound sound) override;
    void play_tones(std::span<const Tone> voices, std::chrono::microseconds time) override;
    void set_volume(int volume) override { mixer_.set_volume(volume); }
    bool plays_signals() const override { return true; }
    void play_signal(const Signal& signal, std::chrono::nanoseconds from) override;
    void stop_signal() override { mixer_.stop_signal(); }

    bool prefers_reduced_motion() const override;

    void log(std::string_view message) override { tell_page("log", message); }
    void set_clipboard(std::string_view text) override { tell_page("copy", text); }
    /// The text comes later, as a paste.
    std::string clipboard() override;
    void toggle_full_screen() override { tell_page("full screen"); }

    /// Given what the page's own buttons ask for.
    std::function<void(const std::string&)> take_request;
    /// What the page is to remember over a reload.
    std::function<std::string()> describe_drives;

private:
    bool is_blinking() const;
    bool is_cursor_lit() const;
    void tell_if_new(const std::string& subject, std::string text);
    void take(const PageInput& input, std::string text);
    void move_pointer(std::optional<Point> pixel);

    frame::Compositor compositor_;
    sound::Mixer& mixer_;
    decltype(Model::keyboard) keyboard_ = nullptr;
    std::deque<desk::Input> inputs_;
    std::optional<bool> cursor_lit_;
    desk::Clock::time_point used_at_ = desk::Clock::now();
    std::map<std::string, std::string> told_;
};

} // namespace fanfold::browser
