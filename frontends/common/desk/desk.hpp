#pragma once

#include "frontends/common/desk/gamepad.hpp"
#include "frontends/common/desk/key_queue.hpp"
#include "frontends/common/desk/preferences.hpp"
#include "frontends/common/desk/surface.hpp"
#include "frontends/common/display/fonts.hpp"

namespace fanfold::desk {

/// The wait when nothing but an input can matter.
constexpr Milliseconds a_long_time = std::chrono::hours(1);
constexpr Milliseconds frame_time{16};

/// What the user is doing. The modes lie on one another, with the program at the bottom.
class Mode {
public:
    virtual ~Mode() = default;

    /// False leaves the input to the mode below. It may throw Error, which the user is told.
    virtual bool handle(const Input& input) = 0;
    /// In place of the screen of the mode below, unless it is null.
    virtual const Screen* screen() { return nullptr; }
    /// Changes the scene that the modes below have made.
    virtual void dress(Scene& scene) = 0;
    /// Does what is due, with `spare` before the program goes on. Returns how long it can then
    /// wait.
    virtual Milliseconds advance(Milliseconds /*spare*/) { return a_long_time; }
    virtual bool holds_program() const { return false; }
    /// Hears each message for the status line.
    virtual void tell(const std::string& /*message*/) {}

    bool is_over = false;
};

/// The event loop that a person sits at, in a window, a terminal or a page.
class Desk {
public:
    /// Why the program's input ended.
    enum class Ending { None, Launcher, Switched, Closed };

    Desk(Surface& on, display::Fonts& typefaces, Environment platform, Preferences preferences);

    template <typename Kind, typename... Args>
    Kind& push(Args&&... args) {
        modes_.push_back(std::make_unique<Kind>(*this, std::forward<Args>(args)...));
        redraw();
        return static_cast<Kind&>(*modes_.back());
    }

    /// Null if there is none.
    template <typename Kind>
    Kind* find() const {
        for (const std::unique_ptr<Mode>& mode : modes_) {
            if (auto* found = dynamic_cast<Kind*>(mode.get());
                found != nullptr && !found->is_over) {
                return found;
            }
        }
        return nullptr;
    }

    template <typename Kind>
    void close() {
        if (Kind* mode = find<Kind>()) {
            mode->is_over = needs_drawing_ = true;
        }
    }

    /// Before what the modes point to goes.
    void clear() { modes_.clear(); }
    /// For a new program, unless the surface has closed.
    void reopen_input() { ending_ = ending_ == Ending::Closed ? ending_ : Ending::None; }

    /// Draws what has changed, then handles one input or returns by `until`. While a mode holds the
    /// program, it goes on.
    void pump_events(Clock::time_point until);
    /// Offers it to each mode from the top, until one takes it.
    void handle(const Input& input);
    void redraw() { needs_drawing_ = true; }

    Ending ending() const { return ending_; }
    void end(Ending reason) { ending_ = std::max(ending_, reason); }

    /// For the status line alone.
    void say(std::string_view message);
    /// Clears the status line, if it has some of this.
    void unsay(std::string_view message) {
        status_ = message.find(status_) == message.npos ? status_ : "";
    }
    /// For the log too.
    void notify(std::string_view message);
    std::span<const std::string> messages() const { return messages_; }
    /// With the home folder as `~`.
    std::string with_tilde(std::string text) const;

    const Preferences& preferences() const { return preferences_; }
    void change(Preferences preferences, const std::string& message);

    Surface& surface;
    display::Fonts& fonts;
    Environment environment;
    /// These two outlast a program: its last screen, and keys typed ahead in the launcher.
    Screen screen;
    KeyQueue keys;
    /// Whether the surface went without being asked to.
    bool was_lost = false;

private:
    void pump_once(Clock::time_point until);
    void take(const Input& input);
    void present();

    Preferences preferences_;
    Gamepad gamepad_;
    /// The one that had the keys when the desk was last drawn.
    Model machine_;
    std::vector<std::unique_ptr<Mode>> modes_;
    Ending ending_ = Ending::None;
    std::string status_;
    std::vector<std::string> messages_;
    bool needs_drawing_ = true;
    Clock::time_point drawn_at_;
};

} // namespace fanfold::desk
