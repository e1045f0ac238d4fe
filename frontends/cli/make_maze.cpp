#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/maze/maze_file.hpp"
#include "engine/formats/maze/score_file.hpp"
#include "frontends/cli/commands.hpp"
#include "frontends/cli/pages/maze_pages.hpp"
#include "frontends/system/files/folder_disk.hpp"
#include "frontends/system/files/output_file.hpp"
#include "frontends/system/files/read_file.hpp"

namespace fanfold::cli {
namespace {

void retire_scores(const HostFiles& files, const std::string& name) {
    if (files.exists(name)) {
        const std::string path = files.path_of(name);
        tell(fmt::format("The old {} is now {}", path, set_aside(path)));
    }
}

/// Another maze's scores could never be fairly beaten in this one, so they go with it.
void install(const std::string& name, const maze::Maze& maze) {
    HostFiles files;
    require_not_an_input(files.path_of(name));
    const Bytes bytes = maze::write_maze(maze);
    const std::string best = maze::best_file_of(name);
    files.with_lock(best, [&] {
        if (files.read(name, maze::maze_file_limit) != bytes) {
            if (const auto backup = files.write_with_backup(name, bytes)) {
                tell(fmt::format("The old {} is now {}", name, *backup));
            }
            retire_scores(files, best);
            retire_scores(files, maze::ranking_file_of(name));
            retire_scores(files, maze::ghost_file_of(name));
        }
        if (!files.exists(best)) {
            files.write(best, maze::write_scores(maze::Ranking{maze::dummy_score()}));
        }
    });
}

std::string maze_format_of(const MazeRequest& page) {
    const std::string& path = page.output;
    const bool named = path != "-" || !page.format.empty();
    if (path != "-" && page.format.empty() && extension_of(path).empty()) {
        throw UsageError("{}: the name must end in .DAT, .txt, .pdf, .png or .svg", path);
    }
    for (const char* option : {"route", "size", "count", "key", "key-only"}) {
        if (page.was_given(option) && !named) {
            return ".txt";
        }
        if (page.was_given(option) && page.format_among(MazeRequest::formats) == ".dat") {
            throw UsageError(
                "--{} is for .txt, .pdf, .png or .svg: a .DAT file holds one plain maze "
                "of MAZED!'s own size",
                option);
        }
    }
    return page.format_among(MazeRequest::formats);
}

std::string write_as_text(const MazeRequest& page, std::span<const MadeMaze> mazes) {
    std::vector<std::string> texts;
    for (const MadeMaze& made : mazes) {
        const maze::Maze shown = made.playable.value_or(maze::Maze{made.printed.squares});
        if (page.has_puzzles()) {
            texts.push_back(maze::maze_text(shown));
        }
        if (page.has_keys()) {
            texts.push_back(maze::maze_text(shown, made.playable ? maze::shortest_route(shown)
                                                                 : made.printed.route));
        }
    }
    write_file(page.output, join(texts, "\n"));
    return page.output;
}

std::string write_to_play(const maze::Maze& maze, const std::string& path) {
    if (path == "-") {
        write_file(path, maze::write_maze(maze));
        return path;
    }
    install(path, maze);
    return path + " and " + maze::best_file_of(path);
}

/// Returns where they went.
std::string write_mazes(const MazeRequest& page, std::span<const MadeMaze> mazes) {
    if (page.format == ".dat") {
        return write_to_play(mazes.front().playable.value(), page.output);
    }
    return page.format == ".txt" ? write_as_text(page, mazes) : page.write_pages(mazes);
}

int make_maze(MazeRequest& page) {
    page.prepare(maze_format_of(page));
    for (const char* option : {"title", "instructions", "language"}) {
        page.tell_if_only_for_pages(option);
    }
    if (page_format_of(page.format)) {
        page.require_writable();
    }
    const std::vector<MadeMaze> mazes = page.make_all();
    const MadeMaze& first = mazes.front();
    const std::string written = write_mazes(page, mazes);
    tell(fmt::format("Wrote {}: {}, {} moves at best{}", output_name(written), first.name,
                     first.printed.moves,
                     page.count > 1 ? fmt::format(", and {} more", page.count - 1) : ""));
    return 0;
}

} // namespace

Command make_maze_command() {
    return running(
        make_maze,
        {
            .name = "make maze",
            .summary = "Make a maze for MAZED!, or print one",
            .examples =
                {"fanfold make maze --difficulty hard -o 'MAZE#6.DAT'",
                 "fanfold make maze --size page --count 10 --answers-per-page 6 -o mazes.pdf",
                 "fanfold make maze --from 'MAZE#6.DAT' --route -o answer.pdf"},
        });
}

} // namespace fanfold::cli
