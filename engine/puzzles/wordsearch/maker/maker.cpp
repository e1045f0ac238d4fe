#include "engine/puzzles/wordsearch/maker/maker.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"

namespace fanfold::maker {
namespace {

/// The cells times the different letters, which is what a board's memory grows with.
constexpr std::int64_t board_size_limit = 100'000'000;

constexpr std::string_view no_size_helps =
    "No larger grid was found to work either: very short words, or words in the message, can "
    "make it impossible for each to be read only once";

int wanted_cells(const Lexicon& lexicon) {
    return lexicon.letter_count + static_cast<int>(lexicon.message.size());
}

} // namespace

std::optional<Puzzle> Maker::make(std::uint64_t seed) {
    seed_ = seed;
    const bool exact = recipe_.sizing == Sizing::Exact;
    // Failing at a size that was asked for leaves the user nothing, so it gets twice the effort.
    std::optional<Puzzle> puzzle =
        exact ? attempt(recipe_.size, 2 * recipe_.effort) : make_to_fit();
    if (puzzle || watcher_.wants_stop()) {
        return puzzle;
    }
    const std::string cause = cause_of_failure();
    const std::string remedy = exact ? suggestion() : std::string(no_size_helps);
    if (watcher_.wants_stop()) {
        return std::nullopt;
    }
    throw Error("{}. {}", cause, remedy);
}

std::optional<Puzzle> Maker::attempt(Size size, int effort) {
    if (std::int64_t{size.area()} * lexicon_.alphabet_size() > board_size_limit) {
        throw Error("with {} different letters, the limit on a grid is {} cells",
                    lexicon_.alphabet_size(), board_size_limit / lexicon_.alphabet_size());
    }
    if (!board_ || board_->mask().size() != size) {
        board_.emplace(lexicon_, recipe_.shape(size), recipe_.rules);
    }
    const std::int64_t before = board_->work();
    std::optional<Puzzle> puzzle = attempt_puzzle(*board_, seed_, effort, threads_, watcher_);
    work_ += board_->work() - before;
    return puzzle;
}

/// Takes longer and longer strides from `first`, until a size works or room is plainly not
/// what is lacking.
std::optional<Maker::Found> Maker::grow(const Sizes& sizes, int first) {
    for (int number = first, stride = 1; !watcher_.wants_stop(); number += stride, stride *= 2) {
        const Size size = sizes(number);
        if (std::optional<Puzzle> puzzle = attempt(size, glance)) {
            return Found{number - std::max(1, stride / 2), number, std::move(*puzzle)};
        }
        const bool ample = std::ssize(board_->cells()) > 6 * wanted_cells(lexicon_) &&
                           !board_->directions_for(lexicon_.longest_first.front()).empty();
        if (ample || size == sizes(number + side_limit)) {
            break;
        }
    }
    return std::nullopt;
}

/// Bisects down to the smallest size that works at a glance.
void Maker::shrink(const Sizes& sizes, Found& found, int close_enough) {
    while (found.number - found.too_small > close_enough && !watcher_.wants_stop()) {
        const int middle = (found.too_small + found.number + 1) / 2;
        if (std::optional<Puzzle> puzzle = attempt(sizes(middle), glance)) {
            found = {found.too_small, middle, std::move(*puzzle)};
        } else {
            found.too_small = middle;
        }
    }
}

Size Maker::in_proportion(int longer_side) const {
    const int longer = std::max(recipe_.size.width, recipe_.size.height);
    const auto scaled = [&](int side) {
        return std::max(1, (side * std::min(longer_side, side_limit) + longer / 2) / longer);
    };
    return {scaled(recipe_.size.width), scaled(recipe_.size.height)};
}

/// The words fill a little over half of it, and the longest need not reach from edge to edge.
int Maker::comfortable_side() {
    constexpr int min_cells = 64;
    constexpr int filled_percent = 56;
    if (comfortable_side_ == 0) {
        const int cells = std::max(min_cells, wanted_cells(lexicon_) * 100 / filled_percent);
        int side = lexicon_.longest().length() + 1;
        while (side < side_limit && (in_proportion(side).area() < cells ||
                                     cell_count(recipe_.shape(in_proportion(side))) < cells)) {
            ++side;
        }
        comfortable_side_ = side;
    }
    return comfortable_side_;
}

std::optional<Puzzle> Maker::make_to_fit() {
    const Sizes sizes = [this](int side) { return in_proportion(side); };
    std::optional<Found> found = grow(sizes, comfortable_side());
    if (!found) {
        return std::nullopt;
    }
    if (recipe_.sizing == Sizing::Smallest) {
        found->too_small = std::max(lexicon_.longest().length() - 1, found->number / 2);
        shrink(sizes, *found, 1);
        for (int side = found->number - 1; !watcher_.wants_stop(); --side) {
            std::optional<Puzzle> smaller = attempt(sizes(side), recipe_.effort);
            if (!smaller) {
                break;
            }
            found->puzzle = std::move(*smaller);
        }
    }
    return std::move(found->puzzle);
}

std::string Maker::cause_of_failure() const {
    const Size size = board_->mask().size();
    const std::string grid = fmt::format("{}x{}", size.width, size.height);
    if (board_->directions_for(lexicon_.longest_first.front()).empty()) {
        const Word& word = lexicon_.longest();
        return fmt::format("{}: \"{}\" has {} letters, and the {} grid has no line that long in an "
                           "allowed direction",
                           word.entry.place, word.entry.text, word.length(), grid);
    }
    return fmt::format("found no way to fit {} ({} letters){} in the {} cells of the {} grid",
                       counted(lexicon_.words.size(), "word"), lexicon_.letter_count,
                       lexicon_.message.empty() ? "" : " and the message", board_->cells().size(),
                       grid);
}

/// The size that it names has been tried with this seed.
std::string Maker::suggestion() {
    const Size asked = recipe_.size;
    const DirectionSet allowed = recipe_.rules.directions;
    const bool across = allowed.has(Direction::E) || allowed.has(Direction::W);
    // An oblong that is only too short for a word is first made longer, not taller too.
    const int lengthened = across && asked.width > asked.height
                               ? std::max(0, lexicon_.longest().length() - asked.width)
                               : 0;
    const Sizes sizes = [&](int added) {
        return Size{std::min(side_limit, asked.width + added),
                    std::min(side_limit, asked.height + std::max(0, added - lengthened))};
    };
    // Each try is slow for a long list, so it skips the unlikely sizes and is less exact.
    int first = 1;
    while (first < side_limit && sizes(first).area() * 4 / 3 < lexicon_.letter_count) {
        ++first;
    }
    std::optional<Found> found = grow(sizes, first);
    if (!found) {
        return std::string(no_size_helps);
    }
    shrink(sizes, *found, 1 + lexicon_.word_count() / 1000);
    const Size size = sizes(found->number);
    return fmt::format("Try --size {}x{}", size.width, size.height);
}

} // namespace fanfold::maker
