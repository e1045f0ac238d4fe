#include "engine/puzzles/maze/score.hpp"

#include "engine/base/code_page.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <algorithm>

namespace fanfold::maze {

std::string clean_name(std::string_view name) {
    const std::string text = is_valid_utf8(name) ? composed(name) : decode(CodePage::Ibm437, name);
    std::u32string clean;
    for (const char32_t c : to_utf32(text)) {
        // A look-alike would become the real thing in a smaller character set.
        const std::string plain = ascii_stand_in(c);
        if (c == '\t' || plain == " ") {
            clean += clean.empty() || clean.back() == ' ' ? U"" : U" ";
        } else if (!is_control(c) && column_width(c) > 0 && plain.find('"') == std::string::npos) {
            clean += c;
        }
    }
    return std::string(trim_right(to_utf8(clean.substr(0, longest_name))));
}

void enter(Ranking& ranking, const Score& score) {
    const auto earlier = std::ranges::find_if(
        ranking, [&](const Score& other) { return equal_ignoring_case(other.name, score.name); });
    if (earlier != ranking.end()) {
        if (earlier->moves <= score.moves) {
            return;
        }
        ranking.erase(earlier);
    }
    ranking.insert(std::ranges::upper_bound(ranking, score.moves, {}, &Score::moves), score);
    ranking.resize(std::min(ranking.size(), ranking_size));
}

} // namespace fanfold::maze
