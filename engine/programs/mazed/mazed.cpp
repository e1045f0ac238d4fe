#include "engine/programs/mazed/mazed.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/maze/maze_file.hpp"
#include "engine/programs/mazed/daily.hpp"
#include "engine/programs/mazed/menu.hpp"
#include "engine/programs/mazed/opening.hpp"

#include <fmt/format.h>

namespace fanfold::mazed {
namespace {

/// A board passes the caller's name unquoted, so each word of it is an argument.
constexpr std::size_t max_name_words = 64;

void record(Visit& visit, ScoreBook& book, const maze::Maze& maze, const Walk& walk,
            Verdict& verdict) {
    const std::string name = visit.player.empty() ? "Anonymous" : visit.player;
    verdict = book.record({name, walk.moves});
    if (!visit.is_1991() && verdict.trouble.empty()) {
        try {
            book.offer_ghost({name, walk.letters}, maze);
        } catch (const Error& error) {
            verdict.notices.emplace_back(error.what());
        }
    }
    for (const std::string& notice : verdict.notices) {
        visit.notify(notice);
    }
}

/// With no `book` it is for practice.
Next play_once(Visit& visit, const maze::Maze& maze, const std::string& title, ScoreBook* book) {
    if (!visit.may_play()) {
        return Next::Back;
    }
    Briefing briefing = visit.briefing_for(title);
    if (book != nullptr) {
        briefing.standings = visit.standings_of(*book);
        briefing.remark = book->refusal();
        briefing.ghost = visit.is_1991() ? std::nullopt : book->ghost(maze);
    } else {
        briefing.remark = "This maze is for practice, so no score is kept.";
    }
    if (!show_opening(visit.bios, briefing, visit.aids)) {
        return Next::Back;
    }
    if (!visit.spend_play()) {
        return Next::Again;
    }
    Walk walk;
    visit.take_walk(maze, briefing, title, walk);
    if (!walk.is_out) {
        return Next::Back;
    }
    FinishPanel finish = visit.open_finish_panel(maze, briefing, walk);
    Verdict verdict;
    // The score counts even if the player is cut off while giving a name.
    bool is_cut_off = false;
    try {
        if (visit.player.empty() && briefing.remark.empty()) {
            finish.ask_name(visit.player, visit.last_name());
            visit.remember_name();
        }
    } catch (const EndOfInput& end) {
        if (!end.interrupted) {
            throw;
        }
        is_cut_off = true;
    }
    if (book != nullptr) {
        record(visit, *book, maze, walk, verdict);
    }
    visit.log_finish(title, walk);
    if (is_cut_off) {
        throw EndOfInput(true);
    }
    if (book != nullptr) {
        finish.announce(verdict);
    }
    return finish.choose_next(visit.has_menu);
}

Next play_until_done(Visit& visit, const maze::Maze& maze, const std::string& title,
                     ScoreBook* book) {
    const Sharing sharing(visit.session, [&] {
        return SharedFile{".DAT", maze::write_maze(maze)};
    });
    Next next = Next::Again;
    while (next == Next::Again) {
        next = play_once(visit, maze, title, book);
    }
    return next;
}

Next compete(Visit& visit, const MazeFile& file, const maze::Maze& maze) {
    ScoreBook book = visit.score_book_of(file);
    return play_until_done(visit, maze, title_of(file.name), &book);
}

/// The title gives the seed, with which `fanfold make maze` makes the same maze.
Next practise(Visit& visit, const maze::Difficulty& difficulty, std::uint32_t seed) {
    return play_until_done(visit, maze::generate(difficulty, seed),
                           fmt::format("{} {}", ascii_upper(difficulty.name), seed), nullptr);
}

void run_menu(Visit& visit) {
    visit.has_menu = true;
    Menu menu(visit);
    std::uint32_t practice_mazes = 0;
    for (Next next = Next::Back; next != Next::Leave;) {
        const std::optional<Menu::Choice> choice = menu.choose();
        if (!choice) {
            return;
        }
        if (const auto* file = std::get_if<MazeFile>(&*choice)) {
            next = compete(visit, *file, file->load(visit.session.decoder()));
        } else if (const auto* difficulty = std::get_if<maze::Difficulty>(&*choice)) {
            next = practise(visit, *difficulty, visit.session.seed() + practice_mazes++);
        } else {
            next = play_daily(visit);
        }
    }
}

} // namespace

Options MazedLaunch::options() {
    return {
        flag_option("mono", "Black and white, as MAZEB&W.EXE was", chosen.mono).on_dial("Mono"),
        text_option("player", "NAME", "The player's name, for use with the menu", chosen.player)
            .labelled("Player"),
        flag_option("daily", "Go straight into today's maze", chosen.daily).labelled("Daily maze"),
        flag_option("lantern", "Show only what is near", chosen.lantern).on_dial("Lantern")};
}

void MazedLaunch::check() {
    if (chosen.daily && !operands.empty()) {
        refuse_option("daily", "takes no maze. Give the player's name with --player");
    }
    for (std::size_t index = 1; index < operands.size(); ++index) {
        chosen.player = (index > 1 ? chosen.player + ' ' : "") + operands[index].text;
    }
}

void MazedLaunch::load(const Session& session) {
    if (session.strict && (chosen.daily || chosen.lantern)) {
        refuse_option("strict", "is the game of 1991, which had no daily maze or lantern");
    }
    if (!operands.empty()) {
        file_ = find_maze(session, operand());
        maze_ = file_->load(session.decoder());
    }
}

void MazedLaunch::run(Session& session) {
    Visit visit(session, chosen, rules);
    if (!visit.show_welcome()) {
        return;
    }
    if (file_) {
        compete(visit, *file_, maze_);
    } else if (chosen.daily) {
        play_daily(visit);
    } else {
        run_menu(visit);
    }
}

Program program() {
    return {
        .command = "mazed",
        .title = "MAZED!",
        .machine = models::bbs_terminal,
        .year = 1991,
        .author = "Alfonso Hermida",
        .summary = "Find the way out in fewer moves than any other caller",
        .examples = {"--daily"},
        .operand =
            Operand{"MAZE", "A maze file, then the player's name. With none, there is a menu",
                    false, 1 + max_name_words},
        .make = make_launch<MazedLaunch>,
        .variants =
            [](const Disk& disk) { return file_variants("choose from a menu", mazes_on(disk)); },
        .reads_clock = true,
    };
}

} // namespace fanfold::mazed
