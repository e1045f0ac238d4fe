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
    ProgramListing::Range clue_lines;
    std::string_view count_prompt;
};

constexpr Listed listed(Way way) {
    return way == Way::Across ? Listed{482, 760, {750, 910}, "ENTER NO. OF LETTERS"}
                              : Listed{487, 930, {920, 1150}, "ENTER NO.OF LETTERS"};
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

void enter_row(Computer& computer, Crossword& puzzle, int row) {
    do {
        computer.reach(350, 480);
        computer.print_at(bottom_row, 0,
                          padded(fmt::format("ENTER LINE {}", row + 1), is_this_ok.size()));
        set_row(puzzle, row, computer.input_text());
        computer.draw_row(puzzle.grid, row);
        computer.print_at(bottom_row, 0, is_this_ok);
    } while (computer.choose(U"YN") == 'N');
}

void count_entries(Computer& computer, const Crossword& puzzle) {
    computer.reach(550, 740);
    computer.print_at(prompt_row, 0, "PLEASE WAIT");
    computer.print_at(bottom_row, 0, "CLUE WRITING COMING UP ");
    computer.work_for(time_to_count_a_row * puzzle.grid.height());
    for (const Way way : ways) {
        if (puzzle.count(way) > entries_each_way) {
            computer.stop_if_strict(Report::SubscriptOutOfRange, listed(way).too_many_line);
        }
    }
    computer.clear_prompts();
}

void enter_clue(Computer& computer, Entry& entry, const std::string& answer) {
    computer.reach(listed(entry.way).clue_lines.first, listed(entry.way).clue_lines.last);
    do {
        computer.print_at(prompt_row, 0, "ENTER CLUE FOR: " + answer);
        entry.clue = cut_to(computer.input_text(), clue_length);
        computer.print_at(prompt_row + 1, 0, padded(entry.clue, clue_length));
        computer.print_at(prompt_row, 0, padded(is_this_ok, zx81::columns));
    } while (computer.choose(U"YN") == 'N');
    computer.print_at(prompt_row, 0, listed(entry.way).count_prompt);
    entry.enumeration = cut_to(computer.input_text(), enumeration_length);
    computer.clear_prompts();
}

} // namespace

Crossword ask_for_blank_puzzle(Computer& computer) {
    computer.reach(290, 340);
    computer.cls();
    computer.print_at(0, 0, "ENTER REFERENCE (E.G. BOOK,UNIT,NEWSPAPER,DATE)");
    Crossword puzzle{.title = computer.input_text()};
    double size = 0;
    do {
        computer.print_reference(5, puzzle.title, 310);
        computer.print_at(8, 0, "ENTER GRID SIZE");
        size = computer.input_number();
    } while (size < smallest_side || size > largest_side || size != std::floor(size));
    puzzle.grid = Squares({static_cast<int>(size), static_cast<int>(size)});
    puzzle.entries = find_entries(puzzle.grid);
    return puzzle;
}

void write_puzzle(Computer& computer, Crossword& puzzle) {
    computer.cls();
    computer.draw_diagram(puzzle.grid.width());
    for (int row = 0; row < puzzle.grid.height(); ++row) {
        if (std::ranges::any_of(puzzle.grid.row(row), is_blank)) {
            enter_row(computer, puzzle, row);
        } else {
            computer.draw_row(puzzle.grid, row);
        }
    }
    count_entries(computer, puzzle);
    for (const Way way : ways) {
        if (puzzle.count(way) == 0) {
            computer.stop_if_strict(Report::SubscriptOutOfRange, listed(way).none_line);
        }
        for (const Entry& entry : in_listing_order(puzzle, way)) {
            if (is_unclued(entry)) {
                enter_clue(computer, *puzzle.entry_at(entry.start, way), puzzle.answer_of(entry));
            }
        }
    }
}

bool is_unfinished(const Crossword& puzzle) {
    return !puzzle.has_solution() || std::ranges::any_of(puzzle.entries, is_unclued);
}

} // namespace fanfold::crossword
