#include "engine/base/assets.hpp"
#include "engine/base/text.hpp"
#include "frontends/common/desk/host_keys.hpp"
#include "frontends/common/desk/menu/pages.hpp"
#include "frontends/common/desk/modes.hpp"

#include <algorithm>
#include <array>

// assets/help has a file for each program: lines of `KEY | what it does`, an empty line, and then
// the manual, with a paragraph on each line and `# ` before a heading.
namespace fanfold::desk {
namespace {

const std::vector<Tool>& host_keys() {
    static const std::vector<Tool> keys = {{host_key::paper, "F2", "Show the paper"},
                                           {host_key::screenshot, "F3", "Save a screenshot"},
                                           {host_key::copy, "F4", "Copy the screen"},
                                           {host_key::paste, "F5", "Paste"},
                                           {host_key::sound, "F6", "Sound on or off"},
                                           {host_key::speed, "F10", "Period pace or instant"},
                                           {host_key::full_screen, "F11", "Full screen"},
                                           {host_key::launcher, "F12", "The launcher"}};
    return keys;
}

constexpr int action_column = 16;
constexpr int host_key_column = 49;
/// Room for "F12" and a space.
constexpr int host_key_width = 4;

struct HelpText {
    std::string title;
    std::vector<std::string> keys;
    std::vector<std::string> manual;
};

HelpText help_for(const Program* program) {
    const std::vector<std::string> lines =
        split_lines(asset("help/" + (program != nullptr ? program->command : "launcher") + ".txt"));
    const auto gap = std::ranges::find(lines, "");
    return {program != nullptr ? program->title : "The launcher",
            {lines.begin(), gap},
            {gap + 1, lines.end()}};
}

/// Nothing unless it names just one key.
std::optional<Event> key_named(std::string_view name) {
    if (name == "Esc" || name == "Tab" || name == "Enter") {
        return Event{name == "Esc" ? key::escape : name == "Tab" ? key::tab : key::enter};
    }
    Event event{.ctrl = name.starts_with("Ctrl-"), .alt = name.starts_with("Alt-")};
    name.remove_prefix(event.ctrl || event.alt ? name.find('-') + 1 : 0);
    if (name.size() != 1) {
        return std::nullopt;
    }
    event.key = static_cast<unsigned char>(ascii_lower(name)[0]);
    return event;
}

Action pressing(Desk& desk, const std::optional<Event>& event) {
    if (!event) {
        return nullptr;
    }
    return [&desk, pressed = *event](Menu&) {
        desk.close<MenuMode>();
        desk.handle(pressed);
    };
}

} // namespace

MenuPage help_page(Desk& desk, const Program* program) {
    using namespace host_page;
    constexpr std::size_t first = 3;
    const HelpText help = help_for(program);
    std::vector<MenuRow> rows(first + std::max(help.keys.size(), host_keys().size()));
    rows.front() =
        command_row("Read the manual", [program](Menu& menu) { menu.open(manual_page(program)); });
    rows[first - 1].spans = {{0, help.title, value}, {host_key_column, "Fanfold's keys", value}};
    for (std::size_t index = 0; index < help.keys.size(); ++index) {
        const std::vector<std::string> parts = split(help.keys[index], '|');
        const Action action = pressing(desk, key_named(trim(parts.front())));
        rows[first + index].spans = {
            {0, parts.front(), accent, action},
            {action_column, std::string(trim(parts.back())), bright, action}};
    }
    for (std::size_t index = 0; index < host_keys().size(); ++index) {
        const Tool& tool = host_keys()[index];
        const Action action = pressing(desk, Event{tool.key});
        std::vector<MenuRow::Span>& spans = rows[first + index].spans;
        spans.push_back({host_key_column, tool.key_name, accent, action});
        spans.push_back({host_key_column + host_key_width, tool.label, bright, action});
    }
    return fixed_page("", std::move(rows),
                      desk.messages().empty()
                          ? "Click a key to press it. The program waits meanwhile."
                          : desk.messages().back());
}

MenuPage manual_page(const Program* program) {
    const HelpText help = help_for(program);
    std::vector<MenuRow> rows;
    for (const std::string& paragraph : help.manual) {
        if (paragraph.starts_with("# ")) {
            rows.push_back(text_row(paragraph.substr(2), host_page::accent));
            continue;
        }
        for (std::string& line : wrap(paragraph, MenuPage::width)) {
            rows.push_back(text_row(std::move(line)));
        }
        rows.emplace_back();
    }
    rows.pop_back();
    if (program == nullptr) {
        rows.emplace_back();
        for (const Program& listed : catalogue()) {
            rows.push_back(command_row(
                listed.title, [&listed](Menu& menu) { menu.open(manual_page(&listed)); },
                listed.summary));
        }
    }
    return fixed_page(program != nullptr ? help.title : "Fanfold", std::move(rows));
}

} // namespace fanfold::desk
