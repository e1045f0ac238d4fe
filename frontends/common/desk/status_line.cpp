#include "frontends/common/desk/status_line.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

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
    // The last key, which is the way out, keeps its place; the others give way to a long message.
    const auto wanted = std::ssize(to_utf32(scene.message));
    int left = columns;
    for (const Tool& tool : std::vector<Tool>(scene.keys.rbegin(), scene.keys.rend())) {
        if (left < columns && left - tool.width() < wanted + 2) {
            break;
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
    return tool_bar(scene.paper->tools(), columns, scene.paper_has_keys ? Amber : Ash);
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
