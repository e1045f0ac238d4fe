#pragma once

#include "frontends/cli/wordsearch/request.hpp"

namespace fanfold::cli {

/// Takes puzzles one at a time and writes them in the format that was asked for.
class PuzzleOutput {
public:
    virtual ~PuzzleOutput() = default;

    virtual void add(const maker::Puzzle& puzzle) = 0;
    /// Returns where they went. Without this, any old file is left as it was.
    virtual std::string finish() = 0;
};

/// Fails at once, before any long search, if the output could not be written.
std::unique_ptr<PuzzleOutput> open_output(const WordSearchRequest& request,
                                          const std::shared_ptr<const maker::Lexicon>& lexicon);

} // namespace fanfold::cli
