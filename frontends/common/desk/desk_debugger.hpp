#pragma once

#include "frontends/common/desk/desk.hpp"

namespace fanfold::desk {

/// The listing beside a BASIC's screen, with its pausing and stepping.
class DeskDebugger : public Debugger {
public:
    explicit DeskDebugger(Desk& desk) : desk_(desk) {}

    void show_listing(const ProgramListing* listing) override;
    bool is_paused() const override { return pane_ && pane_->paused; }
    void wait_for_step() override;

    /// False if the input is not one of its own.
    bool handle(const Input& input);
    /// Queues it for the program, in our own notation if it is a listing. Throws Error.
    void paste(std::string_view text);
    void note_activity() { has_run_ = true; }
    /// `spare` is how long the program will now wait.
    void refresh(Milliseconds spare);
    void dress(Scene& scene) const;

    bool waits_for_key = false;

private:
    bool is_shown() const { return pane_ && desk_.preferences().listing; }
    bool press(const Event& event);
    bool mend_next_line();

    Desk& desk_;
    std::optional<ListingPane> pane_;
    /// Whether the program has run since the pane last looked at it.
    bool has_run_ = false;
    /// Steps may be asked for faster than the machine takes them.
    int steps_owed_ = 0;
    Clock::time_point refreshed_at_;
};

} // namespace fanfold::desk
