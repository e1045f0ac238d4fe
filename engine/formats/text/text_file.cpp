#include "engine/formats/text/text_file.hpp"

#include "engine/base/error.hpp"
#include "engine/base/unicode.hpp"

#include <algorithm>
#include <array>

namespace fanfold {
namespace {

using namespace std::string_view_literals;

constexpr char end_of_text = '\x1A';
constexpr char atascii_line_end = '\x9B';

struct WideEncoding {
    ByteView mark;
    std::size_t unit_size;
    bool big_endian;
};

constexpr WideEncoding utf16_little{"\xFF\xFE"sv, 2, false};
constexpr WideEncoding utf16_big{"\xFE\xFF"sv, 2, true};
// UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
constexpr std::array wide_encodings = {WideEncoding{"\xFF\xFE\0\0"sv, 4, false},
                                       WideEncoding{"\0\0\xFE\xFF"sv, 4, true}, utf16_little,
                                       utf16_big};

/// Without a mark, UTF-16 shows by its zero bytes, which all fall on one side of the pair.
std::optional<WideEncoding> wide_encoding_of(ByteView bytes) {
    for (const WideEncoding& encoding : wide_encodings) {
        if (bytes.starts_with(encoding.mark)) {
            return encoding;
        }
    }
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        zeros[at % 2] += bytes[at] == 0 ? 1 : 0;
    }
    const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
    if (bytes.size() % 2 != 0 || more < 2 || more * 32 < bytes.size() || fewer * 8 > more) {
        return std::nullopt;
    }
    return zeros[0] > zeros[1] ? utf16_big : utf16_little;
}

std::string decode_wide(ByteView bytes, const WideEncoding& encoding) {
    const std::size_t size = encoding.unit_size;
    if (bytes.size() % size != 0 && !bytes.ends_with(end_of_text)) {
        throw Error("this UTF-{} text ends in the middle of a character", size * 8);
    }
    std::u32string text;
    for (std::size_t at = 0; at + size <= bytes.size(); at += size) {
        char32_t unit = 0;
        for (std::size_t part = 0; part < size; ++part) {
            unit = unit << 8 | byte_at(bytes, at + (encoding.big_endian ? part : size - 1 - part));
        }
        if (unit >> 10 == 0x37 && !text.empty() && text.back() >> 10 == 0x36) {
            text.back() = 0x10000 + ((text.back() & 0x3FF) << 10 | (unit & 0x3FF));
        } else {
            text += unit;
        }
    }
    return to_utf8(text);
}

/// The top bit is inverse video, which a word does not keep.
std::string decode_atascii(ByteView bytes) {
    std::string text(bytes);
    for (char& c : text) {
        c = c == atascii_line_end ? '\n' : static_cast<char>(c & 0x7F);
    }
    return text;
}

std::string to_unicode(ByteView bytes, CodePage legacy) {
    if (const auto wide = wide_encoding_of(bytes)) {
        return decode_wide(bytes, *wide);
    }
    bytes = bytes.substr(0, bytes.find(end_of_text));
    if (is_valid_utf8(bytes)) {
        return std::string(bytes);
    }
    if (const std::size_t bad = to_utf32(bytes).find(replacement_character);
        bytes.starts_with("\xEF\xBB\xBF")) {
        const std::u32string before = to_utf32(bytes).substr(0, bad);
        throw Error("line {}: the file is marked as UTF-8, but this line is not",
                    std::ranges::count(before, U'\n') + 1);
    }
    if (bytes.find(atascii_line_end) != bytes.npos && bytes.find_first_of("\r\n") == bytes.npos) {
        return decode_atascii(bytes);
    }
    return decode(legacy, bytes);
}

} // namespace

std::string decode_text(ByteView bytes, CodePage legacy) {
    if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0") ||
        bytes.starts_with("{\\rtf") || bytes.starts_with("%PDF-")) {
        throw Error("this is a document, spreadsheet or archive; save it as plain text or CSV");
    }
    std::u32string text;
    char32_t previous = 0;
    for (const char32_t c : to_utf32(to_unicode(bytes, legacy))) {
        if (c == end_of_text) {
            break;
        }
        if (c < ' ' && U"\t\n\r\f\v"sv.find(c) == std::u32string_view::npos) {
            throw Error("line {}: this is not a text file: it holds the control byte 0x{:02X}",
                        std::ranges::count(text, U'\n') + 1, static_cast<unsigned>(c));
        }
        const bool ends_line = U"\n\r\f\v\u2028\u2029"sv.find(c) != std::u32string_view::npos;
        if (c != 0xFEFF && (c != '\n' || previous != '\r')) {
            text += ends_line ? U'\n' : c;
        }
        previous = c;
    }
    return to_utf8(text);
}

} // namespace fanfold
