#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "frontends/cli/book/kinds.hpp"
#include "frontends/cli/commands.hpp"
#include "frontends/cli/pages/playable_pages.hpp"
#include "frontends/cli/wordsearch/output.hpp"
#include "frontends/cli/wordsearch/progress.hpp"
#include "frontends/print/typeset/puzzle_sheets.hpp"
#include "frontends/system/stop_signals.hpp"

namespace fanfold::cli {
namespace {

void tell_some(const std::vector<std::string>& notices) {
    constexpr std::size_t most = 20;
    std::for_each_n(notices.begin(), std::min(most, notices.size()), tell);
    if (notices.size() > most) {
        tell(fmt::format("and {} more like these", notices.size() - most));
    }
}

std::shared_ptr<const maker::Lexicon> lexicon_for(const WordsearchRequest& request) {
    tell_some(request.notices);
    auto lexicon = std::make_shared<const maker::Lexicon>(request.wording);
    tell_some(lexicon->notices);
    return lexicon;
}

int make_wordsearch(const Arguments& arguments) {
    const WordsearchRequest request(arguments);
    if (request.page.format == ".html") {
        tell_unused_in_html(arguments);
    }
    const auto lexicon = lexicon_for(request);
    const std::unique_ptr<PuzzleOutput> output = open_output(request, lexicon);

    const bool open_ended = request.recipe.sizing == maker::Sizing::Smallest;
    if (open_ended) {
        catch_first_interrupt();
    }
    Progress progress(request.series.count, open_ended ? "Ctrl-C keeps the best so far." : "");
    const maker::Watcher watcher{was_interrupted,
                                 [&](Size size, int percent) { progress.trying(size, percent); }};
    const bool to_terminal = request.page.output == "-" && is_terminal(StandardOutput);
    Size last_size;
    const std::int64_t made = make_series(
        *lexicon, request.recipe, request.series, watcher, [&](const maker::Puzzle& puzzle) {
            to_terminal ? progress.erase() : progress.count_puzzle();
            output->add(puzzle);
            last_size = puzzle.grid.size();
        });
    progress.erase();
    if (made == 0) {
        throw Error("stopped before any puzzle was found");
    }
    const std::string files = output->finish();
    const std::string size = fmt::format("{}x{}", last_size.width, last_size.height);
    if (was_interrupted()) {
        tell(fmt::format("Stopped, keeping the best so far: {}", size));
    }
    if (request.page.output != "-") {
        tell(fmt::format("Wrote {} ({}, {}, seed {}) to {}", counted(made, "puzzle"),
                         counted(lexicon->words.size(), "word"), size, request.series.first_seed,
                         files));
    }
    return 0;
}

} // namespace

std::vector<typeset::Sheets> wordsearch_for_book(const Arguments& arguments) {
    const WordsearchRequest request(arguments);
    const auto lexicon = lexicon_for(request);
    std::vector<typeset::Sheets> all;
    make_series(*lexicon, request.recipe, request.series, {}, [&](const maker::Puzzle& puzzle) {
        all.push_back(wordsearch_sheets(lexicon, puzzle, request.presentation, request.page.style));
    });
    return all;
}

Command make_wordsearch_command() {
    return {
        .name = "make wordsearch",
        .summary = "Make word searches to print, play or publish",
        .examples = {"fanfold make wordsearch animals.txt -o animals.pdf",
                     "echo 'cat, dog, guinea pig' | fanfold make wordsearch - --directions easy",
                     "fanfold make wordsearch quiz.csv --clues --shape heart -o quiz.html",
                     "fanfold make wordsearch states.txt --size smallest --key"},
        .operands = {{"WORDS",
                      "One word a line, one comma-separated line, or a CSV or TSV "
                      "of words and clues; - is standard input",
                      true}},
        .options = WordsearchRequest::options(),
        .run = make_wordsearch};
}

} // namespace fanfold::cli
