#pragma once

#include "engine/base/bytes.hpp"

// The rows of `fanfold check` for the Atari's disk and cassette images.
namespace fanfold::cli {

std::string describe_atari_disk(const std::string& name, ByteView bytes);
std::string describe_atari_tape(const std::string& name, ByteView bytes);

} // namespace fanfold::cli
