#include "engine/machines/atari/atascii_text.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/atari/records.hpp"
#include "engine/machines/atari/charset.hpp"

#include <algorithm>

namespace fanfold::atari {

std::string text_of_atascii(ByteView line) {
    std::string text;
    bool inverse = false;
    for (const std::uint8_t atascii : line) {
        if (inverse != (atascii >= code::inverse)) {
            inverse = !inverse;
            text += inverse ? "{~" : "}";
        }
        text += to_utf8(glyph_of(atascii));
    }
    return inverse ? text + '}' : text;
}

AtasciiText atascii_of_text(std::string_view line) {
    const std::u32string glyphs = to_utf32(line);
    AtasciiText text;
    Bytes& bytes = text.bytes;
    const std::size_t last_brace = glyphs.rfind('}');
    int video = 0;
    for (std::size_t index = 0; index < glyphs.size(); ++index) {
        const char32_t c = glyphs[index];
        if (c == '{' && glyphs[index + 1] == '~' && last_brace != glyphs.npos &&
            last_brace > index) {
            video = code::inverse;
            ++index;
        } else if (c == '}' && video != 0) {
            video = 0;
        } else if (c >> 8 == first_private_code >> 8) {
            bytes += static_cast<char>(c | video);
        } else if (const auto atascii =
                       c < code::inverse ? std::optional<std::uint8_t>(c) : atascii_of_glyph(c)) {
            text.has_stand_ins |= c == '\t' && std::ranges::count(bytes, '"') % 2 != 0;
            bytes += static_cast<char>((c == '\t' ? ' ' : *atascii) | video);
        } else {
            const std::string plain = ascii_stand_in(c);
            if (plain == "?" && text.lacked.empty()) {
                text.lacked = fmt::format("{} (U+{:04X})", printable(to_utf8(c)), std::uint32_t{c});
            }
            text.has_stand_ins |= plain != "?" && c != U'\u00A0';
            bytes += plain;
        }
    }
    return text;
}

Bytes records_of_text(ByteView file, const TextDecoder& decoder) {
    if (is_atascii(file)) {
        return Bytes(file);
    }
    std::vector<std::string> lines = split_lines(decode_text(file, decoder));
    std::ranges::transform(lines, lines.begin(), to_ascii);
    return write_records(lines);
}

} // namespace fanfold::atari
