#pragma once

#include "engine/machines/amiga/intuition.hpp"

namespace fanfold::amiga {

/// A frame with a drag bar, on the screen for as long as it lives. Unless it is a requester it
/// also has close, depth and size gadgets.
class Window {
public:
    struct Plan {
        std::string title;
        Rect frame;
        Size smallest;
        Size largest;
        bool is_requester = false;
        bool has_bottom_bar = false;
    };

    Window(Intuition& intuition, Plan plan);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    virtual ~Window();

    Rect frame() const { return plan_.frame; }
    Rect frame_in_pixels() const;
    bool is_requester() const { return plan_.is_requester; }
    /// Whether the close gadget was used since this was last asked.
    bool was_closed() { return std::exchange(closed_, false); }

    void draw(bool active);
    void take(const Event& event);
    /// Acts on the event only if it moves, sizes or restacks the window, and says whether it did.
    bool arrange(const Event& event);

protected:
    Intuition& intuition() const { return intuition_; }
    Screen& screen() const { return intuition_.screen(); }
    const Look& look() const { return intuition_.look(); }
    Painter& painter() const { return intuition_.painter(); }
    Rect interior() const;
    /// Above the size gadget, where a scroll bar goes.
    Rect right_border() const;

    virtual void draw_contents(bool active) = 0;
    /// Keys, presses and the wheel, when the frame has no use for them.
    virtual void handle(const Event& event) = 0;

private:
    Rect size_gadget() const;
    Rect close_gadget() const;
    Rect depth_gadgets() const;
    Rect drag_bar() const;
    void draw_title_bar(bool active);
    void paint_frame(bool active);
    bool arrange_by_mouse(const Event& press);
    bool arrange_by_key(const Event& event);
    void move_to(Point corner);
    void resize_to(Point extent);
    void zoom();

    Intuition& intuition_;
    Plan plan_;
    /// The size that the zoom gadget would give it.
    Size other_size_ = plan_.smallest;
    bool closed_ = false;
};

} // namespace fanfold::amiga
