#pragma once

#include "engine/base/bytes.hpp"

#include <vector>

// TZX 1.20, which describes a cassette's pulses. A ZX81's programs are its generalised data blocks
// and its direct recordings.
namespace fanfold::zx81 {

/// The bytes that each such block sounds: a name and then a memory image. Throws Error if there is
/// none, or the file is damaged.
std::vector<Bytes> read_tzx(ByteView bytes);
Bytes write_tzx(ByteView signal);

} // namespace fanfold::zx81
