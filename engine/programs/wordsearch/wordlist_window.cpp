#include "engine/programs/wordsearch/wordlist_window.hpp"

#include "engine/base/unicode.hpp"
#include "engine/machines/amiga/drawing.hpp"

#include <fmt/format.h>

namespace fanfold::wordsearch {

WordlistWindow::WordlistWindow(amiga::Intuition& intuition, WordRows& words, bool strict)
    : Window(intuition, {"WORDLIST", {0, 2, 25, 19}, {10, 9}, {50, 50}}), words_(words),
      strict_(strict), bar_(intuition, amiga::ScrollBar::Axis::Down) {
    start_afresh();
}

std::optional<int> WordlistWindow::current_row() const {
    return has_row_ ? std::optional(row_) : std::nullopt;
}

void WordlistWindow::rows_changed() {
    if (gadget_) {
        edit_row(row_);
    }
}

void WordlistWindow::start_afresh() {
    bar_.scroll_to(0);
    edit_row(0);
    drop_focus();
}

void WordlistWindow::drop_focus() {
    if (strict_) {
        has_row_ = false;
        gadget_.reset();
    }
}

void WordlistWindow::draw_contents(bool active) {
    const Rect area = interior();
    bar_.lay_out(right_border(), WordRows::count, area.height);
    bar_.draw(active);
    for (int line = 0; line < area.height; ++line) {
        const int row = bar_.first() + line;
        const Rect place{area.x, area.y + line, area.width, 1};
        if (gadget_ && row == row_) {
            gadget_->draw(intuition(), place, active);
        } else {
            amiga::draw_text(screen(), place, words_[row], look().mode.plain);
        }
    }
}

void WordlistWindow::handle(const Event& event) {
    const Rect area = interior();
    if (bar_.take(event)) {
        drop_focus();
    } else if (event.key == key::left_press && area.contains(event.cell)) {
        if (const int row = bar_.first() + event.cell.y - area.y; !gadget_ || row != row_) {
            edit_row(row);
        }
        gadget_->click(event.cell.x - area.x);
    } else if (event.key == key::up || event.key == key::down) {
        move_by(event.key == key::up ? -1 : 1);
    } else if (event.key == key::page_up || event.key == key::page_down) {
        move_by(event.key == key::page_up ? -area.height : area.height);
    } else if (event.key == key::enter && gadget_) {
        next_row();
    } else if (!event.is_mouse()) {
        type(event);
    }
}

void WordlistWindow::edit_row(int row) {
    row_ = row;
    has_row_ = true;
    gadget_.emplace(AmigaSave::longest_word, words_[row]);
}

/// With no cursor, the first press only brings it back.
void WordlistWindow::move_by(int rows) {
    edit_row(std::clamp(row_ + (gadget_ ? rows : 0), 0, WordRows::count - 1));
    bar_.reveal(row_);
}

void WordlistWindow::next_row() {
    if (row_ + 1 == WordRows::count) {
        intuition().stop_paste(fmt::format("the list holds {} words", WordRows::count));
        gadget_.reset();
    } else if (strict_) {
        edit_row(row_ + 1);
    } else {
        move_by(1);
    }
}

void WordlistWindow::type(const Event& event) {
    std::optional<std::u32string> keys = std::u32string(1, event.key);
    if (event.is_text()) {
        keys = amiga_spelling(to_utf8(event.key));
    }
    const bool taken = gadget_ && keys && std::ranges::all_of(*keys, [&](char32_t key) {
                           Event spelt = event;
                           spelt.key = key;
                           return gadget_->take(spelt);
                       });
    if (gadget_) {
        words_[row_] = gadget_->text();
    }
    if (taken && !strict_) {
        bar_.reveal(row_);
    } else if (!taken && event.is_text()) {
        intuition().play(Sound::Beep);
    }
}

} // namespace fanfold::wordsearch
