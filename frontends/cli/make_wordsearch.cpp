#include "engine/base/text.hpp"
#include "frontends/cli/commands.hpp"
#include "frontends/cli/makers/progress.hpp"
#include "frontends/cli/wordsearch/output.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fanfold::cli {
namespace {

int make_wordsearch(WordSearchRequest& request) {
    request.settle(request.format_among(WordSearchRequest::formats));
    const auto lexicon = request.read_words();
    const std::unique_ptr<PuzzleOutput> output = open_output(request, lexicon);

    Progress progress(request.series.count, request.recipe.sizing == maker::Sizing::Smallest);
    Size last;
    const std::int64_t made = make_series(*lexicon, request.recipe, request.series,
                                          progress.watcher(), [&](const maker::Puzzle& puzzle) {
                                              progress.count_puzzle();
                                              last = puzzle.grid.size();
                                              output->add(puzzle);
                                          });
    const std::string size = Progress::finish(last);
    const std::string files = output->finish();
    if (request.output != "-") {
        tell(fmt::format("Wrote {} ({}, {}, seed {}) to {}", counted(made, "puzzle"),
                         counted(lexicon->words.size(), "word"), size, request.series.first_seed,
                         files));
    }
    return 0;
}

} // namespace

Command make_wordsearch_command() {
    return running(
        make_wordsearch,
        {
            .name = "make wordsearch",
            .summary = "Make word searches to print, play or publish",
            .examples =
                {"fanfold make wordsearch animals.txt -o animals.pdf",
                 "echo 'cat, dog, guinea pig' | fanfold make wordsearch - --directions easy",
                 "fanfold make wordsearch quiz.csv --clues --shape heart -o quiz.html",
                 "fanfold make wordsearch states.txt --size smallest --key"},
            .operands = {{"WORDS",
                          "One word a line, one comma-separated line, or a CSV or TSV "
                          "of words and clues; - is standard input",
                          true}},
        });
}

} // namespace fanfold::cli
