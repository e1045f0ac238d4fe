#pragma once

#include "engine/base/bytes.hpp"
#include "engine/base/text_file.hpp"
#include "engine/puzzles/maze/maze.hpp"

// A maze that is being drawn or repaired, and so may break any rule of MAZE#N.DAT.
namespace fanfold::maze {

/// Past these a file is no maze with slips in it, but something else.
constexpr std::size_t max_draft_rows = 100;
constexpr std::size_t widest_draft_row = 200;

constexpr char32_t wall_mark = '*';
constexpr char32_t floor_mark = ' ';

struct Draft {
    struct Row {
        /// What stood between the quotes: of any width, and with any characters.
        std::u32string squares;
        /// Its quotes were missing, or text followed them. Writing it puts that right.
        bool badly_quoted = false;

        friend bool operator==(const Row&, const Row&) = default;
    };

    /// At least 20. One that the file lacked is empty.
    std::vector<Row> rows = std::vector<Row>(maze_size.height);

    /// 0 where a row ends early.
    char32_t at(Point place) const;
    /// A row that ends before `place` is first made up with wall.
    void put(Point place, char32_t mark);
    /// These move the rest of the row, or the rows below. They do nothing past the limits above.
    void insert_floor(Point place);
    void erase(Point place);
    void repeat_row(int y);
    void erase_row(int y);

    friend bool operator==(const Draft&, const Draft&) = default;
};

Draft draft_of(const Maze& maze);

/// Takes any text within the limits. Throws Error for the rest.
Draft read_draft(ByteView bytes, const TextDecoder& decoder = {});

/// The same as write_maze if the draft is sound. It reads back with the same squares in any case.
Bytes write_draft(const Draft& draft);

} // namespace fanfold::maze
