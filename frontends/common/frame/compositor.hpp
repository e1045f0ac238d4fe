#pragma once

#include "frontends/common/display/monitor.hpp"
#include "frontends/common/frame/layout.hpp"

namespace fanfold::frame {

/// The PC's cursor: 16 frames at the VGA's 70 Hz.
constexpr Milliseconds blink_time{229};

/// The inside of a window or a page: the monitor, the paper and the panels, drawn into one frame.
class Compositor {
public:
    explicit Compositor(display::Fonts& fonts) : fonts_(fonts), monitor_(fonts) {}

    /// Returns the parts of the frame that changed.
    std::vector<Rect> draw(const desk::Scene& scene, const Viewport& viewport, bool cursor_lit);
    const display::Image& frame() const { return frame_; }

    /// Sends a mouse action at a pixel to whatever is under it.
    std::optional<desk::Input> aimed(char32_t action, Point pixel);
    /// Where the mouse is, if it is in the window. Returns whether that changes the frame.
    bool move_pointer(std::optional<Point> pixel);
    /// Whether the frame has the machine's own pointer in it, in place of the host's.
    bool shows_pointer() const;

private:
    /// All that the paper's picture depends on.
    struct PaperState {
        double position;
        double head_x;
        double head_y;
        double zoom;
        double pan;
        double line_spacing;
        std::size_t strikes_made;
        int columns;
        bool green_bars;
        std::size_t changes;

        friend bool operator==(const PaperState&, const PaperState&) = default;
    };

    /// A bar as it was last drawn, with its first cell at `corner`.
    struct Panel {
        desk::Bar bar;
        Point corner;
    };

    Rect draw_panel(Panel& panel, Rect area, desk::Bar bar);
    Rect update_paper(std::optional<PaperState>& drawn, Rect area, const desk::PaperView* view);
    void draw_cell(Cell cell, Rect place);
    Point cell_in(const Panel& panel, Point pixel) const;

    display::Fonts& fonts_;
    display::Monitor monitor_;
    display::Image frame_;
    std::optional<Screen> screen_;
    std::optional<Point> pointer_;
    Layout layout_;
    Panel captions_;
    Panel keyboard_;
    Panel listing_;
    Panel tools_;
    Panel status_;
    std::optional<PaperState> paper_state_;
    std::optional<PaperState> originals_paper_state_;
    Point last_cell_{-1, -1};
};

} // namespace fanfold::frame
