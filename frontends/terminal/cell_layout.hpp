#pragma once

#include "frontends/common/ansi/picture.hpp"
#include "frontends/common/desk/status_line.hpp"

namespace fanfold::terminal {

/// The cells that a screen takes, with its original beside it if it has one. The gap between
/// those shrinks to fit a terminal of so many columns.
Size size_needed(const Screen& screen, int columns);

/// Shares a terminal between the screen, the paper and the panels, and remembers where each went.
class CellLayout {
public:
    void draw(ansi::Picture& picture, const desk::Scene& scene);
    /// Sends a mouse action to whatever was last drawn under it.
    std::optional<desk::Input> aimed(Event mouse);

private:
    void draw_panels(ansi::Picture& picture, const desk::Scene& scene, Rect& room);
    void draw_pair(ansi::Picture& picture, const desk::Scene& scene);
    void draw_status(ansi::Picture& picture, desk::Scene scene, Rect area);

    Rect screen_area_;
    Rect paper_area_;
    Rect listing_area_;
    Point keyboard_corner_;
    desk::Bar listing_;
    desk::Bar keyboard_;
    desk::Bar status_;
    desk::Bar tools_;
    Point status_corner_;
    Point last_cell_{-1, -1};
};

} // namespace fanfold::terminal
