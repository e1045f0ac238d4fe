#pragma once

#include "engine/base/bytes.hpp"

namespace fanfold {

/// As TextDecoder::to_utf8.
std::string convert_by_iconv(ByteView bytes, const std::string& encoding);

} // namespace fanfold
