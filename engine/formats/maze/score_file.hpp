#pragma once

#include "engine/base/bytes.hpp"
#include "engine/base/text_file.hpp"
#include "engine/puzzles/maze/ghost.hpp"
#include "engine/puzzles/maze/score.hpp"

#include <span>

// A quoted name and a number of moves on two CR LF lines: once in MAZE#N.BST, and up to ten times
// in MAZE#N.TOP. MAZE#N.RUN has a letter for each move in place of the number.
namespace fanfold::maze {

constexpr std::size_t score_file_limit = 16 * kibibyte;

/// At least one score, in the file's order. Throws Error with the line and the cause.
std::vector<Score> read_scores(ByteView bytes, const TextDecoder& decoder = {});

/// In code page 437, or in UTF-8 if a name needs it.
Bytes write_scores(std::span<const Score> scores);

/// Throws Error with the line and the cause.
Ghost read_ghost(ByteView bytes, const TextDecoder& decoder = {});
/// In UTF-8.
Bytes write_ghost(const Ghost& ghost);

/// The names of the score files that go beside a maze, in the case of its own extension.
std::string best_file_of(std::string_view maze_file);
std::string ranking_file_of(std::string_view maze_file);
std::string ghost_file_of(std::string_view maze_file);

} // namespace fanfold::maze
