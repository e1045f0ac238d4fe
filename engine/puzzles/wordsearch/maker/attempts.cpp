#include "engine/puzzles/wordsearch/maker/attempts.hpp"

#include "engine/puzzles/wordsearch/maker/packer.hpp"
#include "engine/puzzles/wordsearch/maker/scatter.hpp"
#include "engine/puzzles/wordsearch/maker/threads.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>

namespace fanfold::maker {
namespace {

constexpr std::int64_t million = 1'000'000;
/// Each long attempt draws from a stream of its own, after that of the cheap ones.
constexpr int first_long_stream = 1;
/// Enough of the long attempts to tell a near miss from a lost cause.
constexpr std::int64_t trial_work = 250 * million;

/// The work of a cheap attempt. A million is roughly a millisecond.
std::int64_t unit_of_work(const Lexicon& lexicon) {
    return std::clamp(lexicon.letter_count * std::int64_t{25'000}, 2 * million, 300 * million);
}

/// So many letters were left over that no amount of searching will find room for them.
bool is_hopeless(const Lexicon& lexicon, PackingResult result) {
    return result.fewest_missing_letters > 25 + lexicon.letter_count / 10;
}

/// Only a word or two were left over, or a few of a long list, and only for want of room.
bool is_near_miss(const Board& board, PackingResult result) {
    const Lexicon& lexicon = board.lexicon();
    const bool roomy =
        2 * (lexicon.letter_count + std::ssize(lexicon.message)) < std::ssize(board.cells());
    return !roomy && !result.unfillable &&
           result.fewest_missing_letters <= 7 + lexicon.letter_count / 35;
}

/// The work of each long attempt. Starting afresh escapes a bad layout, but the hardest grids
/// need slow cooling, so the attempts grow.
std::vector<std::int64_t> long_attempts(const Lexicon& lexicon, int effort) {
    const std::int64_t unit = unit_of_work(lexicon);
    std::vector<std::int64_t> attempts{4 * unit};
    std::int64_t left = std::min(1000 * unit, 8000 * million) * effort;
    for (std::int64_t work = std::clamp(500 * million, 18 * unit, 60 * unit); left > 0;
         work += work / 5) {
        attempts.push_back(work);
        left -= work;
    }
    return attempts;
}

/// Makes the long attempts in two stages, and goes on to the second only after a near miss.
class LongSearch {
public:
    LongSearch(const Board& model, std::uint64_t seed, int effort, int threads,
               const Watcher& watcher)
        : model_(model), seed_(seed), effort_(effort), threads_(threads), watcher_(watcher),
          attempts_(long_attempts(model.lexicon(), effort)), results_(attempts_.size()),
          winner_(count()) {}

    std::optional<Puzzle> run() {
        int trial_end = 0;
        for (std::int64_t work = 0; work < trial_work * effort_ && trial_end < count();) {
            work += attempts_[trial_end++];
        }
        attempt(0, trial_end);
        const auto came_near = [&](PackingResult result) { return is_near_miss(model_, result); };
        if (!puzzle_ && std::ranges::any_of(std::span(results_).first(trial_end), came_near)) {
            attempt(trial_end, count());
        }
        return std::move(puzzle_);
    }

private:
    int count() const { return static_cast<int>(attempts_.size()); }

    void attempt(int first, int end) {
        std::atomic<int> next = first;
        run_on_threads(std::min(threads_, end - first), [&](int) {
            Board board = model_;
            for (int at = next++; at < end && at < winner_ && !watcher_.wants_stop(); at = next++) {
                watcher_.trying(board.mask().size(), 100 * at / count());
                Random random(seed_, first_long_stream + at);
                const auto give_up = [&] { return winner_ < at || watcher_.wants_stop(); };
                results_[at] = pack(board, {attempts_[at], Balance::None}, random, give_up);
                const std::scoped_lock lock(winning_);
                if (results_[at].complete && at < winner_) {
                    winner_ = at;
                    puzzle_ = puzzle_on(board, seed_);
                }
            }
        });
    }

    const Board& model_;
    std::uint64_t seed_;
    int effort_;
    int threads_;
    const Watcher& watcher_;
    std::vector<std::int64_t> attempts_;
    std::vector<PackingResult> results_;
    std::atomic<int> winner_;
    std::mutex winning_;
    std::optional<Puzzle> puzzle_;
};

} // namespace

std::optional<Puzzle> attempt_puzzle(Board& board, std::uint64_t seed, int effort, int threads,
                                     const Watcher& watcher) {
    const Lexicon& lexicon = board.lexicon();
    if (board.directions_for(lexicon.longest_first.front()).empty() ||
        std::ssize(board.cells()) < lexicon.longest().length() + std::ssize(lexicon.message)) {
        return std::nullopt;
    }
    PackingResult packing;
    Random random(seed);
    const auto packs = [&](Balance balance) {
        watcher.trying(board.mask().size(), 0);
        packing = pack(board, {unit_of_work(lexicon), balance}, random, watcher.wants_stop);
        return packing.complete;
    };
    const bool overfull = lexicon.letter_count > std::ssize(board.cells()) * 3 / 2;
    const auto fits_handsomely = [&] {
        return scatter(board, Dealing::Strict, random) || packs(Balance::Even) ||
               scatter(board, Dealing::Lenient, random) || packs(Balance::Loose);
    };
    if ((!overfull && fits_handsomely()) || packs(Balance::None)) {
        return puzzle_on(board, seed);
    }
    if (effort == glance || is_hopeless(lexicon, packing)) {
        return std::nullopt;
    }
    return LongSearch(board, seed, effort, threads, watcher).run();
}

} // namespace fanfold::maker
