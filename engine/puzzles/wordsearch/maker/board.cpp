#include "engine/puzzles/wordsearch/maker/board.hpp"

namespace fanfold::maker {

Board::Board(const Lexicon& lexicon, const Mask& mask, Rules rules)
    : lexicon_(&lexicon), mask_(mask), rules_(rules), numbers_(mask.size()),
      finder_(lexicon, mask, rules), letters_(numbers_.count()), uses_(numbers_.count()),
      spots_(lexicon.words.size()),
      first_starting_(numbers_.count(), {no_word, no_word, no_word, no_word}),
      next_starting_(lexicon.words.size()), states_(numbers_.count()),
      word_ends_(numbers_.count() * axis_count) {
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x) {
            if (mask[{x, y}] != 0) {
                cells_.push_back(numbers_.cell({x, y}));
            }
        }
    }
}

int Board::crossings(int word) const {
    const Run run = run_of(word);
    int shared = 0;
    for (int along = 0; along < run.length; ++along) {
        shared += uses_[cell_in(run, along)].count > 1 ? 1 : 0;
    }
    return shared;
}

DirectionSet Board::directions_for(int word) const {
    DirectionSet possible;
    for (const Direction direction : all_directions) {
        if (rules_.directions.has(direction) &&
            finder_.longest_line(axis_of(direction)) >= lexicon_->words[word].length()) {
            possible.add(direction);
        }
    }
    return possible;
}

void Board::clear() {
    for (Spot& spot : spots_) {
        first_starting(std::exchange(spot, {})) = no_word;
    }
    finder_.clear();
    std::ranges::fill(letters_, no_letter);
    std::ranges::fill(uses_, Use{});
    running_ = {};
    used_cells_ = 0;
}

void Board::place(int word, Spot spot) {
    const SpellingView spelling = lexicon_->words[word].laid(spot.direction);
    const int step = numbers_.step(axis_of(spot.direction));
    int cell = spot.cell;
    for (const Letter letter : spelling) {
        uses_[cell].words ^= word;
        if (uses_[cell].count++ == 0) {
            letters_[cell] = letter;
            finder_.toggle_letter(cell, letter);
            ++used_cells_;
        }
        cell += step;
    }
    finder_.toggle_joints(spot, static_cast<int>(spelling.size()));
    spots_[word] = spot;
    next_starting_[word] = std::exchange(first_starting(spot), word);
    ++running_[static_cast<int>(spot.direction)];
    work_ += 150;
}

void Board::lift(int word) {
    const Run run = run_of(word);
    const int step = numbers_.step(run.axis);
    for (int along = 0, cell = run.cell; along < run.length; ++along, cell += step) {
        uses_[cell].words ^= word;
        if (--uses_[cell].count == 0) {
            finder_.toggle_letter(cell, std::exchange(letters_[cell], no_letter));
            --used_cells_;
        }
    }
    const Spot spot = std::exchange(spots_[word], {});
    finder_.toggle_joints(spot, run.length);
    int* link = &first_starting(spot);
    while (*link != word) {
        link = &next_starting_[*link];
    }
    *link = next_starting_[word];
    --running_[static_cast<int>(spot.direction)];
}

bool Board::place_cleanly(int word, DirectionSet directions, Random& random, int blocks) {
    constexpr std::size_t most_tries = 200;
    std::vector<Spot> banned;
    while (banned.size() < most_tries) {
        const Spot spot = best_fit(word, directions, random, blocks).spot;
        if (!spot) {
            break;
        }
        place(word, spot);
        if (!has_stray_touching(word)) {
            break;
        }
        lift(word);
        finder_.toggle_ban(spot);
        banned.push_back(spot);
    }
    for (const Spot spot : banned) {
        finder_.toggle_ban(spot);
    }
    return static_cast<bool>(spots_[word]);
}

void Board::erase_filler() {
    for (const int cell : cells_) {
        if (is_spare(cell)) {
            letters_[cell] = no_letter;
        }
    }
}

bool Board::is_inside_a_word(Run run) const {
    const int step = numbers_.step(run.axis);
    for (int cell = run.cell, needed = run.length;
         !is_spare(cell) && needed <= lexicon_->spotter.longest(); cell -= step, ++needed) {
        for (int word = first_starting_[cell][run.axis]; word != no_word;
             word = next_starting_[word]) {
            if (lexicon_->words[word].length() >= needed) {
                return true;
            }
        }
    }
    return false;
}

// Of the readings that end at a cell, only the longest needs looking at: if that lies inside a
// word, so do the rest.
std::span<const Run> Board::strays() {
    const Spotter& spotter = lexicon_->spotter;
    // The first pass has no branch, and notes each cell and axis where anything is spotted.
    const CellNumbers numbers = numbers_;
    const Letter* const letters = letters_.data();
    auto* const states = states_.data();
    int* noted = word_ends_.data();
    for (const int cell : cells_) {
#pragma GCC unroll 4
        for (int axis = 0; axis < axis_count; ++axis) {
            const Spotter::State state =
                spotter.after(states[cell - numbers.step(axis)][axis], letters[cell]);
            states[cell][axis] = state;
            *noted = cell * axis_count + axis;
            noted += Spotter::ends_word(state) ? 1 : 0;
        }
    }
    strays_.clear();
    for (const int end : std::span(word_ends_.data(), noted)) {
        const int cell = end / axis_count;
        const int axis = end % axis_count;
        const int length = spotter.spotted(states[cell][axis]);
        if (const Run run{cell - (length - 1) * numbers.step(axis), axis, length};
            !is_inside_a_word(run)) {
            strays_.push_back(run);
        }
    }
    work_ += 10 * std::ssize(cells_);
    return strays_;
}

bool Board::is_stray(Run run) const {
    Spotter::State state = Spotter::start;
    for (int along = 0; along < run.length; ++along) {
        state = lexicon_->spotter.after(state, letters_[cell_in(run, along)]);
    }
    return lexicon_->spotter.spotted(state) == run.length && !is_inside_a_word(run);
}

bool Board::has_stray_across(Run run) {
    const Spotter& spotter = lexicon_->spotter;
    const int step = numbers_.step(run.axis);
    int along = 0;
    int cell = run.cell;
    while (letters_[cell - step] != no_letter && 1 - along < spotter.longest()) {
        cell -= step;
        --along;
    }
    work_ += 40;
    for (Spotter::State state = Spotter::start;; cell += step, ++along) {
        state = spotter.after(state, letters_[cell]);
        const int needed = along - run.length + 2; // To reach back to the run from here.
        if (needed > 0 && spotter.depth(state) < needed) {
            return false;
        }
        if (along >= 0 && Spotter::ends_word(state)) {
            const int length = spotter.spotted(state);
            if (length >= needed &&
                !is_inside_a_word({cell - (length - 1) * step, run.axis, length})) {
                return true;
            }
        }
    }
}

bool Board::has_stray_through(int cell) {
    for (int axis = 0; axis < axis_count; ++axis) {
        if (has_stray_across({cell, axis, 1})) {
            return true;
        }
    }
    return false;
}

bool Board::has_stray_touching(int word) {
    const Run run = run_of(word);
    for (int along = 0; along < run.length; ++along) {
        for (int axis = 0; axis < axis_count; ++axis) {
            if (axis != run.axis && has_stray_across({cell_in(run, along), axis, 1})) {
                return true;
            }
        }
    }
    return has_stray_across(run);
}

int Board::break_up(Run stray, Random& random) {
    const int first = random.below(stray.length);
    int culprit = no_word;
    for (int tried = 0; tried < stray.length && culprit == no_word; ++tried) {
        culprit = sole_owner(cell_in(stray, (first + tried) % stray.length));
    }
    // Every cell of it is a crossing, so take any word through one of them.
    for (int word = 0; culprit == no_word; ++word) {
        const Run run = run_of(word);
        for (int along = 0; spots_[word] && along < run.length; ++along) {
            culprit = cell_in(run, along) == cell_in(stray, first) ? word : culprit;
        }
    }
    lift(culprit);
    return culprit;
}

} // namespace fanfold::maker
