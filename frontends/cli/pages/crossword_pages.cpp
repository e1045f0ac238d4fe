#include "frontends/cli/pages/crossword_pages.hpp"

#include "engine/base/error.hpp"
#include "engine/formats/crossword/crossword_file.hpp"
#include "frontends/system/console.hpp"
#include "frontends/system/read_file.hpp"
#include "frontends/system/text_decoder.hpp"

namespace fanfold::cli {

ProgramOption unused_option() {
    return {
        "unused",
        "COLOUR",
        "The colour of a crossword's squares that hold no letter; by default white in a loose grid",
        {"white", "black"}};
}

typeset::Unused unused_of(const Arguments& arguments, typeset::Unused usual) {
    return !arguments.has("unused")              ? usual
           : arguments.text("unused") == "white" ? typeset::Unused::White
                                                 : typeset::Unused::Black;
}

crossword::Crossword crossword_in_file(const Arguments& arguments, const PageRequest& page) {
    const std::string path = arguments.text("from");
    if (!crossword::is_crossword_name(path)) {
        throw Error("{}: a crossword's name ends in .puz, .ipuz, .p, .81, .p81, .tzx or .wav",
                    path);
    }
    crossword::Changes changes;
    const Bytes bytes = read_file(path, crossword::size_limit_for(path));
    crossword::Crossword puzzle =
        crossword::read_crossword(path, bytes, changes, host_decoder(), arguments.text("encoding"))
            .puzzle;
    if (!puzzle.has_solution() && page.has_keys() && page.format == ".html") {
        changes.emplace_back("the puzzle has no solution, so the page has no hints, check or key");
    } else if (!puzzle.has_solution() && page.parts == maker::Parts::PuzzleAndKey) {
        changes.emplace_back("the puzzle has no solution, so there is no solution page");
    }
    tell_about(path, changes);
    return puzzle;
}

typeset::Sheets crossword_from_file(const Arguments& arguments, const PageRequest& page) {
    const crossword::Crossword puzzle = crossword_in_file(arguments, page);
    return page.with_headings(
        crossword_sheets(puzzle, unused_of(arguments, typeset::usual_unused(puzzle)), page.style));
}

Bytes crossword_file(const std::string& name, crossword::Tape contents,
                     const Arguments& arguments) {
    if (arguments.has("no-key")) {
        for (crossword::Square& square : contents.puzzle.grid.values()) {
            square.answer.clear();
        }
    }
    crossword::Changes changes;
    Bytes bytes = crossword::write_crossword(name, contents, changes);
    tell_about(name, changes);
    return bytes;
}

void refuse_keyless_tape(const std::string& name, const Arguments& arguments) {
    if (arguments.has("no-key") && crossword::is_tape_name(name)) {
        throw UsageError(
            "--no-key: a ZX81 tape cannot do without the solution, though a .puz or an .ipuz can");
    }
}

} // namespace fanfold::cli
