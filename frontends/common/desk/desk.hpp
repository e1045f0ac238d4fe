#pragma once

#include "engine/machines/models.hpp"
#include "engine/programs/work_keeper.hpp"
#include "frontends/common/desk/host_keys.hpp"
#include "frontends/common/desk/key_queue.hpp"
#include "frontends/common/desk/menu/menu.hpp"
#include "frontends/common/desk/modem_line.hpp"
#include "frontends/common/desk/preferences.hpp"
#include "frontends/common/desk/surface.hpp"
#include "frontends/common/desk/transfer.hpp"
#include "frontends/common/display/fonts.hpp"
#include "frontends/common/run/spooler.hpp"

#include <functional>

namespace fanfold::desk {

/// The Host that a person sits at, on a window or a terminal. Around the program's screen it
/// adds the paper, the status line, the host keys and the menu.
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
        WorkKeeper* keeper = nullptr;
        std::function<void(const std::string& path)> take_drop;
        std::function<Menu()> make_menu;
    };

    /// Why the input ended.
    enum class Ending { None, Launcher, Switched, Closed };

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

    // For the menu and for opened files. The program waits while either of the first two shows.
    Menu& open_menu();
    /// Puts an earlier printout in the printer.
    void reopen(const std::string& path, Printer printer);
    void show_page(MenuPage page) { open_menu().open(std::move(page)); }
    /// A page alone, in place of the menu.
    void ask(const std::string& title, const MenuPage& page);
    /// Throws Error if ending the program now would lose its work.
    void require_work_kept();
    /// Ends the program's input, since another is wanted.
    void end_job() { ending_ = std::max(ending_, Ending::Switched); }
    void change(Preferences preferences, const std::string& message);
    void use_disk(Disk& disk) { disk_ = &disk; }
    std::span<const std::string> messages() const { return messages_; }
    const Services& services() const { return services_; }
    display::Fonts& fonts() const { return fonts_; }
    /// With the home folder as `~`.
    std::string with_tilde(std::string text) const;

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
    /// The wait when nothing but an input can matter.
    static constexpr Milliseconds a_long_time = std::chrono::hours(1);

    std::optional<Event> take_key(bool program_is_waiting);
    void attend(Clock::time_point until);
    void attend_once(Clock::time_point until);
    bool animate();
    /// Those that are on the desk, whether or not they are shown.
    std::vector<PaperView*> papers();
    bool feed(PaperView& paper, Milliseconds time);
    void skip_printing();
    void present();
    std::vector<Tool> keys_on_offer() const;

    // In desk_keeping.cpp.
    void note_activity();
    void keep_work_if_due();
    void take_close(const Close& close);
    void leave(Ending ending);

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
    void press_host_key(char32_t pressed);
    void use_paper(const Event& event);
    void save_screenshot();
    void toggle_paper();

    // In desk_cover.cpp.
    bool covers_program() const { return menu_ || old_paper_; }
    bool take_for_cover(const Input& input);
    void use_old_paper(const Event& event);
    void present_cover();

    Surface& surface_;
    display::Fonts& fonts_;
    Disk* disk_;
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
    std::optional<Menu> menu_;
    std::optional<Printer> old_printer_;
    /// It is shown in place of the menu, and goes back to that.
    std::optional<PaperView> old_paper_;
    /// Since the pane last looked at it.
    bool program_has_run_ = false;
    bool stepping_ = false;
    bool shift_is_down_ = false;
    bool was_printing_ = false;
    bool was_moving_ = false;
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
    /// Set while the program may have changed its work since that was last kept.
    std::optional<Clock::time_point> keep_work_at_;
    std::optional<std::string> cause_of_unkept_work_;
    bool has_refused_to_leave_ = false;
};

} // namespace fanfold::desk
