#include "engine/base/text.hpp"
#include "frontends/cli/book/kinds.hpp"
#include "frontends/cli/commands.hpp"
#include "frontends/cli/makers/progress.hpp"
#include "frontends/cli/makers/word_source.hpp"
#include "frontends/cli/wordsearch/output.hpp"
#include "frontends/print/typeset/puzzle_sheets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fanfold::cli {
namespace {

std::shared_ptr<const maker::Lexicon> lexicon_for(const WordsearchRequest& request) {
    auto lexicon = std::make_shared<const maker::Lexicon>(request.wording);
    std::ranges::for_each(first_notices(lexicon->notices), tell);
    return lexicon;
}

int make_wordsearch(const Arguments& arguments) {
    const WordsearchRequest request(arguments);
    const auto lexicon = lexicon_for(request);
    const std::unique_ptr<PuzzleOutput> output = open_output(request, lexicon);

    Progress progress(request.series.count, request.recipe.sizing == maker::Sizing::Smallest);
    const bool to_terminal = request.page.output == "-" && is_terminal(StandardOutput);
    const std::int64_t made = make_series(*lexicon, request.recipe, request.series,
                                          progress.watcher(), [&](const maker::Puzzle& puzzle) {
                                              progress.count_puzzle(puzzle.grid.size());
                                              if (to_terminal) {
                                                  progress.erase();
                                              }
                                              output->add(puzzle);
                                          });
    const std::string size = progress.finish();
    const std::string files = output->finish();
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
        .groups = {page_group(), word_list_group()},
        .run = make_wordsearch};
}

} // namespace fanfold::cli
