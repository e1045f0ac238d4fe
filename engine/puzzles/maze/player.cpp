#include "engine/puzzles/maze/player.hpp"

#include "engine/base/code_page.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace fanfold::maze {
namespace {

/// A vowel sign or an accent, and not a mark that shows nothing, such as a variation selector.
bool is_visible_mark(char32_t c) {
    const utf8proc_property_t* property = utf8proc_get_property(static_cast<utf8proc_int32_t>(c));
    return property->ignorable == 0 && (property->category == UTF8PROC_CATEGORY_MN ||
                                        property->category == UTF8PROC_CATEGORY_MC);
}

std::string without_case(std::string_view text) {
    std::u32string folded;
    for (const char32_t c : to_utf32(text)) {
        // No character folds to more than three.
        std::array<utf8proc_int32_t, 4> parts{};
        const auto count = utf8proc_decompose_char(static_cast<utf8proc_int32_t>(c), parts.data(),
                                                   parts.size(), UTF8PROC_CASEFOLD, nullptr);
        folded.append(parts.begin(), parts.begin() + count);
    }
    return composed(to_utf8(folded));
}

/// Most names are, and a month's table has thousands to compare.
bool is_clean_ascii(std::string_view name) {
    return name.size() <= longest_name && trim(name) == name &&
           name.find("  ") == std::string_view::npos &&
           std::ranges::all_of(name, [](char c) { return c >= ' ' && c <= '~' && c != '"'; });
}

} // namespace

std::string clean_name(std::string_view name) {
    if (is_clean_ascii(name)) {
        return std::string(name);
    }
    const std::string text = is_valid_utf8(name) ? composed(name) : decode(CodePage::Ibm437, name);
    std::u32string clean;
    for (const char32_t c : to_utf32(text)) {
        // A look-alike would become the real thing in a smaller character set.
        const std::string plain = ascii_stand_in(c);
        const bool in_word = !clean.empty() && clean.back() != ' ';
        const bool shows = column_width(c) > 0 || (in_word && is_visible_mark(c));
        if (c == '\t' || plain == " ") {
            clean += in_word ? U" " : U"";
        } else if (!is_control(c) && shows && plain.find('"') == std::string::npos) {
            clean += c;
        }
    }
    // What was dropped may have stood between a letter and its accent.
    return composed(trim_right(to_utf8(clean.substr(0, longest_name))));
}

std::string player_key(std::string_view name) {
    return is_clean_ascii(name) ? ascii_lower(name) : without_case(clean_name(name));
}

bool same_player(std::string_view a, std::string_view b) {
    return a == b || player_key(a) == player_key(b);
}

bool is_saved_name_of(std::string_view saved, std::string_view player) {
    std::u32string bare = to_utf32(clean_name(player));
    const bool may_be_cut = bare.size() == longest_name;
    if (std::erase_if(bare, [](char32_t c) { return column_width(c) == 0; }) == 0) {
        return same_player(saved, player);
    }
    // Without its marks, more of a long name had room.
    const std::string old_key = player_key(to_utf8(bare));
    return same_player(saved, player) ||
           (may_be_cut ? player_key(saved).starts_with(old_key) : player_key(saved) == old_key);
}

} // namespace fanfold::maze
