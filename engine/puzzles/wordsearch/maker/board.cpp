#include "engine/puzzles/wordsearch/maker/board.hpp"

#include "engine/puzzles/wordsearch/maker/arms.hpp"

namespace fanfold::maker {

Board::Board(const Lexicon& lexicon, const Mask& mask, Rules rules)
    : lexicon_(&lexicon), mask_(mask), rules_(rules), numbers_(mask.size()),
      finder_(lexicon, mask, rules), tips_(tips_of(mask)), letters_(numbers_.count()),
      uses_(numbers_.count()), spots_(lexicon.words.size()), crossings_(lexicon.words.size()),
      first_starting_(numbers_.count(), {no_word, no_word, no_word, no_word}),
      next_starting_(lexicon.words.size()), states_(3 * mask.width() + 2 * mask.height()),
      word_ends_(mask.width() * axis_count + 1) {
    for (const Word& word : lexicon.words) {
        lengths_.push_back(word.length());
    }
    for (const Direction direction : all_directions) {
        const int longest = std::min(finder_.longest_line(axis_of(direction)), word_length_limit);
        for (int length = 0; length <= longest; ++length) {
            directions_by_length_[length].add_if(rules.directions.has(direction), direction);
        }
    }
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x) {
            if (mask[{x, y}] != 0) {
                cells_.push_back(numbers_.cell({x, y}));
            }
        }
    }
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
    int taken = 0;
    for (const Letter letter : spelling) {
        // Whether a cell is shared cannot be predicted, so nothing here branches on it.
        const auto [count, owner] = uses_[cell];
        uses_[cell] = {static_cast<WordNumber>(count + 1), static_cast<WordNumber>(owner ^ word)};
        crossings_[owner & -int{count == 1}] += count == 1 ? 1 : 0;
        letters_[cell] = letter;
        finder_.toggle_letter(cell, letter, count == 0);
        taken += count == 0 ? 1 : 0;
        cell += step;
    }
    used_cells_ += taken;
    crossings_[word] = lengths_[word] - taken;
    finder_.toggle_joints(spot, static_cast<int>(spelling.size()));
    spots_[word] = spot;
    next_starting_[word] = std::exchange(first_starting(spot), word);
    ++running_[static_cast<int>(spot.direction)];
    work_ += 150;
}

void Board::lift(int word) {
    const Run run = run_of(word);
    const int step = numbers_.step(run.axis);
    used_cells_ -= run.length - crossings_[word];
    for (int along = 0, cell = run.cell; along < run.length; ++along, cell += step) {
        const Use left{static_cast<WordNumber>(uses_[cell].count - 1),
                       static_cast<WordNumber>(uses_[cell].words ^ word)};
        uses_[cell] = left;
        crossings_[left.words & -int{left.count == 1}] -= left.count == 1 ? 1 : 0;
        const Letter letter = letters_[cell];
        letters_[cell] = static_cast<Letter>(letter * int{left.count != 0});
        finder_.toggle_letter(cell, letter, left.count == 0);
    }
    const Spot spot = std::exchange(spots_[word], {});
    finder_.toggle_joints(spot, run.length);
    WordNumber* link = &first_starting(spot);
    while (*link != word) {
        link = &next_starting_[*link];
    }
    *link = next_starting_[word];
    --running_[static_cast<int>(spot.direction)];
}

bool Board::place_cleanly(int word, DirectionSet directions, Random& random, int blocks) {
    constexpr std::size_t max_tries = 200;
    std::vector<Spot> banned;
    while (banned.size() < max_tries) {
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
         !is_spare(cell) && needed <= lexicon_->matcher.longest(); cell -= step, ++needed) {
        for (int word = first_starting_[cell][run.axis]; word != no_word;
             word = next_starting_[word]) {
            if (lengths_[word] >= needed) {
                return true;
            }
        }
    }
    return false;
}

// Of the readings that end at a cell, only the longest needs looking at: if that lies inside a
// word, so do the rest.
std::span<const Run> Board::strays() {
    const WordMatcher& matcher = lexicon_->matcher;
    const CellNumbers numbers = numbers_;
    const int width = mask_.width();
    const int height = mask_.height();
    std::ranges::fill(states_, WordMatcher::start);
    strays_.clear();
    for (int y = 0; y < height; ++y) {
        // Each line keeps one state, so those of the diagonals slide along as the rows go by.
        WordMatcher::State across = WordMatcher::start;
        WordMatcher::State* const falling = &states_[height - y];
        WordMatcher::State* const down = &states_[height + width];
        WordMatcher::State* const rising = &states_[height + 2 * width + y];
        // The first pass has no branch, and notes each cell and axis where anything is spotted.
        WordEnd* noted = word_ends_.data();
        for (int x = 0, cell = numbers.cell({0, y}); x < width; ++x, ++cell) {
            const auto advance = [&, letter = letters_[cell]](WordMatcher::State& state, int axis) {
                const WordMatcher::State next = matcher.after(state, letter);
                state = next;
                if (axis != 0) {
                    matcher.expect(next, letters_[cell + numbers.step(axis)]);
                }
                *noted = {cell * axis_count + axis, next};
                noted += WordMatcher::ends_word(next) ? 1 : 0;
            };
            advance(across, 0);
            advance(falling[x], 1);
            advance(down[x], 2);
            advance(rising[x], 3);
        }
        for (const auto [end, state] : std::span(word_ends_.data(), noted)) {
            const int axis = end % axis_count;
            const int length = matcher.spotted(state);
            if (const Run run{end / axis_count - (length - 1) * numbers.step(axis), axis, length};
                !is_inside_a_word(run)) {
                strays_.push_back(run);
            }
        }
    }
    work_ += 10 * std::ssize(cells_) + 20 * std::ssize(strays_);
    return strays_;
}

bool Board::is_stray(Run run) const {
    WordMatcher::State state = WordMatcher::start;
    for (int along = 0; along < run.length; ++along) {
        state = lexicon_->matcher.after(state, letters_[cell_in(run, along)]);
    }
    return lexicon_->matcher.spotted(state) == run.length && !is_inside_a_word(run);
}

bool Board::has_stray_across(Run run) {
    const WordMatcher& matcher = lexicon_->matcher;
    const int step = numbers_.step(run.axis);
    int along = 0;
    int cell = run.cell;
    while (letters_[cell - step] != no_letter && 1 - along < matcher.longest()) {
        cell -= step;
        --along;
    }
    work_ += 40;
    for (WordMatcher::State state = WordMatcher::start;; cell += step, ++along) {
        state = matcher.after(state, letters_[cell]);
        const int needed = along - run.length + 2; // To reach back to the run from here.
        if (needed > 0 && matcher.depth(state) < needed) {
            return false;
        }
        if (along >= 0 && WordMatcher::ends_word(state)) {
            const int length = matcher.spotted(state);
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
