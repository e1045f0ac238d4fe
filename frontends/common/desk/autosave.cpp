#include "frontends/common/desk/autosave.hpp"

#include "frontends/common/desk/modes.hpp"

namespace fanfold::desk {
namespace {

/// It leaves as long again for the writing, of the two seconds that the manual promises.
constexpr std::chrono::seconds delay_before_keeping{1};

} // namespace

void Autosave::note_activity() {
    if (!due_at_ && keeper_ != nullptr && keeper_->is_watching()) {
        due_at_ = desk_.surface.now() + delay_before_keeping;
    }
}

Milliseconds Autosave::keep_if_due() {
    if (due_at_ && desk_.surface.now() >= *due_at_) {
        due_at_.reset();
        const std::optional<std::string> cause = keeper_->flush();
        if (cause && cause != last_failure_) {
            desk_.notify("Your work is not being kept: " + *cause);
        }
        last_failure_ = cause;
    }
    return due_at_ ? std::chrono::ceil<Milliseconds>(*due_at_ - desk_.surface.now()) : a_long_time;
}

void Autosave::require_kept() {
    last_failure_ = keeper_ != nullptr ? keeper_->flush() : std::nullopt;
    if (last_failure_) {
        throw Error("Staying here, as your work cannot be kept: {}", *last_failure_);
    }
}

/// One who insists is asked, so that no key pressed twice can lose anything.
void Autosave::leave(Desk::Ending ending) {
    const std::optional<std::string> refusal = failure_of([this] { require_kept(); });
    if (!refusal) {
        desk_.end(ending);
    } else if (!std::exchange(has_refused_, true)) {
        desk_.notify(*refusal);
    } else {
        const auto lose_it = [this, ending](Menu&) {
            keeper_->give_up();
            desk_.end(ending);
        };
        ask(desk_, "Unsaved work",
            fixed_page("There is nowhere to keep your unsaved work",
                       {command_row("Stay, while I make room or save it elsewhere", &Menu::close),
                        command_row("Leave, and lose it", lose_it)},
                       *refusal));
    }
}

} // namespace fanfold::desk
