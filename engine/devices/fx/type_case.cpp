#include "engine/devices/fx/type_case.hpp"

#include "engine/base/code_page.hpp"
#include "engine/devices/fx/bit_image.hpp"
#include "engine/devices/fx/code_reader.hpp"

#include <array>

namespace fanfold::fx {
namespace {

using namespace type_style;

constexpr std::uint8_t wide_on = 0x0E;
constexpr std::uint8_t condensed_on = 0x0F;
constexpr std::uint8_t condensed_off = 0x12;
constexpr std::uint8_t wide_off = 0x14;
constexpr std::uint8_t rubout = 0x7F;

constexpr HeadSteps elite{60};
constexpr HeadSteps fifteen_an_inch{48};
constexpr HeadSteps condensed_elite{36};
/// Proportional widths and the space between letters are counted in 120ths of an inch.
constexpr int half_dot = 6;

/// In the order of ESC R. Each replaces the characters of the first.
constexpr auto countries = std::to_array<std::u32string_view>({
    U"#$@[\\]^`{|}~", // USA
    U"#$à°ç§^`éùè¨",  // France
    U"#$§ÄÖÜ^`äöüß",  // Germany
    U"£$@[\\]^`{|}~", // United Kingdom
    U"#$@ÆØÅ^`æøå~",  // Denmark
    U"#¤ÉÄÖÅÜéäöåü",  // Sweden
    U"#$@°\\é^ùàòèì", // Italy
    U"₧$@¡Ñ¿^`¨ñ}~",  // Spain
    U"#$@[¥]^`{|}~",  // Japan
    U"#¤ÉÆØÅÜéæøåü",  // Norway
    U"#$ÉÆØÅÜéæøåü",  // Denmark II
    U"#$á¡Ñ¿é`íñóú",  // Spain II
    U"#$á¡Ñ¿éüíñóú",  // Latin America
});

/// The FX keeps the national characters under the controls, where ESC I and ESC 6 reach them.
constexpr std::u32string_view under_controls = U"àèùòì°£¡¿Ññ¤₧Ååç§ßÆæØø¨ÄÖÜäöüÉé¥";
constexpr ByteView lasting_controls = "\a\b\t\n\v\f\r\x0E\x0F\x11\x12\x13\x14\x18\x1B";

HeadSteps proportional_width(char32_t glyph) {
    constexpr int narrowest = 5;
    constexpr auto by_width = std::to_array<std::u32string_view>(
        {U"!'`|", U"().:;", U",", U"\"1I[]il", U"j{}", U"/<>XZ\\fkxz", U"Jbcdghnpqr"});
    int wider = 0;
    while (wider < std::ssize(by_width) && by_width[wider].find(glyph) == ByteView::npos) {
        ++wider;
    }
    return {(narrowest + wider) * half_dot};
}

} // namespace

void TypeCase::reset(Pitch pitch) {
    modes_ = {.uncondensed = pitch == Pitch::Elite ? elite : pica_width,
              .condensed = pitch == Pitch::Condensed};
}

bool TypeCase::obey_control(std::uint8_t control) {
    switch (control) {
    case wide_on: modes_.wide_for_line = true; break;
    case wide_off: modes_.wide_for_line = false; break;
    case condensed_on: modes_.condensed = true; break;
    case condensed_off: modes_.condensed = false; break;
    default: return false;
    }
    return true;
}

bool TypeCase::obey(ByteView code) {
    const int n = byte_at(code, code.size() - 1);
    // A switch may be sent as 0 and 1, or as "0" and "1".
    const bool on = n % 2 == 1;
    switch (code[1]) {
    case wide_on:
    case condensed_on: return obey_control(code[1]);
    case 'P': modes_.uncondensed = pica_width; break;
    case 'M': modes_.uncondensed = elite; break;
    case 'g': modes_.uncondensed = fifteen_an_inch; break;
    case 'p': set(proportional, on); break;
    case ' ': modes_.letter_space = {n % 128 * half_dot}; break;
    case 'E':
    case 'F': set(emphasized, code[1] == 'E'); break;
    case 'G':
    case 'H': set(double_strike, code[1] == 'G'); break;
    case '4':
    case '5': set(italic, code[1] == '4'); break;
    case '-': set(underline, on); break;
    case 'W':
        set(double_width, on);
        modes_.wide_for_line = false;
        break;
    case 'S':
        set(superscript, !on);
        set(subscript, on);
        break;
    case 'T': set(superscript | subscript, false); break;
    case '!': master_select(n); break;
    default: return choose_characters(code);
    }
    return true;
}

bool TypeCase::choose_characters(ByteView code) {
    const std::size_t n = byte_at(code, code.size() - 1);
    switch (code[1]) {
    case 'R':
        if (n >= countries.size()) {
            return false;
        }
        modes_.country = n;
        break;
    case 't':
        if (n != 0 && n != 1 && n != '0' && n != '1') {
            return false;
        }
        modes_.upper_half_is_italic = n % 2 == 0;
        break;
    case '6':
    case '7': modes_.prints_upper_controls = code[1] == '6'; break;
    case 'I': modes_.prints_lower_controls = n % 2 == 1; break;
    case '=':
    case '>': modes_.top_bit = code[1] == '>'; break;
    case '#': modes_.top_bit.reset(); break;
    case '%': modes_.uses_defined = n % 2 == 1; break;
    case ':': defined_.clear(); break;
    case '&': define_characters(code); break;
    default: return false;
    }
    return true;
}

void TypeCase::define_characters(ByteView code) {
    std::uint8_t byte = byte_at(code, 3);
    for (std::size_t at = characters_header_size; at < code.size(); at += draft_character_size) {
        defined_[byte++] = defined_character(code.substr(at, draft_character_size));
    }
}

void TypeCase::set(std::uint8_t styles, bool on) {
    modes_.style = on ? modes_.style | styles : modes_.style & ~styles;
}

void TypeCase::master_select(int bits) {
    modes_.uncondensed = (bits & 1) != 0 ? elite : pica_width;
    set(proportional, (bits & 2) != 0);
    modes_.condensed = (bits & 4) != 0;
    set(emphasized, (bits & 8) != 0);
    set(double_strike, (bits & 16) != 0);
    set(double_width, (bits & 32) != 0);
    set(italic, (bits & 64) != 0);
    set(underline, (bits & 128) != 0);
    modes_.wide_for_line = false;
}

std::optional<std::uint8_t> TypeCase::control_for(std::uint8_t byte) const {
    const std::uint8_t low = byte % 128;
    const bool is_control = byte >= 128 ? low < ' ' && !modes_.prints_upper_controls
                            : modes_.prints_lower_controls
                                ? lasting_controls.find(static_cast<char>(byte)) != ByteView::npos
                                : byte < ' ';
    return is_control || byte == rubout ? std::optional(low) : std::nullopt;
}

Character TypeCase::character_for(std::uint8_t byte) const {
    const std::uint8_t code = with_top_bit(byte);
    Character character{.width = pitch(), .style = modes_.style};
    if (code < 128 || modes_.upper_half_is_italic) {
        character.glyph = ascii_glyph(code % 128);
        character.style |= code < 128 ? 0 : italic;
    } else {
        const char32_t glyph =
            upper_half_.empty() ? decode(CodePage::Ibm437, code) : upper_half_[code - 128];
        character.glyph = glyph == U'\u00A0' ? ' ' : glyph;
    }
    if (const auto found = defined_.find(code); modes_.uses_defined && found != defined_.end()) {
        character.pattern = &found->second;
        // It has ink, so it must not pass for a space.
        character.glyph = character.glyph == ' ' ? U'□' : character.glyph;
    }
    if ((modes_.style & proportional) != 0) {
        // The FX always emphasizes it.
        character.style |= emphasized;
        character.width =
            character.pattern != nullptr ? pica_width : proportional_width(character.glyph);
    }
    character.style |= modes_.wide_for_line ? double_width : 0;
    character.width.count *= widening();
    return character;
}

HeadSteps TypeCase::pitch() const {
    if ((modes_.style & proportional) != 0) {
        return pica_width;
    }
    if (!modes_.condensed || modes_.uncondensed == fifteen_an_inch) {
        return modes_.uncondensed;
    }
    return modes_.uncondensed == elite ? condensed_elite : condensed_width;
}

int TypeCase::widening() const {
    return modes_.wide_for_line || (modes_.style & double_width) != 0 ? 2 : 1;
}

std::uint8_t TypeCase::with_top_bit(std::uint8_t byte) const {
    return modes_.top_bit ? byte % 128 + (*modes_.top_bit ? 128 : 0) : byte;
}

char32_t TypeCase::ascii_glyph(std::uint8_t code) const {
    if (code < ' ') {
        return under_controls[code];
    }
    const std::size_t place = modes_.country == 0 ? ByteView::npos : countries[0].find(code);
    return place != ByteView::npos ? countries[modes_.country][place] : code == rubout ? ' ' : code;
}

} // namespace fanfold::fx
