#pragma once

#include <string>
#include <string_view>

// Players' names.
namespace fanfold::maze {

constexpr std::size_t longest_name = 30;

/// Fit for a score file and for another caller's screen: no control, no double quote, single
/// spaces, and at most `longest_name` characters. Bytes that are not UTF-8 are code page 437.
std::string clean_name(std::string_view name);

/// The same for every way of writing one player's name: clean, and without case in any script.
std::string player_key(std::string_view name);

bool same_player(std::string_view a, std::string_view b);

/// Whether the name `saved` in a .BST or .TOP file is that of `player`. Release 1.0.0 saved names
/// without their vowel signs and other marks, so that spelling counts too.
bool is_saved_name_of(std::string_view saved, std::string_view player);

} // namespace fanfold::maze
