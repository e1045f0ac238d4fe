#pragma once

#include "engine/devices/signal.hpp"
#include "engine/formats/zx81/tape_file.hpp"

namespace fanfold::zx81 {

/// SAVE begins with five seconds of silence.
inline Signal saving(const TapeProgram& program) {
    return {Signal::Kind::Zx81Save, {{Milliseconds{5000}, program.signal()}}};
}

/// The tape has been wound to near the end of that silence.
inline Signal loading(const TapeProgram& program) {
    return {Signal::Kind::Zx81Load, {{Milliseconds{2000}, program.signal()}}};
}

} // namespace fanfold::zx81
