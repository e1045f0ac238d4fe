#pragma once

#include "engine/base/text_file.hpp"

namespace fanfold {

/// As TextDecoder::to_utf8.
std::string convert_by_iconv(ByteView bytes, const std::string& encoding);

/// For where there is no libmagic.
TextDecoder decoder_by_mark();

} // namespace fanfold
