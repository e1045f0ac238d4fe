#include "engine/formats/maze/maze_file.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

namespace fanfold::maze {
namespace {

constexpr int last_column = maze_size.width - 1;
constexpr int last_row = maze_size.height - 1;
constexpr std::size_t tab_width = 8;

[[noreturn]] void refuse(Point at, std::string_view rule) {
    throw Error("row {}, column {}: {}", at.y + 1, at.x + 1, rule);
}

std::u32string without_margins(std::u32string line) {
    line.erase(line.find_last_not_of(' ') + 1);
    return line.erase(0, line.find_first_not_of(' '));
}

void read_row(std::u32string_view line, int y, Maze& maze) {
    if (line.front() != '"') {
        refuse({0, y}, "missing quote: a row begins with \"");
    }
    line.remove_prefix(1);
    const auto width = static_cast<int>(std::min(line.find('"'), line.size()));
    if (width == std::ssize(line)) {
        refuse({width, y}, "missing quote: a row ends with \"");
    }
    if (width != maze_size.width) {
        refuse(
            {std::min(width, maze_size.width), y},
            fmt::format("wrong width: a row has 66 characters between its quotes, not {}", width));
    }
    if (width + 1 != std::ssize(line)) {
        refuse({width + 1, y}, "nothing may follow a row's closing quote");
    }
    for (int x = 0; x < width; ++x) {
        if (line[x] != '*' && line[x] != ' ') {
            refuse({x, y},
                   fmt::format("a square is * or a space, not {}", printable(to_utf8(line[x]))));
        }
        if (line[x] == ' ' && (y == 0 || y == last_row)) {
            refuse({x, y}, "the first and last rows are solid wall");
        }
        maze.squares[{x, y}] = line[x] == '*' ? Square::Wall : Square::Floor;
    }
}

} // namespace

std::u32string as_drawn(std::string_view line) {
    std::u32string drawn;
    for (const char32_t c : to_utf32(line)) {
        if (c == '\t') {
            drawn.append(tab_width - drawn.size() % tab_width, ' ');
        } else {
            const std::string plain = ascii_stand_in(c);
            drawn += plain == "\"" || plain == " " ? static_cast<char32_t>(plain.front()) : c;
        }
    }
    return drawn;
}

std::vector<Point> gaps_in_column(const Maze& maze, int x) {
    std::vector<Point> gaps;
    for (Point at{x, 0}; at.y <= last_row; ++at.y) {
        if (maze.is_floor(at)) {
            gaps.push_back(at);
        }
    }
    return gaps;
}

Point closest_approach(const Maze& maze, Point exit) {
    const Matrix<int> distances = distances_from(maze, maze.entrance);
    const auto gap = [&](Point at) { return at.x + std::abs(at.y - exit.y); };
    Point closest = maze.entrance;
    for (int y = 0; y <= last_row; ++y) {
        for (Point at{0, y}; at.x <= last_column; ++at.x) {
            closest = distances[at] != unreachable && gap(at) < gap(closest) ? at : closest;
        }
    }
    return closest;
}

Maze read_maze(ByteView bytes, const TextDecoder& decoder) {
    require_size_within(bytes.size(), maze_file_limit, "a maze");
    Maze maze;
    int rows = 0;
    for (const std::string& line :
         split_lines(decode_text(bytes, decoder, CodePage::Windows1252))) {
        if (const std::u32string drawn = without_margins(as_drawn(line)); !drawn.empty()) {
            if (rows > last_row) {
                refuse({0, rows}, "too many rows: a maze has 20");
            }
            read_row(drawn, rows++, maze);
        }
    }
    if (rows <= last_row) {
        refuse({0, rows}, fmt::format("too few rows: a maze has 20, not {}", rows));
    }

    const std::vector<Point> entrances = gaps_in_column(maze, last_column);
    const std::vector<Point> exits = gaps_in_column(maze, 0);
    if (entrances.empty()) {
        throw Error("rows 2 to 19, column 66: no entrance: the right wall needs one gap");
    }
    if (entrances.size() > 1) {
        refuse(entrances[1], "a second entrance: the right wall has only one gap");
    }
    if (exits.empty()) {
        throw Error("rows 2 to 19, column 1: no exit: the left wall needs a gap");
    }
    maze.entrance = entrances.front();
    if (shortest_route(maze).empty()) {
        refuse(closest_approach(maze, exits.front()),
               "no route: the entrance leads no nearer to the exit than here");
    }
    return maze;
}

Bytes write_maze(const Maze& maze) {
    Bytes bytes;
    for (const std::string& row : split_lines(maze_text(maze))) {
        bytes += fmt::format("\"{}\"\r\n", row);
    }
    return bytes;
}

std::string maze_text(const Maze& maze, const Route& route) {
    std::string text;
    for (int y = 0; y < maze.squares.height(); ++y) {
        for (const Square square : maze.squares.row(y)) {
            text += square == Square::Wall ? '*' : ' ';
        }
        text += '\n';
    }
    for (const Point at : route) {
        text[at.y * (maze.squares.width() + 1) + at.x] = '.';
    }
    return text;
}

bool looks_like_maze(const std::string& name, ByteView bytes) {
    const std::string file = ascii_upper(file_name_of(name));
    if (file.starts_with("MAZE#") && file.ends_with(".DAT")) {
        return true;
    }
    // Counting bytes serves for every encoding. A maze has more stars than its first and last rows
    // take, and hardly a letter, which sets it apart from a word list under a banner.
    const ByteView start = bytes.substr(0, maze_file_limit);
    const auto stars = std::ranges::count(start, '*');
    const auto letters = std::ranges::count_if(start, is_ascii_letter);
    return stars > 2 * maze_size.width && letters * 10 < stars;
}

} // namespace fanfold::maze
