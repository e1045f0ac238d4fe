#include "frontends/browser/link.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/maze/maze_file.hpp"
#include "engine/formats/maze/score_file.hpp"

#include <fmt/format.h>

#include <utility>

namespace fanfold::browser {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";
/// Each digit of a maze is four squares, in reading order, with a 1 bit for floor.
constexpr int squares_a_digit = 4;

std::string digits_of(const maze::Maze& maze) {
    std::string digits;
    int bits = 1;
    for (const maze::Square square : maze.squares.values()) {
        bits = bits * 2 + (square == maze::Square::Floor ? 1 : 0);
        if (bits >= 1 << squares_a_digit) {
            digits += hex_digits[std::exchange(bits, 1) % (1 << squares_a_digit)];
        }
    }
    return digits;
}

Bytes maze_file_of(std::string_view digits) {
    constexpr std::size_t length = maze::maze_size.area() / squares_a_digit;
    if (digits.size() != length || digits.find_first_not_of(hex_digits) != digits.npos) {
        throw Error("its maze should be {} hexadecimal digits; it may have been cut short", length);
    }
    maze::Maze maze;
    std::size_t index = 0;
    for (maze::Square& square : maze.squares.values()) {
        const std::size_t bits = hex_digits.find(digits[index / squares_a_digit]);
        const bool is_floor = (bits >> (squares_a_digit - 1 - index++ % squares_a_digit) & 1) != 0;
        square = is_floor ? maze::Square::Floor : maze::Square::Wall;
    }
    Bytes file = maze::write_maze(maze);
    maze::read_maze(file);
    return file;
}

/// The same maze always gets the same name, and so keeps its scores. A new one never gets the name
/// of a deleted maze whose scores are still there.
std::string keep_maze(const Bytes& file, Disk& files, const std::string& folder) {
    for (const DiskEntry& entry : files.list(folder)) {
        std::string path = folder + '/' + entry.name;
        if (entry.name.starts_with("LINKED") && entry.name.ends_with(".DAT") &&
            files.holds(path, file)) {
            return path;
        }
    }
    for (int number = 1;; ++number) {
        std::string path = fmt::format("{}/LINKED{}.DAT", folder, number);
        if (!files.exists(path) && !files.exists(maze::best_file_of(path)) &&
            !files.exists(maze::ranking_file_of(path)) &&
            !files.exists(maze::ghost_file_of(path))) {
            files.write(path, file);
            return path;
        }
    }
}

std::string in_a_link(std::string_view text) {
    std::string escaped;
    for (const std::uint8_t byte : text) {
        const bool is_plain = is_capital(ascii_upper(byte)) || is_digit(byte) || byte == '.' ||
                              byte == '-' || byte == '/';
        escaped +=
            is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
    }
    return escaped;
}

} // namespace

RunConfig config_of(const LinkFields& fields, Disk& files, const std::string& folder) {
    RecordingHeader header;
    std::optional<Bytes> maze;
    for (const auto& [name, value] : fields) {
        if (name == "program") {
            header.program = value;
        } else if (name == "maze") {
            maze = maze_file_of(value);
            header.program = "mazed";
        } else {
            header.settings.emplace_back(name, value.empty() ? "yes" : value);
        }
    }
    if (header.program.empty()) {
        throw Error("it names no program, as #program=crypsrch would");
    }
    Arguments arguments;
    if (maze) {
        files.with_lock(folder + "/LINKED",
                        [&] { arguments.operands = {keep_maze(*maze, files, folder)}; });
    }
    RunConfig config = RunConfig(program_named(header.program), arguments).with(header);
    for (const auto& [name, value] : header.settings) {
        if (name != "argument" && !config.given.options.contains(ascii_lower(name))) {
            throw Error("{} has no option \"{:.40}\" that a link can set", header.program, name);
        }
    }
    return config;
}

std::string link_to(const RecordingHeader& run, const Disk& disk, const TextDecoder& decoder) {
    std::string link = "program=" + run.program;
    bool has_argument = false;
    for (const auto& [name, value] : run.settings) {
        if (name == "argument" && std::exchange(has_argument, true)) {
            continue;
        }
        const bool is_maze = name == "argument" && run.program == "mazed" && disk.exists(value);
        link += is_maze ? "&maze=" + digits_of(with_error_context(
                                         value,
                                         [&] {
                                             return maze::read_maze(
                                                 disk.peek(value, maze::maze_file_limit), decoder);
                                         }))
                        : fmt::format("&{}={}", name, in_a_link(value));
    }
    return link;
}

} // namespace fanfold::browser
