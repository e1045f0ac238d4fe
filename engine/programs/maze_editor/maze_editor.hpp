#pragma once

#include "engine/programs/program.hpp"

namespace fanfold::maze_editor {

/// MAZED! with --edit, and with the editor in its menu. The door is built without this folder.
Program mazed_with_editor();

} // namespace fanfold::maze_editor
