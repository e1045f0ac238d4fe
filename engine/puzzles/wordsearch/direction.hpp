#pragma once

#include "engine/base/geometry.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace fanfold {

/// The way that a word runs, clockwise from east.
enum class Direction : std::uint8_t { E, SE, S, SW, W, NW, N, NE };

constexpr std::array all_directions = {Direction::E, Direction::SE, Direction::S, Direction::SW,
                                       Direction::W, Direction::NW, Direction::N, Direction::NE};

/// From one letter to the next.
constexpr Point step(Direction direction) {
    constexpr std::array<Point, 8> steps = {
        {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    return steps[static_cast<std::size_t>(direction)];
}

constexpr Direction opposite(Direction direction) {
    return all_directions[(static_cast<std::size_t>(direction) + 4) % 8];
}

constexpr bool is_diagonal(Direction direction) {
    return static_cast<int>(direction) % 2 == 1;
}

/// "E", "SE" and so on; either case is parsed.
std::string_view name_of(Direction direction);
std::optional<Direction> parse_direction(std::string_view name);

} // namespace fanfold
