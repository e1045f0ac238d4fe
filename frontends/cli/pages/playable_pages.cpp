#include "frontends/cli/pages/playable_pages.hpp"

#include "frontends/system/console.hpp"

#include <fmt/format.h>

#include <array>

namespace fanfold::cli {

void tell_unused_in_html(const Arguments& arguments) {
    constexpr std::string_view type = "the browser chooses the type, and can zoom";
    constexpr std::string_view printer = "it is for the dot-matrix printer";
    constexpr auto reasons = std::to_array<std::pair<const char*, std::string_view>>({
        {"paper", "the browser asks for the paper when it prints"},
        {"answers-per-page", "each key is printed on a sheet of its own"},
        {"no-answer-lines", "the page has none"},
        {"look", type},
        {"font", type},
        {"font-size", type},
        {"large-print", type},
        {"pitch", printer},
        {"lpi", printer},
    });
    for (const auto& [option, reason] : reasons) {
        if (arguments.has(option)) {
            tell(fmt::format("--{} does nothing in HTML: {}", option, reason));
        }
    }
}

std::string playable_crosswords(std::span<const crossword::Crossword> puzzles,
                                const PageRequest& page, typeset::Unused unused,
                                std::optional<std::uint64_t> first_seed) {
    const Language& language = page.style.language;
    playable::CrosswordStyle style{.language = language,
                                   .parts = page.parts,
                                   .instructions = page.instructions.value_or(""),
                                   .name_line = page.style.name_line,
                                   .white_blanks = unused == typeset::Unused::White,
                                   .seed = first_seed};
    std::string html =
        playable::opening(playable::Kind::Crossword,
                          puzzles.size() == 1 ? playable::title_of(puzzles.front(), language)
                                              : page.title.value_or(language.say("crossword")),
                          language);
    for (const crossword::Crossword& puzzle : puzzles) {
        html += playable::crossword_html(puzzle, style);
        if (style.seed) {
            ++*style.seed;
        }
    }
    return html + playable::ending(playable::Kind::Crossword);
}

} // namespace fanfold::cli
