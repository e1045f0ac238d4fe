#include "engine/programs/crypsrch/review.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/programs/crypsrch/columns.hpp"
#include "engine/programs/crypsrch/dialogue.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fanfold::crypsrch {
namespace {

constexpr std::size_t max_list_rows = 20;
constexpr int widest_grid_margin = 2;

constexpr Style grid_style{dos::Yellow, dos::Blue};
constexpr Style star_style{dos::LightMagenta, dos::Black};
constexpr Style rim_style{dos::Blue, dos::Black};

} // namespace

void show_words(dos::Console& console, const std::vector<Word>& words) {
    std::vector<std::string> entries;
    entries.reserve(words.size());
    for (const Word& word : words) {
        entries.push_back(fmt::format("{:3}{}{}", entries.size() + 1, word.apart ? '*' : ' ',
                                      to_utf8(word.letters)));
    }
    std::vector<std::string> lines = in_columns(entries, text_width);
    if (lines.size() > max_list_rows) {
        lines = run_on(entries, text_width);
    }
    console.print_line();
    for (const char c : join(lines, "\n") + '\n') {
        console.print({&c, 1}, c == '*' ? star_style : dos::text_mode.plain);
    }
    console.print_line(std::ranges::any_of(words, &Word::apart)
                           ? "   *Entered with an X: it will share no run of letters."
                           : "",
                       star_style);
}

void show_grid(dos::Console& console, const Grid& grid) {
    const int width = 2 * grid.width() - 1;
    const std::string margin(std::min(widest_grid_margin, (text_width - width) / 2), ' ');
    const auto print_rim = [&](char32_t half_block) {
        console.print_line(to_utf8(std::u32string(width + 2 * margin.size(), half_block)),
                           rim_style);
    };
    print_rim(U'▄');
    for (int row = 0; row < grid.height(); ++row) {
        console.print_line(fmt::format("{0}{1}{0}", margin, row_text(grid, row, " ")), grid_style);
    }
    print_rim(U'▀');
}

} // namespace fanfold::crypsrch
