#include "engine/programs/crossword/writing.hpp"

#include "engine/base/unicode.hpp"
#include "engine/puzzles/crossword/zx81_rules.hpp"

#include <fmt/core.h>

#include <cmath>

namespace fanfold::crossword {
namespace {

using zx81::Report;

constexpr std::string_view is_this_ok = "IS THIS OK?(Y/N)";
constexpr Milliseconds time_to_count_a_row{60};

/// The listing has the code for each way twice, and the two differ a little.
struct Listed {
    int too_many_line;
    int none_line;
    std::string_view count_prompt;
};

constexpr Listed listed(Way way) {
    return way == Way::Across ? Listed{482, 760, "ENTER NO. OF LETTERS"}
                              : Listed{487, 930, "ENTER NO.OF LETTERS"};
}

bool is_blank(const Square& square) {
    return square.is_white() && square.answer.empty();
}

bool is_unclued(const Entry& entry) {
    return entry.clue.empty() && entry.enumeration.empty();
}

/// A row is cut or padded to fit, and every space turns black.
void set_row(Crossword& puzzle, int row, std::string_view typed) {
    const std::u32string letters = to_utf32(padded(typed, puzzle.grid.width()));
    std::ranges::transform(letters, puzzle.grid.row(row).begin(), [](char32_t letter) {
        return letter == ' ' ? Square{.kind = Square::Kind::Black}
                             : Square{.answer = to_utf8(letter)};
    });
    puzzle.entries = find_entries(puzzle.grid);
}

/// 370-460.
void enter_row(Board& board, Crossword& puzzle, int row) {
    do {
        board.print_at(bottom_row, 0,
                       padded(fmt::format("ENTER LINE {}", row + 1), is_this_ok.size()));
        set_row(puzzle, row, board.input_text());
        board.draw_row(puzzle.grid, row);
        board.print_at(bottom_row, 0, is_this_ok);
    } while (board.choose(U"YN") == 'N');
}

/// 550-740.
void count_entries(Board& board, const Crossword& puzzle) {
    board.print_at(prompt_row, 0, "PLEASE WAIT");
    board.print_at(bottom_row, 0, "CLUE WRITING COMING UP ");
    board.pause(time_to_count_a_row * puzzle.grid.height());
    for (const Way way : ways) {
        if (puzzle.count(way) > entries_each_way) {
            board.stop_if_strict(Report::SubscriptOutOfRange, listed(way).too_many_line);
        }
    }
    board.clear_prompts();
}

/// 810-905 and 1000-1135.
void enter_clue(Board& board, Entry& entry, const std::string& answer) {
    do {
        board.print_at(prompt_row, 0, "ENTER CLUE FOR: " + answer);
        entry.clue = cut_to(board.input_text(), clue_length);
        board.print_at(prompt_row + 1, 0, padded(entry.clue, clue_length));
        board.print_at(prompt_row, 0, padded(is_this_ok, zx81::columns));
    } while (board.choose(U"YN") == 'N');
    board.print_at(prompt_row, 0, listed(entry.way).count_prompt);
    entry.enumeration = cut_to(board.input_text(), enumeration_length);
    board.clear_prompts();
}

} // namespace

Crossword ask_for_blank_puzzle(Board& board) {
    board.cls();
    board.print_at(0, 0, "ENTER REFERENCE (E.G. BOOK,UNIT,NEWSPAPER,DATE)");
    Crossword puzzle{.title = board.input_text()};
    double size = 0;
    do {
        board.print_reference(5, puzzle.title, 310);
        board.print_at(8, 0, "ENTER GRID SIZE");
        size = board.input_number();
    } while (size < smallest_side || size > largest_side || size != std::floor(size));
    puzzle.grid = Squares({static_cast<int>(size), static_cast<int>(size)});
    puzzle.entries = find_entries(puzzle.grid);
    return puzzle;
}

void write_puzzle(Board& board, Crossword& puzzle) {
    board.cls();
    board.draw_diagram(puzzle.grid.width());
    for (int row = 0; row < puzzle.grid.height(); ++row) {
        if (std::ranges::any_of(puzzle.grid.row(row), is_blank)) {
            enter_row(board, puzzle, row);
        } else {
            board.draw_row(puzzle.grid, row);
        }
    }
    count_entries(board, puzzle);
    for (const Way way : ways) {
        if (puzzle.count(way) == 0) {
            board.stop_if_strict(Report::SubscriptOutOfRange, listed(way).none_line);
        }
        for (const Entry& entry : in_listing_order(puzzle, way)) {
            if (is_unclued(entry)) {
                enter_clue(board, *puzzle.entry_at(entry.start, way), puzzle.answer_of(entry));
            }
        }
    }
}

bool is_unfinished(const Crossword& puzzle) {
    return !puzzle.has_solution() || std::ranges::any_of(puzzle.entries, is_unclued);
}

} // namespace fanfold::crossword
