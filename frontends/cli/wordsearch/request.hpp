#pragma once

#include "engine/formats/text/word_list.hpp"
#include "engine/puzzles/wordsearch/maker/series.hpp"
#include "frontends/cli/pages/page_request.hpp"

namespace fanfold::cli {

class WordSearchRequest : public PageRequest {
public:
    static inline const std::vector<std::string> formats = {"txt", "json", "pdf",
                                                            "svg", "png",  "html"};

    Options options() override;
    void read_inputs() override;
    typeset::PuzzlePages make_sheets(std::int64_t index) const override;

    /// After `settle`: reads the files, tells of anything odd in them, and fills in what follows.
    std::shared_ptr<const maker::Lexicon> read_words();

    maker::Series series;
    maker::Recipe recipe;
    maker::Presentation presentation;

private:
    std::shared_ptr<const maker::Lexicon> lexicon_;
    void complete_recipe();
    void complete_presentation();
    maker::Wording read_wording() const;

    ListOptions lists_;
    std::optional<Size> size_;
    std::string shape_ = "rectangle";
    /// For a script that runs to the right, and for one that runs to the left.
    std::array<maker::DirectionSet, 2> directions_ = {maker::DirectionSet::all(),
                                                      maker::DirectionSet::all()};
    std::optional<int> threads_;
    std::optional<std::string> message_;
    std::optional<std::string> bonus_;
    std::optional<std::string> avoid_;
    bool lists_clues_ = false;
    bool lists_cipher_ = false;
    bool no_answer_lines_ = false;
    bool lower_case_ = false;
    bool strip_accents_ = false;
    /// Clockwise, and then the flip: whether it is from left to right.
    Orientation turn_;
    std::optional<bool> flip_;
};

} // namespace fanfold::cli
