#pragma once

#include "frontends/common/ansi/picture.hpp"
#include "frontends/common/desk/status_line.hpp"

namespace fanfold::terminal {

/// The cells that a screen takes, with its original beside it if it has one.
Size size_needed(const Screen& screen);

/// Shares a terminal between the screen, the paper and the panels, and remembers where each went.
class CellLayout {
public:
    void draw(ansi::Picture& picture, const desk::Scene& scene);
    /// Sends a mouse action to whatever was last drawn under it.
    std::optional<desk::Input> aimed(Event mouse);

private:
    void draw_panels(ansi::Picture& picture, const desk::Scene& scene, Rect& room);

    Rect screen_area_;
    Rect paper_area_;
    Rect listing_area_;
    Point keyboard_corner_;
    desk::Bar listing_;
    desk::Bar keyboard_;
    desk::Bar status_;
    desk::Bar tools_;
    int status_row_ = 0;
    Point last_cell_{-1, -1};
};

} // namespace fanfold::terminal
