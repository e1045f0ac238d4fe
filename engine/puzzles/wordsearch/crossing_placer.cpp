#include "engine/puzzles/wordsearch/crossing_placer.hpp"

#include "engine/puzzles/wordsearch/trial_placer.hpp"

#include <functional>

namespace fanfold {
namespace {

/// After this many random places, the word is said not to fit. Seeds depend on the number.
constexpr int free_space_tries = 2000;

bool share_a_run(const CrossingPlacer::PlacedWord& a, const CrossingPlacer::PlacedWord& b) {
    int shared = 0;
    for (int i = 0; i < std::ssize(a.word.letters); ++i) {
        for (int j = 0; j < std::ssize(b.word.letters); ++j) {
            shared += a.place.cell(i) == b.place.cell(j) ? 1 : 0;
        }
    }
    return shared > 1;
}

} // namespace

CrossingPlacer::CrossingPlacer(Size size, std::span<const Direction> directions, Random& random)
    : grid_(size), directions_(directions), random_(random) {}

CrossingPlacer::Search CrossingPlacer::place(const Word& word) {
    if (placed_.empty()) {
        return place_at_centre(word);
    }
    Search search = place_crossing(word);
    if (!search.placed) {
        if (const std::optional<Direction> direction = place_anywhere(word)) {
            search.attempts.push_back({*direction});
            search.placed = true;
        }
    }
    return search;
}

CrossingPlacer::Search CrossingPlacer::place_at_centre(const Word& word) {
    std::vector<Direction> choices(directions_.begin(), directions_.end());
    if (std::ranges::any_of(choices, is_diagonal)) {
        std::erase_if(choices, std::not_fn(is_diagonal));
    }
    const Direction direction = random_.pick(choices);
    const Point span = step(direction) * (static_cast<int>(word.letters.size()) - 1);
    const Point start{(grid_.width() - 1 - span.x) / 2, (grid_.height() - 1 - span.y) / 2};
    return {{{direction}}, try_at(word, {start, direction})};
}

CrossingPlacer::Search CrossingPlacer::place_crossing(const Word& word) {
    const auto length = static_cast<int>(word.letters.size());
    const auto direction_count = static_cast<int>(directions_.size());
    const int first_direction = random_.below(direction_count);
    const int first_letter = random_.below(length);
    // Always scanning from the top would crowd the words there.
    const int first_cell = random_.below(grid_.size().area());

    Search search;
    for (int turn = 0; turn < direction_count && !search.placed; ++turn) {
        Attempt attempt{directions_[(first_direction + turn) % direction_count]};
        for (int tried = 0; tried < length && !search.placed; ++tried) {
            const int letter = (first_letter + tried) % length;
            attempt.letters += word.letters[letter];
            search.placed = cross_at_letter(word, attempt.direction, letter, first_cell);
        }
        search.attempts.push_back(std::move(attempt));
    }
    return search;
}

bool CrossingPlacer::cross_at_letter(const Word& word, Direction direction, int letter,
                                     int first_cell) {
    const int area = grid_.size().area();
    for (int scanned = 0; scanned < area; ++scanned) {
        const int index = (first_cell + scanned) % area;
        const Point cell{index % grid_.width(), index / grid_.width()};
        if (grid_[cell] == word.letters[letter] &&
            try_at(word, {cell - step(direction) * letter, direction})) {
            return true;
        }
    }
    return false;
}

std::optional<Direction> CrossingPlacer::place_anywhere(const Word& word) {
    for (int tried = 0; tried < free_space_tries; ++tried) {
        const Placement place = random_placement(grid_.size(), directions_, random_);
        if (try_at(word, place)) {
            return place.direction;
        }
    }
    return std::nullopt;
}

bool CrossingPlacer::try_at(const Word& word, Placement place) {
    if (!fit(grid_, word.letters, place)) {
        return false;
    }
    const PlacedWord candidate{word, place};
    if (std::ranges::any_of(placed_, [&](const PlacedWord& other) {
            return (word.apart || other.word.apart) && share_a_run(candidate, other);
        })) {
        return false;
    }
    write_word(grid_, word.letters, place);
    placed_.push_back(candidate);
    return true;
}

} // namespace fanfold
