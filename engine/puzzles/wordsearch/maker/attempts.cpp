#include "engine/puzzles/wordsearch/maker/attempts.hpp"

#include "engine/puzzles/wordsearch/maker/packer.hpp"
#include "engine/puzzles/wordsearch/maker/scatter.hpp"
#include "engine/puzzles/wordsearch/maker/threads.hpp"

#include <atomic>
#include <mutex>

namespace fanfold::maker {
namespace {

constexpr std::int64_t million = 1'000'000;
/// Each long attempt draws from a stream of its own, after that of the cheap ones.
constexpr int first_long_stream = 1;

/// The work of a cheap attempt. A million is roughly a millisecond.
std::int64_t unit_of_work(const Lexicon& lexicon) {
    return std::clamp(lexicon.letter_count * std::int64_t{25'000}, 2 * million, 300 * million);
}

/// So many letters were left over that no amount of searching will find room for them.
bool is_hopeless(const Lexicon& lexicon, PackingResult result) {
    return result.fewest_missing_letters > 25 + lexicon.letter_count / 10;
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

std::optional<Puzzle> attempt_at_length(const Board& model, std::uint64_t seed, int effort,
                                        int threads, const Watcher& watcher) {
    const std::vector<std::int64_t> attempts = long_attempts(model.lexicon(), effort);
    const auto count = static_cast<int>(attempts.size());
    std::atomic<int> next = 0;
    std::atomic<int> winner = count;
    std::mutex winning;
    std::optional<Puzzle> puzzle;
    run_on_threads(std::min(threads, count), [&](int) {
        Board board = model;
        for (int attempt = next++; attempt < winner && !watcher.wants_stop(); attempt = next++) {
            watcher.trying(board.mask().size(), 100 * attempt / count);
            Random random(seed, first_long_stream + attempt);
            const auto give_up = [&] { return winner < attempt || watcher.wants_stop(); };
            if (pack(board, {attempts[attempt], Balance::None}, random, give_up).complete) {
                const std::scoped_lock lock(winning);
                if (attempt < winner) {
                    winner = attempt;
                    puzzle = puzzle_on(board, seed);
                }
            }
        }
    });
    return puzzle;
}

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
    return attempt_at_length(board, seed, effort, threads, watcher);
}

} // namespace fanfold::maker
