#include "engine/machines/atari/screen_editor.hpp"

#include "engine/machines/atari/charset.hpp"
#include "engine/machines/atari/video.hpp"

#include <cstdlib>
#include <utility>

namespace fanfold::atari {
namespace {

constexpr int screen_rows = graphics_0.size.height;
constexpr int screen_columns = graphics_0.size.width;
constexpr int third_row_column = 2 * screen_columns + 1;
/// The buzzer sounds here, seven columns before a logical line is full.
constexpr int warning_column = 113;

/// How many screens of text would take as long to clear.
int screens_in(int mode) {
    return std::max(1, graphics_modes[mode].memory_size / graphics_modes[0].memory_size);
}

} // namespace

ScreenEditor::ScreenEditor(Memory& memory, Replies replies)
    : memory_(memory), forgiving_(replies == Replies::Forgiving) {
    reset();
}

void ScreenEditor::reset() {
    memory_[at::left_margin] = left_margin;
    memory_[at::right_margin] = screen_columns - 1;
    memory_[at::ram_top] = at::ram_end >> 8;
    const int program_top = memory_.word(at::program_top);
    memory_.set_word(at::program_top, 0);
    open(0, false);
    memory_.set_word(at::program_top, program_top);
}

void ScreenEditor::open(int mode, bool with_window, bool cleared) {
    open_display(memory_, mode, with_window, cleared);
    if (cleared) {
        line_column_ = Pane(memory_, false).first_column();
        work_.screens_moved += screens_in(mode);
    }
}

void ScreenEditor::put(Byte atascii) {
    const Pane pane = ready_text_pane();
    pane.hide_cursor();
    memory_[at::last_character] = atascii;
    const bool shown = std::exchange(escaped_, false) || memory_[at::show_controls] != 0;
    if (shown && forgiving_) {
        pane.put(atascii);
        advance(pane, Passing::EndingLine);
    } else if (shown || !code::is_control(atascii) || atascii == code::end_of_line) {
        show(pane, atascii);
    } else {
        obey(pane, atascii);
    }
    pane.show_cursor();
}

void ScreenEditor::begin_reply() {
    reply_start_ = ready_text_pane().cursor();
    prompt_end_ = forgiving_ ? std::optional(reply_start_) : std::nullopt;
}

void ScreenEditor::type(Byte atascii) {
    const bool shown = escaped_ || !code::is_control(atascii);
    put(atascii);
    buzzed_ = buzzed_ || (line_column_ == warning_column && (shown || !forgiving_));
}

Bytes ScreenEditor::end_reply() {
    const Pane pane = text_pane();
    pane.hide_cursor();
    Bytes reply;
    for (const int address : cells_from(pane, reply_start_)) {
        reply += static_cast<char>(atascii_of_screen_code(memory_[address]));
    }
    reply.erase(reply.find_last_not_of(' ') + 1);
    if (!forgiving_) {
        pane.move_to(reply_start_);
        find_line_column(pane);
        for (std::size_t read = 0; read < reply.size(); ++read) {
            advance(pane, Passing::Reading);
        }
    }
    show(pane, code::end_of_line);
    pane.show_cursor();
    return reply;
}

bool ScreenEditor::take_buzz() {
    return std::exchange(buzzed_, false);
}

/// Text that has no window to go to brings back GRAPHICS 0.
Pane ScreenEditor::ready_text_pane() {
    if (text_pane().mode() != 0) {
        open(0, false);
    }
    const Pane pane = text_pane();
    pane.require_cursor_inside();
    return pane;
}

void ScreenEditor::show(const Pane& pane, Byte atascii) {
    if (atascii != code::end_of_line) {
        pane.put(atascii);
        advance(pane, Passing::EndingLine);
        return;
    }
    if (forgiving_) {
        pane.row() = last_row_of(pane, pane.row());
    }
    next_row(pane, Passing::EndingLine);
}

void ScreenEditor::obey(const Pane& pane, Byte control) {
    switch (control) {
    case code::escape: escaped_ = true; return;
    case code::buzzer: buzzed_ = true; return;
    case code::set_tab:
    case code::clear_tab: set_flag(at::tab_stops, line_column_, control == code::set_tab); return;
    case code::up: move_down(pane, -1); break;
    case code::down: move_down(pane, 1); break;
    case code::left: move_across(pane, -1); break;
    case code::right: move_across(pane, 1); break;
    case code::clear: clear(pane); break;
    case code::backspace: backspace(pane); break;
    case code::tab: tab(pane); break;
    case code::insert_character: insert_character(pane); break;
    case code::delete_character: delete_character(pane); break;
    default:
        if (control == code::delete_line || forgiving_) {
            pane.row() = first_row_of(pane.row());
        }
        control == code::delete_line ? delete_rows_from(pane, pane.row()) : insert_row(pane, true);
        pane.column() = pane.first_column();
        reply_start_ = forgiving_ ? pane.cursor() : reply_start_;
        prompt_end_.reset();
    }
    find_line_column(pane);
}

void ScreenEditor::clear(const Pane& pane) {
    pane.clear();
    reply_start_ = pane.cursor();
    line_column_ = pane.column();
    prompt_end_.reset();
    work_.screens_moved += screens_in(pane.mode());
}

void ScreenEditor::advance(const Pane& pane, Passing passing) {
    ++line_column_;
    pane.move_to(pane.cursor() + Point{1, 0});
    if (pane.cursor().x <= pane.last_column()) {
        return;
    }
    const bool line_is_full = line_column_ >= third_row_column;
    next_row(pane, line_is_full && passing != Passing::Reading ? Passing::EndingLine : passing);
    if (pane.mode() == 0 && !line_is_full && passing != Passing::Reading &&
        starts_line(pane.row())) {
        insert_row(pane, false);
        find_line_column(pane);
    }
}

/// Whole logical lines scroll off the top.
void ScreenEditor::next_row(const Pane& pane, Passing passing) {
    pane.move_to({pane.first_column(), pane.row() + 1});
    if (pane.row() == pane.rows() && pane.mode() == 0 && passing != Passing::Reading) {
        for (int gone = 0; line_goes_on(0, gone); ++gone) {
            remove_row(pane, 0, gone > 0 || passing == Passing::EndingLine);
            --pane.row();
            reply_start_.y = std::max(0, reply_start_.y - 1);
            if (prompt_end_ && --prompt_end_->y < 0) {
                prompt_end_.reset();
                reply_start_.x = pane.first_column();
            }
        }
    }
    find_line_column(pane);
}

/// Wraps round within the row.
void ScreenEditor::move_across(const Pane& pane, int step) {
    const int column = pane.column() + step;
    pane.column() = step < 0 && column < pane.first_column()  ? pane.last_column()
                    : step > 0 && column > pane.last_column() ? pane.first_column()
                                                              : column;
}

void ScreenEditor::move_down(const Pane& pane, int step) {
    const int row = pane.row() + step;
    pane.row() = row < 0 ? pane.rows() - 1 : row >= pane.rows() && step > 0 ? 0 : row;
    const int first = first_row_of(pane.row());
    reply_start_ = prompt_end_ && first_row_of(prompt_end_->y) == first
                       ? *prompt_end_
                       : Point{pane.first_column(), first};
}

void ScreenEditor::tab(const Pane& pane) {
    for (int moved = 0; moved < 3 * screen_columns; ++moved) {
        if (forgiving_) {
            advance(pane, Passing::EndingLine);
        } else if (move_across(pane, 1); pane.column() == pane.first_column()) {
            next_row(pane, Passing::EndingLine);
            if (starts_line(pane.row())) {
                return;
            }
        }
        find_line_column(pane);
        if (flag(at::tab_stops, line_column_)) {
            return;
        }
    }
}

void ScreenEditor::backspace(const Pane& pane) {
    if (line_column_ == pane.first_column()) {
        return;
    }
    if (pane.column() == pane.first_column()) {
        drop_row_if_empty(pane, pane.row());
    }
    move_across(pane, -1);
    if (pane.column() == pane.last_column() && pane.row() > 0) {
        move_down(pane, -1);
    }
    pane.put(' ');
    if (prompt_end_ == reply_start_ && pane.cursor() + Point{1, 0} == reply_start_) {
        prompt_end_ = reply_start_ = pane.cursor();
    }
}

void ScreenEditor::insert_character(const Pane& pane) {
    Point place = pane.cursor();
    const int last_row = last_row_of(pane, place.y);
    if (memory_[pane.address_of({pane.last_column(), last_row})] != 0) {
        // The line grows by a row if it may, which can scroll the screen.
        const int moved_before = work_.screens_moved;
        pane.move_to({pane.last_column(), last_row});
        find_line_column(pane);
        if (line_column_ + 1 < third_row_column) {
            advance(pane, Passing::Writing);
        }
        place.y = std::max(0, place.y - (work_.screens_moved - moved_before));
        pane.move_to(place);
    }
    Byte carried = 0;
    for (const int address : cells_from(pane, place)) {
        std::swap(carried, memory_[address]);
    }
}

void ScreenEditor::delete_character(const Pane& pane) {
    const std::vector<int> cells = cells_from(pane, pane.cursor());
    for (std::size_t index = 0; index < cells.size(); ++index) {
        memory_[cells[index]] = index + 1 < cells.size() ? memory_[cells[index + 1]] : 0;
    }
    if (prompt_end_ == reply_start_ && pane.row() == reply_start_.y &&
        pane.column() < reply_start_.x) {
        prompt_end_ = reply_start_ = reply_start_ - Point{1, 0};
    }
    drop_row_if_empty(pane, last_row_of(pane, pane.row()));
}

/// At the cursor's row. The bottom row is lost.
void ScreenEditor::insert_row(const Pane& pane, bool starts) {
    const int row = pane.row();
    for (int moved = screen_rows - 1; moved > row; --moved) {
        set_flag(at::line_starts, moved, starts_line(moved - 1));
    }
    set_flag(at::line_starts, row, starts);
    const int address = pane.address_of({0, row});
    memory_.move(address + screen_columns, address, (pane.rows() - 1 - row) * screen_columns);
    memory_.fill(address + pane.first_column(), pane.last_column() + 1 - pane.first_column(), 0);
}

void ScreenEditor::remove_row(const Pane& pane, int row, bool last_starts_line) {
    for (int moved = row; moved < screen_rows - 1; ++moved) {
        set_flag(at::line_starts, moved, starts_line(moved + 1));
    }
    set_flag(at::line_starts, screen_rows - 1, last_starts_line);
    const int address = pane.address_of({0, row});
    memory_.move(address, address + screen_columns, (pane.rows() - 1 - row) * screen_columns);
    memory_.fill(pane.address_of({0, pane.rows() - 1}), screen_columns, 0);
    ++work_.screens_moved;
}

void ScreenEditor::delete_rows_from(const Pane& pane, int row) {
    for (int gone = 0; line_goes_on(row, gone); ++gone) {
        remove_row(pane, row, true);
    }
}

/// A screen that a POKE has laid over the map of lines wipes it, so the rows are counted too.
bool ScreenEditor::line_goes_on(int row, int rows_gone) const {
    return rows_gone == 0 || (rows_gone <= screen_rows && row < screen_rows && !starts_line(row));
}

void ScreenEditor::drop_row_if_empty(const Pane& pane, int row) {
    const int length = pane.last_column() + 1 - pane.first_column();
    const Bytes cells = memory_.read(pane.address_of({pane.first_column(), row}), length);
    if (!forgiving_ && !starts_line(row) && cells.find_first_not_of('\0') == Bytes::npos) {
        delete_rows_from(pane, row);
    }
}

bool ScreenEditor::flag(int map, int index) const {
    return (memory_[map + index / 8] & 0x80 >> index % 8) != 0;
}

void ScreenEditor::set_flag(int map, int index, bool on) {
    Byte& bits = memory_[map + index / 8];
    bits = on ? bits | 0x80 >> index % 8 : bits & ~(0x80 >> index % 8);
}

int ScreenEditor::first_row_of(int row) const {
    while (row > 0 && !starts_line(row)) {
        --row;
    }
    return row;
}

int ScreenEditor::last_row_of(const Pane& pane, int row) const {
    while (row + 1 < pane.rows() && !starts_line(row + 1)) {
        ++row;
    }
    return row;
}

std::vector<int> ScreenEditor::cells_from(const Pane& pane, Point from) const {
    std::vector<int> cells;
    for (const int last = last_row_of(pane, from.y); from.y <= last; ++from.y) {
        for (; from.x <= pane.last_column(); ++from.x) {
            cells.push_back(pane.address_of(from));
        }
        from.x = pane.first_column();
    }
    return cells;
}

void ScreenEditor::find_line_column(const Pane& pane) {
    line_column_ = (pane.row() - first_row_of(pane.row())) * screen_columns + pane.column();
}

} // namespace fanfold::atari
