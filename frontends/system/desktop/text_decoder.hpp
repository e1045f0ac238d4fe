#pragma once

#include "engine/base/text_file.hpp"

namespace fanfold {

/// libmagic names the encoding, where the system has it, and iconv converts it.
TextDecoder host_decoder();

} // namespace fanfold
