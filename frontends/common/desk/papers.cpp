#include "frontends/common/desk/papers.hpp"

#include "engine/base/text.hpp"
#include "frontends/common/desk/comparison_mode.hpp"
#include "frontends/common/desk/desk_speaker.hpp"

namespace fanfold::desk {

Papers::Papers(Desk& desk, Printer& printer, Printer* originals, Spooler* spooler, bool is_recorded)
    : desk_(desk), printer_(printer), originals_(originals), spooler_(spooler) {
    views_.emplace_back(printer, desk.environment, is_recorded);
    if (originals != nullptr) {
        views_.emplace_back(*originals, desk.environment, true);
    }
}

bool Papers::feed(Milliseconds time) {
    bool is_printing = false;
    for (PaperView& view : views_) {
        view.follow_printer();
        view.green_bars = desk_.preferences().green_bars;
        if (!view.feed.is_printing()) {
            continue;
        }
        is_printing = true;
        if (!desk_.preferences().period_pace || desk_.surface.prefers_reduced_motion()) {
            view.feed.skip_to_end();
        } else if (const std::optional<Sound> sound = view.feed.advance(time)) {
            play_sound(desk_, *sound);
        }
    }
    is_visible |= is_printing && !was_printing_;
    return was_printing_ = is_printing;
}

void Papers::skip_printing() {
    for (PaperView& view : views_) {
        view.finish_printing();
    }
}

void Papers::obey(const Event& event) {
    desk_.redraw();
    if (ascii_upper(event.key) == 'D' && bytes_on_both() > 0) {
        compare();
        return;
    }
    // The two papers move together, but the tools that print or save are only the port's.
    if (originals_ != nullptr && (!event.is_text() || !is_capital(ascii_upper(event.key)))) {
        views_.back().obey(event);
    }
    if (const std::string message = views_.front().obey(event); !message.empty()) {
        desk_.notify(message);
        if (spooler_ != nullptr) {
            spooler_->save(); // The switches may have changed.
        }
    }
    if (Preferences next = desk_.preferences(); views_.front().green_bars != next.green_bars) {
        next.green_bars = !next.green_bars;
        desk_.change(next, next.green_bars ? "Green bars: on" : "Green bars: off");
    }
}

std::size_t Papers::bytes_on_both() const {
    return originals_ == nullptr || is_blank() || originals_->paper().pages.empty()
               ? 0
               : printer_.received().size() + originals_->received().size();
}

bool Papers::awaits_comparison() const {
    return bytes_on_both() != bytes_compared_;
}

void Papers::compare_when_still() {
    if (awaits_comparison() && !was_printing_) {
        compare();
    }
}

void Papers::compare() {
    bytes_compared_ = bytes_on_both();
    desk_.push<ComparisonMode>(
        Compared{{printout::capture_of(printer_), printout::capture_of(*originals_)},
                 printout::port_and_listing,
                 printout::port_and_listing},
        printout::CompareOptions{printout::Likeness::Layout});
}

void Papers::dress(Scene& scene) const {
    scene.paper = is_visible ? &views_.front() : nullptr;
    const bool has_two = originals_ != nullptr && !originals_->paper().pages.empty();
    scene.originals_paper = has_two ? &views_.back() : nullptr;
}

} // namespace fanfold::desk
