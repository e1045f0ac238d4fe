#pragma once

#include "engine/base/bytes.hpp"
#include "engine/base/code_page.hpp"

namespace fanfold {

/// What a front end's libraries know about bytes. As it stands it knows only UTF-8, which is
/// enough for the door and for Fanfold's own files.
struct TextDecoder {
    TextDecoder();

    /// The name of the Unicode encoding that the bytes are in, or else empty.
    std::string (*unicode_encoding_of)(ByteView bytes);
    /// Throws Error, naming the line, at a byte that the encoding lacks, unless after a Ctrl-Z.
    std::string (*to_utf8)(ByteView bytes, const std::string& encoding);
};

/// What text is taken to be in when it is not Unicode, and nobody says.
inline const std::string default_encoding = "Windows-1252";

/// A text file as UTF-8 with LF line ends, without byte-order marks, and up to any Ctrl-Z. Throws
/// Error if it is not text, or not in `encoding` where that is given.
std::string decode_text(ByteView bytes, const TextDecoder& decoder = {},
                        const std::string& encoding = "");

/// The same for a period format, which is in its `own` character set unless it is Unicode.
std::string decode_text(ByteView bytes, const TextDecoder& decoder, CodePage own);

/// Whether decode_text reads any of these bytes in the usual encoding for want of a better.
bool needs_default_encoding(ByteView bytes, const TextDecoder& decoder);

/// Whether the bytes start with UTF-16's byte-order mark, in either order.
bool has_utf16_mark(ByteView bytes);

/// Without a DOS Ctrl-Z and what follows it.
ByteView before_end_of_text(ByteView bytes);

} // namespace fanfold
