#include "engine/machines/amiga/intuition.hpp"

#include "engine/machines/amiga/drawing.hpp"
#include "engine/machines/amiga/menu_strip.hpp"
#include "engine/machines/amiga/window.hpp"

namespace fanfold::amiga {

Intuition::Intuition(Host& host, const Look& look, std::string title)
    : Machine(host, look.mode), look_(look), title_(std::move(title)) {}

Rect Intuition::desktop() const {
    return {0, 1, screen().size().width, screen().size().height - 1};
}

void Intuition::redraw() {
    screen().clear();
    const int width = screen().size().width;
    draw_text(screen(), {0, 0, width, 1}, ' ' + title_, look_.bar);
    screen().write({width - width_of(glyph::depth_gadgets), 0}, glyph::depth_gadgets,
                   {look_.depth_gadgets.ink, look_.bar.paper});
    for (Window* window : windows_) {
        window->draw(window == active_ && requesters_.empty());
    }
    for (Window* requester : requesters_) {
        requester->draw(requester == requesters_.back());
    }
}

void Intuition::serve() {
    redraw();
    dispatch(wait_event());
}

void Intuition::serve_waiting(const std::function<bool()>& done) {
    while (!done()) {
        redraw();
        const std::optional<Event> event = poll_event();
        if (!event) {
            return;
        }
        dispatch(*event);
    }
}

bool Intuition::follow_drag(const std::function<void(Point)>& moved) {
    while (true) {
        redraw();
        const Event event = wait_event();
        if (event.key != key::mouse_move && event.key != key::left_release) {
            return false;
        }
        moved(event.cell);
        if (event.key == key::left_release) {
            return true;
        }
    }
}

void Intuition::add(Window& window) {
    (window.is_requester() ? requesters_ : windows_).push_back(&window);
    if (active_ == nullptr && !window.is_requester()) {
        active_ = &window;
    }
}

void Intuition::remove(Window& window) {
    std::erase(windows_, &window);
    std::erase(requesters_, &window);
    if (active_ == &window) {
        active_ = windows_.empty() ? nullptr : windows_.back();
    }
}

void Intuition::to_front(Window& window) {
    if (std::erase(windows_, &window) > 0) {
        windows_.push_back(&window);
    }
}

void Intuition::to_back(Window& window) {
    if (std::erase(windows_, &window) > 0) {
        windows_.insert(windows_.begin(), &window);
    }
}

void Intuition::dispatch(const Event& event) {
    if (requesters_.empty() && use_menus(event)) {
        return;
    }
    if (event.is_mouse()) {
        dispatch_mouse(event);
    } else if (!requesters_.empty()) {
        requesters_.back()->take(event);
    } else if (event.key == key::tab) {
        activate_next();
    } else if (active_ != nullptr) {
        active_->take(event);
    }
}

void Intuition::dispatch_mouse(const Event& event) {
    if (!requesters_.empty() && requesters_.back()->frame().contains(event.cell)) {
        requesters_.back()->take(event);
        return;
    }
    const auto found = std::find_if(windows_.rbegin(), windows_.rend(), [&](const Window* window) {
        return window->frame().contains(event.cell);
    });
    if (found == windows_.rend()) {
        return;
    }
    Window& window = **found;
    if (!requesters_.empty()) {
        window.arrange(event);
        return;
    }
    if (event.key == key::left_press) {
        activate(window);
    }
    window.take(event);
}

bool Intuition::use_menus(const Event& event) {
    if (MenuStrip::is_opened_by(event) && !menus_.empty()) {
        for (const MenuItem* item : MenuStrip(*this, menus_).visit(event)) {
            item->action();
        }
        return true;
    }
    const MenuItem* item = with_amiga_key(event) ? item_with_shortcut(menus_, event.key) : nullptr;
    if (item != nullptr) {
        item->action();
    }
    return item != nullptr;
}

void Intuition::activate_next() {
    if (!windows_.empty()) {
        const auto next = std::next(std::ranges::find(windows_, active_));
        activate(next == windows_.end() ? *windows_.front() : **next);
        to_front(*active_);
    }
}

} // namespace fanfold::amiga
