#pragma once

#include "engine/programs/work_keeper.hpp"
#include "frontends/common/desk/desk.hpp"

namespace fanfold::desk {

/// When unsaved work goes to the disk, and what happens if it cannot.
class Autosave {
public:
    /// `keeper` may be null.
    Autosave(Desk& desk, WorkKeeper* keeper) : desk_(desk), keeper_(keeper) {}

    /// The program may have changed its work.
    void note_activity();
    /// Returns how long it will be until there is more to do.
    Milliseconds keep_if_due();
    /// Throws Error if ending the program now would lose its work.
    void require_kept();
    /// Ends the program, unless that would.
    void leave(Desk::Ending ending);

private:
    Desk& desk_;
    WorkKeeper* keeper_;
    std::optional<Clock::time_point> due_at_;
    std::optional<std::string> last_failure_;
    bool has_refused_ = false;
};

} // namespace fanfold::desk
