#pragma once

#include "engine/base/bytes.hpp"
#include "engine/base/text_file.hpp"
#include "engine/puzzles/maze/maze.hpp"

// MAZE#N.DAT: 20 quoted rows of 66, with `*` for wall and a space for floor.
namespace fanfold::maze {

constexpr std::size_t maze_file_limit = 64 * kibibyte;

/// Throws Error with the row, the column and the rule that is broken. Columns count from 1 inside
/// the quotes, as the manual's ruler does.
Maze read_maze(ByteView bytes, const TextDecoder& decoder = {});

/// Undoes what editors do to a line: tabs for runs of spaces, curly quotes, spaces that do not
/// break.
std::u32string as_drawn(std::string_view line);

std::vector<Point> gaps_in_column(const Maze& maze, int x);

/// The square that can be reached and is nearest to `exit`: the likeliest place of a slip.
Point closest_approach(const Maze& maze, Point exit);

Bytes write_maze(const Maze& maze);

/// The rows without quotes, each ended by a line feed, with a dot on each square of `route`.
std::string maze_text(const Maze& maze, const Route& route = {});

/// Whether the file is meant as a maze, sound or broken: by a name like MAZE#1.DAT, or by its
/// walls.
bool looks_like_maze(const std::string& name, ByteView bytes);

} // namespace fanfold::maze
