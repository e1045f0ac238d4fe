#pragma once

#include "engine/formats/wordsearch/handout.hpp"

namespace fanfold::maker {

/// Writes each puzzle as one line of JSON. What is the same in them all is prepared once.
class PuzzleJson {
public:
    PuzzleJson(const Lexicon& lexicon, Listing listing, bool withholds_key = false);

    /// Valid until the next call.
    std::string_view line(const Puzzle& puzzle);

private:
    void add_grid(const Puzzle& puzzle);
    void add_cells(const Puzzle& puzzle);
    void add_words(const Puzzle& puzzle);
    void add_list(const Puzzle& puzzle);

    const Lexicon& lexicon_;
    Listing listing_;
    bool withholds_key_;
    bool has_clusters_; ///< Some cell holds more than one code point.
    std::vector<std::string> word_openings_;
    std::string closing_;
    std::string line_;
};

} // namespace fanfold::maker
