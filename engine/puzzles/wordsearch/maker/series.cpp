#include "engine/puzzles/wordsearch/maker/series.hpp"

#include "engine/base/error.hpp"
#include "engine/base/threads.hpp"
#include "engine/puzzles/wordsearch/maker/maker.hpp"

#include <atomic>

namespace fanfold::maker {
namespace {

/// Each thread's share of a batch: enough to be worth starting it for, and soon done.
constexpr std::int64_t batch_work = 5'000'000;
constexpr int batch_puzzles = 500;

struct Outcome {
    std::optional<Puzzle> puzzle;
    std::optional<Error> failure;
};

/// Makes the puzzles of the next seeds, with no gap before the first that fails.
std::vector<Outcome> make_batch(std::span<Maker> makers, std::uint64_t first_seed,
                                std::int64_t left) {
    const auto threads = static_cast<int>(makers.size());
    std::vector<Outcome> batch(std::min<std::int64_t>(left, batch_puzzles * threads));
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> ended = false;
    run_on_threads(threads, [&](int thread) {
        Maker& maker = makers[thread];
        for (const std::int64_t enough = maker.work() + batch_work;
             maker.work() < enough && !ended;) {
            const std::size_t index = next++;
            if (index >= batch.size()) {
                break;
            }
            try {
                batch[index].puzzle = maker.make(first_seed + index);
            } catch (const Error& error) {
                batch[index].failure = error;
            }
            if (!batch[index].puzzle) {
                ended = true;
            }
        }
    });
    batch.resize(std::min<std::size_t>(next, batch.size()));
    return batch;
}

} // namespace

std::int64_t make_series(const Lexicon& lexicon, const Recipe& recipe, Series series,
                         const Watcher& watcher,
                         const std::function<void(const Puzzle&)>& deliver) {
    const auto at_once = static_cast<int>(std::min<std::int64_t>(series.threads, series.count));
    std::vector<Maker> makers(at_once, Maker(lexicon, recipe, watcher, series.threads / at_once));
    std::int64_t made = 0;
    while (made < series.count && !watcher.wants_stop()) {
        for (const Outcome& outcome :
             make_batch(makers, series.first_seed + made, series.count - made)) {
            if (outcome.failure) {
                throw made == 0 ? *outcome.failure
                                : Error("puzzle {}: {}", made + 1, outcome.failure->what());
            }
            if (!outcome.puzzle) {
                return made;
            }
            deliver(*outcome.puzzle);
            ++made;
        }
    }
    return made;
}

} // namespace fanfold::maker
