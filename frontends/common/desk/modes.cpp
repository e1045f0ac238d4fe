#include "frontends/common/desk/modes.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "frontends/common/desk/comparison_mode.hpp"
#include "frontends/common/desk/host_keys.hpp"

namespace fanfold::desk {
namespace {

const Tool menu_key{host_key::menu, "F1", "Menu"};

} // namespace

const Event* key_for_mode(const Input& input) {
    const auto* event = std::get_if<Event>(&input);
    const bool is_common = event != nullptr && host_key::of(*event) > host_key::paper;
    return event == nullptr || event->released || is_common ? nullptr : event;
}

void cover(Scene& scene, const PaperView* paper) {
    scene.paper = paper;
    scene.paper_has_keys = scene.paper_is_in_front = paper != nullptr;
    scene.originals_paper = nullptr;
    scene.pair = nullptr;
    scene.listing = nullptr;
    scene.keyboard = nullptr;
    scene.stripes.reset();
    scene.machine = {};
    scene.keys = {{key::escape, "Esc", "Back"}};
}

PaperMode::PaperMode(Desk& desk, Papers& papers) : papers_(papers) {
    papers.is_visible = true;
    if (papers.is_blank()) {
        desk.say("Nothing has been printed yet");
    }
}

bool PaperMode::handle(const Input& input) {
    const Event* event = key_for_mode(input);
    if (event == nullptr || event->key == host_key::menu) {
        return false;
    }
    if (event->key == host_key::paper) {
        is_over = !event->held;
        papers_.is_visible = event->held;
    } else if (event->key == key::escape || event->key == key::enter ||
               event->key == key::left_press) {
        is_over = !event->held;
    } else if (event->key != key::mouse_move) {
        papers_.obey(*event);
    }
    return true;
}

void PaperMode::dress(Scene& scene) {
    scene.paper_has_keys = scene.paper_is_in_front = true;
    scene.machine = {};
    scene.keys = {menu_key, {host_key::paper, "F2", "Put away"}, {key::escape, "Esc", "Program"}};
}

FinishedMode::FinishedMode(Desk& desk, Papers& papers, std::string way_out)
    : desk_(desk), papers_(papers), way_out_(std::move(way_out)) {
    papers.is_visible = true;
}

bool FinishedMode::handle(const Input& input) {
    if (const auto* click = std::get_if<ForPaper>(&input)) {
        paper_has_keys_ |= click->event.key == key::left_press || click->event.key == 'P';
        papers_.obey(click->event);
        return true;
    }
    const Event* event = key_for_mode(input);
    if (event == nullptr || event->key == host_key::menu) {
        return false;
    }
    if (event->key == host_key::paper) {
        papers_.is_visible = paper_has_keys_ ^= !event->held;
        desk_.redraw();
    } else if (event->key == key::escape || event->key == key::enter) {
        is_over = !event->held;
    } else if (event->is_text() && event->key != ' ' && !paper_has_keys_) {
        // A screen that ends in READY invites typing, which must not work the paper's switches.
        desk_.say("The program has ended. F2 gives the keys to the paper");
    } else if (!event->is_mouse() || event->key >= key::wheel_up) {
        papers_.obey(*event);
    }
    return true;
}

void FinishedMode::dress(Scene& scene) {
    scene.paper_has_keys = paper_has_keys_;
    scene.paper_is_in_front = papers_.is_visible;
    scene.machine = paper_has_keys_ ? Model() : scene.machine;
    scene.keys = {menu_key,
                  {host_key::paper, "F2", paper_has_keys_ ? "Put away" : "Use paper"},
                  {key::enter, "Enter", way_out_}};
}

bool MenuMode::handle(const Input& input) {
    const Event* event = key_for_mode(input);
    if (const auto* paste = std::get_if<Paste>(&input)) {
        menu.paste(paste->text);
    } else if (event == nullptr) {
        return false;
    } else if (host_key::of(*event) != 0 && !event->held) {
        is_over = true;
        return event->key == host_key::menu;
    } else {
        menu.press(*event);
    }
    is_over |= menu.is_closed();
    desk_.redraw();
    return true;
}

void MenuMode::dress(Scene& scene) {
    cover(scene, nullptr);
}

PrintoutMode::PrintoutMode(Desk& desk, Printer printer)
    : CoveringMode(desk), desk_(desk), printer_(std::move(printer)),
      view_(printer_, desk.environment, false) {
    view_.green_bars = desk.preferences().green_bars;
    view_.obey({key::end});
    view_.obey({key::home});
}

void PrintoutMode::obey(const Event& event) {
    if (const std::string message = view_.obey(event); !message.empty()) {
        desk_.notify(message);
    }
}

bool CoveringMode::handle(const Input& input) {
    const auto* click = std::get_if<ForPaper>(&input);
    const Event* event = click != nullptr ? &click->event : key_for_mode(input);
    if (event == nullptr) {
        return std::holds_alternative<Paste>(input);
    }
    if (event->key == key::escape || event->key == key::enter || host_key::of(*event) != 0) {
        is_over = !event->held;
        desk_.say("");
    } else {
        obey(*event);
    }
    desk_.redraw();
    return true;
}

void PrintoutMode::dress(Scene& scene) {
    cover(scene, &view_);
}

void ask(Desk& desk, const std::string& title, const MenuPage& page) {
    desk.close<ComparisonMode>();
    desk.close<PrintoutMode>();
    desk.close<MenuMode>();
    desk.push<MenuMode>(Menu({{title, [page] { return page; }}}));
}

void show_printout(Desk& desk, const std::string& path, Printer printer) {
    if (printer.paper().pages.empty()) {
        throw Error("{}: nothing is printed on it", path);
    }
    const std::string news = fmt::format("{}: {}", file_name_of(path), amount_of(printer.paper()));
    desk.close<ComparisonMode>();
    desk.close<PrintoutMode>();
    desk.push<PrintoutMode>(std::move(printer));
    desk.say(news);
}

} // namespace fanfold::desk
