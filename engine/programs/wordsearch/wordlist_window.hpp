#pragma once

#include "engine/machines/amiga/scroll_bar.hpp"
#include "engine/machines/amiga/string_gadget.hpp"
#include "engine/machines/amiga/window.hpp"
#include "engine/programs/wordsearch/word_rows.hpp"

namespace fanfold::wordsearch {

/// WORDLIST: a borderless string gadget for each row.
class WordlistWindow : public amiga::Window {
public:
    WordlistWindow(amiga::Intuition& intuition, WordRows& words, bool strict);

    /// The row that the Wordlist menu acts on.
    std::optional<int> current_row() const;
    /// Call when the rows were changed from outside, or all replaced.
    void rows_changed();
    void start_afresh();
    /// The user turned to something else, which made the original forget its row.
    void drop_focus();

private:
    void draw_contents(bool active) override;
    void handle(const Event& event) override;
    void edit_row(int row);
    void move_by(int rows);
    void next_row();
    void type(const Event& event);

    WordRows& words_;
    bool strict_;
    amiga::ScrollBar bar_;
    int row_ = 0;
    bool has_row_ = false;
    /// Set while `row_` has the cursor.
    std::optional<amiga::StringGadget> gadget_;
};

} // namespace fanfold::wordsearch
