#pragma once

#include "engine/base/text_file.hpp"

// ATASCII as UTF-8 and back, with nothing lost. A graphic character is the symbol that looks like
// it, and inverse video stands between `{~` and `}`.
namespace fanfold::atari {

/// Fonts of the Atari's characters have each at this plus its code.
constexpr char32_t first_private_code = 0xE000;

/// `line` has no end of line; a 155 in it is shown as the character that it is.
std::string text_of_atascii(ByteView line);

struct AtasciiText {
    Bytes bytes;
    /// Whether any character is only near the one that was written.
    bool has_stand_ins = false;
    /// Names the first that the Atari has nothing near. A question mark stands for it.
    std::string lacked;
};

/// The four ASCII characters that the Atari lacks keep their codes, so `}` clears the screen, as
/// it does in most listings that were copied as bytes.
AtasciiText atascii_of_text(std::string_view line);

/// A modern text file as INPUT would have it, with stand-ins for what the machine lacks. A file
/// that is in ATASCII already is left alone.
Bytes records_of_text(ByteView file, const TextDecoder& decoder);

} // namespace fanfold::atari
