#pragma once

#include "engine/base/bytes.hpp"
#include "engine/devices/host.hpp"

#include <vector>

namespace fanfold {

/// What passes between a machine and its tape, its disk drive or a telephone line. It holds only
/// the bytes: their sound is made as it is played.
struct Signal {
    enum class Kind {
        /// The same pulses, but the television shows other stripes.
        Zx81Save,
        Zx81Load,
        AtariTape,
        /// The drive's answers. The computer is heard only while it listens.
        AtariDisk,
        /// Dialling and a handshake, which have no blocks.
        Call,
    };

    struct Block {
        Milliseconds gap_before{};
        Bytes bytes;
    };

    Kind kind;
    std::vector<Block> blocks;
    /// The ZX81 has none: its 1s are longer than its 0s.
    int baud = 0;
    /// It only takes its time.
    bool is_muted = false;
};

/// A signal that a machine has still to play, and its screen at the time.
struct PendingSignal {
    Signal signal;
    Screen screen;
};

} // namespace fanfold
