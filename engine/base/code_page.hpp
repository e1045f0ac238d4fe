#pragma once

#include "engine/base/bytes.hpp"

#include <optional>

namespace fanfold {

/// Character sets that are ASCII below 128.
enum class CodePage { Ibm437, Windows1252, Latin1 };

char32_t decode(CodePage page, std::uint8_t byte);
std::string decode(CodePage page, ByteView bytes);

std::optional<std::uint8_t> encode(CodePage page, char32_t c);

/// Characters that the page lacks become their ASCII stand-ins.
Bytes encode(CodePage page, std::string_view text);

} // namespace fanfold
