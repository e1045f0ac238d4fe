#include "engine/puzzles/wordsearch/maker/attempts.hpp"

#include "engine/base/threads.hpp"
#include "engine/puzzles/wordsearch/maker/beam.hpp"
#include "engine/puzzles/wordsearch/maker/packer.hpp"
#include "engine/puzzles/wordsearch/maker/scatter.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <numeric>

namespace fanfold::maker {
namespace {

constexpr std::int64_t million = 1'000'000;
/// Each long attempt draws from a stream of its own, after that of the cheap ones.
constexpr int first_long_stream = 1;

/// Of an attempt's work. The rest goes to annealing.
constexpr int beam_percent = 40;
/// A narrower beam does no better than a quick grid.
constexpr int narrowest_beam = 8;
/// A beam keeps its width in grids for each word, and this many take about 20 MB.
constexpr int max_grids_kept = 400'000;

/// After so much work, a search goes on only if it has come within so many letters, and a share of
/// the list's.
struct Review {
    std::int64_t work;
    int letters;
    int per_mille;
};
constexpr std::array<Review, 2> reviews{{{250 * million, 9, 45}, {1000 * million, 5, 33}}};

/// The work of a cheap attempt. A million is roughly a millisecond.
std::int64_t unit_of_work(const Lexicon& lexicon) {
    return std::clamp(lexicon.letter_count * std::int64_t{25'000}, 2 * million, 300 * million);
}

/// So many letters were left over that no amount of searching will find room for them.
bool is_hopeless(const Lexicon& lexicon, PackingResult result) {
    return result.min_missing_letters > 25 + lexicon.letter_count / 10;
}

/// What such a board lacks is not room, and packing it tightly would leave much of it bare.
bool is_roomy(const Board& board) {
    const Lexicon& lexicon = board.lexicon();
    return 2 * (lexicon.letter_count + std::ssize(lexicon.message)) < std::ssize(board.cells());
}

/// Only a few words were left over, and only for want of room.
bool is_near_miss(const Board& board, PackingResult result, Review review) {
    return !is_roomy(board) && !result.unfillable &&
           result.min_missing_letters <=
               review.letters + board.lexicon().letter_count * review.per_mille / 1000;
}

PackingPlan plan_for(const Board& board, std::int64_t work) {
    const std::int64_t width =
        std::min<std::int64_t>(work * beam_percent / 100 / work_of_a_beam(board),
                               max_grids_kept / board.lexicon().word_count());
    if (width < narrowest_beam || is_roomy(board)) {
        return {.work = work};
    }
    return {.work = work, .beam_width = static_cast<int>(width)};
}

/// Starting afresh escapes a bad layout, but the hardest grids need a wide beam and slow cooling,
/// so the attempts grow. Without a beam a fresh start is worth less, and they grow faster.
std::vector<PackingPlan> long_attempts(const Board& board, int effort) {
    const std::int64_t unit = unit_of_work(board.lexicon());
    std::vector<PackingPlan> attempts;
    std::int64_t left = std::min(1000 * unit, 7000 * million) * effort;
    for (std::int64_t work = 4 * unit; left > 0;) {
        attempts.push_back(plan_for(board, work));
        left -= work;
        work += attempts.back().beam_width > 0 ? work / 4 : work;
    }
    return attempts;
}

/// Makes the long attempts in stages, and goes on to the next only after a near miss.
class LongSearch {
public:
    LongSearch(const Board& model, std::uint64_t seed, int effort, int threads,
               const Watcher& watcher)
        : model_(model), seed_(seed), effort_(effort), threads_(threads), watcher_(watcher),
          attempts_(long_attempts(model, effort)), results_(attempts_.size()), winner_(count()) {}

    std::optional<Puzzle> run() {
        int made = 0;
        for (const Review review : reviews) {
            const int first = made;
            while (work_before(made) < review.work * effort_ && made < count()) {
                ++made;
            }
            attempt(first, made);
            const auto came_near = [&](PackingResult result) {
                return is_near_miss(model_, result, review);
            };
            if (puzzle_ || std::ranges::none_of(std::span(results_).first(made), came_near)) {
                return std::move(puzzle_);
            }
        }
        attempt(made, count());
        return std::move(puzzle_);
    }

private:
    int count() const { return static_cast<int>(attempts_.size()); }

    std::int64_t work_before(int attempt) const {
        return std::transform_reduce(attempts_.begin(), attempts_.begin() + attempt,
                                     std::int64_t{0}, std::plus{},
                                     [](const PackingPlan& plan) { return plan.work; });
    }

    void attempt(int first, int end) {
        std::atomic<int> next = first;
        run_on_threads(std::min(threads_, end - first), [&](int) {
            Board board = model_;
            for (int at = next++; at < end && at < winner_ && !watcher_.wants_stop(); at = next++) {
                watcher_.trying(board.mask().size(),
                                static_cast<int>(100 * work_before(at) / work_before(count())));
                Random random(seed_, first_long_stream + at);
                const auto give_up = [&] { return winner_ < at || watcher_.wants_stop(); };
                results_[at] = pack(board, attempts_[at], random, give_up);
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
    std::vector<PackingPlan> attempts_;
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
