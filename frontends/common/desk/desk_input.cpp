#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "frontends/common/desk/desk.hpp"
#include "frontends/common/desk/preference_words.hpp"
#include "frontends/common/display/monitor.hpp"

// What the desk does with each input: the host keys, the paper's keys, and the rest to the program.
namespace fanfold::desk {
namespace {

/// 0 if it is not one.
char32_t host_key_of(const Event& event) {
    if (event.key == key::insert && event.shift) {
        return host_key::paste;
    }
    return host_key::includes(event.key) ? event.key : 0;
}

int next_baud(int baud) {
    const auto after = std::ranges::upper_bound(baud_rates, baud);
    return after == baud_rates.end() ? 0 : *after;
}

} // namespace

void Desk::handle(const Input& input) {
    try {
        if (take_for_cover(input)) {
            return;
        }
        if (const auto* event = std::get_if<Event>(&input)) {
            if (event->released || !(press_listing_key(*event) || press_volume_key(*event))) {
                press(*event);
            }
        } else if (const auto* scroll = std::get_if<ScrollListing>(&input);
                   scroll != nullptr && listing_) {
            listing_->scroll(scroll->rows);
            needs_drawing_ = true;
        } else if (const auto* paste = std::get_if<Paste>(&input)) {
            keys_.paste(paste->text);
        } else if (const auto* for_paper = std::get_if<ForPaper>(&input);
                   for_paper != nullptr && paper_) {
            use_paper(for_paper->event);
        } else if (const auto* drop = std::get_if<Drop>(&input)) {
            if (job_.take_drop) {
                job_.take_drop(drop->path);
            }
        } else if (const auto* close = std::get_if<Close>(&input)) {
            take_close(*close);
        } else {
            needs_drawing_ = true;
        }
    } catch (const Error& error) {
        notify(error.what());
    }
}

void Desk::press(const Event& event) {
    if (event.released) {
        if (reports_key_details_ && host_key_of(event) == 0 && !spend_on_skipping(event)) {
            keys_.press(event);
        }
    } else if (const char32_t pressed = host_key_of(event)) {
        press_host_key(event.held ? 0 : pressed);
        needs_drawing_ = true;
    } else if (!way_out_.empty()) {
        press_after_end(event);
    } else if (!paper_ || !paper_->has_keys) {
        press_for_program(event);
    } else if (event.key == key::escape || event.key == key::enter ||
               event.key == key::left_press) {
        paper_->in_front = paper_->has_keys = event.held;
        needs_drawing_ = true;
    } else if (event.key != key::mouse_move) {
        use_paper(event);
    }
}

void Desk::press_for_program(Event event) {
    if (spend_on_skipping(event)) {
        skip_printing();
        return;
    }
    // The program is not waiting for the paper, so it has these too: either may be its BREAK.
    if (event.key == key::escape || event.key == key::end) {
        skip_printing();
    }
    if (!event.is_mouse() && std::exchange(shift_is_down_, false)) {
        event.alt = needs_drawing_ = true;
    }
    if (event.key != key::mouse_move || job_.follows_pointer) {
        keys_.press(event);
    }
}

/// A screen that ends in READY invites typing, which must not work the paper's switches.
void Desk::press_after_end(const Event& event) {
    if (event.key == key::escape || event.key == key::enter) {
        way_out_ = event.held ? way_out_ : "";
    } else if (event.is_text() && !paper_->has_keys) {
        say("The program has ended. F2 gives the keys to the paper");
    } else if (!event.is_mouse() || event.key >= key::wheel_up) {
        use_paper(event);
    }
}

void Desk::press_host_key(char32_t pressed) {
    Preferences next = preferences_;
    display::Look& look = next.look;
    switch (pressed) {
    case host_key::menu:
        if (job_.make_menu) {
            open_menu();
        }
        break;
    case host_key::paper: toggle_paper(); break;
    case host_key::screenshot: save_screenshot(); break;
    case host_key::copy:
        surface_.set_clipboard(menu_ ? menu_->draw().text() : screen_.text());
        say("Copied the screen as text");
        break;
    case host_key::paste: handle(Paste{surface_.clipboard()}); break;
    case host_key::sound:
        next.sound = !next.sound;
        change(next, "Sound: " + describe_sound(next));
        break;
    case host_key::display:
        look.period = !look.period;
        change(next, "Display: " + describe_display(look));
        break;
    case host_key::monitor:
        look.phosphor = static_cast<display::Phosphor>((static_cast<int>(look.phosphor) + 1) % 3);
        change(next, "Monitor: " + describe_monitor(look));
        break;
    case host_key::scaling:
        look.whole_pixels = !look.whole_pixels;
        change(next, "Scaling: " + describe_scaling(look));
        break;
    case host_key::speed:
        next.baud = job_.machine.over_modem ? next_baud(next.baud) : next.baud;
        next.period_pace ^= !job_.machine.over_modem;
        change(next, "Speed: " + describe_speed(next, job_.machine.over_modem));
        break;
    case host_key::full_screen: surface_.toggle_full_screen(); break;
    case host_key::launcher: leave(Ending::Launcher); break;
    default: break;
    }
}

void Desk::use_paper(const Event& event) {
    needs_drawing_ = true;
    if (event.key == key::left_press) {
        paper_->in_front = paper_->has_keys = true;
    }
    // The two papers move together, but the tools that print or save are only the port's.
    if (originals_paper_ && (!event.is_text() || !is_capital(ascii_upper(event.key)))) {
        originals_paper_->obey(event);
    }
    const std::string message = paper_->obey(event);
    if (!message.empty()) {
        notify(message);
    }
    if (!message.empty() && job_.spooler != nullptr) {
        job_.spooler->save(); // The switches may have changed.
    }
    if (paper_->green_bars != preferences_.green_bars) {
        Preferences next = preferences_;
        next.green_bars = paper_->green_bars;
        change(next, next.green_bars ? "Green bars: on" : "Green bars: off");
    }
}

void Desk::save_screenshot() {
    const Bytes png = services_.export_png(display::screenshot(screen_, fonts_, preferences_.look));
    notify("Saved " + disk_->path_of(write_numbered(*disk_, "screenshot", ".png", {&png, 1})));
}

void Desk::toggle_paper() {
    if (!paper_) {
        say("The paper comes out when a program is running");
    } else {
        paper_->visible = paper_->in_front = paper_->has_keys = !paper_->has_keys;
        if (paper_->visible && job_.printer->paper().pages.empty()) {
            say("Nothing has been printed yet");
        }
    }
}

void Desk::change(Preferences preferences, const std::string& message) {
    preferences_ = preferences;
    for (PaperView* paper : papers()) {
        paper->green_bars = preferences_.green_bars;
    }
    say(message);
    services_.save_preferences(preferences_);
}

} // namespace fanfold::desk
