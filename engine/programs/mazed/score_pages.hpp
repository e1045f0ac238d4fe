#pragma once

#include "engine/programs/mazed/visit.hpp"

// The scores, for a player to leaf through and for a bulletin.
namespace fanfold::mazed {

/// The daily tables, and then the ten best of each of `mazes`, which are on the disk.
void show_scores(Visit& visit, std::span<const std::string> mazes);

/// Screens to be shown one below another, without their blank rows at the foot. They hold no maze.
/// Throws Error if this month's table cannot be read.
std::vector<Screen> bulletin_pages(Session& session);

} // namespace fanfold::mazed
