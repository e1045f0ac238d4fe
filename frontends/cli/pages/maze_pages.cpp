#include "frontends/cli/pages/maze_pages.hpp"

#include "engine/base/error.hpp"
#include "engine/formats/maze/maze_file.hpp"
#include "frontends/cli/pages/page_output.hpp"
#include "frontends/print/typeset/puzzle_sheets.hpp"
#include "frontends/system/read_file.hpp"
#include "frontends/system/text_decoder.hpp"

#include <fmt/format.h>

#include <filesystem>

namespace fanfold::cli {

MazeSeries::MazeSeries(const Arguments& arguments, std::string_view usual_size)
    : difficulty_(maze::difficulty_named(arguments.text("difficulty", "medium"))),
      first_seed_(first_seed_of(arguments)) {
    const std::string size = arguments.text("size", usual_size);
    if (arguments.has("from")) {
        const std::string path = arguments.text("from");
        const Bytes bytes = read_file(path, maze::maze_file_limit);
        const maze::Maze maze =
            in_place(path, [&] { return maze::read_maze(bytes, host_decoder()); });
        from_file_ = MadeMaze{std::filesystem::path(path).stem(), maze, on_paper(maze)};
    } else if (equal_ignoring_case(size, "page")) {
        rooms_ = page_of_rooms(difficulty_);
    } else if (arguments.has("size")) {
        rooms_ = size_of(size, "page", {maze::least_paper_side, maze::most_paper_side});
    }
}

MadeMaze MazeSeries::make(std::int64_t index) const {
    if (from_file_) {
        return *from_file_;
    }
    const std::uint64_t seed = first_seed_ + index;
    if (rooms_) {
        return {fmt::format("{} {}x{} maze, seed {}", difficulty_.name, rooms_->width,
                            rooms_->height, seed),
                std::nullopt, generate_for_paper(*rooms_, difficulty_, seed)};
    }
    const maze::Maze maze = maze::generate(difficulty_, seed);
    return {fmt::format("{} maze, seed {}", difficulty_.name, seed), maze, on_paper(maze)};
}

typeset::Sheets MazeSeries::sheets(std::int64_t index, const PageRequest& page) const {
    typeset::Sheets both = maze_sheets(make(index).printed, page.style);
    const std::string size =
        rooms_ ? fmt::format("{}x{}", rooms_->width, rooms_->height) : "MAZED!";
    both.puzzle.note = from_file_
                           ? fmt::format("{} · {}", size, from_file_->name)
                           : fmt::format("{} · {} · {}", page.style.language.say(difficulty_.name),
                                         size, seed_note(page.style, first_seed_ + index));
    return page.with_headings(std::move(both), index);
}

PageRequest maze_page_request(const Arguments& arguments, const std::string& format) {
    PageRequest page(arguments, format);
    if (arguments.has("route")) {
        page.parts = maker::Parts::Key;
    } else if (page.parts == maker::Parts::PuzzleAndKey && !arguments.has("key") &&
               !arguments.has("answers-per-page")) {
        page.parts = maker::Parts::Puzzle;
    }
    return page;
}

std::string write_maze_pages(const MazeSeries& series, const PageRequest& page) {
    PageOutput pages(page, page.title.value_or(page.style.language.say("maze")));
    for (std::int64_t index = 0; index < page.count; ++index) {
        pages.add(series.sheets(index, page));
    }
    return pages.finish();
}

} // namespace fanfold::cli
