#pragma once

#include "engine/devices/line_edit.hpp"
#include "engine/machines/amiga/intuition.hpp"

namespace fanfold::amiga {

/// One line of text under edit, which slides sideways to keep the cursor in view.
class StringGadget {
public:
    explicit StringGadget(std::size_t limit, std::u32string text = {});

    const std::u32string& text() const { return line_.text(); }

    /// False if the key is not an editing key or the gadget is full.
    bool take(const Event& event);
    void clear() { replace({}, 0); }
    /// `column` counts from the gadget's left edge.
    void click(int column) { line_.move_to(first_shown_ + column); }
    void draw(Intuition& intuition, Rect area, bool with_cursor);

private:
    void replace(std::u32string text, std::size_t position);

    std::size_t limit_;
    LineEdit line_;
    std::u32string undo_;
    int first_shown_ = 0;
};

} // namespace fanfold::amiga
