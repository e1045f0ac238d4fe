#include "engine/devices/buttons.hpp"

#include "engine/base/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace fanfold {
namespace {

/// In columns, of which two are about as far as one row.
constexpr int max_miss = 3;

std::optional<Point> find_last(const Screen& screen, std::string_view text) {
    for (int y = screen.size().height - 1; y >= 0; --y) {
        const std::size_t x = to_utf32(' ' + screen.row_text(y) + ' ').rfind(to_utf32(text));
        if (x != std::u32string::npos) {
            return Point{static_cast<int>(x) - 1, y};
        }
    }
    return std::nullopt;
}

int distance(Rect area, Point at) {
    return std::max({0, area.x - at.x, at.x - area.right() + 1}) +
           2 * std::max({0, area.y - at.y, at.y - area.bottom() + 1});
}

} // namespace

void offer_text(Screen& screen, std::string_view text, std::u32string keys) {
    if (const std::optional<Point> at = find_last(screen, fmt::format(" {} ", text))) {
        screen.buttons.push_back(
            {{at->x + 1, at->y, static_cast<int>(to_utf32(text).size()), 1}, std::move(keys)});
    }
}

void offer_letters(Screen& screen, std::string_view letters, std::u32string_view then) {
    if (std::optional<Point> at = find_last(screen, fmt::format("({})", fmt::join(letters, "/")))) {
        for (const char32_t letter : to_utf32(letters)) {
            screen.buttons.push_back({{at->x + 1, at->y, 1, 1}, letter + std::u32string(then)});
            at->x += 2;
        }
    }
}

void offer_anywhere(Screen& screen, char32_t key) {
    screen.buttons.push_back({{}, {key}});
}

std::u32string keys_clicked(const Screen& screen, Point at) {
    std::u32string keys;
    int nearest = max_miss + 1;
    bool is_tied = false;
    for (const Screen::Button& button : screen.buttons) {
        const int miss = button.area.empty() ? max_miss : distance(button.area, at);
        if (miss <= nearest && miss <= max_miss) {
            // The stroke between a Y and an N means neither.
            is_tied = miss == nearest && miss > 0 && miss < max_miss && button.keys != keys;
            nearest = miss;
            keys = button.keys;
        }
    }
    return is_tied || screen.uses_mouse ? U"" : keys;
}

} // namespace fanfold
