#include "engine/programs/crossword/files/crossword_file.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/basic/zx81/core/program_area.hpp"
#include "engine/formats/crossword/ipuz.hpp"
#include "engine/formats/crossword/puz.hpp"
#include "engine/formats/zx81/tape_file.hpp"
#include "engine/puzzles/crossword/references.hpp"
#include "engine/puzzles/crossword/zx81_rules.hpp"

namespace fanfold::crossword {
namespace {

bool is_crossword_image(const zx81::TapeProgram& program) {
    Changes ignored;
    return !failure_of([&] { read_tape(program.image, ignored); });
}

/// A cassette may hold several programs. If none is a crossword, the first says why not.
Tape first_crossword(const std::vector<zx81::TapeProgram>& programs, Changes& changes) {
    const auto first = std::ranges::find_if(programs, is_crossword_image);
    if (first == programs.end()) {
        return read_tape(programs.front().image, changes);
    }
    if (std::any_of(first, programs.end(), [&](const zx81::TapeProgram& other) {
            return other.image != first->image && is_crossword_image(other);
        })) {
        changes.emplace_back("the recording holds more than one crossword: this is the first, and "
                             "--file chooses another");
    }
    Tape tape = read_tape(first->image, changes);
    tape.recording = *first;
    return tape;
}

Bytes write_to_tape(std::string_view name, const Tape& tape, Changes& changes) {
    Crossword puzzle = fit_for_zx81(tape.puzzle, changes);
    if (!tape.recording) {
        locate_references(puzzle, changes);
    }
    const Bytes image = write_tape({std::move(puzzle), tape.program}, changes);
    return zx81::write_tape_file(name, {zx81::tape_name(name_on_tape), image});
}

/// Returns its extension.
std::string require_crossword_name(std::string_view name) {
    if (!is_crossword_name(name)) {
        throw Error("{}: a crossword's name must end in .p, .81, .p81, .tzx, .wav, .puz or .ipuz",
                    name);
    }
    return extension_of(name);
}

std::string features_of(const Crossword& puzzle) {
    std::vector<std::string> features;
    for (const auto& [present, name] : {std::pair{puzzle.has_rebus(), "rebus"},
                                        {puzzle.has_circles(), "circles"},
                                        {puzzle.has_bars(), "bars"},
                                        {puzzle.has_missing_squares(), "shaped grid"},
                                        {!puzzle.has_solution(), "no complete solution"}}) {
        if (present) {
            features.emplace_back(name);
        }
    }
    return join(features, ", ");
}

std::string playability_of(const Crossword& puzzle) {
    Changes ignored;
    const std::optional<std::string> cause = failure_of([&] { fit_for_zx81(puzzle, ignored); });
    return cause ? "not playable: " + *cause : "playable";
}

} // namespace

bool is_crossword_name(std::string_view name) {
    return zx81::is_tape_file(name) || extension_of(name) == ".puz" ||
           extension_of(name) == ".ipuz";
}

bool holds_crossword(std::string_view name, ByteView bytes) {
    if (!zx81::is_tape_file(name)) {
        return is_crossword_name(name);
    }
    try {
        return std::ranges::any_of(zx81::read_tape_file(name, bytes), is_crossword_image);
    } catch (const Error&) {
        return false;
    }
}

std::size_t size_limit_for(std::string_view name) {
    const std::string extension = require_crossword_name(name);
    return extension == ".puz"    ? puz_size_limit
           : extension == ".ipuz" ? ipuz_size_limit
                                  : zx81::tape_size_limit(name);
}

Tape read_crossword(std::string_view name, ByteView bytes, Changes& changes,
                    const TextDecoder& decoder, const std::string& encoding) {
    const std::string extension = require_crossword_name(name);
    const auto recode = [&](const std::string& text) {
        const Bytes stored = encode(CodePage::Windows1252, text);
        const bool can_undo = decode(CodePage::Windows1252, stored) == text;
        return can_undo && !ascii_upper(encoding).starts_with("UTF")
                   ? decoder.to_utf8(stored, encoding)
                   : text;
    };
    return with_error_context(name, [&] {
        const bool is_text = extension == ".ipuz";
        if (is_text && encoding.empty() && needs_default_encoding(bytes, decoder)) {
            changes.push_back("the file is not Unicode, and was read as " + default_encoding +
                              "; if that is wrong, convert it with --encoding");
        }
        Tape contents = is_text ? Tape{read_ipuz(decode_text(bytes, decoder, encoding), changes)}
                        : extension == ".puz"
                            ? Tape{read_puz(bytes, changes, encoding.empty() ? Recoder() : recode)}
                            : first_crossword(zx81::read_tape_file(name, bytes), changes);
        require_within_limits(contents.puzzle);
        return contents;
    });
}

Bytes write_crossword(std::string_view name, const Tape& contents, Changes& changes) {
    const std::string extension = require_crossword_name(name);
    if (contents.program && !zx81::is_tape_file(name)) {
        changes.emplace_back("the tape's BASIC program was dropped");
    }
    return with_error_context(name, [&] {
        return extension == ".puz"    ? write_puz(contents.puzzle, changes)
               : extension == ".ipuz" ? write_ipuz(contents.puzzle)
                                      : write_to_tape(name, contents, changes);
    });
}

std::string describe_crossword(std::string_view name, ByteView bytes, const TextDecoder& decoder) {
    Changes changes;
    const auto [puzzle, program, recording] = read_crossword(name, bytes, changes, decoder);
    Crossword clued = puzzle;
    const std::size_t unclued =
        std::erase_if(clued.entries, [](const Entry& entry) { return entry.clue.empty(); });
    std::string text = fmt::format("{}: a {}x{} crossword with {} across and {} down clues\n", name,
                                   puzzle.grid.width(), puzzle.grid.height(),
                                   clued.count(Way::Across), clued.count(Way::Down));
    const auto add = [&](std::string_view label, std::string_view value) {
        if (!value.empty()) {
            text += fmt::format("  {:11}{}\n", label, join(split_lines(value), " "));
        }
    };
    add("Format", zx81::is_tape_file(name)       ? zx81::tape_description(name)
                  : extension_of(name) == ".puz" ? "Across Lite file"
                                                 : "ipuz file");
    add("Title", puzzle.title);
    add("Author", puzzle.author);
    add("Copyright", puzzle.copyright);
    if (const auto first = std::ranges::find(clued.entries, Way::Across, &Entry::way);
        first != clued.entries.end()) {
        add(first->name(), first->full_clue());
    }
    add("No clue", unclued > 0 ? counted(unclued, "answer") : "");
    add("Features", features_of(puzzle));
    if (zx81::is_tape_file(name)) {
        add("Program", program ? counted(program->lines.size(), "byte") + " of BASIC" : "none");
        add("Needs", program ? zx81::machine_code_needed(program->lines) : "");
    }
    add("ZX81", playability_of(puzzle));
    for (const std::string& change : changes) {
        add("On reading", change);
    }
    return printable(text);
}

} // namespace fanfold::crossword
