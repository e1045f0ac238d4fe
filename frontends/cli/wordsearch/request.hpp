#pragma once

#include "engine/puzzles/wordsearch/maker/series.hpp"
#include "frontends/cli/pages/page_options.hpp"
#include "frontends/system/command_line.hpp"

namespace fanfold::cli {

/// All that the command line and its files ask of `make wordsearch`.
struct WordsearchRequest {
    /// Throws UsageError before it reads any file, and Error for a bad one. It tells of anything
    /// odd in them.
    explicit WordsearchRequest(const Arguments& arguments);

    static std::vector<ProgramOption> options();

    PageRequest page;
    maker::Series series;
    maker::Recipe recipe;
    maker::Presentation presentation;
    maker::Wording wording;
};

} // namespace fanfold::cli
