#include "engine/base/assets.hpp"
#include "engine/base/text.hpp"
#include "frontends/common/desk/menu/pages.hpp"

#include <algorithm>
#include <array>

// assets/help has a file for each program: lines of `KEY | what it does`, an empty line, and then
// the manual, with a paragraph on each line and `# ` before a heading.
namespace fanfold::desk {
namespace {

constexpr auto host_keys = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"F1", "This menu"},
    {"F2", "The paper"},
    {"F3", "Save a screenshot"},
    {"F4", "Copy the screen"},
    {"F5", "Paste; Esc stops"},
    {"F6", "Sound on or off"},
    {"F7", "Tube or plain pixels"},
    {"F8", "Colour, green, amber"},
    {"F9", "4:3 or whole pixels"},
    {"F10", "Pace, or baud rate"},
    {"F11", "Full screen"},
    {"F12", "The launcher"},
    {"", "With Shift:"},
    {"F3 F4", "Quieter, louder"},
    {"F5 F6", "Listing, keyboard"},
    {"F7 F8", "Pause, run a line"},
});

constexpr int action_column = 16;
constexpr int host_key_column = 50;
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

} // namespace

MenuPage keys_page(const Program* program, std::span<const std::string> messages) {
    using namespace host_page;
    const HelpText help = help_for(program);
    std::vector<MenuRow> rows(1 + std::max(help.keys.size(), host_keys.size()));
    rows.front().spans = {{0, help.title, value}, {host_key_column, "Fanfold's keys", value}};
    for (std::size_t index = 0; index < help.keys.size(); ++index) {
        const std::vector<std::string> parts = split(help.keys[index], '|');
        rows[index + 1].spans = {{0, parts.front(), accent},
                                 {action_column, std::string(trim(parts.back())), bright}};
    }
    for (std::size_t index = 0; index < host_keys.size(); ++index) {
        const auto [key, action] = host_keys[index];
        std::vector<MenuRow::Span>& spans = rows[index + 1].spans;
        spans.push_back({host_key_column, std::string(key), accent});
        const int indent =
            key.empty() ? 0 : std::max(host_key_width, static_cast<int>(key.size()) + 1);
        spans.push_back(
            {host_key_column + indent, std::string(action), key.empty() ? quiet : mode.plain});
    }
    return fixed_page("", std::move(rows),
                      messages.empty()
                          ? "The tabs above open files, change disks and settings, and "
                            "show the manual. The program waits meanwhile."
                          : messages.back());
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
