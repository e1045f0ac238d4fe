#include "engine/base/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <optional>
#include <span>
#include <utility>

namespace fanfold {
namespace {

struct Spelling {
    std::u32string_view characters;
    std::string_view ascii;
};

// Latin letters that Unicode does not treat as a base and an accent.
constexpr auto fused_letters = std::to_array<Spelling>({
    {U"Æ", "AE"}, {U"æ", "ae"}, {U"Œ", "OE"}, {U"œ", "oe"}, {U"Ø", "O"},  {U"ø", "o"},
    {U"ẞ", "SS"}, {U"ß", "ss"}, {U"ÐĐ", "D"}, {U"ðđ", "d"}, {U"Þ", "TH"}, {U"þ", "th"},
    {U"ŁĿ", "L"}, {U"łŀ", "l"}, {U"Ħ", "H"},  {U"ħ", "h"},  {U"Ŧ", "T"},  {U"ŧ", "t"},
    {U"Ŋ", "N"},  {U"ŋ", "n"},  {U"ı", "i"},
});

constexpr auto punctuation = std::to_array<Spelling>({
    {U"‘’‚‛′ʼ´", "'"},
    {U"“”„‟″«»", "\""},
    {U"‐‑‒–—―−", "-"},
    {U"•·", "."},
    {U"×", "x"},
    {U"÷⁄", "/"},
    {U"©", "(C)"},
    {U"®", "(R)"},
    {U"€", "EUR"},
    {U"¡", "!"},
    {U"‹", "<"},
    {U"›", ">"},
});

std::optional<std::string_view> spelling_of(char32_t c, std::span<const Spelling> table) {
    for (const Spelling& spelling : table) {
        if (spelling.characters.find(c) != std::u32string_view::npos) {
            return spelling.ascii;
        }
    }
    return std::nullopt;
}

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// The first character's length in bytes, or 0 if it is malformed.
std::size_t read_character(std::string_view text, char32_t& c) {
    utf8proc_int32_t code = static_cast<unsigned char>(text.front());
    const auto length = code < 0x80 ? 1 : utf8proc_iterate(bytes_of(text), std::ssize(text), &code);
    c = length > 0 ? static_cast<char32_t>(code) : replacement_character;
    return length > 0 ? length : 0;
}

/// The half-width kana marks are modifier letters.
bool is_mark(char32_t c) {
    const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(c));
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC ||
           category == UTF8PROC_CATEGORY_LM;
}

std::string mapped(std::u32string_view text, int options) {
    const std::string valid = to_utf8(text);
    utf8proc_uint8_t* bytes = nullptr;
    const auto length = utf8proc_map(bytes_of(valid), std::ssize(valid), &bytes,
                                     static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(bytes, std::free);
    if (length < 0) {
        throw std::bad_alloc(); // The text is valid, so nothing else can fail.
    }
    return {bytes, bytes + length};
}

std::string normalised(std::string_view text, int options) {
    if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; })) {
        return std::string(text);
    }
    // Sorting a run of marks takes quadratic time, so one is cut where UAX #15 allows.
    constexpr int max_marks = 30;
    std::string normal;
    std::u32string piece;
    int marks = 0;
    for (const char32_t c : to_utf32(text)) {
        marks = is_mark(c) ? marks + 1 : 0;
        if (marks > max_marks) {
            normal += mapped(std::exchange(piece, {}), options);
            marks = 1;
        }
        piece += c;
    }
    return normal + mapped(piece, options);
}

} // namespace

bool is_valid_utf8(std::string_view text) {
    for (char32_t c = 0; !text.empty();) {
        const std::size_t length = read_character(text, c);
        if (length == 0) {
            return false;
        }
        text.remove_prefix(length);
    }
    return true;
}

std::string_view without_byte_order_mark(std::string_view text) {
    return text.substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

std::u32string to_utf32(std::string_view text) {
    std::u32string decoded;
    decoded.reserve(text.size());
    for (char32_t c = 0; !text.empty(); decoded += c) {
        text.remove_prefix(std::max<std::size_t>(1, read_character(text, c)));
    }
    return decoded;
}

std::string to_utf8(char32_t c) {
    const auto code = static_cast<utf8proc_int32_t>(c);
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto length = utf8proc_encode_char(
        utf8proc_codepoint_valid(code) ? code : int{replacement_character}, bytes.data());
    return {bytes.data(), bytes.data() + length};
}

std::string to_utf8(std::u32string_view text) {
    std::string encoded;
    encoded.reserve(text.size());
    for (const char32_t c : text) {
        if (c < 0x80) {
            encoded += static_cast<char>(c);
        } else {
            encoded += to_utf8(c);
        }
    }
    return encoded;
}

std::string composed(std::string_view text) {
    return normalised(text, UTF8PROC_COMPOSE);
}

std::u32string decomposed(char32_t c) {
    return to_utf32(normalised(to_utf8(c), UTF8PROC_DECOMPOSE));
}

std::string strip_accents(std::string_view text) {
    std::string stripped;
    for (const char32_t c :
         to_utf32(normalised(text, UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_STRIPMARK))) {
        const auto spelling = c < 0x80 ? std::nullopt : spelling_of(c, fused_letters);
        stripped += spelling ? std::string(*spelling) : to_utf8(c);
    }
    return stripped;
}

std::string ascii_stand_in(char32_t c) {
    if (c < 0x80) {
        return to_utf8(c);
    }
    if (const auto spelling = spelling_of(c, punctuation)) {
        return std::string(*spelling);
    }
    std::string ascii;
    for (const char32_t part : to_utf32(strip_accents(to_utf8(c)))) {
        if (part < 0x80) {
            ascii += static_cast<char>(part);
        } else if (!is_control(part)) {
            ascii += spelling_of(part, punctuation).value_or("?");
        }
    }
    return ascii;
}

std::string to_ascii(std::string_view text) {
    std::string ascii;
    for (const char32_t c : to_utf32(text)) {
        ascii += ascii_stand_in(c);
    }
    return ascii;
}

bool is_control(char32_t c) {
    switch (utf8proc_category(static_cast<utf8proc_int32_t>(c))) {
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP: return true;
    // Unicode's noncharacters, which cairo refuses.
    default: return (c >= 0xFDD0 && c <= 0xFDEF) || (c <= 0x10FFFF && (c & 0xFFFE) == 0xFFFE);
    }
}

std::string printable(std::string_view text) {
    std::u32string safe = to_utf32(text);
    std::ranges::replace_if(
        safe, [](char32_t c) { return c != '\n' && is_control(c); }, replacement_character);
    return to_utf8(safe);
}

int column_width(char32_t c) {
    return utf8proc_charwidth(static_cast<utf8proc_int32_t>(c));
}

int display_width(std::string_view text) {
    int width = 0;
    for (const char32_t c : to_utf32(text)) {
        width += column_width(c);
    }
    return width;
}

} // namespace fanfold
