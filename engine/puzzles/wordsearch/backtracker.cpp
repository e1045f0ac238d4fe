#include "engine/puzzles/wordsearch/backtracker.hpp"

#include <map>

namespace fanfold {
namespace {

/// Enough for most proofs, and little enough that a search still stops promptly.
constexpr std::int64_t places_for_a_proof = 200'000;

std::u32string replaced(std::u32string text, char32_t from, char32_t to) {
    std::ranges::replace(text, from, to);
    return text;
}

/// Column, row, then direction. A direction that is off steps up to the next that is on.
Placement draw_place(std::uint32_t seed, Size size, DirectionBits directions) {
    Random random(seed);
    const Point start{random.below(size.width), random.below(size.height)};
    auto bit = static_cast<std::size_t>(random.below(static_cast<int>(directions.size())));
    while (!directions[bit]) {
        bit = (bit + 1) % directions.size();
    }
    return {start, all_directions[bit]};
}

} // namespace

Backtracker::Backtracker(std::span<const std::u32string> words, Rules rules, std::uint32_t seed)
    : rules_(rules), draft_(rules.size) {
    if (rules_.directions.none()) {
        rules_.directions.set();
    }
    for (const std::u32string& text : words) {
        if (!text.empty()) {
            words_.push_back({replaced(text, ' ', empty_cell),
                              {rules_.size, static_cast<int>(text.size()), rules_.directions}});
        }
    }
    std::ranges::stable_sort(words_, std::greater{},
                             [](const Word& word) { return word.cells.size(); });
    if (words_.empty()) {
        verdict_ = Verdict::Fitted;
    } else if (overlong_word() || (rules_.prune && cells_needed() > rules_.size.area())) {
        verdict_ = Verdict::Impossible;
    } else {
        begin_turn(seed);
    }
}

Backtracker::Verdict Backtracker::search(std::int64_t places) {
    const std::int64_t before = places_tried_;
    while (verdict_ == Verdict::Undecided && places_tried_ - before < places) {
        advance();
    }
    return verdict_;
}

std::optional<std::u32string> Backtracker::overlong_word() const {
    if (words_.empty() || words_.front().order.count() > 0) {
        return std::nullopt;
    }
    return replaced(words_.front().cells, empty_cell, ' ');
}

std::vector<Backtracker::Placed> Backtracker::placed() const {
    std::vector<Placed> all;
    for (std::size_t index = 0; index < turns_.size(); ++index) {
        all.push_back({replaced(words_[index].cells, empty_cell, ' '), turns_[index].place});
    }
    return all;
}

/// Each letter takes at least as many cells as any one word has of it.
int Backtracker::cells_needed() const {
    int cells = 0;
    std::map<char32_t, int> max;
    for (const Word& word : words_) {
        std::map<char32_t, int> seen;
        for (const char32_t letter : word.cells) {
            if (letter != empty_cell && ++seen[letter] > max[letter]) {
                ++max[letter];
                ++cells;
            }
        }
    }
    return cells;
}

void Backtracker::begin_turn(std::uint32_t seed) {
    const Word& word = words_[turns_.size()];
    Turn turn{.seed = seed,
              // A space counts as a shared cell, so such a word overlaps wherever it fits.
              .crossings_first =
                  rules_.try_to_overlap && word.cells.find(empty_cell) == std::u32string::npos,
              .next = word.order.at_or_after(draw_place(seed, rules_.size, rules_.directions)),
              .left_to_scan = word.order.count(),
              .letters_before = draft_.written().size()};
    if (turn.crossings_first) {
        turn.crossings = crossings_of(word, turn.next);
    }
    turns_.push_back(std::move(turn));
}

/// Working outwards from the letters on the grid finds what a scan would, however large it is.
std::vector<Placement> Backtracker::crossings_of(const Word& word, Placement origin) {
    std::vector<Placement> crossings;
    const auto cross_at = [&](Point cell, int letter) {
        for (const Direction direction : all_directions) {
            const Placement place{cell - step(direction) * letter, direction};
            if (word.order.contains(place) && try_place(word, place)) {
                crossings.push_back(place);
            }
        }
    };
    for (const Point cell : draft_.written()) {
        for (int letter = 0; letter < std::ssize(word.cells); ++letter) {
            if (word.cells[letter] == grid()[cell]) {
                cross_at(cell, letter);
            }
        }
    }
    std::ranges::sort(crossings, std::greater{},
                      [&](Placement place) { return word.order.distance(origin, place); });
    crossings.erase(std::unique(crossings.begin(), crossings.end()), crossings.end());
    return crossings;
}

/// Moves the newest word to its next place, or gives it up.
void Backtracker::advance() {
    Turn& turn = turns_.back();
    const Word& word = words_[turns_.size() - 1];
    draft_.keep_oldest(turn.letters_before);
    const std::optional<Placement> place = next_fit(word, turn);
    if (!place) {
        reach_ = std::max(reach_, turns_.size());
        turns_.pop_back();
        verdict_ = turns_.empty() ? Verdict::Impossible : Verdict::Undecided;
        return;
    }
    turn.place = *place;
    draft_.write(word.cells, *place);
    if (turns_.size() == words_.size()) {
        verdict_ = Verdict::Fitted;
    } else if (!rules_.prune || !is_dead_end()) {
        // The next word's luck depends on the path here and not on how much was searched
        // before, which is why pruning cannot change the answer.
        begin_turn(Random(turn.seed, 1 + word.order.distance({}, *place)).next());
    }
}

std::optional<Placement> Backtracker::next_fit(const Word& word, Turn& turn) {
    if (!turn.crossings.empty()) {
        const Placement place = turn.crossings.back();
        turn.crossings.pop_back();
        return place;
    }
    while (turn.left_to_scan > 0) {
        --turn.left_to_scan;
        const Placement place = std::exchange(turn.next, word.order.after(turn.next));
        const std::optional<int> shared = try_place(word, place);
        if (shared && (*shared == 0 || !turn.crossings_first)) {
            return place;
        }
    }
    return std::nullopt;
}

std::optional<int> Backtracker::try_place(const Word& word, Placement place) {
    ++places_tried_;
    return fit(grid(), word.cells, place);
}

/// Only words that have given trouble are looked at, so an easy list costs nothing extra.
bool Backtracker::is_dead_end() {
    if (turns_.size() >= reach_) {
        return false;
    }
    Lookahead lookahead(draft_, places_for_a_proof);
    const bool dead = lookahead.rules_out(std::span(words_).first(reach_).subspan(turns_.size()));
    places_tried_ += lookahead.places_tried();
    return dead;
}

} // namespace fanfold
