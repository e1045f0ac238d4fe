#pragma once

#include "engine/machines/models.hpp"
#include "frontends/common/desk/key_queue.hpp"
#include "frontends/common/desk/modem_line.hpp"
#include "frontends/common/desk/preferences.hpp"
#include "frontends/common/desk/surface.hpp"
#include "frontends/common/desk/transfer.hpp"
#include "frontends/common/display/fonts.hpp"
#include "frontends/common/run/spooler.hpp"

#include <functional>

namespace fanfold::desk {

/// The Host that a person sits at, on a window or a terminal. Around the program's screen it
/// adds the paper, the status line and the host keys.
class Desk : public Host {
public:
    /// What is on the desk. It must be cleared before anything that it points to goes.
    struct Job {
        std::string title;
        Model machine;
        bool is_launcher = false;
        bool is_recorded = false;
        /// Otherwise a moving mouse would hold up whatever is being animated.
        bool follows_pointer = false;
        Printer* printer = nullptr;
        Printer* originals_printer = nullptr;
        Spooler* spooler = nullptr;
        /// Offered each dropped file. If it declines, the input ends.
        std::function<bool(const std::string& path)> take_drop;
    };

    /// Why the input ended.
    enum class Ending { None, Launcher, Dropped, Closed };

    /// Screenshots and torn-off paper go to `disk`.
    Desk(Surface& surface, display::Fonts& fonts, Disk& disk, Services services,
         Preferences preferences);

    void begin(Job job);
    /// If the job is at a baud rate, a call is made before the program first waits.
    void dial();
    void clear();
    /// After a program has printed and ended, leaves its paper out until the user has done.
    void linger(bool launcher_is_next);
    Ending ending() const { return ending_; }
    /// Whether the surface went without being asked to.
    bool was_lost() const { return lost_; }
    const Screen& screen() const { return screen_; }
    const Preferences& preferences() const { return preferences_; }
    /// For the status line alone.
    void say(std::string_view message);

    void show(const Screen& screen) override;
    Event wait() override;
    std::optional<Event> wait_for(Milliseconds time) override;
    std::optional<Event> poll() override;
    void pause(Milliseconds time) override;
    void play(Sound sound) override;
    void play_tones(std::span<const Tone> voices, std::chrono::microseconds time) override;
    void play_signal(const Signal& signal) override;
    void notify(std::string_view message) override;
    void set_clipboard(std::string_view text) override { surface_.set_clipboard(text); }
    void stop_paste(std::string_view reason) override;
    void report_key_details() override { reports_key_details_ = true; }
    void show_listing(const ProgramListing* listing) override;
    bool is_paused() const override { return listing_ && listing_->paused; }
    void wait_for_step() override;

private:
    std::optional<Event> take_key(bool program_is_waiting);
    void attend(Clock::time_point until);
    bool animate();
    bool feed(PaperView& paper, Milliseconds time);
    void present();
    std::vector<Tool> keys_on_offer() const;

    // In desk_listing.cpp.
    bool shows_listing() const { return listing_ && preferences_.listing; }
    /// Only a BASIC needs it, and only those ask for the keys' details.
    bool has_keyboard() const { return job_.machine.keyboard != nullptr && reports_key_details_; }
    bool press_listing_key(const Event& event);

    // In desk_sound.cpp.
    void await_signal();
    bool spend_on_skipping(const Event& event);
    bool press_volume_key(const Event& event);

    // In desk_input.cpp.
    void handle(const Input& input);
    void press(const Event& event);
    void press_for_program(Event event);
    void press_after_end(const Event& event);
    void press_host_key(int number);
    void use_paper(const Event& event);
    void save_screenshot();
    void toggle_paper();
    void change(Preferences preferences, const std::string& message);

    Surface& surface_;
    display::Fonts& fonts_;
    Disk& disk_;
    Services services_;
    Preferences preferences_;

    Job job_;
    Screen screen_;
    KeyQueue keys_;
    std::optional<PaperView> paper_;
    /// It comes out with the port's, once it has been printed on.
    std::optional<PaperView> originals_paper_;
    std::optional<ModemLine> modem_;
    std::optional<Transfer> transfer_;
    char32_t skipping_key_ = 0;
    std::optional<ListingPane> listing_;
    /// Since the pane last looked at it.
    bool program_has_run_ = false;
    bool stepping_ = false;
    bool shift_is_down_ = false;
    bool was_printing_ = false;
    bool was_moving_ = false;
    bool helping_ = false;
    bool reports_key_details_ = false;
    /// While lingering, what Enter leads to.
    std::string way_out_;
    Ending ending_ = Ending::None;

    bool lost_ = false;
    std::string status_;
    std::vector<std::string> messages_;
    bool needs_drawing_ = true;
    Clock::time_point drawn_at_;
    Clock::time_point listed_at_;
    Clock::time_point animated_at_;
    Clock::time_point paused_until_;
};

} // namespace fanfold::desk
