#pragma once

#include "engine/base/bytes.hpp"
#include "engine/base/code_page.hpp"

namespace fanfold {

/// A text file however it was saved, as UTF-8 with LF line ends: with or without a byte-order
/// mark, in UTF-8, UTF-16, UTF-32, ATASCII or else `legacy`, with LF, CR LF or CR, up to any
/// Ctrl-Z. Throws Error if it is not text.
std::string decode_text(ByteView bytes, CodePage legacy = CodePage::Windows1252);

/// Whether decode_text must fall back on its code page, which is only a guess.
bool is_legacy_text(ByteView bytes);

} // namespace fanfold
