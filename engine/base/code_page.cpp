#include "engine/base/code_page.hpp"

#include "engine/base/unicode.hpp"

namespace fanfold {
namespace {

constexpr std::u32string_view ibm437 = U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ"
                                       U"áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
                                       U"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
                                       U"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";
constexpr std::u32string_view windows1252 = U"€\x81"
                                            U"‚ƒ„…†‡ˆ‰Š‹Œ\x8D"
                                            U"Ž\x8F"
                                            U"\x90"
                                            U"‘’“”•–—˜™š›œ\x9D"
                                            U"žŸ";

/// The characters from 128 on, as far as they differ from Latin-1.
std::u32string_view upper_half(CodePage page) {
    switch (page) {
    case CodePage::Ibm437: return ibm437;
    case CodePage::Windows1252: return windows1252;
    case CodePage::Latin1: break;
    }
    return {};
}

} // namespace

char32_t decode(CodePage page, std::uint8_t byte) {
    const std::u32string_view upper = upper_half(page);
    return byte >= 128 && byte - 128U < upper.size() ? upper[byte - 128] : byte;
}

std::string decode(CodePage page, ByteView bytes) {
    std::u32string text;
    for (const char byte : bytes) {
        text += decode(page, static_cast<std::uint8_t>(byte));
    }
    return to_utf8(text);
}

std::optional<std::uint8_t> encode(CodePage page, char32_t c) {
    if (c < 256 && decode(page, static_cast<std::uint8_t>(c)) == c) {
        return static_cast<std::uint8_t>(c);
    }
    if (const std::size_t index = upper_half(page).find(c); index != std::u32string_view::npos) {
        return static_cast<std::uint8_t>(128 + index);
    }
    return std::nullopt;
}

Bytes encode(CodePage page, std::string_view text) {
    Bytes bytes;
    for (const char32_t c : to_utf32(composed(text))) {
        if (const auto byte = encode(page, c)) {
            bytes += static_cast<char>(*byte);
        } else {
            bytes += ascii_stand_in(c);
        }
    }
    return bytes;
}

} // namespace fanfold
