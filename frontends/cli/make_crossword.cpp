#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/threads.hpp"
#include "engine/formats/crossword/crossword_text.hpp"
#include "engine/formats/zx81/tape_file.hpp"
#include "engine/programs/crossword/files/crossword_file.hpp"
#include "engine/puzzles/crossword/maker/maker.hpp"
#include "frontends/cli/commands.hpp"
#include "frontends/cli/makers/progress.hpp"
#include "frontends/cli/makers/word_source.hpp"
#include "frontends/cli/pages/crossword_pages.hpp"
#include "frontends/cli/pages/page_output.hpp"
#include "frontends/system/command/stop_signals.hpp"
#include "frontends/system/files/output_file.hpp"
#include "frontends/system/files/read_file.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fanfold::cli {
namespace {

const std::vector<std::string> crossword_formats = {"txt", "pdf", "svg", "png", "html", "ipuz",
                                                    "puz", "p",   "81",  "p81", "tzx",  "wav"};

/// Reads the list, and tells the user of anything odd in it.
crossword::Answers answers_of(const std::string& path, const ListOptions& lists,
                              const maker::Lettering& lettering) {
    const std::string name = input_name(path);
    crossword::Answers answers(read_entries(path, lists, lettering), lettering);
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

/// Crosswords whose seeds count up from the first.
class CrosswordRequest : public CrosswordPages {
public:
    Options options() override {
        return output_options("Write to a .pdf, .html, .svg, .png, .txt, .ipuz or .puz file, or a "
                              "ZX81 tape (.p or .wav); by default the puzzle is shown as text",
                              crossword_formats) +
               Options{size_option("smallest",
                                   "The grid's size, as in 15x12; by default a compact one",
                                   {1, crossword::side_limit}, size_),
                       count_option(),
                       seed_option("The same seed gives the same grid", seed),
                       effort_option(plan_.effort),
                       strip_accents_option(strip_accents_),
                       line_option("author", "NAME", "Who set the puzzle", title_limit, author_),
                       unused_option()} +
               page_options() + word_list_group(lists_);
    }

    /// After `settle`.
    void read_words() {
        plan_.for_zx81 = zx81::is_tape_file("crossword" + format);
        plan_.size = size_.value_or(plan_.size);
        plan_.sizing = seeks_smallest() ? crossword::Sizing::Smallest
                       : size_          ? crossword::Sizing::Exact
                                        : plan_.sizing;
        first_seed();
        answers_.emplace(
            answers_of(operand().text, lists_, style.language.lettering(false, strip_accents_)));
    }

    bool seeks_smallest() const { return size_ == Size(); }
    std::size_t word_count() const { return answers_->words.size(); }
    std::string heading() const { return title.value_or(style.language.say("crossword")); }

    /// Nothing if Ctrl-C ends the search for the smallest too soon.
    std::optional<crossword::Crossword> make(std::int64_t index,
                                             const maker::Watcher& watcher = {}) const {
        std::optional<crossword::Crossword> puzzle =
            make_crossword(*answers_, plan_, *seed + index, watcher);
        if (puzzle) {
            puzzle->title = numbered(heading(), index);
            puzzle->author = author_.value_or("");
        }
        return puzzle;
    }

    typeset::PuzzlePages sheets_of(const crossword::Crossword& puzzle, std::int64_t index) const {
        typeset::PuzzlePages both =
            crossword_sheets(puzzle, unused.value_or(default_unused), style);
        both.puzzle.title = heading();
        both.puzzle.seed = *seed + index;
        return with_headings(std::move(both), index);
    }

    void read_inputs() override {
        with_error_key("words", [this] { read_words(); });
    }
    typeset::PuzzlePages make_sheets(std::int64_t index) const override {
        return sheets_of(with_error_key("size", [&] { return make(index).value(); }), index);
    }

private:
    ListOptions lists_;
    crossword::Plan plan_;
    std::optional<Size> size_;
    bool strip_accents_ = false;
    std::optional<std::string> author_;
    std::optional<crossword::Answers> answers_;
};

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
std::string write_out(std::span<const crossword::Crossword> puzzles, const CrosswordRequest& page) {
    const std::string& output = page.output;
    const std::string& format = page.format;
    if (page_format_of(format)) {
        PageOutput pages(page, page.heading());
        for (int index = 0; index < std::ssize(puzzles); ++index) {
            pages.add(page.sheets_of(puzzles[index], index));
        }
        return pages.finish();
    }
    if (format == ".txt" || format == ".html") {
        write_file(output, format == ".txt" ? text_of(puzzles, page) : page.playable_page(puzzles));
        return output;
    }
    // The writers choose the format by the name, which --format overrules.
    const std::string name = extension_of(output) == format ? output : "crossword" + format;
    write_file(output, page.file_of(name, {puzzles.front()}));
    return output;
}

int make_crosswords(CrosswordRequest& page) {
    const std::string format = page.format_among(crossword_formats);
    page.settle(format);
    page.tell_if_only_for_pages("instructions");
    if (page.count > 1 && format != ".txt" && format != ".html" && !page_format_of(format)) {
        throw UsageError(
            "--count is for .pdf, .svg, .png, .html or .txt: a {} file holds one crossword",
            format);
    }
    page.refuse_keyless_tape("crossword" + format);
    page.read_words();
    page.require_writable();

    Progress progress(page.count, page.seeks_smallest());
    page.unused = page.unused.value_or(page.default_unused);
    auto made = parallel_map(page.count, [&](std::size_t index) {
        auto puzzle = was_interrupted()
                          ? std::nullopt
                          : page.make(static_cast<std::int64_t>(index), progress.watcher());
        if (puzzle) {
            progress.count_puzzle();
        }
        return puzzle;
    });
    // Each one's place is its seed, so those after a gap cannot be kept.
    std::vector<crossword::Crossword> puzzles;
    while (puzzles.size() < made.size() && made[puzzles.size()]) {
        puzzles.push_back(std::move(*made[puzzles.size()]));
    }
    const std::string size =
        Progress::finish(puzzles.empty() ? Size() : puzzles.back().grid.size());
    const std::string files = write_out(puzzles, page);
    // Even on a terminal, since the seed is the way to get a liked grid again in another format.
    tell(fmt::format("Wrote {} ({}, {}, seed {}) to {}",
                     puzzles.size() == 1 ? "a crossword" : counted(puzzles.size(), "crossword"),
                     counted(page.word_count(), "word"), size, *page.seed, output_name(files)));
    return 0;
}

} // namespace

std::unique_ptr<PageRequest> new_crossword_request() {
    return std::make_unique<CrosswordRequest>();
}

Command make_crossword_command() {
    return running(
        make_crosswords,
        {
            .name = "make crossword",
            .summary = "Lay out words and clues as a crossword",
            .examples = {"fanfold make crossword quiz.csv -o quiz.pdf",
                         "fanfold make crossword quiz.csv --size smallest --seed 7 -o quiz.ipuz",
                         "fanfold make crossword quiz.csv --title 'Club Night' -o tape.wav"},
            .operands = {{"WORDS", "A CSV or TSV of words and clues; - is standard input", true}},
        });
}

} // namespace fanfold::cli
