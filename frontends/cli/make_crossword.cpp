#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/crossword/crossword_file.hpp"
#include "engine/formats/crossword/crossword_text.hpp"
#include "engine/puzzles/crossword/maker/maker.hpp"
#include "frontends/cli/book/kinds.hpp"
#include "frontends/cli/commands.hpp"
#include "frontends/cli/makers/progress.hpp"
#include "frontends/cli/makers/word_source.hpp"
#include "frontends/cli/pages/crossword_pages.hpp"
#include "frontends/cli/pages/page_output.hpp"
#include "frontends/cli/pages/playable_pages.hpp"
#include "frontends/system/inputs.hpp"
#include "frontends/system/output_file.hpp"
#include "frontends/system/stop_signals.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fanfold::cli {
namespace {

const std::vector<std::string> crossword_formats = {"txt", "pdf", "svg", "png", "html", "ipuz",
                                                    "puz", "p",   "81",  "p81", "tzx",  "wav"};

crossword::Plan crossword_plan_of(const Arguments& arguments, const std::string& format) {
    crossword::Plan plan{.effort = static_cast<int>(arguments.number("effort").value_or(1)),
                         .for_zx81 = crossword::is_tape_name("crossword" + format)};
    if (equal_ignoring_case(arguments.text("size"), "smallest")) {
        plan.sizing = crossword::Sizing::Smallest;
    } else if (arguments.has("size")) {
        plan.sizing = crossword::Sizing::Exact;
        plan.size = size_of(arguments.text("size"), "smallest", {1, crossword::side_limit});
    }
    return plan;
}

/// Reads the list, and tells the user of anything odd in it.
crossword::Answers answers_of(const Arguments& arguments, const maker::Lettering& lettering) {
    const std::string& path = arguments.operands.front();
    const std::string name = input_name(path);
    crossword::Answers answers(read_entries(path, word_list_options_of(arguments), lettering),
                               lettering);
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

/// The crosswords that the arguments ask for, whose seeds count up from the first.
class CrosswordSeries {
public:
    CrosswordSeries(const Arguments& arguments, const PageRequest& page)
        : page_(page), plan_(crossword_plan_of(arguments, page.format)),
          author_(typed_text(arguments, "author", title_limit)),
          first_seed_(first_seed_of(arguments)),
          unused_(unused_of(arguments, typeset::Unused::White)),
          answers_(answers_of(
              arguments, page.style.language.lettering(false, arguments.has("strip-accents")))) {}

    bool seeks_smallest() const { return plan_.sizing == crossword::Sizing::Smallest; }
    std::uint32_t first_seed() const { return first_seed_; }
    typeset::Unused unused() const { return unused_; }
    std::size_t word_count() const { return answers_.words.size(); }
    std::string title() const {
        return page_.title.value_or(page_.style.language.say("crossword"));
    }

    /// Nothing if the watcher stopped it too soon.
    std::optional<crossword::Crossword> make(std::int64_t index,
                                             const maker::Watcher& watcher) const {
        std::optional<crossword::Crossword> puzzle =
            make_crossword(answers_, plan_, first_seed_ + index, watcher);
        if (puzzle) {
            puzzle->title = page_.numbered(title(), index);
            puzzle->author = author_;
        }
        return puzzle;
    }

    typeset::Sheets sheets(const crossword::Crossword& puzzle, std::int64_t index) const {
        typeset::Sheets both = crossword_sheets(puzzle, unused_, page_.style);
        both.puzzle.title = title();
        both.puzzle.note = seed_note(page_.style, first_seed_ + index);
        return page_.with_headings(std::move(both), index);
    }

private:
    const PageRequest& page_;
    crossword::Plan plan_;
    std::string author_;
    std::uint32_t first_seed_;
    typeset::Unused unused_;
    crossword::Answers answers_;
};

/// All of them, unless Ctrl-C ends the search for the smallest.
std::vector<crossword::Crossword> laid_out(const CrosswordSeries& series, std::int64_t count,
                                           Progress& progress) {
    std::vector<crossword::Crossword> puzzles;
    for (std::int64_t index = 0; index < count && !was_interrupted(); ++index) {
        if (std::optional<crossword::Crossword> puzzle = series.make(index, progress.watcher())) {
            progress.count_puzzle(puzzle->grid.size());
            puzzles.push_back(std::move(*puzzle));
        }
    }
    return puzzles;
}

std::string text_of(std::span<const crossword::Crossword> puzzles, const PageRequest& page) {
    std::vector<std::string> texts;
    for (const crossword::Crossword& puzzle : puzzles) {
        if (page.has_puzzles()) {
            texts.push_back(puzzle_text(puzzle, page.style.language));
        }
        if (page.has_keys()) {
            texts.push_back(key_text(puzzle, page.style.language));
        }
    }
    return join(texts, "\n");
}

/// Returns where they went.
std::string write_out(std::span<const crossword::Crossword> puzzles, const CrosswordSeries& series,
                      const PageRequest& page, const Arguments& arguments) {
    const std::string& output = page.output;
    const std::string& format = page.format;
    if (page_format_of(format)) {
        PageOutput pages(page, series.title());
        for (std::int64_t index = 0; index < std::ssize(puzzles); ++index) {
            pages.add(series.sheets(puzzles[index], index));
        }
        return pages.finish();
    }
    if (format == ".txt") {
        write_file(output, text_of(puzzles, page));
        return output;
    }
    if (format == ".html") {
        write_file(output,
                   playable_crosswords(puzzles, page, series.unused(), series.first_seed()));
        return output;
    }
    // The writers choose the format by the name, which --format overrules.
    const std::string name = extension_of(output) == format ? output : "crossword" + format;
    write_file(output, crossword_file(name, {puzzles.front()}, arguments));
    return output;
}

int make_crosswords(const Arguments& arguments) {
    const std::string format = format_of(arguments, crossword_formats);
    const PageRequest page(arguments, format);
    page.tell_if_only_for_pages(arguments, "instructions");
    if (page.count > 1 && format != ".txt" && format != ".html" && !page_format_of(format)) {
        throw UsageError(
            "--count is for .pdf, .svg, .png, .html or .txt: a {} file holds one crossword",
            format);
    }
    refuse_keyless_tape("crossword" + format, arguments);
    const CrosswordSeries series(arguments, page);
    page.require_writable();

    Progress progress(page.count, series.seeks_smallest());
    const std::vector<crossword::Crossword> puzzles = laid_out(series, page.count, progress);
    const std::string size = progress.finish();
    const std::string files = write_out(puzzles, series, page, arguments);
    // Even on a terminal, since the seed is the way to get a liked grid again in another format.
    tell(fmt::format("Wrote {} ({}, {}, seed {}) to {}",
                     puzzles.size() == 1 ? "a crossword" : counted(puzzles.size(), "crossword"),
                     counted(series.word_count(), "word"), size, series.first_seed(),
                     output_name(files)));
    return 0;
}

} // namespace

std::vector<typeset::Sheets> crossword_for_book(const Arguments& arguments) {
    const PageRequest page(arguments, ".pdf");
    const CrosswordSeries series(arguments, page);
    std::vector<typeset::Sheets> all;
    for (std::int64_t index = 0; index < page.count; ++index) {
        if (const std::optional<crossword::Crossword> puzzle = series.make(index, {})) {
            all.push_back(series.sheets(*puzzle, index));
        }
    }
    return all;
}

Command make_crossword_command() {
    return {
        .name = "make crossword",
        .summary = "Lay out words and clues as a crossword",
        .examples = {"fanfold make crossword quiz.csv -o quiz.pdf",
                     "fanfold make crossword quiz.csv --size smallest --seed 7 -o quiz.ipuz",
                     "fanfold make crossword quiz.csv --title 'Club Night' -o tape.wav"},
        .operands = {{"WORDS", "A CSV or TSV of words and clues; - is standard input", true}},
        .options =
            {
                output_option("Write to a .pdf, .html, .svg, .png, .txt, .ipuz or .puz file, or a "
                              "ZX81 tape (.p or .wav); by default the puzzle is shown as text"),
                format_option(crossword_formats),
                {"size", "WxH|smallest", "The grid's size, as in 15x12; by default a compact one"},
                count_option(),
                seed_option("The same seed gives the same grid"),
                effort_option(),
                strip_accents_option(),
                {"author", "NAME", "Who set the puzzle"},
                unused_option(),
            },
        .groups = {page_group(), word_list_group()},
        .run = make_crosswords};
}

} // namespace fanfold::cli
