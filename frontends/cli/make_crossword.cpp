#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/crossword/crossword_file.hpp"
#include "engine/formats/crossword/crossword_text.hpp"
#include "engine/programs/word_files.hpp"
#include "engine/puzzles/crossword/maker/maker.hpp"
#include "frontends/cli/commands.hpp"
#include "frontends/cli/language_option.hpp"
#include "frontends/cli/pages/page_options.hpp"
#include "frontends/cli/wordsearch/progress.hpp"
#include "frontends/print/typeset/crossword_pages.hpp"
#include "frontends/system/host_outputs.hpp"
#include "frontends/system/output_file.hpp"
#include "frontends/system/read_file.hpp"
#include "frontends/system/stop_signals.hpp"
#include "frontends/system/text_decoder.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fanfold::cli {
namespace {

const std::vector<std::string> crossword_formats = {"txt", "pdf", "svg", "png", "ipuz", "puz",
                                                    "p",   "81",  "p81", "tzx", "wav"};

Size crossword_size_of(const std::string& text) {
    const std::vector<std::string> sides = split(ascii_lower(text), 'x');
    const auto side = [&](const std::string& part) {
        const std::int64_t squares = sides.size() <= 2 ? parse_integer(part).value_or(0) : 0;
        if (squares < 1 || squares > crossword::side_limit) {
            throw UsageError("--size takes \"smallest\", or a width and height from 1 to {} as in "
                             "15x12, not \"{}\"",
                             crossword::side_limit, text);
        }
        return static_cast<int>(squares);
    };
    return sides.empty() ? Size{side(""), 0} : Size{side(sides.front()), side(sides.back())};
}

crossword::Plan crossword_plan_of(const Arguments& arguments, const std::string& format) {
    crossword::Plan plan{.effort = static_cast<int>(arguments.number("effort").value_or(1)),
                         .for_zx81 = crossword::is_tape_name("crossword" + format)};
    if (equal_ignoring_case(arguments.text("size"), "smallest")) {
        plan.sizing = crossword::Sizing::Smallest;
    } else if (arguments.has("size")) {
        plan.sizing = crossword::Sizing::Exact;
        plan.size = crossword_size_of(arguments.text("size"));
    }
    return plan;
}

/// Reads the list, and tells the user of anything odd in it.
crossword::Answers answers_of(const Arguments& arguments, const maker::Lettering& lettering) {
    const std::string& path = arguments.operands.front();
    const std::string name = path == "-" ? "standard input" : path;
    const ListOptions options =
        list_options_of(arguments.options, host_decoder(), Commas::Separate);
    const WordList list = read_word_list(name, read_file(path, word_list_size_limit), options);
    const auto spell = [&](const std::string& entry) {
        return join(maker::letters_of(entry, lettering), "");
    };
    for (const std::string& notice : first_notices(all_notices(list, spell))) {
        tell(fmt::format("{}: {}", name, notice));
    }
    std::vector<maker::Entry> entries;
    entries.reserve(list.entries.size());
    for (const WordEntry& entry : list.entries) {
        entries.push_back(
            {entry.text, entry.clue, false, fmt::format("{}: line {}", name, entry.line)});
    }
    crossword::Answers answers(entries, lettering);
    std::ranges::for_each(first_notices(answers.notices), tell);

    std::vector<int> unclued;
    for (int word = 0; word < std::ssize(answers.words); ++word) {
        if (answers.words[word].entry.clue.empty()) {
            unclued.push_back(word);
        }
    }
    if (unclued.size() == answers.words.size()) {
        tell(name + ": the clues are left blank. Give them in a second column, as under the header "
                    "row Word,Clue");
    } else if (!unclued.empty()) {
        tell(fmt::format("{}: there is no clue for {}", name, answers.names_of(unclued)));
    }
    return answers;
}

crossword::Crossword laid_out(const crossword::Answers& answers, const crossword::Plan& plan,
                              std::uint32_t seed) {
    const bool open_ended = plan.sizing == crossword::Sizing::Smallest;
    if (open_ended) {
        catch_first_interrupt();
    }
    Progress progress(1, open_ended ? "Ctrl-C keeps the best so far." : "");
    const maker::Watcher watcher{was_interrupted,
                                 [&](Size size, int percent) { progress.trying(size, percent); }};
    std::optional<crossword::Crossword> puzzle = make_crossword(answers, plan, seed, watcher);
    if (!puzzle) {
        throw Error("stopped before any puzzle was found");
    }
    return std::move(*puzzle);
}

std::string text_of(const crossword::Crossword& puzzle, maker::Parts parts,
                    const Language& language) {
    std::vector<std::string> texts;
    if (parts != maker::Parts::Key) {
        texts.push_back(puzzle_text(puzzle, language));
    }
    if (parts != maker::Parts::Puzzle) {
        texts.push_back(key_text(puzzle, language));
    }
    return join(texts, "\n");
}

/// Returns where it went.
std::string write_out(const crossword::Crossword& puzzle, const Arguments& arguments,
                      const std::string& format, const Language& language) {
    const std::string output = arguments.text("output", "-");
    if (const std::optional<PageFormat> page_format = page_format_of(format)) {
        print::PageWriter writer(*page_format, puzzle.title);
        write_crossword_pages(writer, puzzle, style_of(arguments).paper);
        std::ranges::for_each(writer.warnings(), tell);
        return write_document(output, writer.finish());
    }
    if (format == ".txt") {
        write_file(output, text_of(puzzle, parts_of(arguments, format), language));
        return output;
    }
    // The writers choose the format by the name, which --format overrules.
    const std::string name = extension_of(output) == format ? output : "crossword" + format;
    crossword::Changes changes;
    write_file(output, crossword::write_crossword(name, {puzzle}, changes));
    for (const std::string& change : changes) {
        tell(fmt::format("{}: {}", name, change));
    }
    return output;
}

int run_make_crossword(const Arguments& arguments) {
    const std::string output = arguments.text("output", "-");
    const std::string format = format_of(arguments, crossword_formats);
    if (output == "-" && format != ".txt" && format != ".ipuz" && is_terminal(StandardOutput)) {
        throw UsageError("a terminal cannot show {}: add -o FILE", format.substr(1));
    }
    const crossword::Plan plan = crossword_plan_of(arguments, format);
    const Language language = language_of(arguments);
    const std::string title = arguments.has("title") ? typed_text(arguments, "title", title_limit)
                                                     : language.say("crossword");
    const std::string author = typed_text(arguments, "author", title_limit);
    const std::uint32_t seed = arguments.seed().value_or(seed_from_clock());
    const crossword::Answers answers =
        answers_of(arguments, language.lettering(false, arguments.has("strip-accents")));
    require_writable(output);

    crossword::Crossword puzzle = laid_out(answers, plan, seed);
    puzzle.title = title;
    puzzle.author = author;
    const std::string files = write_out(puzzle, arguments, format, language);
    const std::string size = fmt::format("{}x{}", puzzle.grid.width(), puzzle.grid.height());
    if (was_interrupted()) {
        tell(fmt::format("Stopped, keeping the best so far: {}", size));
    }
    // Even on a terminal, since the seed is the way to get a liked grid again in another format.
    tell(fmt::format("Wrote a crossword ({}, {}, seed {}) to {}",
                     counted(answers.words.size(), "word"), size, seed,
                     output == "-" ? "standard output" : files));
    return 0;
}

} // namespace

Command make_crossword_command() {
    return {.name = "make crossword",
            .summary = "Lay out words and clues as a crossword",
            .examples = {"fanfold make crossword quiz.csv -o quiz.pdf",
                         "fanfold make crossword quiz.csv --size smallest --seed 7 -o quiz.ipuz",
                         "fanfold make crossword quiz.csv --title 'Club Night' -o tape.wav"},
            .operands = {{"WORDS", "A CSV or TSV of words and clues; - is standard input", true}},
            .options = with_list_options(with_page_options({
                {"output",
                 "FILE",
                 "Write to a .pdf, .svg, .png, .txt, .ipuz or .puz file, or a ZX81 tape",
                 {},
                 'o'},
                {"format", "FORMAT", "The format, where the file's name does not say",
                 crossword_formats},
                {"size", "WxH|smallest", "By default a compact size is chosen"},
                seed_option("The same seed gives the same grid"),
                number_option("effort", "N", "Search N times as long before giving up",
                              {1, maker::effort_limit}),
                {"strip-accents", "", "Put É in the grid as E"},
                {"author", "NAME", "Who set the puzzle"},
            })),
            .run = run_make_crossword};
}

} // namespace fanfold::cli
