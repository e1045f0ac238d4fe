#include "engine/formats/maze_draft/draft.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/maze/maze_file.hpp"

#include <algorithm>

namespace fanfold::maze {
namespace {

constexpr std::size_t proper_width = maze_size.width;
constexpr std::size_t proper_height = maze_size.height;
constexpr std::size_t nowhere = std::u32string::npos;

Draft::Row row_in(std::u32string line) {
    const std::size_t first = line.find_first_not_of(' ');
    const bool opened = first != nowhere && line[first] == '"';
    line.erase(0, opened ? first + 1 : 0);
    const std::size_t quote = line.rfind('"');
    const std::size_t end = line.find_last_not_of(' ') + 1;
    // With no closing quote, a space in the last column may still be the entrance.
    line.resize(quote != nowhere ? quote : std::min(line.size(), std::max(end, proper_width)));
    return {line, !opened || quote == nowhere || quote + 1 != end};
}

} // namespace

char32_t Draft::at(Point place) const {
    const std::u32string& squares = rows[place.y].squares;
    return place.x < std::ssize(squares) ? squares[place.x] : 0;
}

void Draft::put(Point place, char32_t mark) {
    std::u32string& squares = rows[place.y].squares;
    squares.resize(std::max<std::size_t>(squares.size(), place.x + 1), wall_mark);
    squares[place.x] = mark;
}

void Draft::insert_floor(Point place) {
    if (std::u32string& squares = rows[place.y].squares; squares.size() < widest_draft_row) {
        squares.insert(std::min<std::size_t>(place.x, squares.size()), 1, floor_mark);
    }
}

void Draft::erase(Point place) {
    if (std::u32string& squares = rows[place.y].squares; place.x < std::ssize(squares)) {
        squares.erase(place.x, 1);
    }
}

void Draft::repeat_row(int y) {
    if (rows.size() < max_draft_rows) {
        rows.insert(rows.begin() + y, Row(rows[y]));
        if (rows.back().squares.empty()) {
            rows.pop_back();
        }
    }
}

void Draft::erase_row(int y) {
    rows.erase(rows.begin() + y);
    rows.resize(std::max(rows.size(), proper_height));
}

Draft draft_of(const Maze& maze) {
    return read_draft(write_maze(maze));
}

Draft read_draft(ByteView bytes, const TextDecoder& decoder) {
    require_size_within(bytes.size(), maze_file_limit, "a maze");
    Draft draft{.rows = {}};
    for (const std::string& line :
         split_lines(decode_text(bytes, decoder, CodePage::Windows1252))) {
        const std::u32string drawn = as_drawn(line);
        // Where rows have no quotes, one that is all floor looks like an empty line.
        const bool is_open_row =
            drawn.size() == proper_width && !draft.rows.empty() && draft.rows.back().badly_quoted;
        if (drawn.find_first_not_of(' ') == nowhere && !is_open_row) {
            continue;
        }
        draft.rows.push_back(row_in(drawn));
        if (draft.rows.size() > max_draft_rows ||
            draft.rows.back().squares.size() > widest_draft_row) {
            throw Error("row {}: too large to be a maze: the editor's limit is {} rows of {}",
                        draft.rows.size(), max_draft_rows, widest_draft_row);
        }
    }
    draft.rows.resize(std::max(draft.rows.size(), proper_height));
    return draft;
}

Bytes write_draft(const Draft& draft) {
    Bytes bytes;
    for (const Draft::Row& row : draft.rows) {
        bytes += fmt::format("\"{}\"\r\n", to_utf8(row.squares));
    }
    return bytes;
}

} // namespace fanfold::maze
