#include "engine/programs/mazed/score_book.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/maze/score_file.hpp"

#include <algorithm>

namespace fanfold::mazed {
namespace {

using maze::Score;

constexpr std::string_view unwritable = "The score file could not be written.";

} // namespace

Standings without_dummy(Standings standings) {
    const std::optional<Score>& best = standings.best;
    const maze::Ranking& ranking = standings.ranking;
    if (best && maze::may_be_dummy(*best) &&
        maze::same_player(best->name, maze::dummy_score().name) &&
        std::ranges::find(ranking, *best) == ranking.end()) {
        standings.best = ranking.empty() ? std::nullopt : std::optional(ranking.front());
    }
    return standings;
}

ScoreBook::ScoreBook(Disk& disk, std::string_view maze_file, bool strict,
                     const TextDecoder& decoder)
    : disk_(disk), best_file_(maze::best_file_of(maze_file)),
      ranking_file_(maze::ranking_file_of(maze_file)), ghost_file_(maze::ghost_file_of(maze_file)),
      strict_(strict), decoder_(decoder) {}

Standings ScoreBook::standings() const {
    return merged(read(best_file_), read(ranking_file_));
}

std::string ScoreBook::refusal() const {
    if (!strict_ || disk_.exists(best_file_)) {
        return "";
    }
    return fmt::format("{:.16} is missing, so no score is kept.", file_name_of(best_file_));
}

std::optional<maze::Ghost> ScoreBook::ghost(const maze::Maze& maze) const {
    try {
        if (const std::optional<Score> best = without_dummy(standings()).best;
            best && disk_.exists(ghost_file_)) {
            maze::Ghost ghost =
                maze::read_ghost(disk_.require(ghost_file_, maze::score_file_limit), decoder_);
            // One that beats the record is from before the scores were reset.
            if (ghost.moves() >= best->moves && !route_of(ghost, maze).empty()) {
                return ghost;
            }
        }
    } catch (const Error&) {
        // The next finish replaces it.
    }
    return std::nullopt;
}

void ScoreBook::offer_ghost(const maze::Ghost& run, const maze::Maze& maze) {
    disk_.with_lock(best_file_, [&] {
        const std::optional<maze::Ghost> old = ghost(maze);
        const bool holds_record = standings().best == Score{run.name, run.moves()};
        if (!old && disk_.exists(ghost_file_)) {
            disk_.write_with_backup(ghost_file_, maze::write_ghost(run));
        } else if (!old || run.moves() < old->moves() || (holds_record && old->name != run.name)) {
            disk_.write(ghost_file_, maze::write_ghost(run));
        }
    });
}

Verdict ScoreBook::record(const Score& score) {
    Verdict verdict{.before = standings(), .trouble = refusal()};
    if (!verdict.trouble.empty()) {
        return verdict;
    }
    try {
        disk_.with_lock(best_file_, [&] {
            const ScoreFile best = read(best_file_);
            const ScoreFile ranking = read(ranking_file_);
            const Standings& before = verdict.before = merged(best, ranking);
            verdict.is_best = !before.best || score.moves < before.best->moves;
            // The best goes first: if we are killed between the two, `merged` makes up the rest.
            update(best, {verdict.is_best ? score : *before.best}, verdict);
            if (!strict_) {
                maze::Ranking after = before.ranking;
                maze::enter_new_run(after, score);
                update(ranking, after, verdict);
                if (after != before.ranking) {
                    verdict.place =
                        static_cast<int>(std::ranges::find(after, score) - after.begin()) + 1;
                }
            }
        });
    } catch (const Error& error) {
        verdict.trouble = unwritable;
        verdict.notices.emplace_back(error.what());
    }
    return verdict;
}

ScoreBook::ScoreFile ScoreBook::read(const std::string& name) const {
    ScoreFile file{name};
    try {
        if (const std::optional<Bytes> bytes = disk_.read_back(name, maze::score_file_limit)) {
            file.scores = with_error_context(disk_.path_of(name),
                                             [&] { return maze::read_scores(*bytes, decoder_); });
        }
    } catch (const Error& error) {
        file.damage = error.what();
    }
    return file;
}

/// Each file makes good what the other has lost.
Standings ScoreBook::merged(const ScoreFile& best, const ScoreFile& ranking) const {
    Standings standings;
    if (!best.scores.empty()) {
        standings.best = *std::ranges::min_element(best.scores, {}, &Score::moves);
    }
    if (strict_) {
        return standings;
    }
    for (const Score& score : ranking.scores) {
        maze::enter(standings.ranking, score);
    }
    if (standings.best && !maze::may_be_dummy(*standings.best)) {
        maze::enter(standings.ranking, *standings.best);
    }
    if (!best.damage.empty() && !standings.ranking.empty()) {
        standings.best = standings.ranking.front();
    }
    return standings;
}

void ScoreBook::update(const ScoreFile& file, const std::vector<Score>& scores, Verdict& verdict) {
    try {
        if (!file.damage.empty()) {
            const auto aside = disk_.write_with_backup(file.name, maze::write_scores(scores));
            verdict.notices.push_back(
                fmt::format("{}. It is set aside as {}", file.damage, aside.value_or(file.name)));
        } else if (scores != file.scores) {
            disk_.write(file.name, maze::write_scores(scores));
        }
    } catch (const Error& error) {
        verdict.trouble = unwritable;
        verdict.notices.emplace_back(error.what());
    }
}

} // namespace fanfold::mazed
