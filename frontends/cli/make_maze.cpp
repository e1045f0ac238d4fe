#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/maze/maze_file.hpp"
#include "engine/formats/maze/score_file.hpp"
#include "frontends/cli/book/kinds.hpp"
#include "frontends/cli/commands.hpp"
#include "frontends/cli/pages/maze_pages.hpp"
#include "frontends/system/folder_disk.hpp"
#include "frontends/system/inputs.hpp"
#include "frontends/system/output_file.hpp"

namespace fanfold::cli {
namespace {

const std::vector<std::string> maze_formats = {"dat", "txt", "pdf", "svg", "png"};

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

std::string maze_format_of(const Arguments& arguments) {
    const std::string path = arguments.text("output", "-");
    const bool named = path != "-" || arguments.has("format");
    if (path != "-" && !arguments.has("format") && extension_of(path).empty()) {
        throw UsageError("{}: the name must end in .DAT, .txt, .pdf, .png or .svg", path);
    }
    for (const char* option : {"route", "size", "count", "key", "key-only"}) {
        if (arguments.has(option) && !named) {
            return ".txt";
        }
        if (arguments.has(option) && format_of(arguments, maze_formats) == ".dat") {
            throw UsageError(
                "--{} is for .txt, .pdf, .png or .svg: a .DAT file holds one plain maze "
                "of MAZED!'s own size",
                option);
        }
    }
    return format_of(arguments, maze_formats);
}

std::string write_as_text(const MazeSeries& series, const PageRequest& page) {
    std::vector<std::string> texts;
    for (std::int64_t index = 0; index < page.count; ++index) {
        const MadeMaze made = series.make(index);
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
std::string write_mazes(const MazeSeries& series, const PageRequest& page) {
    if (page.format == ".dat") {
        return write_to_play(series.make(0).playable.value(), page.output);
    }
    return page.format == ".txt" ? write_as_text(series, page) : write_maze_pages(series, page);
}

int make_maze(const Arguments& arguments) {
    const PageRequest page = maze_page_request(arguments, maze_format_of(arguments));
    for (const char* option : {"title", "instructions", "language"}) {
        page.tell_if_only_for_pages(arguments, option);
    }
    const MazeSeries series(arguments);
    const MadeMaze first = series.make(0);
    const std::string written = write_mazes(series, page);
    tell(fmt::format("Wrote {}: {}, {} moves at best{}", output_name(written), first.name,
                     first.printed.moves,
                     page.count > 1 ? fmt::format(", and {} more", page.count - 1) : ""));
    if (page_format_of(page.format) && first.playable && !arguments.has("from")) {
        tell("This is a maze of MAZED!'s own narrow shape. With --size page, one fills the sheet");
    }
    return 0;
}

} // namespace

std::vector<typeset::Sheets> maze_for_book(const Arguments& arguments) {
    const PageRequest page(arguments, ".pdf");
    const MazeSeries series(arguments, "page");
    std::vector<typeset::Sheets> all;
    all.reserve(page.count);
    for (std::int64_t index = 0; index < page.count; ++index) {
        all.push_back(series.sheets(index, page));
    }
    return all;
}

Command make_maze_command() {
    return {
        .name = "make maze",
        .summary = "Make a maze for MAZED!, or print one",
        .examples = {"fanfold make maze --difficulty hard -o 'MAZE#6.DAT'",
                     "fanfold make maze --size page --count 10 --answers-per-page 6 -o mazes.pdf",
                     "fanfold make maze --from 'MAZE#6.DAT' --route -o answer.pdf"},
        .options =
            {
                output_option("Write a .DAT for MAZED! to play, with its .BST of scores; or a "
                              ".txt, .pdf, .png or .svg to print"),
                format_option(maze_formats),
                {"difficulty",
                 "LEVEL",
                 "How hard it is; by default medium",
                 {"easy", "medium", "hard"}},
                {"size", "WxH|page",
                 "Make a maze for a pencil, W by H rooms or filling the page; by default it has "
                 "MAZED!'s own shape"},
                count_option(),
                seed_option("The same seed gives the same maze"),
                {.name = "from",
                 .value_name = "FILE",
                 .help = "Take the maze from this .DAT, instead of making one",
                 .excludes = {"seed", "difficulty", "size", "count"}},
                {.name = "route",
                 .help = "Show the shortest route, as --key-only does",
                 .excludes = {"no-key"}},
            },
        .groups = {page_group()},
        .run = make_maze};
}

} // namespace fanfold::cli
