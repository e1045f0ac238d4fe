#include "frontends/common/desk/status_line.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "frontends/common/desk/host_keys.hpp"

#include <fmt/format.h>

namespace fanfold::desk {
namespace {

using namespace host_page;

std::string shortened(std::string_view message, int room) {
    std::u32string text = to_utf32(message);
    if (std::ssize(text) > room && room > 3) {
        text.replace(room / 3, text.size() - room + 3, U"...");
    }
    return to_utf8(text);
}

} // namespace

Bar status_line(const Scene& scene, int columns) {
    Bar bar({columns, 1});
    // The menu and the last key, which is the way out, keep their places. The others give way to a
    // long message.
    const auto wanted = std::ssize(to_utf32(scene.message));
    const auto menu = std::ranges::find(scene.keys, host_key::menu, &Tool::key);
    const int for_menu = menu != scene.keys.end() ? menu->width() : 0;
    int left = columns;
    for (const Tool& tool : std::vector<Tool>(scene.keys.rbegin(), scene.keys.rend())) {
        const int spare = left - tool.width() - for_menu;
        if (tool.key != host_key::menu && spare < (left == columns ? 0 : wanted + 2)) {
            continue;
        }
        left -= tool.width();
        bar.add_button({left, 0}, tool, Amber);
    }
    Point at = bar.write({1, 0}, shortened(scene.message, left - 2), {Cream, Slate});
    // The program's own keys take what room is left.
    at.x += scene.message.empty() ? -1 : 1;
    for (const KeyHint& hint : scene.screen.hints) {
        const Tool tool{hint.press.key, std::string(hint.key), std::string(hint.action)};
        if (at.x + tool.width() > left || scene.paper_has_keys) {
            break;
        }
        bar.add_button(at, tool, Mint);
        bar.buttons.back().event = hint.press;
        at.x += tool.width();
    }
    return bar;
}

Bar tool_bar(const Scene& scene, int columns) {
    std::vector<Tool> tools = scene.pair != nullptr ? scene.pair->tools : scene.paper->tools();
    if (scene.pair == nullptr && scene.originals_paper != nullptr) {
        tools.insert(tools.begin(), {'D', "D", "Differences"});
    }
    return tool_bar(tools, columns, scene.paper_has_keys ? Amber : Ash);
}

Bar heading_of(const PaperPair& pair, int columns) {
    static constexpr std::size_t max_rows = 3;
    const auto rows_for = [columns](const std::string& text) {
        std::vector<std::string> rows = wrap(printable(text), std::max(columns - 2, 1));
        rows.resize(std::clamp<std::size_t>(rows.size(), 1, max_rows));
        return rows;
    };
    const std::vector<std::string> verdict = rows_for(pair.verdict);
    const std::vector<std::string> detail = rows_for(pair.detail);
    Bar bar({columns, static_cast<int>(verdict.size() + detail.size()) + 1});
    int y = 0;
    for (const std::string& row : verdict) {
        bar.write({1, y++}, row, {pair.is_same ? Mint : Amber, Slate});
    }
    for (const std::string& row : detail) {
        bar.write({1, y++}, row, {Cream, Slate});
    }
    bar.write({1, y}, shortened(pair.titles[0], columns / 2 - 2), Bar::plain);
    bar.write({(columns + 1) / 2 + 1, y}, shortened(pair.titles[1], columns / 2 - 2), Bar::plain);
    return bar;
}

Bar captions(const Screen& port, int columns) {
    Bar bar({columns, 1});
    bar.write({1, 0}, "Our port", {Cream, Slate});
    bar.write({(columns + 1) / 2 + 1, 0}, "The listing", {Cream, Slate});
    if (port.should_match_original) {
        const std::size_t count = port.differences_from(*port.original).size();
        const std::string verdict =
            count == 0
                ? " The same "
                : fmt::format(" {} differ{} ", counted(count, "cell"), count == 1 ? "s" : "");
        bar.write({columns - static_cast<int>(verdict.size()), 0}, verdict,
                  count == 0 ? Style{Mint, Slate} : Style{Cream, Red});
    }
    return bar;
}

} // namespace fanfold::desk
