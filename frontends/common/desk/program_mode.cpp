#include "frontends/common/desk/program_mode.hpp"

#include "engine/base/text.hpp"
#include "engine/devices/buttons.hpp"
#include "frontends/common/desk/comparison_mode.hpp"
#include "frontends/common/desk/host_keys.hpp"
#include "frontends/common/desk/keyboard_panel.hpp"
#include "frontends/common/desk/modes.hpp"
#include "frontends/common/display/monitor.hpp"

namespace fanfold::desk {
namespace {

/// A printout is saved when the program has waited this long, and so not after every line.
constexpr Milliseconds idle_before_saving{300};

std::string describe_sound(const Preferences& now) {
    return now.sound ? fmt::format("Sound: on, volume {} of {}", now.volume, sound::max_volume)
                     : "Sound: off";
}

/// Returns what to tell the user, or nothing if the key changes no preference.
std::string switch_preference(Preferences& now, char32_t pressed, bool is_over_modem) {
    display::Look& look = now.look;
    switch (pressed) {
    case host_key::sound: now.sound = !now.sound; return describe_sound(now);
    case host_key::display:
        look.period = !look.period;
        return look.period ? "Display: the machine's own" : "Display: plain pixels";
    case host_key::monitor: {
        const int next = (static_cast<int>(look.phosphor) + 1) % 3;
        look.phosphor = static_cast<display::Phosphor>(next);
        return fmt::format("Monitor: {}", std::array{"colour", "green", "amber"}[next]);
    }
    case host_key::scaling:
        look.whole_pixels = !look.whole_pixels;
        return look.whole_pixels ? "Scaling: whole pixels" : "Scaling: 4:3";
    case host_key::speed:
        if (is_over_modem) {
            const auto faster = std::ranges::upper_bound(baud_rates, now.baud);
            now.baud = faster == baud_rates.end() ? 0 : *faster;
            return now.baud == 0 ? "Speed: instant" : fmt::format("Speed: {} baud", now.baud);
        }
        now.period_pace = !now.period_pace;
        return now.period_pace ? "Speed: period pace" : "Speed: instant";
    default: return "";
    }
}

void change_volume(Desk& desk, int step) {
    Preferences next = desk.preferences();
    next.sound = true;
    next.volume = std::clamp(next.volume + step, sound::min_volume, sound::max_volume);
    desk.change(next, describe_sound(next));
    play_sound(desk, Sound::Beep);
}

void save_screenshot(Desk& desk) {
    const Bytes png = desk.environment.export_png(
        display::screenshot(desk.screen, desk.fonts, desk.preferences().look));
    Disk& disk = *desk.environment.disk;
    desk.notify("Saved " + disk.path_of(write_numbered(disk, "screenshot", ".png", {&png, 1})));
}

} // namespace

ProgramMode::ProgramMode(Desk& desk, Job job) : desk_(desk), job_(std::move(job)) {
    desk.reopen_input();
    desk.screen.buttons.clear();
    desk.screen.warning.clear();
    if (job_.printer != nullptr) {
        papers_.emplace(desk, *job_.printer, job_.originals_printer, job_.spooler,
                        job_.is_recorded);
    }
}

Menu& ProgramMode::open_menu() {
    desk_.close<ComparisonMode>();
    desk_.close<PrintoutMode>();
    if (MenuMode* open = desk_.find<MenuMode>()) {
        desk_.redraw();
        return open->menu;
    }
    // So that the printout so far is among those that the menu offers.
    save_printouts();
    return desk_.push<MenuMode>(job_.make_menu()).menu;
}

void ProgramMode::show_final_printout(bool launcher_is_next) {
    if (papers_ && !papers_->is_blank()) {
        desk_.close<PaperMode>();
        desk_.push<FinishedMode>(*papers_, launcher_is_next ? "Launcher" : "Quit");
    }
    while (desk_.ending() == Desk::Ending::None && desk_.find<FinishedMode>() != nullptr) {
        desk_.pump_events(desk_.surface.now() + a_long_time);
    }
}

bool ProgramMode::handle(const Input& input) {
    if (debugger_.handle(input)) {
        return true;
    }
    if (const auto* event = std::get_if<Event>(&input)) {
        host_key::of(*event) != 0 ? press_host_key(*event) : press(*event);
    } else if (const auto* text = std::get_if<Paste>(&input)) {
        debugger_.paste(text->text);
    } else if (const auto* click = std::get_if<ForPaper>(&input); click != nullptr && papers_) {
        // Print asks for a Y, which must not go to the program.
        const bool takes_keys = click->event.key == key::left_press || click->event.key == 'P';
        if (takes_keys && desk_.find<PaperMode>() == nullptr) {
            use_paper();
        }
        papers_->obey(click->event);
    } else if (const auto* drop = std::get_if<Drop>(&input); drop != nullptr && job_.take_drop) {
        job_.take_drop(drop->path);
    } else if (const auto* close = std::get_if<Close>(&input)) {
        desk_.was_lost |= close->lost;
        close->can_be_refused ? autosave_.leave(Desk::Ending::Closed)
                              : desk_.end(Desk::Ending::Closed);
    } else {
        desk_.redraw();
    }
    return true;
}

void ProgramMode::press(Event event) {
    if (event.key == shift_cap) {
        shift_is_down_ ^= !event.released;
        desk_.redraw();
        return;
    }
    if (event.released && !reports_key_details_) {
        return;
    }
    const bool is_spent = speaker_.spend_on_skipping(event);
    // The program is not waiting for the paper, so it has these keys too.
    if (papers_ && !event.released &&
        (is_spent || event.key == key::escape || event.key == job_.machine.break_key)) {
        papers_->skip_printing();
    }
    if (is_spent || (event.key == key::mouse_move && !job_.follows_pointer)) {
        return;
    }
    if (const std::u32string keys =
            event.key == key::left_press ? keys_clicked(desk_.screen, event.cell) : U"";
        !keys.empty()) {
        for (const char32_t pressed : keys) {
            desk_.keys.press({pressed});
        }
        return;
    }
    if (!event.is_mouse() && !event.released && std::exchange(shift_is_down_, false)) {
        event.alt = true;
        desk_.redraw();
    }
    if (event.key == job_.machine.break_key && !event.released && reports_key_details_) {
        stop_paste("BREAK was pressed");
    }
    desk_.keys.press(event);
}

void ProgramMode::press_host_key(const Event& event) {
    const char32_t shifted = event.shift && !event.released ? event.key : 0;
    if (shifted == host_key::louder || shifted == host_key::quieter) {
        change_volume(desk_, shifted == host_key::louder ? 1 : -1);
        return;
    }
    const char32_t pressed = event.held || event.released ? 0 : host_key::of(event);
    Preferences next = desk_.preferences();
    if (pressed == host_key::keyboard && event.shift && !has_keyboard()) {
        desk_.say("Only Sinclair BASIC has a keyboard to show");
        return;
    }
    if (pressed == host_key::keyboard && event.shift) {
        next.keyboard = !next.keyboard;
        desk_.change(next,
                     next.keyboard ? "Keyboard: shown, where there is room" : "Keyboard: hidden");
        return;
    }
    const MenuMode* menu = desk_.find<MenuMode>();
    switch (pressed) {
    case host_key::menu: open_menu(); break;
    case host_key::paper: use_paper(); break;
    case host_key::screenshot: save_screenshot(desk_); break;
    case host_key::copy:
        set_clipboard(menu != nullptr ? menu->menu.draw().text() : desk_.screen.text());
        desk_.say("Copied the screen as text");
        break;
    case host_key::paste: desk_.handle(Paste{desk_.surface.clipboard()}); break;
    case host_key::full_screen: desk_.surface.toggle_full_screen(); break;
    case host_key::launcher: autosave_.leave(Desk::Ending::Launcher); break;
    default:
        if (const std::string news = switch_preference(next, pressed, job_.is_over_modem);
            !news.empty()) {
            desk_.change(next, news);
        }
    }
    desk_.redraw();
}

void ProgramMode::use_paper() {
    if (papers_) {
        desk_.push<PaperMode>(*papers_);
    } else {
        desk_.say("The paper comes out when a program is running");
    }
}

const Screen* ProgramMode::screen() {
    const std::optional<Transfer>& transfer = speaker_.transfer();
    call_screen_ = transfer ? transfer->screen(desk_.screen.mode()) : std::nullopt;
    return call_screen_ ? &*call_screen_ : modem_ ? &modem_->received() : nullptr;
}

void ProgramMode::dress(Scene& scene) {
    scene.title = job_.title;
    scene.machine = job_.machine;
    if (const std::string& warning = desk_.screen.warning; !warning.empty()) {
        const bool is_told = warning.find(scene.message) != warning.npos;
        scene.message = is_told ? warning : fmt::format("{}. {}", warning, scene.message);
    }
    scene.keys = {{host_key::menu, "F1", "Menu"}};
    if (!papers_) {
        return;
    }
    papers_->dress(scene);
    scene.keys.push_back({host_key::paper, "F2", papers_->is_visible ? "Use paper" : "Paper"});
    debugger_.dress(scene);
    if (has_keyboard()) {
        scene.keys.push_back({host_key::keyboard, "Shift-F6", "Keyboard", true});
    }
    if (has_keyboard() && desk_.preferences().keyboard) {
        scene.keyboard =
            &keyboard_.emplace(keyboard_panel(job_.machine.keyboard(), shift_is_down_));
    }
    scene.keys.push_back({host_key::launcher, "F12", "Launcher"});
    if (const std::optional<Transfer>& transfer = speaker_.transfer()) {
        scene.stripes = transfer->stripes();
        if (const std::optional<Tool> skip = transfer->key_to_skip()) {
            scene.keys = {scene.keys.front(), *skip};
        }
    }
}

/// Moves the paper and the modem on.
Milliseconds ProgramMode::advance(Milliseconds spare) {
    const Milliseconds until_keeping = autosave_.keep_if_due();
    const Clock::time_point last = animated_at_.value_or(desk_.surface.now());
    const auto time = std::chrono::floor<Milliseconds>(desk_.surface.now() - last);
    bool is_moving = papers_ && papers_->feed(time);
    if (const int baud = desk_.preferences().baud;
        job_.is_over_modem && baud > 0 && !speaker_.transfer()) {
        if (!modem_) {
            modem_.emplace(Screen(desk_.screen.mode()));
        }
        is_moving |= modem_->advance(desk_.screen, baud, time);
    } else {
        modem_.reset();
    }
    if (is_moving || animated_at_) {
        desk_.redraw();
    }
    animated_at_ = is_moving ? std::optional(last + time) : std::nullopt;
    debugger_.refresh(spare);
    return std::min(until_keeping, is_moving ? frame_time : a_long_time);
}

void ProgramMode::show(const Screen& screen) {
    shown_at_ = desk_.surface.now();
    if (screen != desk_.screen) {
        if (screen.warning != desk_.screen.warning) {
            desk_.unsay(desk_.screen.warning);
        }
        desk_.screen = screen;
        desk_.redraw();
        debugger_.note_activity();
        autosave_.note_activity();
    }
}

bool ProgramMode::wants_screen() const {
    return desk_.preferences().period_pace || desk_.surface.now() - shown_at_ >= frame_time;
}

bool ProgramMode::has_unsaved_printout() const {
    return std::ranges::any_of(
        std::array{job_.spooler, job_.originals_spooler},
        [](const Spooler* spooler) { return spooler != nullptr && spooler->is_behind(); });
}

void ProgramMode::save_printouts() const {
    for (Spooler* spooler : {job_.spooler, job_.originals_spooler}) {
        if (spooler != nullptr) {
            spooler->save();
        }
    }
}

Event ProgramMode::wait() {
    debugger_.waits_for_key = true;
    while (true) {
        const bool has_chores = has_unsaved_printout() || (papers_ && papers_->awaits_comparison());
        if (const std::optional<Event> event =
                wait_for(has_chores ? idle_before_saving : a_long_time)) {
            debugger_.waits_for_key = false;
            return *event;
        }
        save_printouts();
        if (papers_) {
            papers_->compare_when_still();
        }
    }
}

std::optional<Event> ProgramMode::wait_for(Milliseconds time) {
    speaker_.await_signal();
    const Clock::time_point until = desk_.surface.now() + time;
    std::optional<Event> event = take_key(true);
    if (event) {
        desk_.pump_events({});
    }
    while (!event && desk_.surface.now() < until) {
        desk_.pump_events(until);
        event = take_key(true);
    }
    if (event) {
        autosave_.note_activity();
    }
    return event;
}

std::optional<Event> ProgramMode::poll() {
    speaker_.await_signal();
    desk_.pump_events({});
    autosave_.note_activity();
    return take_key(false);
}

void ProgramMode::pause(Milliseconds time) {
    speaker_.await_signal();
    // Many short pauses add up to their sum, however long the drawing between them takes.
    paused_until_ = std::max(paused_until_, desk_.surface.now() - frame_time) + time;
    while (desk_.preferences().period_pace && desk_.ending() == Desk::Ending::None &&
           desk_.surface.now() < paused_until_) {
        desk_.pump_events(paused_until_);
    }
    paused_until_ = std::min(paused_until_, desk_.surface.now());
}

void ProgramMode::stop_paste(std::string_view reason) {
    std::vector<std::string> lines = split_lines(desk_.keys.drop_pasted());
    std::erase_if(lines, [](const std::string& line) { return trim(line).empty(); });
    if (!lines.empty()) {
        notify(fmt::format("The paste stopped, as {}. {} left out, from \"{:.40}\"", reason,
                           counted(lines.size(), "line"), trim(lines.front())));
    }
}

/// Keys pressed before the window closed still count.
std::optional<Event> ProgramMode::take_key(bool program_is_waiting) {
    std::optional<Event> event = desk_.keys.take(program_is_waiting);
    if (event) {
        debugger_.note_activity();
        event->pressed &= reports_key_details_;
        event->pasted &= reports_key_details_;
    } else if (desk_.ending() != Desk::Ending::None) {
        throw EndOfInput(true);
    }
    return event;
}

} // namespace fanfold::desk
