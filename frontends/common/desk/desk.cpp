#include "frontends/common/desk/desk.hpp"

#include "engine/base/text.hpp"
#include "engine/machines/host_page.hpp"
#include "frontends/common/desk/keyboard_panel.hpp"

#include <fmt/format.h>

namespace fanfold::desk {
namespace {

using namespace std::chrono_literals;

constexpr Milliseconds frame_time = 16ms;
/// A printout is saved when the program has waited this long, and so not after every line.
constexpr Milliseconds idle_before_saving = 300ms;
/// A running line changes faster than anyone can read.
constexpr Milliseconds time_between_listings = 125ms;
/// A program that waits longer than this has come to rest, and its listing is shown at once.
constexpr Milliseconds time_at_rest = 250ms;
constexpr std::size_t messages_kept = 50;

} // namespace

Desk::Desk(Surface& surface, display::Fonts& fonts, Disk& disk, Services services,
           Preferences preferences)
    : surface_(surface), fonts_(fonts), disk_(&disk), services_(std::move(services)),
      preferences_(preferences), screen_(host_page::mode) {}

void Desk::begin(Job job) {
    job_ = std::move(job);
    if (job_.printer != nullptr) {
        paper_.emplace(*job_.printer, *disk_, services_, job_.is_recorded);
    }
    if (job_.originals_printer != nullptr) {
        originals_paper_.emplace(*job_.originals_printer, *disk_, services_, true);
    }
    for (PaperView* paper : papers()) {
        paper->green_bars = preferences_.green_bars;
    }
    was_printing_ = reports_key_details_ = shift_is_down_ = false;
    needs_drawing_ = true;
    ending_ = ending_ == Ending::Closed ? ending_ : Ending::None;
}

void Desk::clear() {
    // Keys typed ahead of a program's start are its own; those left at its end are nobody's.
    if (!job_.is_launcher || ending_ != Ending::None) {
        keys_.clear();
    }
    job_ = {};
    keep_work_at_.reset();
    cause_of_unkept_work_.reset();
    has_refused_to_leave_ = false;
    menu_.reset();
    old_paper_.reset();
    modem_.reset();
    transfer_.reset();
    paper_.reset();
    originals_paper_.reset();
}

void Desk::linger(bool launcher_is_next) {
    if (!paper_ || job_.printer->paper().pages.empty()) {
        return;
    }
    paper_->visible = paper_->in_front = needs_drawing_ = true;
    paper_->has_keys = false;
    way_out_ = launcher_is_next ? "Launcher" : "Quit";
    while (ending_ == Ending::None && !way_out_.empty()) {
        attend(surface_.now() + a_long_time);
        if (job_.spooler != nullptr) {
            job_.spooler->save();
        }
    }
    way_out_.clear();
}

std::string Desk::with_tilde(std::string text) const {
    const std::string& home = services_.home_folder;
    if (const std::size_t at = (text + '/').find(home + '/'); home.size() > 1 && at != text.npos) {
        text.replace(at, home.size(), "~");
    }
    return text;
}

void Desk::say(std::string_view message) {
    status_ = with_tilde(std::string(message.substr(0, message.find('\n'))));
    if (menu_ && !old_paper_) {
        menu_->tell(status_);
    }
    needs_drawing_ = true;
}

void Desk::show(const Screen& screen) {
    if (screen != screen_) {
        screen_ = screen;
        needs_drawing_ = program_has_run_ = true;
        note_activity();
    }
}

Event Desk::wait() {
    while (true) {
        const bool unsaved = job_.spooler != nullptr && job_.spooler->is_behind();
        if (const std::optional<Event> event =
                wait_for(unsaved ? idle_before_saving : a_long_time)) {
            return *event;
        }
        if (unsaved) {
            job_.spooler->save();
        }
    }
}

std::optional<Event> Desk::wait_for(Milliseconds time) {
    await_signal();
    const Clock::time_point until = surface_.now() + time;
    std::optional<Event> event = take_key(true);
    if (event) {
        attend({});
    }
    while (!event && surface_.now() < until) {
        attend(until);
        event = take_key(true);
    }
    if (event) {
        note_activity();
    }
    return event;
}

std::optional<Event> Desk::poll() {
    await_signal();
    attend({});
    note_activity();
    return take_key(false);
}

void Desk::pause(Milliseconds time) {
    await_signal();
    // Many short pauses add up to their sum, however long the drawing between them takes.
    paused_until_ = std::max(paused_until_, surface_.now() - frame_time) + time;
    while (preferences_.period_pace && ending_ == Ending::None && surface_.now() < paused_until_) {
        attend(paused_until_);
    }
    paused_until_ = std::min(paused_until_, surface_.now());
}

void Desk::notify(std::string_view message) {
    say(message);
    surface_.log(message);
    messages_.emplace_back(message);
    if (messages_.size() > messages_kept) {
        messages_.erase(messages_.begin());
    }
}

void Desk::stop_paste(std::string_view reason) {
    std::vector<std::string> lines = split_lines(keys_.drop_pasted());
    std::erase_if(lines, [](const std::string& line) { return trim(line).empty(); });
    if (!lines.empty()) {
        notify(fmt::format("The paste stopped, as {}. {} left out, from \"{:.40}\"", reason,
                           counted(lines.size(), "line"), trim(lines.front())));
    }
}

/// Keys pressed before the window closed still count.
std::optional<Event> Desk::take_key(bool program_is_waiting) {
    std::optional<Event> event = keys_.take(program_is_waiting);
    program_has_run_ |= event.has_value();
    if (event && !reports_key_details_) {
        event->pressed = event->pasted = false;
    }
    if (!event && ending_ != Ending::None) {
        throw EndOfInput(true);
    }
    return event;
}

void Desk::attend(Clock::time_point until) {
    attend_once(until);
    while (covers_program() && ending_ == Ending::None) {
        attend_once(surface_.now() + a_long_time);
    }
}

/// Draws what has changed, then handles one input or returns by `until`.
void Desk::attend_once(Clock::time_point until) {
    keep_work_if_due();
    const bool moving = animate();
    const auto spare = std::chrono::ceil<Milliseconds>(until - surface_.now());
    const bool is_at_rest = spare > time_at_rest;
    if (shows_listing() && (program_has_run_ || listing_->is_stale()) &&
        (is_at_rest || surface_.now() - listed_at_ >= time_between_listings)) {
        listing_->refresh();
        listed_at_ = surface_.now();
        program_has_run_ = false;
        needs_drawing_ = true;
    }
    if (needs_drawing_ && (spare > frame_time || surface_.now() - drawn_at_ >= frame_time)) {
        covers_program() ? present_cover() : present();
        needs_drawing_ = false;
        drawn_at_ = surface_.now();
    }
    const auto until_keeping =
        std::chrono::ceil<Milliseconds>(keep_work_at_.value_or(until) - surface_.now());
    const Milliseconds time =
        std::clamp(std::min(spare, until_keeping), 0ms, moving ? frame_time : a_long_time);
    if (const std::optional<Input> input = surface_.next_input(time)) {
        handle(*input);
    }
}

std::vector<PaperView*> Desk::papers() {
    std::vector<PaperView*> all;
    for (std::optional<PaperView>* paper : {&paper_, &originals_paper_}) {
        if (*paper) {
            all.push_back(&**paper);
        }
    }
    return all;
}

void Desk::skip_printing() {
    for (PaperView* paper : papers()) {
        paper->feed.skip_to_end();
    }
}

/// Returns whether it had anything to print.
bool Desk::feed(PaperView& paper, Milliseconds time) {
    if (!paper.feed.is_printing()) {
        return false;
    }
    if (!preferences_.period_pace || surface_.prefers_reduced_motion()) {
        paper.feed.skip_to_end();
    } else if (const std::optional<Sound> sound = paper.feed.advance(time)) {
        play(*sound);
    }
    return true;
}

/// Moves the paper and the modem on. Returns whether either is still moving.
bool Desk::animate() {
    const auto elapsed = std::chrono::floor<Milliseconds>(surface_.now() - animated_at_);
    animated_at_ += elapsed;
    const Milliseconds time = was_moving_ ? elapsed : 0ms;

    bool printing = false;
    for (PaperView* paper : papers()) {
        printing |= feed(*paper, time);
    }
    if (printing) {
        paper_->visible |= !was_printing_;
    }
    was_printing_ = printing;

    bool sending = false;
    if (job_.machine.over_modem && preferences_.baud > 0 && !transfer_) {
        if (!modem_) {
            modem_.emplace(Screen(screen_.mode()));
        }
        sending = modem_->advance(screen_, preferences_.baud, time);
    } else {
        modem_.reset();
    }
    needs_drawing_ |= was_moving_ || printing || sending;
    return was_moving_ = printing || sending;
}

void Desk::present() {
    const std::optional<Screen> call = transfer_ ? transfer_->screen(screen_.mode()) : std::nullopt;
    const Screen& program_screen = call ? *call : modem_ ? modem_->received() : screen_;
    const bool has_two_papers = originals_paper_ && !job_.originals_printer->paper().pages.empty();
    const bool has_panels = !(paper_ && paper_->visible && paper_->in_front);
    const std::optional<Bar> keyboard =
        has_panels && has_keyboard() && preferences_.keyboard
            ? std::optional(keyboard_panel(job_.machine.keyboard(), shift_is_down_))
            : std::nullopt;
    surface_.present(
        {program_screen, paper_ && paper_->visible ? &*paper_ : nullptr, status_, keys_on_offer(),
         preferences_.look, job_.title, has_panels && shows_listing() ? &*listing_ : nullptr,
         keyboard ? &*keyboard : nullptr, has_two_papers ? &*originals_paper_ : nullptr,
         transfer_ ? transfer_->stripes() : std::nullopt});
}

std::vector<Tool> Desk::keys_on_offer() const {
    const Tool menu{host_key::menu, "F1", "Menu"};
    if (!way_out_.empty()) {
        return {menu,
                {host_key::paper, "F2", paper_->has_keys ? "Put away" : "Use paper"},
                {key::enter, "Enter", way_out_}};
    }
    if (job_.is_launcher) {
        return {menu};
    }
    if (paper_ && paper_->has_keys) {
        return {menu, {host_key::paper, "F2", "Put away"}, {key::escape, "Esc", "Program"}};
    }
    if (const std::optional<Tool> skip = transfer_ ? transfer_->key_to_skip() : std::nullopt) {
        return {menu, *skip};
    }
    std::vector<Tool> keys = {
        menu, {host_key::paper, "F2", paper_ && paper_->visible ? "Use paper" : "Paper"}};
    if (listing_ && !preferences_.listing) {
        keys.push_back({host_key::listing, "Shift-F5", "Listing", true});
    }
    if (has_keyboard()) {
        keys.push_back({host_key::keyboard, "Shift-F6", "Keyboard", true});
    }
    keys.push_back({host_key::launcher, "F12", "Launcher"});
    return keys;
}

} // namespace fanfold::desk
