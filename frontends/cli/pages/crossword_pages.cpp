#include "frontends/cli/pages/crossword_pages.hpp"

#include "engine/base/error.hpp"
#include "engine/formats/playable/crossword_html.hpp"
#include "engine/formats/zx81/tape_file.hpp"
#include "engine/programs/crossword/files/crossword_file.hpp"
#include "frontends/cli/disk_inputs.hpp"
#include "frontends/system/desktop/text_decoder.hpp"
#include "frontends/system/files/console.hpp"

namespace fanfold::cli {

Options CrosswordPages::options() {
    return Options{path_option("from", "", from), unused_option()} + page_options();
}

Option CrosswordPages::unused_option() {
    return choice_option(
        "unused", "COLOUR",
        "The colour of a crossword's squares that hold no letter; by default white in a loose grid",
        {{"white", typeset::Unused::White}, {"black", typeset::Unused::Black}}, unused);
}

crossword::Crossword CrosswordPages::read() const {
    if (!crossword::is_crossword_name(from)) {
        throw Error("{}: a crossword's name ends in .puz, .ipuz, .p, .81, .p81, .tzx or .wav",
                    from);
    }
    crossword::Changes changes;
    const Bytes bytes = read_input(from, crossword::size_limit_for(from));
    crossword::Crossword puzzle =
        crossword::read_crossword(from, bytes, changes, host_decoder(), encoding).puzzle;
    if (!puzzle.has_solution() && has_keys() && format == ".html") {
        changes.emplace_back("the puzzle has no solution, so the page has no hints, check or key");
    } else if (!puzzle.has_solution() && parts == maker::Parts::PuzzleAndKey) {
        changes.emplace_back("the puzzle has no solution, so there is no solution page");
    }
    tell_about(from, changes);
    return puzzle;
}

void CrosswordPages::read_inputs() {
    from_file_ = with_error_key("from", [this] { return read(); });
    default_unused = typeset::default_unused(from_file_);
}

typeset::PuzzlePages CrosswordPages::make_sheets(std::int64_t /*index*/) const {
    return with_headings(crossword_sheets(from_file_, unused.value_or(default_unused), style));
}

std::string CrosswordPages::playable_page(std::span<const crossword::Crossword> puzzles) const {
    const Language& language = style.language;
    playable::CrosswordStyle look{.language = language,
                                  .parts = parts,
                                  .instructions = instructions.value_or(""),
                                  .name_line = style.name_line,
                                  .white_blanks = unused == typeset::Unused::White,
                                  .seed = seed};
    std::string html =
        playable::opening(playable::Kind::Crossword,
                          puzzles.size() == 1 ? playable::title_of(puzzles.front(), language)
                                              : title.value_or(language.say("crossword")),
                          language);
    for (const crossword::Crossword& puzzle : puzzles) {
        html += playable::crossword_html(puzzle, look);
        if (look.seed) {
            ++*look.seed;
        }
    }
    return html + playable::closing(playable::Kind::Crossword);
}

Bytes CrosswordPages::file_of(const std::string& name, crossword::Tape contents) const {
    if (no_key) {
        for (crossword::Square& square : contents.puzzle.grid.values()) {
            square.answer.clear();
        }
    }
    crossword::Changes changes;
    Bytes bytes = crossword::write_crossword(name, contents, changes);
    tell_about(name, changes);
    return bytes;
}

void CrosswordPages::refuse_keyless_tape(const std::string& name) const {
    if (no_key && zx81::is_tape_file(name)) {
        refuse_because("no-key",
                       "a ZX81 tape cannot do without the solution, though a .puz or an .ipuz can");
    }
}

} // namespace fanfold::cli
