#pragma once

#include "engine/machines/amiga/intuition.hpp"

namespace fanfold::amiga {

/// A proportional gadget, with no arrows, that moves a view by whole rows or columns.
class ScrollBar {
public:
    enum class Axis { Across, Down };

    ScrollBar(Intuition& intuition, Axis axis) : intuition_(intuition), axis_(axis) {}

    /// Sets where the bar is, and how many rows or columns there are and are in view.
    void lay_out(Rect track, int total, int visible);
    /// `in_active_border` gives it the colour of an active window's border.
    void draw(bool in_active_border) const;

    /// The first row or column in view.
    int first() const { return first_; }
    void scroll_to(int first);
    void reveal(int index);

    /// Acts on the wheel or on a press in the bar, and says whether the event was either.
    bool take(const Event& event);

private:
    int along(Point cell) const;
    int length() const;
    int hidden() const { return std::max(0, total_ - visible_); }
    int knob_length() const;
    int knob_start() const;
    void press(int at);

    Intuition& intuition_;
    Axis axis_;
    Rect track_;
    int total_ = 0;
    int visible_ = 0;
    int first_ = 0;
};

} // namespace fanfold::amiga
