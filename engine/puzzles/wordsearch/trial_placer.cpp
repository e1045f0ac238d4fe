#include "engine/puzzles/wordsearch/trial_placer.hpp"

namespace fanfold {

Placement random_placement(Size size, std::span<const Direction> directions, Random& random) {
    const Direction direction = random.pick(directions);
    return {{random.below(size.width), random.below(size.height)}, direction};
}

std::optional<Placement> place_by_trial(Grid& grid, std::u32string_view word,
                                        std::span<const Direction> directions, int tries,
                                        Random& random) {
    for (; tries > 0; --tries) {
        const Placement place = random_placement(grid.size(), directions, random);
        if (fit(grid, word, place)) {
            write_word(grid, word, place);
            return place;
        }
    }
    return std::nullopt;
}

} // namespace fanfold
