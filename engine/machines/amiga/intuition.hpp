#pragma once

#include "engine/machines/amiga/disk_icons.hpp"
#include "engine/machines/amiga/look.hpp"
#include "engine/machines/amiga/menu.hpp"
#include "engine/machines/machine.hpp"

#include <utility>

namespace fanfold::amiga {

class Window;

/// Right-Amiga is either of the host's Ctrl and Alt.
constexpr bool with_amiga_key(const Event& event) {
    return event.ctrl || event.alt;
}

/// The Workbench screen: it stacks the windows and decides where each event goes.
class Intuition : public Machine {
public:
    /// `programs_disk` is a constant, which names the last of the disk icons.
    Intuition(Host& host, const Look& look, std::string_view programs_disk);
    ~Intuition() { screen().hints.clear(); }

    const Look& look() const { return look_; }
    const Decor& decor() const { return *look_.decor; }
    Painter& painter() { return painter_; }
    /// Below the title bar, where windows may be.
    Rect desktop() const;
    /// One strip serves every window.
    void set_menus(std::vector<Menu> menus) { menus_ = std::move(menus); }
    /// They are shown while no menu or requester has the keys.
    void set_hints(std::vector<KeyHint> hints) { hints_ = std::move(hints); }

    /// Draws the cells and the artwork afresh, and then whatever `draw_over` adds to them.
    void redraw(const std::function<void()>& draw_over = {});
    /// Waits for one event and acts on it.
    void serve();
    /// Acts on the events that are already waiting, until `done`.
    void serve_waiting(const std::function<bool()>& done);
    /// Tells `moved` where the pointer goes while the left button stays down. False if something
    /// other than its release ended that.
    bool follow_drag(const std::function<void(Point)>& moved);
    /// The same for a drag that moves or sizes `window`. Its cells follow at once, but the artwork
    /// stands still under an outline.
    void follow_outline(const Window& window, const std::function<void(Point)>& moved);

    /// A window calls these as it opens and closes.
    void add(Window& window);
    void remove(Window& window);
    void activate(Window& window) { active_ = &window; }
    void to_front(Window& window);
    void to_back(Window& window);
    bool is_in_front(const Window& window) const { return windows_.back() == &window; }

private:
    struct Drag {
        const Window* window;
        Artwork before;
    };

    void draw_workbench();
    void dispatch(const Event& event);
    void dispatch_mouse(const Event& event);
    bool use_menus(const Event& event);
    void activate_next();

    const Look& look_;
    Painter painter_;
    DiskIcons icons_;
    std::optional<Drag> drag_;
    std::vector<KeyHint> hints_;
    std::vector<Menu> menus_;
    std::vector<Window*> windows_;    ///< Back to front.
    std::vector<Window*> requesters_; ///< In front of those. The last takes all input.
    Window* active_ = nullptr;
};

} // namespace fanfold::amiga
