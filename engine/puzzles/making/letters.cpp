#include "engine/puzzles/making/letters.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <utility>

namespace fanfold::maker {
namespace {

struct Script {
    char32_t first;
    char32_t last;
    std::string_view alphabet;

    bool holds(char32_t c) const { return c >= first && c <= last; }
};

constexpr Script greek{0x370, 0x3FF, "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"};
// Only the letters that the main Cyrillic alphabets share; a list brings its language's others.
constexpr Script cyrillic{0x400, 0x52F, "АБВГДЕЖЗКЛМНОПРСТУФХЦЧШ"};
constexpr auto scripts = std::to_array<Script>({
    {'A', 0x24F, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
    greek,
    cyrillic,
    {0x531, 0x587, "ԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊՋՌՍՎՏՐՑՒՓՔՕՖ"},
    {0x5D0, 0x5EA, "אבגדהוזחטיכלמנסעפצקרשת"},
    {0x620, 0x6D3, "ابتثجحخدذرزسشصضطظعغفقلمنهو"},
    {0x904, 0x939, "अआइउएकखगघचछजटडतथदधनपफबभमयरलवशसह"},
    {0xE01, 0xE2E, "กขคงจฉชซญดตถทธนบปผพฟภมยรลวศสหอ"},
    {0x3041, 0x3096,
     "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわん"},
    {0x30A1, 0x30FA,
     "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン"},
    {0x4E00, 0x9FFF, "一二三人大小中上下山川日月火水木金土天手口目心生年子女田力石"},
    {0xAC00, 0xD7A3, "가나다라마바사아자하고노도로모보소오조호구누두루무부수우주기리미시이지"},
});
constexpr std::string_view digits = "0123456789";

constexpr char32_t sharp_s = U'ß';
constexpr char32_t capital_sharp_s = U'ẞ';

utf8proc_category_t category_of(char32_t c) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(c));
}

bool is_mark(char32_t c) {
    return category_of(c) == UTF8PROC_CATEGORY_MN || category_of(c) == UTF8PROC_CATEGORY_MC;
}

bool fills_a_cell(char32_t c) {
    constexpr char32_t letter_apostrophe = 0x2BC;
    const utf8proc_category_t category = category_of(c);
    return category == UTF8PROC_CATEGORY_ND ||
           (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO &&
            c != letter_apostrophe);
}

char32_t lower(char32_t c) {
    return static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(c)));
}

char32_t upper(char32_t c) {
    return static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(c)));
}

const Alphabet& alphabet_of(const Lettering& lettering) {
    static const Alphabet none;
    return lettering.alphabet ? *lettering.alphabet : none;
}

/// Lower case goes by way of upper so that final sigma, which would give away a word's end, is
/// an ordinary one. German capitals write ß as SS.
std::u32string in_case(char32_t c, const Lettering& lettering) {
    const Alphabet& alphabet = alphabet_of(lettering);
    const auto& changes = lettering.lower_case ? alphabet.small_letters : alphabet.capitals;
    if (const auto change = changes.find(c); change != changes.end()) {
        return change->second;
    }
    if (c == sharp_s || c == capital_sharp_s) {
        return lettering.lower_case ? U"ß" : U"SS";
    }
    if (lettering.lower_case) {
        return {greek.holds(c) ? lower(upper(c)) : lower(c)};
    }
    return {upper(c)};
}

std::u32string cased(std::u32string_view text, const Lettering& lettering) {
    std::u32string changed;
    for (const char32_t c : text) {
        changed += in_case(c, lettering);
    }
    return changed;
}

/// Beyond Latin and Greek, marks make different letters (Й, が) or are the vowels.
bool has_accents(char32_t c) {
    constexpr char32_t first_extended = 0x1E00;
    constexpr char32_t last_extended = 0x1FFF;
    return c <= greek.last || (c >= first_extended && c <= last_extended) || c == U'ё' || c == U'Ё';
}

std::u32string without_accent(char32_t c, const Alphabet& alphabet) {
    if (const auto change = alphabet.plain_letters.find(c);
        change != alphabet.plain_letters.end()) {
        return change->second;
    }
    const bool own =
        std::ranges::any_of(alphabet.letters, [c](char32_t one) { return upper(one) == upper(c); });
    const bool simplify = !own && has_accents(c) && (fills_a_cell(c) || is_mark(c));
    return simplify ? to_utf32(strip_accents(to_utf8(c))) : std::u32string{c};
}

std::u32string plain_form(std::string_view text, const Lettering& lettering) {
    constexpr char32_t first_ligature = 0xFB00; // Text copied from a PDF has ﬁ for fi.
    constexpr char32_t last_ligature = 0xFB06;
    constexpr char32_t first_beyond_ascii = 0x80;
    std::u32string plain;
    for (const char32_t c : to_utf32(composed(text))) {
        if (c >= first_ligature && c <= last_ligature) {
            plain += to_utf32(strip_accents(to_utf8(c)));
        } else if (lettering.strip_accents && c >= first_beyond_ascii) {
            plain += without_accent(c, alphabet_of(lettering));
        } else {
            plain += c;
        }
    }
    return plain;
}

} // namespace

Letters characters_of(std::string_view text, const Lettering& lettering) {
    Letters characters;
    for (const char32_t c : plain_form(text, lettering)) {
        if (is_mark(c) && !characters.empty()) {
            characters.back() += to_utf8(c);
            continue;
        }
        for (const char32_t letter : in_case(c, lettering)) {
            characters.push_back(to_utf8(letter));
        }
    }
    return characters;
}

bool is_letter(std::string_view character) {
    return !character.empty() && fills_a_cell(to_utf32(character).front());
}

Letters letters_of(std::string_view text, const Lettering& lettering) {
    Letters letters = characters_of(text, lettering);
    std::erase_if(letters, [](const std::string& character) { return !is_letter(character); });
    return letters;
}

std::u32string sort_key(std::string_view text, const Lettering& lettering) {
    const Lettering small{.lower_case = true, .alphabet = lettering.alphabet};
    const std::u32string order = cased(alphabet_of(lettering).letters, small);
    std::u32string key;
    for (const char32_t c : cased(to_utf32(composed(text)), small)) {
        const bool own = order.find(c) != std::u32string::npos;
        for (const char32_t plain : own ? std::u32string{c} : to_utf32(strip_accents(to_utf8(c)))) {
            // The whole alphabet goes where its first letter would.
            const std::size_t rank = order.find(plain);
            key += static_cast<char32_t>(rank == std::u32string::npos
                                             ? plain * Alphabet::letter_limit
                                             : order.front() * Alphabet::letter_limit + rank);
        }
    }
    return key;
}

bool is_right_to_left(std::string_view text) {
    for (const char32_t c : to_utf32(text)) {
        const int way = utf8proc_get_property(static_cast<utf8proc_int32_t>(c))->bidi_class;
        if (way == UTF8PROC_BIDI_CLASS_L || way == UTF8PROC_BIDI_CLASS_R ||
            way == UTF8PROC_BIDI_CLASS_AL) {
            return way != UTF8PROC_BIDI_CLASS_L;
        }
    }
    return false;
}

Letters native_letters(const Letters& letters, const Lettering& lettering) {
    const auto any_letter = [&](auto&& test) {
        return std::ranges::any_of(
            letters, [&](const std::string& letter) { return test(to_utf32(letter).front()); });
    };
    const std::u32string& own = alphabet_of(lettering).letters;
    std::string native;
    for (const Script& script : scripts) {
        if (any_letter([&](char32_t c) { return script.holds(c); })) {
            native += !own.empty() && script.holds(own.front()) ? to_utf8(own) : script.alphabet;
        }
    }
    if (native.empty() &&
        any_letter([&](char32_t c) { return own.find(upper(c)) != std::u32string::npos; })) {
        native = to_utf8(own);
    }
    if (native.empty() && any_letter([](char32_t c) { return c >= '0' && c <= '9'; })) {
        native = digits;
    }
    return letters_of(native, lettering);
}

std::string enumeration_of(std::string_view text, const Lettering& lettering) {
    std::string counts;
    int run = 0;
    char mark = 0;
    for (const std::string& character : characters_of(text, lettering)) {
        if (is_letter(character)) {
            if (mark != 0 && run > 0) {
                counts += std::to_string(std::exchange(run, 0)) + mark;
            }
            mark = 0;
            ++run;
        } else if (const std::string plain = to_ascii(character); plain == " " || plain == "-") {
            mark = plain == " " || mark == ',' ? ',' : '-';
        }
    }
    return counts + std::to_string(run);
}

bool ends_with_count(std::string_view clue, std::size_t letters) {
    const std::size_t open = clue.find_last_not_of("0123456789,- )");
    if (!clue.ends_with(')') || open == std::string::npos || clue[open] != '(') {
        return false;
    }
    std::uint64_t total = 0;
    for (const std::string& count :
         split(replace_all(clue.substr(open + 1), {{"-", ","}, {" ", ","}, {")", ","}}), ',')) {
        total += parse_integer(count).value_or(0);
    }
    return total == letters;
}

} // namespace fanfold::maker
