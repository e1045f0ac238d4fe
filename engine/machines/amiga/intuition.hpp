#pragma once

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
    Intuition(Host& host, const Look& look, std::string title);

    const Look& look() const { return look_; }
    /// Below the title bar, where windows may be.
    Rect desktop() const;
    /// One strip serves every window.
    void set_menus(std::vector<Menu> menus) { menus_ = std::move(menus); }

    void redraw();
    /// Waits for one event and acts on it.
    void serve();
    /// Acts on the events that are already waiting, until `done`.
    void serve_waiting(const std::function<bool()>& done);
    /// Tells `moved` where the pointer goes while the left button stays down. False if something
    /// other than its release ended that.
    bool follow_drag(const std::function<void(Point)>& moved);

    /// A window calls these as it opens and closes.
    void add(Window& window);
    void remove(Window& window);
    void activate(Window& window) { active_ = &window; }
    void to_front(Window& window);
    void to_back(Window& window);

private:
    void dispatch(const Event& event);
    void dispatch_mouse(const Event& event);
    bool use_menus(const Event& event);
    void activate_next();

    const Look& look_;
    std::string title_;
    std::vector<Menu> menus_;
    std::vector<Window*> windows_;    ///< Back to front.
    std::vector<Window*> requesters_; ///< In front of those. The last takes all input.
    Window* active_ = nullptr;
};

} // namespace fanfold::amiga
