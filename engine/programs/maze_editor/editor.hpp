#pragma once

#include "engine/machines/dos/bios.hpp"
#include "engine/programs/maze_editor/document.hpp"

namespace fanfold::maze_editor {

/// Until the user leaves. Unsaved changes are rescued if the input ends first.
void edit(Session& session, dos::Bios& bios, Document document);

} // namespace fanfold::maze_editor
