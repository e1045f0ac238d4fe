#pragma once

#include "engine/machines/dos/bios.hpp"
#include "engine/programs/maze_editor/document.hpp"

namespace fanfold::maze_editor {

/// Until the user leaves. Unsaved changes are kept if the input ends first. `resumed` may be null.
void edit(Session& session, dos::Bios& bios, Document document, const Work* resumed = nullptr);

} // namespace fanfold::maze_editor
