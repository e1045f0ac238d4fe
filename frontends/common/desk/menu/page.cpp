#include "frontends/common/desk/menu/page.hpp"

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

MenuRow value_row(std::string name, std::string_view value, Action action, std::string hint) {
    return {
        {{0, std::move(name), host_page::bright},
         {value_column, last_characters(value, MenuPage::width - value_column), host_page::value}},
        std::move(action),
        std::move(hint)};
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
    return {std::move(heading), [rows](const std::string&) { return rows; }};
}

MenuPage choice_page(std::string heading, std::vector<std::string> values, std::string_view current,
                     std::function<void(const std::string&)> choose) {
    const auto picked = static_cast<int>(std::ranges::find(values, current) - values.begin());
    const auto rows = [values = std::move(values), choose = std::move(choose)](const std::string&) {
        std::vector<MenuRow> all;
        all.reserve(values.size());
        for (const std::string& value : values) {
            all.push_back({{{0, value, host_page::bright}}, [choose, value](Menu& menu) {
                               choose(value);
                               menu.back();
                           }});
        }
        return all;
    };
    return {.heading = std::move(heading), .rows = rows, .picked = picked};
}

std::string last_characters(std::string_view text, int most) {
    const std::u32string characters = to_utf32(text);
    return std::ssize(characters) <= most
               ? std::string(text)
               : "..." + to_utf8(characters.substr(characters.size() - most + 3));
}

} // namespace fanfold::desk
