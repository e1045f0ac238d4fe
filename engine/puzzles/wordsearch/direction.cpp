#include "engine/puzzles/wordsearch/direction.hpp"

#include "engine/base/text.hpp"

namespace fanfold {

std::string_view name_of(Direction direction) {
    constexpr std::array<std::string_view, 8> names = {"E", "SE", "S", "SW", "W", "NW", "N", "NE"};
    return names[static_cast<std::size_t>(direction)];
}

std::optional<Direction> parse_direction(std::string_view name) {
    for (const Direction direction : all_directions) {
        if (equal_ignoring_case(name, name_of(direction))) {
            return direction;
        }
    }
    return std::nullopt;
}

} // namespace fanfold
