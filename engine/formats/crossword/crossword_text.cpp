#include "engine/formats/crossword/crossword_text.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fanfold::crossword {
namespace {

std::string inside_of(const Crossword& puzzle, const Matrix<int>& numbers, Point at) {
    if (puzzle.is_white(at)) {
        return numbers[at] > 0 ? std::to_string(numbers[at]) : "";
    }
    return puzzle.is_walled_in(at) ? "###" : "";
}

/// Only the squares that hold a letter are drawn.
std::string boxes_of(const Crossword& puzzle) {
    const Matrix<int> numbers = puzzle.numbers();
    const auto white = [&](int x, int y) { return puzzle.is_white({x, y}); };
    std::string text;
    for (int y = 0; y <= puzzle.grid.height(); ++y) {
        std::string rule;
        std::string row;
        for (int x = 0; x <= puzzle.grid.width(); ++x) {
            const bool top = white(x, y) || white(x, y - 1);
            rule += top ? "+---" : white(x - 1, y) || white(x - 1, y - 1) ? "+   " : "    ";
            row += fmt::format("{}{:3}", white(x, y) || white(x - 1, y) ? '|' : ' ',
                               inside_of(puzzle, numbers, {x, y}));
        }
        text += fmt::format("{}\n{}\n", trim_right(rule), trim_right(row));
    }
    return text;
}

std::string clues_of(const Crossword& puzzle, Way way, const Language& language) {
    constexpr int clue_width = 73;
    std::string text = language.say(way == Way::Across ? "across" : "down") + '\n';
    for (const Entry& entry : puzzle.entries) {
        if (entry.way == way) {
            const std::string clue = join(wrap(trim(entry.full_clue()), clue_width), "\n     ");
            text.append(trim_right(fmt::format("{:3}  {}", entry.number, clue))) += '\n';
        }
    }
    return text;
}

int columns_for(const Square& square) {
    return std::max(1, display_width(square.answer));
}

} // namespace

std::string puzzle_text(const Crossword& puzzle, const Language& language) {
    std::vector<std::string> lists;
    for (const Way way : ways) {
        if (puzzle.count(way) > 0) {
            lists.push_back(clues_of(puzzle, way, language));
        }
    }
    return printable(fmt::format("{}\n\n{}{}", puzzle.title, boxes_of(puzzle), join(lists, "\n")));
}

std::string key_text(const Crossword& puzzle, const Language& language) {
    const int widest = columns_for(std::ranges::max(puzzle.grid.values(), {}, columns_for));
    std::string text = language.say("key-title", {{"title", puzzle.title}}) + "\n\n";
    for (int y = 0; y < puzzle.grid.height(); ++y) {
        std::string line;
        for (const Square& square : puzzle.grid.row(y)) {
            line += square.answer.empty() ? "." : square.answer;
            line.append(widest - columns_for(square) + 1, ' ');
        }
        text.append(trim_right(line)) += '\n';
    }
    return printable(text);
}

} // namespace fanfold::crossword
