#pragma once

#include "engine/machines/atari/video.hpp"

#include <vector>

namespace fanfold::atari {

/// The E: device. The screen is a list of logical lines of one to three rows. Typing overwrites,
/// the cursor may roam, and Return reads whichever line it was left on.
class ScreenEditor {
public:
    ScreenEditor() { clear(); }

    void put(Cell cell);
    void new_line();
    void clear();

    /// Wraps round at the edges of the screen.
    void move(Point step);
    void tab();
    void backspace();
    void insert_character();
    void delete_character();
    void insert_line();
    void delete_line();

    /// What stands before the cursor is a prompt, and no part of the reply.
    void begin_reply();
    /// The reply, without trailing spaces. The cursor goes to the line below it.
    std::u32string end_reply();

    /// Whether the cursor is where the buzzer warns that a logical line is nearly full.
    bool at_warning_column() const;
    void draw(Screen& screen) const;

private:
    struct Line {
        std::vector<Cell> cells = std::vector<Cell>(row_length);
        int prompt_length = 0;

        int length() const { return static_cast<int>(cells.size()); }
        int rows() const { return length() / row_length; }
    };

    void advance();
    bool extend_line();
    void fit_to_screen();
    int rows_above(int line) const;
    Point cursor() const;

    std::vector<Line> lines_;
    int line_ = 0;
    int offset_ = 0;
    /// Not the cursor's line once typing has overflowed the third row.
    int reply_line_ = 0;
};

} // namespace fanfold::atari
