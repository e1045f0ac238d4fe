#include "engine/puzzles/wordsearch/maker/spotter.hpp"

namespace fanfold::maker {

Spotter::Spotter(std::span<const Spelling> words, int alphabet_size)
    : row_size_(header + 1 + alphabet_size), table_(row_size_) {
    for (const Spelling& word : words) {
        insert(word);
        insert(Spelling(word.rbegin(), word.rend()));
    }
    link();
}

void Spotter::insert(SpellingView word) {
    State state = start;
    for (const Letter letter : word) {
        if (after(state, letter) == start) {
            const auto added = static_cast<State>(table_.size());
            table_.resize(added + row_size_);
            table_[added + depth_field] = depth(state) + 1;
            table_[row(state) + header + letter] = 2 * added;
        }
        state = after(state, letter);
    }
    table_[row(state) + spotted_field] = depth(state);
    longest_ = std::max(longest_, depth(state));
}

/// Turns the trie into an automaton, breadth first: what a state lacks comes from its fallback,
/// the state of its longest proper suffix.
void Spotter::link() {
    struct Visit {
        State state;
        State fallback;
    };
    std::vector<Visit> queue{{start, start}};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const auto [state, fallback] = queue[next];
        if (spotted(state) == 0) {
            table_[row(state) + spotted_field] = spotted(fallback);
        }
        for (State column = header; column < row_size_; ++column) {
            State& child = table_[row(state) + column];
            const State inherited = state == start ? start : table_[row(fallback) + column];
            if (child == start) {
                child = inherited;
            } else {
                child += spotted(child) > 0 || ends_word(inherited) ? 1 : 0;
                queue.push_back({child, inherited});
            }
        }
    }
}

} // namespace fanfold::maker
