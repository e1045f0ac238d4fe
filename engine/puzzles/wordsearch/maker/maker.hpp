#pragma once

#include "engine/puzzles/wordsearch/maker/attempts.hpp"

namespace fanfold::maker {

/// Makes puzzles from one list, choosing their size as the recipe asks. In each of them:
/// - every word is placed;
/// - a listed or avoided word can be read only within the cells of one placed word;
/// - as far as there is room, the directions are used evenly and the words cover the grid.
///
/// It keeps references to its arguments, and serves one caller at a time.
class Maker {
public:
    Maker(const Lexicon& lexicon, const Recipe& recipe, const Watcher& watcher, int threads = 1)
        : lexicon_(lexicon), recipe_(recipe), watcher_(watcher), threads_(threads) {}

    /// Throws Error, suggesting a size, if the words do not fit. When the watcher stops it,
    /// returns the best puzzle so far, if there is one.
    std::optional<Puzzle> make(std::uint64_t seed);

    /// The work done so far, in the units of Board::work.
    std::int64_t work() const { return work_; }

private:
    /// Sizes that grow with their number.
    using Sizes = std::function<Size(int)>;
    struct Found {
        int too_small; ///< The greatest number that is not worth trying.
        int number;
        Puzzle puzzle;
    };

    std::optional<Puzzle> attempt(Size size, int effort);
    std::optional<Found> grow(const Sizes& sizes, int first);
    void shrink(const Sizes& sizes, Found& found, int close_enough);

    Size in_proportion(int longer_side) const;
    int comfortable_side();
    std::optional<Puzzle> make_to_fit();
    std::string cause_of_failure() const;
    std::string suggestion();

    const Lexicon& lexicon_;
    const Recipe& recipe_;
    const Watcher& watcher_;
    int threads_;
    std::uint64_t seed_ = 0;
    int comfortable_side_ = 0;
    std::optional<Board> board_; ///< Kept from one puzzle to the next.
    std::int64_t work_ = 0;
};

} // namespace fanfold::maker
