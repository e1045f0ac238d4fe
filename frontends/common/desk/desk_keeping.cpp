#include "engine/base/error.hpp"
#include "frontends/common/desk/desk.hpp"

// When unsaved work goes to the disk, and what happens if it cannot.

namespace fanfold::desk {
namespace {

/// It leaves as long again for the writing, of the two seconds that the manual promises.
constexpr std::chrono::seconds delay_before_keeping{1};

} // namespace

void Desk::note_activity() {
    if (!keep_work_at_ && job_.keeper != nullptr && job_.keeper->is_watching()) {
        keep_work_at_ = surface_.now() + delay_before_keeping;
    }
}

void Desk::keep_work_if_due() {
    if (!keep_work_at_ || surface_.now() < *keep_work_at_) {
        return;
    }
    keep_work_at_.reset();
    const std::optional<std::string> cause = job_.keeper->flush();
    if (cause && cause != cause_of_unkept_work_) {
        notify("Your work is not being kept: " + *cause);
    }
    cause_of_unkept_work_ = cause;
}

void Desk::require_work_kept() {
    cause_of_unkept_work_ = job_.keeper != nullptr ? job_.keeper->flush() : std::nullopt;
    if (cause_of_unkept_work_) {
        throw Error("Staying here, as your work cannot be kept: {}", *cause_of_unkept_work_);
    }
}

void Desk::take_close(const Close& close) {
    lost_ |= close.lost;
    if (close.can_be_refused) {
        leave(Ending::Closed);
    } else {
        ending_ = Ending::Closed;
    }
}

/// One who insists is asked, so that no key pressed twice can lose anything.
void Desk::leave(Ending ending) {
    const std::optional<std::string> refusal = failure_of([this] { require_work_kept(); });
    if (!refusal) {
        ending_ = std::max(ending_, ending);
    } else if (!std::exchange(has_refused_to_leave_, true)) {
        notify(*refusal);
    } else {
        const auto lose_it = [this, ending](Menu&) {
            job_.keeper->give_up();
            ending_ = ending;
        };
        ask("Unsaved work",
            fixed_page("There is nowhere to keep your unsaved work",
                       {command_row("Stay, while I make room or save it elsewhere", &Menu::close),
                        command_row("Leave, and lose it", lose_it)},
                       *refusal));
    }
}

} // namespace fanfold::desk
