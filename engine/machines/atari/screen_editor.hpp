#pragma once

#include "engine/machines/atari/display.hpp"

#include <optional>
#include <utility>

namespace fanfold::atari {

/// The E: and S: devices. The screen is a list of logical lines of one to three rows. Typing
/// overwrites, the cursor may roam, and Return reads whichever line it was left on.
class ScreenEditor {
public:
    /// On the machine, a reply loses what is typed over a rubbed-out prompt, and gains the prompt
    /// if the cursor has left its line and come back. A forgiving editor does neither.
    enum class Replies { Exact, Forgiving };

    explicit ScreenEditor(Memory& memory, Replies replies = Replies::Exact);

    /// GRAPHICS 0, with the margins and the place in memory that it has when switched on.
    void reset();
    void open(int mode, bool with_window, bool cleared = true);

    /// Shows a character on E:, or obeys it. Throws Fault if the cursor is off the screen.
    void put(Byte atascii);
    /// What stands before the cursor is a prompt, and no part of the reply.
    void begin_reply();
    /// As put, and buzzes when the logical line is nearly full.
    void type(Byte atascii);
    /// The reply, without trailing spaces. The cursor goes to the row below it.
    Bytes end_reply();

    /// S: obeys only the codes that clear the screen and end a line.
    void plot(Byte atascii);
    Byte locate();
    /// From the last character put to the cursor. `filled` also fills to the right of the line.
    void draw_line(bool filled);

    /// Whether the buzzer has sounded since this was last asked.
    bool take_buzz();
    /// What takes the machine time, since this was last asked.
    struct Work {
        int screens_moved = 0; ///< Rows scrolled, and screens cleared.
        int points_drawn = 0;
        int points_filled = 0;
    };
    Work take_work() { return std::exchange(work_, {}); }

private:
    /// What the cursor may do when it passes the end of a row.
    enum class Passing { Reading, Writing, EndingLine };

    Pane text_pane() const { return {memory_, memory_[at::text_rows] == window_rows}; }
    Pane ready_text_pane();
    void show(const Pane& pane, Byte atascii);
    Point fill_row(const Pane& pane, Point from);
    void obey(const Pane& pane, Byte control);
    void clear(const Pane& pane);

    void advance(const Pane& pane, Passing passing);
    void next_row(const Pane& pane, Passing passing);
    void move_across(const Pane& pane, int step);
    void move_down(const Pane& pane, int step);
    void tab(const Pane& pane);
    void backspace(const Pane& pane);
    void insert_character(const Pane& pane);
    void delete_character(const Pane& pane);
    void insert_row(const Pane& pane, bool starts_line);
    void remove_row(const Pane& pane, int row, bool last_starts_line);
    void delete_rows_from(const Pane& pane, int row);
    /// Whether a logical line that is being removed at `row` has another row to lose.
    bool line_goes_on(int row, int rows_gone) const;
    void drop_row_if_empty(const Pane& pane, int row);

    bool flag(int map, int index) const;
    void set_flag(int map, int index, bool on);
    bool starts_line(int row) const { return flag(at::line_starts, row); }
    int first_row_of(int row) const;
    int last_row_of(const Pane& pane, int row) const;
    /// The addresses from `from` to the end of its logical line, within the margins.
    std::vector<int> cells_from(const Pane& pane, Point from) const;
    void find_line_column(const Pane& pane);

    Memory& memory_;
    bool forgiving_;
    bool escaped_ = false;
    bool buzzed_ = false;
    Work work_;
    /// Counts 40 to a row. As on the machine, POSITION leaves it stale until the next row.
    int line_column_ = 0;
    Point reply_start_;
    std::optional<Point> prompt_end_;
};

} // namespace fanfold::atari
