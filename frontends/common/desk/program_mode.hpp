#pragma once

#include "frontends/common/desk/autosave.hpp"
#include "frontends/common/desk/desk_debugger.hpp"
#include "frontends/common/desk/desk_speaker.hpp"
#include "frontends/common/desk/menu/menu.hpp"
#include "frontends/common/desk/modem_line.hpp"
#include "frontends/common/desk/papers.hpp"

namespace fanfold::desk {

/// What is on the desk. The desk must be cleared before anything that this points to goes.
struct Job {
    std::string title;
    Model machine;
    bool is_over_modem = false;
    bool is_recorded = false;
    /// Otherwise a moving mouse would hold up whatever is being animated.
    bool follows_pointer = false;
    /// The launcher has none of these.
    Printer* printer = nullptr;
    Printer* originals_printer = nullptr;
    Spooler* spooler = nullptr;
    Spooler* originals_spooler = nullptr;
    WorkKeeper* keeper = nullptr;
    std::function<void(const std::string& path)> take_drop;
    std::function<Menu()> make_menu;
};

/// The lowest mode, and the program's Host. It has the function keys.
class ProgramMode : public Mode, public Host {
public:
    ProgramMode(Desk& desk, Job job);

    /// The one that is open, or else a new one.
    Menu& open_menu();
    /// After a program has printed and ended, leaves its paper out until the user has done.
    void show_final_printout(bool launcher_is_next);
    Autosave& autosave() { return autosave_; }

    bool handle(const Input& input) override;
    const Screen* screen() override;
    void dress(Scene& scene) override;
    Milliseconds advance(Milliseconds spare) override;

    void show(const Screen& screen) override;
    bool wants_screen() const override;
    Event wait() override;
    std::optional<Event> wait_for(Milliseconds time) override;
    std::optional<Event> poll() override;
    void pause(Milliseconds time) override;
    void notify(std::string_view message) override { desk_.notify(message); }
    void set_clipboard(std::string_view text) override { desk_.surface.set_clipboard(text); }
    void stop_paste(std::string_view reason) override;
    void report_key_details() override { reports_key_details_ = true; }
    DeskSpeaker& speaker() override { return speaker_; }
    Debugger& debugger() override { return debugger_; }

private:
    std::optional<Event> take_key(bool program_is_waiting);
    void press(Event event);
    void press_host_key(const Event& event);
    void use_paper();
    bool has_unsaved_printout() const;
    void save_printouts() const;
    /// Only a BASIC needs it, and only those ask for the keys' details.
    bool has_keyboard() const { return job_.machine.keyboard != nullptr && reports_key_details_; }

    Desk& desk_;
    Job job_;
    std::optional<Papers> papers_;
    DeskSpeaker speaker_{desk_};
    DeskDebugger debugger_{desk_};
    Autosave autosave_{desk_, job_.keeper};
    std::optional<ModemLine> modem_;
    /// Drawn for the scene, which only points to them.
    std::optional<Screen> call_screen_;
    std::optional<Bar> keyboard_;
    bool reports_key_details_ = false;
    bool shift_is_down_ = false;
    /// Set while the paper or the modem is moving.
    std::optional<Clock::time_point> animated_at_;
    Clock::time_point paused_until_;
    Clock::time_point shown_at_;
};

} // namespace fanfold::desk
