#pragma once

#include "engine/puzzles/wordsearch/maker/rules.hpp"

#include <functional>

namespace fanfold::maker {

/// An outline, as the cells that it covers when stretched to a grid of any size.
using Shape = std::function<Mask(Size)>;

Mask rectangle(Size size);

std::vector<std::string> shape_names();
std::optional<Shape> shape_named(std::string_view name);

/// Gives `drawing` itself at its own size.
Shape shape_drawn(Mask drawing);

int cell_count(const Mask& mask);

} // namespace fanfold::maker
