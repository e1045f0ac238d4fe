#pragma once

#include "engine/machines/key_cap.hpp"
#include "engine/machines/zx81/edition.hpp"

namespace fanfold::zx81 {

KeyboardPicture key_caps(const Edition& edition = british);

} // namespace fanfold::zx81
