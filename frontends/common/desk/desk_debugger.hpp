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
    void note_activity() { has_run_ = true; }
    /// `spare` is how long the program will now wait.
    void refresh(Milliseconds spare);
    void dress(Scene& scene) const;

private:
    bool is_shown() const { return pane_ && desk_.preferences().listing; }
    bool press(const Event& event);

    Desk& desk_;
    std::optional<ListingPane> pane_;
    /// Whether the program has run since the pane last looked at it.
    bool has_run_ = false;
    bool is_stepping_ = false;
    Clock::time_point refreshed_at_;
};

} // namespace fanfold::desk
