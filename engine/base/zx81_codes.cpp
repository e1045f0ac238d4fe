#include "engine/base/zx81_codes.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace fanfold::zx81 {
namespace {

/// The inverses of the first eight codes have shapes of their own.
constexpr std::u32string_view inverse_blocks = U"█▟▙▄▜▐▚▗";

/// Codes 64 to 66 and then 192 to 255, spaced as the ROM prints them.
constexpr auto keywords = std::to_array<std::string_view>(
    {"RND",     "INKEY$",   "PI",       "\"",     "AT ",      "TAB ",    "?",      "CODE ",
     "VAL ",    "LEN ",     "SIN ",     "COS ",   "TAN ",     "ASN ",    "ACS ",   "ATN ",
     "LN ",     "EXP ",     "INT ",     "SQR ",   "SGN ",     "ABS ",    "PEEK ",  "USR ",
     "STR$ ",   "CHR$ ",    "NOT ",     "**",     " OR ",     " AND ",   "<=",     ">=",
     "<>",      " THEN ",   " TO ",     " STEP ", " LPRINT ", " LLIST ", " STOP ", " SLOW ",
     " FAST ",  " NEW ",    " SCROLL ", " CONT ", " DIM ",    " REM ",   " FOR ",  " GOTO ",
     " GOSUB ", " INPUT ",  " LOAD ",   " LIST ", " LET ",    " PAUSE ", " NEXT ", " POKE ",
     " PRINT ", " PLOT ",   " RUN ",    " SAVE ", " RAND ",   " IF ",    " CLS ",  " UNPLOT ",
     " CLEAR ", " RETURN ", " COPY "});

constexpr std::uint8_t code_of_keyword(std::size_t index) {
    return static_cast<std::uint8_t>(index < 3 ? 64 + index : 189 + index);
}

std::string text_of(std::uint8_t code) {
    if (code >= inverse && code < inverse + inverse_blocks.size()) {
        return to_utf8(inverse_blocks[code - inverse]);
    }
    if (code % inverse < glyphs.size()) {
        return to_utf8(glyphs[code % inverse]);
    }
    const std::size_t index = code < inverse ? code - 64 : code - 189;
    return std::string(index < keywords.size() && code_of_keyword(index) == code ? keywords[index]
                                                                                 : "?");
}

std::string spelling_of(char c) {
    switch (c) {
    case '\'':
    case '`': return "";
    case '!': return ".";
    case '&': return "+";
    case '#': return "NO.";
    case '%': return " PERCENT";
    case '@': return "AT";
    case '^': return "**";
    case '_':
    case '~': return "-";
    case '[':
    case '{': return "(";
    case ']':
    case '}': return ")";
    case '\\':
    case '|': return "/";
    default: return {is_control(c) ? ' ' : c};
    }
}

} // namespace

std::optional<std::uint8_t> code_of(char32_t c) {
    if (const std::size_t code = glyphs.find(c); code != glyphs.npos) {
        return code;
    }
    if (const std::size_t block = inverse_blocks.find(c); block != inverse_blocks.npos) {
        return inverse + block;
    }
    return std::nullopt;
}

std::optional<std::uint8_t> keyword_code(std::string_view word) {
    static const auto codes = [] {
        std::unordered_map<std::string_view, std::uint8_t> all;
        for (std::size_t index = 0; index < keywords.size(); ++index) {
            all[trim(keywords[index])] = code_of_keyword(index);
        }
        return all;
    }();
    const auto found = word.size() < 2 ? codes.end() : codes.find(word);
    return found == codes.end() ? std::nullopt : std::optional(found->second);
}

std::string decode(ByteView codes) {
    std::string text;
    for (const char code : codes) {
        const std::string part = text_of(code);
        const bool spaced_already = part.size() > 1 && part[0] == ' ' && text.ends_with(' ');
        text += part.substr(spaced_already ? 1 : 0);
    }
    return text;
}

std::string stand_in(char32_t c) {
    if (code_of(c)) {
        return to_utf8(c);
    }
    std::string text;
    for (const char part : ascii_upper(ascii_stand_in(c))) {
        text += spelling_of(part);
    }
    return text;
}

std::string transliterate(std::string_view text) {
    std::string shown;
    for (const char32_t c : to_utf32(text)) {
        shown += stand_in(c);
    }
    return shown;
}

Bytes encode(std::string_view text) {
    Bytes codes;
    for (const char32_t c : to_utf32(transliterate(text))) {
        codes += static_cast<char>(code_of(c).value());
    }
    return codes;
}

} // namespace fanfold::zx81
