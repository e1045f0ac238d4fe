#include "frontends/common/desk/menu/page.hpp"

#include "engine/base/ranges.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "frontends/common/desk/menu/menu.hpp"

#include <algorithm>

namespace fanfold::desk {
namespace {

constexpr int value_column = 24;

} // namespace

MenuRow text_row(std::string text, Style style) {
    return {{{0, std::move(text), style}}};
}

MenuRow command_row(std::string label, Action action, std::string hint) {
    return {{{0, std::move(label), host_page::accent}}, std::move(action), std::move(hint)};
}

MenuRow choice_row(std::string label, Action action) {
    return {{{0, std::move(label), host_page::bright}}, std::move(action)};
}

MenuRow value_row(std::string name, std::string_view value, Action action, std::string hint) {
    return {
        {{0, std::move(name), host_page::bright},
         {value_column, last_characters(value, MenuPage::width - value_column), host_page::value}},
        std::move(action),
        std::move(hint)};
}

MenuPage fixed_page(std::string heading, std::vector<MenuRow> rows, std::string note) {
    return {std::move(heading), [rows = std::move(rows)](const std::string&) { return rows; },
            std::move(note)};
}

MenuPage text_page(std::string heading, std::string_view text) {
    std::vector<MenuRow> rows;
    for (const std::string& line : split_lines(text)) {
        std::u32string characters = to_utf32(line);
        std::ranges::replace(characters, U'\t', U' ');
        for (std::size_t at = 0; at == 0 || at < characters.size(); at += MenuPage::width) {
            rows.push_back(text_row(to_utf8(characters.substr(at, MenuPage::width))));
        }
    }
    return fixed_page(std::move(heading), std::move(rows));
}

MenuPage choice_page(std::string heading, const std::vector<std::string>& values,
                     std::string_view current,
                     const std::function<void(const std::string&)>& choose) {
    auto rows = vector_of(values, [&](const std::string& value) {
        return choice_row(value, [choose, value](Menu& menu) {
            choose(value);
            menu.back();
        });
    });
    MenuPage page = fixed_page(std::move(heading), std::move(rows));
    page.picked = static_cast<int>(std::ranges::find(values, current) - values.begin());
    return page;
}

std::string last_characters(std::string_view text, int max) {
    const std::u32string characters = to_utf32(text);
    return std::ssize(characters) <= max
               ? std::string(text)
               : "..." + to_utf8(characters.substr(characters.size() - max + 3));
}

} // namespace fanfold::desk
