#include "frontends/cli/pages/playable_pages.hpp"

namespace fanfold::cli {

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
