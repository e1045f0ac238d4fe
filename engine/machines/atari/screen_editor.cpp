#include "engine/machines/atari/screen_editor.hpp"

namespace fanfold::atari {
namespace {

constexpr int screen_rows = graphics_0.size.height;
constexpr int most_rows_in_line = 3;
constexpr int warning_column = 33;
constexpr int tab_columns = 8;

} // namespace

void ScreenEditor::put(Cell cell) {
    lines_[line_].cells[offset_] = cell;
    advance();
}

void ScreenEditor::new_line() {
    offset_ = 0;
    if (++line_ == std::ssize(lines_)) {
        lines_.emplace_back();
        fit_to_screen();
    }
}

void ScreenEditor::clear() {
    lines_.assign(screen_rows, {});
    line_ = offset_ = reply_line_ = 0;
}

void ScreenEditor::move(Point step) {
    const Point to = cursor() + step;
    const int row = (to.y + screen_rows) % screen_rows;
    line_ = 0;
    while (rows_above(line_ + 1) <= row) {
        ++line_;
    }
    offset_ =
        (row - rows_above(line_)) * row_length + (to.x - left_margin + row_length) % row_length;
    if (step.y != 0) {
        reply_line_ = line_;
    }
}

void ScreenEditor::tab() {
    do {
        advance();
    } while (cursor().x % tab_columns != tab_columns - 1);
}

void ScreenEditor::backspace() {
    if (offset_ > 0) {
        Line& line = lines_[line_];
        line.cells[--offset_] = {};
        // On the machine, what is typed over a rubbed-out prompt is silently lost.
        line.prompt_length = std::min(line.prompt_length, offset_);
    }
}

void ScreenEditor::insert_character() {
    if (lines_[line_].cells.back() != Cell{}) {
        extend_line();
    }
    std::vector<Cell>& cells = lines_[line_].cells;
    cells.pop_back();
    cells.emplace(cells.begin() + offset_);
}

void ScreenEditor::delete_character() {
    Line& line = lines_[line_];
    line.cells.erase(line.cells.begin() + offset_);
    line.cells.emplace_back();
    line.prompt_length -= offset_ < line.prompt_length ? 1 : 0;
}

void ScreenEditor::insert_line() {
    lines_.emplace(lines_.begin() + line_);
    offset_ = 0;
    reply_line_ = line_;
    fit_to_screen();
}

void ScreenEditor::delete_line() {
    lines_.erase(lines_.begin() + line_);
    offset_ = 0;
    reply_line_ = line_;
    fit_to_screen();
}

void ScreenEditor::begin_reply() {
    for (Line& line : lines_) {
        line.prompt_length = 0;
    }
    lines_[line_].prompt_length = offset_;
    reply_line_ = line_;
}

std::u32string ScreenEditor::end_reply() {
    const Line& line = lines_[reply_line_];
    std::u32string reply;
    for (int offset = line.prompt_length; offset < line.length(); ++offset) {
        reply += line.cells[offset].glyph;
    }
    reply.erase(reply.find_last_not_of(U' ') + 1);
    new_line();
    return reply;
}

bool ScreenEditor::at_warning_column() const {
    return offset_ == (most_rows_in_line - 1) * row_length + warning_column - left_margin;
}

void ScreenEditor::draw(Screen& screen) const {
    int drawn = 0;
    for (const Line& line : lines_) {
        for (const Cell& cell : line.cells) {
            screen.put({left_margin + drawn % row_length, drawn / row_length}, cell);
            ++drawn;
        }
    }
    const Cell under = screen[cursor()];
    screen.put(cursor(), {under.glyph, under.style.inverted()});
}

void ScreenEditor::advance() {
    if (++offset_ == lines_[line_].length() && !extend_line()) {
        new_line();
    }
}

bool ScreenEditor::extend_line() {
    Line& line = lines_[line_];
    if (line.rows() == most_rows_in_line) {
        return false;
    }
    line.cells.resize(line.length() + row_length);
    fit_to_screen();
    return true;
}

/// Rows below the cursor's line are pushed off the bottom; failing that, a whole logical line
/// scrolls off the top.
void ScreenEditor::fit_to_screen() {
    const auto line_count = [this] { return static_cast<int>(lines_.size()); };
    while (rows_above(line_count()) > screen_rows) {
        if (line_ == line_count() - 1) {
            lines_.erase(lines_.begin());
            --line_;
            --reply_line_;
        } else if (Line& last = lines_.back(); last.rows() > 1) {
            last.cells.resize(last.length() - row_length);
        } else {
            lines_.pop_back();
        }
    }
    lines_.resize(line_count() + screen_rows - rows_above(line_count()));
    reply_line_ = std::clamp(reply_line_, 0, line_count() - 1);
}

int ScreenEditor::rows_above(int line) const {
    int rows = 0;
    for (const Line& above : std::span(lines_).first(line)) {
        rows += above.rows();
    }
    return rows;
}

Point ScreenEditor::cursor() const {
    return {left_margin + offset_ % row_length, rows_above(line_) + offset_ / row_length};
}

} // namespace fanfold::atari
