#include "frontends/cli/pages/maze_pages.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/threads.hpp"
#include "engine/formats/maze/maze_file.hpp"
#include "frontends/cli/disk_inputs.hpp"
#include "frontends/cli/makers/progress.hpp"
#include "frontends/cli/pages/page_output.hpp"
#include "frontends/print/typeset/puzzle_sheets.hpp"
#include "frontends/system/desktop/text_decoder.hpp"

#include <fmt/format.h>

#include <filesystem>

namespace fanfold::cli {

Options MazeRequest::options() {
    const auto level = [](const char* name) {
        return std::pair(std::string(name), &maze::difficulty_named(name));
    };
    return output_options("Write a .DAT for MAZED! to play, with its .BST of scores; or a .txt, "
                          ".pdf, .png or .svg to print",
                          formats) +
           Options{
               choice_option("difficulty", "LEVEL", "How hard it is; by default medium",
                             {level("easy"), level("medium"), level("hard")}, difficulty_),
               size_option("page",
                           "Make a maze for a pencil, W by H rooms or filling the page; by default "
                           "it has MAZED!'s own shape",
                           {maze::min_paper_side, maze::max_paper_side}, rooms_),
               count_option(),
               seed_option("The same seed gives the same maze", seed),
               path_option("from", "Take the maze from this .DAT, instead of making one", from)
                   .excluding({"seed", "difficulty", "size", "count"}),
               flag_option("route", "Show the shortest route, as --key-only does", shows_route_)
                   .excluding({"no-key"}),
           } +
           page_options();
}

void MazeRequest::prepare(std::string chosen_format) {
    settle(std::move(chosen_format));
    if (shows_route_) {
        parts = maker::Parts::Key;
    } else if (parts == maker::Parts::PuzzleAndKey && !asks_for_key && !answers_per_page) {
        parts = maker::Parts::Puzzle;
    }
    choose_mazes();
}

void MazeRequest::choose_mazes() {
    first_seed();
    if (from) {
        const Bytes bytes = read_input(*from, maze::maze_file_limit);
        const maze::Maze maze =
            with_error_context(*from, [&] { return maze::read_maze(bytes, host_decoder()); });
        from_file_ = MadeMaze{without_extension(file_name_of(*from)), maze, on_paper(maze)};
        rooms_.reset();
    } else if (rooms_ == Size()) {
        rooms_ = page_of_rooms(*difficulty_);
    }
}

void MazeRequest::read_inputs() {
    rooms_ = rooms_.value_or(Size());
    with_error_key("from", [this] { choose_mazes(); });
}

typeset::PuzzlePages MazeRequest::make_sheets(std::int64_t index) const {
    return sheets_of(make(index), index);
}

std::vector<MadeMaze> MazeRequest::make_all() const {
    Progress progress(count);
    return parallel_map(count, [&](std::size_t index) {
        MadeMaze made = make(static_cast<std::int64_t>(index));
        progress.count_puzzle();
        return made;
    });
}

MadeMaze MazeRequest::make(std::int64_t index) const {
    if (from_file_) {
        return *from_file_;
    }
    const std::uint64_t own_seed = *seed + index;
    if (rooms_) {
        return {fmt::format("{} {}x{} maze, seed {}", difficulty_->name, rooms_->width,
                            rooms_->height, own_seed),
                std::nullopt, generate_for_paper(*rooms_, *difficulty_, own_seed)};
    }
    const maze::Maze maze = maze::generate(*difficulty_, own_seed);
    return {fmt::format("{} maze, seed {}", difficulty_->name, own_seed), maze, on_paper(maze)};
}

typeset::PuzzlePages MazeRequest::sheets_of(const MadeMaze& made, std::int64_t index) const {
    typeset::PuzzlePages both = maze_sheets(made.printed, style);
    const std::string size =
        rooms_ ? fmt::format("{}x{}", rooms_->width, rooms_->height) : "MAZED!";
    both.puzzle.note = from_file_
                           ? fmt::format("{} · {}", size, from_file_->name)
                           : fmt::format("{} · {}", style.language.say(difficulty_->name), size);
    both.puzzle.seed = from_file_ ? std::nullopt : std::optional<std::uint64_t>(*seed + index);
    return with_headings(std::move(both), index);
}

std::string MazeRequest::write_pages(std::span<const MadeMaze> mazes) const {
    PageOutput pages(*this, title.value_or(style.language.say("maze")));
    for (std::int64_t index = 0; index < count; ++index) {
        pages.add(sheets_of(mazes[index], index));
    }
    return pages.finish();
}

} // namespace fanfold::cli
