#include "engine/programs/crossword/solving.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/puzzles/crossword/zx81_rules.hpp"

#include <fmt/core.h>

namespace fanfold::crossword {
namespace {

using zx81::columns;
using zx81::Report;

/// Where the chosen direction is shown, with the chosen square below it.
constexpr Point choice{26, 14};
constexpr int last_row = zx81::television.size.height - 1;
constexpr Milliseconds time_to_read_reference{400};

/// Broken at spaces if the screen has room for that, and else at its edge.
std::vector<std::string> lines_of_long_clue(const std::string& clue) {
    std::vector<std::string> lines = wrap(clue, columns);
    if (std::ssize(lines) >= last_row) {
        lines.clear();
        const std::u32string text = to_utf32(clue);
        for (std::size_t first = 0; first < text.size(); first += columns) {
            lines.push_back(to_utf8(text.substr(first, columns)));
        }
    }
    return lines;
}

class Solver {
public:
    Solver(Computer& computer, const Crossword& puzzle, Progress& progress,
           const std::function<void()>& on_progress)
        : computer_(computer), puzzle_(puzzle), progress_(progress), on_progress_(on_progress),
          side_(puzzle.grid.width()) {}

    void run() {
        computer_.reach(3200, 3210);
        computer_.cls();
        computer_.print_reference(prompt_row + 1, puzzle_.title, 3201);
        computer_.draw_diagram(side_);
        computer_.reach(220, 280);
        for (int row = 0; row < side_; ++row) {
            computer_.draw_row(progress_.filled, row);
        }
        computer_.pause(time_to_read_reference);
        while (const std::optional<Way> way = ask_way()) {
            if (const Entry* entry = puzzle_.entry_at(ask_square(), *way)) {
                offer(*entry);
            } else if (puzzle_.count(*way) == entries_each_way) {
                // The search ends one past the last entry, which is outside a full array.
                computer_.stop_if_strict(Report::SubscriptOutOfRange,
                                         way == Way::Across ? 1195 : 1256);
            }
        }
    }

private:
    /// Nothing means X.
    std::optional<Way> ask_way() {
        computer_.clear_prompts();
        computer_.reach(3250, 3292);
        computer_.print_at(choice.y, choice.x, "      ");
        computer_.print_at(choice.y + 1, choice.x, "   ");
        computer_.print_at(prompt_row, 0, "ACROSS OR DOWN CLUE?(A/D)");
        computer_.print_at(prompt_row + 1, 0, "X = EXIT");
        if (!computer_.strict() && progress_.completes(puzzle_)) {
            congratulate();
        }
        const char32_t key = computer_.choose(U"ADX");
        if (key == 'X') {
            return std::nullopt;
        }
        const Way way = key == 'A' ? Way::Across : Way::Down;
        computer_.print_at(choice.y, choice.x, ascii_upper(name_of(way)), zx81::inverse_video);
        return way;
    }

    Point ask_square() {
        computer_.clear_prompts();
        computer_.reach(3300, 3315);
        computer_.print_at(prompt_row, 0, "LINE NUMBER?");
        computer_.offer_squares(side_, true);
        const char32_t row = computer_.choose(row_labels.substr(0, side_));
        computer_.print_at(choice.y + 1, choice.x, to_utf8(row) + ',');
        computer_.reach(3320, 3355);
        computer_.print_at(prompt_row, 0, "COLUMN LETTER?");
        computer_.offer_squares(side_, false);
        const char32_t column = computer_.choose(column_labels.substr(0, side_));
        computer_.clear_prompts();
        computer_.print_at(choice.y + 1, choice.x + 2, to_utf8(column));
        return {static_cast<int>(column_labels.find(column)),
                static_cast<int>(row_labels.find(row))};
    }

    /// A wrong answer just brings the choices back.
    void offer(const Entry& entry) {
        const bool is_long = to_utf32(entry.clue).size() > clue_length;
        const Screen without_clue = computer_.screen();
        if (!is_long) {
            show_clue(entry);
        }
        parts_ = computer_.strict() ? std::vector{&entry} : linked_entries(puzzle_, entry);
        computer_.screen().warning = parts_.size() > 1 ? describe_parts(parts_) : "";
        char32_t key = 0;
        std::optional<int> letters;
        while (!letters) {
            computer_.reach(3380, 3420);
            show_choices(is_long ? show_long_clue(entry) : bottom_row);
            key = computer_.choose(U"ABC");
            letters = key == 'A' ? ask_answer(entry) : key == 'B' ? 0 : entry.length;
        }
        computer_.screen().warning.clear();
        if (is_long) {
            computer_.screen() = without_clue;
        }
        if (key == 'C') {
            reach(entry, {1600, 1640}, {1700, 1740});
        }
        bool is_new = fill(entry, std::min(*letters, entry.length));
        for (const Entry* part :
             std::span(parts_).first(*letters > entry.length ? parts_.size() : 0)) {
            is_new |= fill(*part, part->length);
        }
        if (key == 'C') {
            progress_.cheats += is_new ? 1 : 0;
            // 1610 and 1710 print a square before they see that it is black.
            if (const Point after = entry.square(entry.length); puzzle_.grid.contains(after)) {
                computer_.draw_square(puzzle_.grid, after);
            }
        }
        if (is_new) {
            on_progress_();
        }
    }

    /// The listing has the code for each way twice.
    void reach(const Entry& entry, ProgramListing::Range across, ProgramListing::Range down) {
        const auto [first, last] = entry.way == Way::Across ? across : down;
        computer_.reach(first, last);
    }

    void show_clue(const Entry& entry) {
        reach(entry, {1160, 1220}, {1230, 1280});
        computer_.print_at(prompt_row, 0, entry.clue);
        computer_.print_at(prompt_row + 2, 0, "LETTERS: " + entry.enumeration);
    }

    /// An imported clue takes the input rows too, and only then grows over the grid. Returns the
    /// row below it.
    int show_long_clue(const Entry& entry) {
        std::vector<std::string> lines = lines_of_long_clue(entry.clue);
        lines.push_back("LETTERS: " + entry.enumeration);
        int row = std::min(prompt_row, last_row - static_cast<int>(lines.size()));
        computer_.clear_rows(row, last_row);
        for (const std::string& line : lines) {
            computer_.screen().write({0, row++}, line, zx81::plain);
        }
        return std::max(row, bottom_row);
    }

    void show_choices(int row) {
        Point at{0, row};
        for (const std::string_view label : {"A = ANSWER", "B = BACK", "C = CHEAT", ""}) {
            at = computer_.screen().write(at, " ", zx81::inverse_video);
            at = computer_.screen().write(at, label, zx81::plain);
        }
    }

    /// The number of letters typed, if they are right. Any beginning of the answer counts, even an
    /// empty one, and so does the whole of a linked answer.
    std::optional<int> ask_answer(const Entry& entry) {
        computer_.reach(2000, 2040);
        computer_.print_at(bottom_row, 0, padded("ENTER ANSWER", columns));
        const std::string typed = computer_.input_text();
        reach(entry, {1350, 1400}, {1410, 1460});
        if (!puzzle_.answer_of(entry).starts_with(typed) &&
            !is_whole_answer(puzzle_, parts_, typed)) {
            return std::nullopt;
        }
        return static_cast<int>(to_utf32(typed).size());
    }

    /// Whether any of the letters was not there before.
    bool fill(const Entry& entry, int letters) {
        bool is_new = false;
        for (int index = 0; index < letters; ++index) {
            const Point at = entry.square(index);
            is_new |= progress_.filled[at] != puzzle_.grid[at];
            progress_.filled[at] = puzzle_.grid[at];
            computer_.draw_square(progress_.filled, at);
        }
        return is_new;
    }

    void congratulate() {
        const std::string verdict =
            progress_.cheats == 0 ? "WELL DONE" : ascii_upper(counted(progress_.cheats, "cheat"));
        computer_.print_at(bottom_row, 0,
                           fmt::format("{:^{}}", "PUZZLE COMPLETE - " + verdict, columns),
                           zx81::inverse_video);
    }

    Computer& computer_;
    const Crossword& puzzle_;
    Progress& progress_;
    const std::function<void()>& on_progress_;
    int side_;
    /// Of the answer to the clue that is shown.
    std::vector<const Entry*> parts_;
};

} // namespace

void solve_puzzle(Computer& computer, const Crossword& puzzle, Progress& progress,
                  const std::function<void()>& on_progress) {
    Solver(computer, puzzle, progress, on_progress).run();
}

} // namespace fanfold::crossword
