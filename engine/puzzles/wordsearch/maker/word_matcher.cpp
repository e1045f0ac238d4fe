#include "engine/puzzles/wordsearch/maker/word_matcher.hpp"

namespace fanfold::maker {

WordMatcher::WordMatcher(std::span<const Spelling> words, int alphabet_size)
    : row_size_(header + 1 + alphabet_size), table_(row_size_) {
    // All the words go in together, a letter at a time. So the shallow states, which are the ones
    // that most cells reach, lie together in memory.
    struct Reading {
        const Spelling* word;
        bool backwards;
        State state = start;
    };
    std::vector<Reading> readings;
    for (const Spelling& word : words) {
        readings.insert(readings.end(), {{&word, false}, {&word, true}});
    }
    for (std::size_t at = 0; !readings.empty(); ++at) {
        for (auto& [word, backwards, state] : readings) {
            state = extend(state, (*word)[backwards ? word->size() - 1 - at : at]);
            if (at + 1 == word->size()) {
                longest_ = depth(state);
                table_[row(state) + spotted_field] = longest_;
            }
        }
        std::erase_if(readings,
                      [&](const Reading& reading) { return reading.word->size() == at + 1; });
    }
    link();
}

WordMatcher::State WordMatcher::extend(State state, Letter letter) {
    if (after(state, letter) == start) {
        const auto added = static_cast<State>(table_.size());
        table_.resize(added + row_size_);
        table_[added + depth_field] = depth(state) + 1;
        table_[row(state) + header + letter] = 2 * added;
    }
    return after(state, letter);
}

/// Turns the trie into an automaton, breadth first: what a state lacks comes from its fallback,
/// the state of its longest proper suffix.
void WordMatcher::link() {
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
