#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "frontends/common/desk/desk.hpp"

// What covers the program, which waits meanwhile: the menu, and an earlier printout.
namespace fanfold::desk {

Menu& Desk::open_menu() {
    old_paper_.reset();
    if (!menu_) {
        // So that the printout so far is among those that the menu offers.
        if (job_.spooler != nullptr) {
            job_.spooler->save();
        }
        menu_ = job_.make_menu();
    }
    needs_drawing_ = true;
    return *menu_;
}

void Desk::ask(const std::string& title, const MenuPage& page) {
    old_paper_.reset();
    menu_ = Menu({{title, [page] { return page; }}});
    needs_drawing_ = true;
}

void Desk::reopen(const std::string& path, Printer printer) {
    if (printer.paper().pages.empty()) {
        throw Error("{}: nothing is printed on it", path);
    }
    old_paper_.reset();
    old_printer_ = std::move(printer);
    PaperView& paper = old_paper_.emplace(*old_printer_, *disk_, services_, false);
    paper.green_bars = preferences_.green_bars;
    paper.visible = paper.in_front = paper.has_keys = true;
    paper.obey({key::end});
    paper.obey({key::home});
    say(fmt::format("{}: {}", file_name_of(path), amount_of(old_printer_->paper())));
}

/// Returns whether the input was for one of them.
bool Desk::take_for_cover(const Input& input) {
    if (!covers_program()) {
        return false;
    }
    const auto* event = std::get_if<Event>(&input);
    const bool is_host_key = event != nullptr && host_key::includes(event->key);
    if (event != nullptr && (event->released || (is_host_key && event->key > host_key::paper))) {
        return false;
    }
    if (const auto* for_paper = std::get_if<ForPaper>(&input); for_paper != nullptr && old_paper_) {
        use_old_paper(for_paper->event);
    } else if (event != nullptr && old_paper_) {
        use_old_paper(*event);
    } else if (is_host_key && !event->held) {
        menu_.reset();
        needs_drawing_ = true;
        return event->key == host_key::menu;
    } else if (event != nullptr) {
        menu_->press(*event);
    } else if (const auto* paste = std::get_if<Paste>(&input)) {
        if (menu_ && !old_paper_) {
            menu_->paste(paste->text);
        }
    } else {
        return false;
    }
    if (menu_ && menu_->is_closed()) {
        menu_.reset();
    }
    needs_drawing_ = true;
    return true;
}

void Desk::use_old_paper(const Event& event) {
    if (event.key == key::escape || event.key == key::enter || event.key == host_key::menu ||
        event.key == host_key::paper) {
        if (!event.held) {
            old_paper_.reset();
            say("");
        }
    } else if (const std::string message = old_paper_->obey(event); !message.empty()) {
        notify(message);
    }
}

void Desk::present_cover() {
    const Screen screen = menu_ ? menu_->draw() : screen_;
    surface_.present({screen,
                      old_paper_ ? &*old_paper_ : nullptr,
                      status_,
                      {{key::escape, "Esc", "Back"}},
                      preferences_.look,
                      job_.title});
}

} // namespace fanfold::desk
