#include "engine/base/text_file.hpp"

#include "engine/base/error.hpp"
#include "engine/base/unicode.hpp"

#include <algorithm>

namespace fanfold {
namespace {

/// 0 if `text` does not start with one.
std::size_t line_end_length(std::string_view text) {
    // CR CR LF is what a second conversion to DOS line ends leaves.
    for (const std::string_view end :
         {"\n", "\r\r\n", "\r\n", "\r", "\f", "\v", "\u2028", "\u2029"}) {
        if (text.starts_with(end)) {
            return end.size();
        }
    }
    return 0;
}

std::string with_plain_lines(std::string_view unicode) {
    std::string text;
    text.reserve(unicode.size());
    for (std::string_view rest = before_end_of_text(unicode); !rest.empty();) {
        const std::size_t line_end = line_end_length(rest);
        if (line_end > 0) {
            text += '\n';
            rest.remove_prefix(line_end);
        } else if (rest.starts_with(byte_order_mark)) {
            rest.remove_prefix(byte_order_mark.size());
        } else if (const std::uint8_t byte = rest.front(); byte < ' ' && byte != '\t') {
            throw Error("line {}: this is not a text file: it holds the control byte 0x{:02X}{}",
                        std::ranges::count(text, '\n') + 1, byte,
                        byte == 0 ? ". If it is UTF-16, save it as UTF-8" : "");
        } else {
            text += rest.front();
            rest.remove_prefix(1);
        }
    }
    return text;
}

} // namespace

TextDecoder::TextDecoder()
    : unicode_encoding_of(
          [](ByteView bytes) -> std::string { return is_valid_utf8(bytes) ? "UTF-8" : ""; }),
      to_utf8([](ByteView bytes, const std::string& encoding) {
          if (encoding != "UTF-8") {
              throw Error("this is not UTF-8 text");
          }
          return std::string(bytes);
      }) {}

std::string decode_text(ByteView bytes, const TextDecoder& decoder, const std::string& encoding) {
    const std::string named =
        encoding.empty() ? decoder.unicode_encoding_of(before_end_of_text(bytes)) : encoding;
    return with_plain_lines(decoder.to_utf8(bytes, named.empty() ? default_encoding : named));
}

std::string decode_text(ByteView bytes, const TextDecoder& decoder, CodePage own) {
    const std::string named = decoder.unicode_encoding_of(before_end_of_text(bytes));
    return with_plain_lines(named.empty() ? decode(own, bytes) : decoder.to_utf8(bytes, named));
}

bool needs_default_encoding(ByteView bytes, const TextDecoder& decoder) {
    bytes = before_end_of_text(bytes);
    return std::ranges::any_of(bytes, [](std::uint8_t byte) { return byte >= 0x80; }) &&
           decoder.unicode_encoding_of(bytes).empty();
}

bool has_utf16_mark(ByteView bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

ByteView before_end_of_text(ByteView bytes) {
    return bytes.substr(0, bytes.find('\x1A'));
}

} // namespace fanfold
