#include "engine/machines/amiga/intuition.hpp"

#include "engine/machines/amiga/drawing.hpp"
#include "engine/machines/amiga/menu_strip.hpp"
#include "engine/machines/amiga/window.hpp"

namespace fanfold::amiga {
namespace {

constexpr std::string_view screen_title = "Workbench Screen";

} // namespace

Intuition::Intuition(Host& host, const Look& look, std::string_view programs_disk)
    : Machine(host, look.mode), look_(look), icons_(*look.decor, programs_disk) {}

Rect Intuition::desktop() const {
    return {0, 1, screen().size().width, screen().size().height - 1};
}

void Intuition::redraw(const std::function<void()>& draw_over) {
    draw_workbench();
    for (Window* window : windows_) {
        window->draw(window == active_ && requesters_.empty());
    }
    // What lies behind a requester is asleep.
    Artwork& artwork = painter_.artwork;
    for (Artwork::Target& target : artwork.targets) {
        target.pointer = requesters_.empty() ? nullptr : &decor().busy_pointer;
    }
    for (Window* requester : requesters_) {
        requester->draw(requester == requesters_.back());
    }
    if (draw_over) {
        draw_over();
    }
    if (drag_) {
        artwork = drag_->before;
        painter_.complement_outline(drag_->window->frame_in_pixels());
    }
    // The same artwork is kept, so that a host can see that nothing has changed.
    if (!screen().artwork || *screen().artwork != artwork) {
        screen().artwork = std::make_shared<const Artwork>(artwork);
    }
    screen().uses_mouse = true;
    screen().hints = requesters_.empty() && !draw_over ? hints_ : std::vector<KeyHint>();
}

void Intuition::draw_workbench() {
    screen().clear();
    const Rect bar{0, 0, screen().size().width, 1};
    draw_text(screen(), bar, ' ' + std::string(screen_title), look_.bar);
    screen().write({bar.width - width_of(glyph::depth_gadgets), 0}, glyph::depth_gadgets,
                   {look_.depth_gadgets.ink, look_.bar.paper});

    painter_.artwork = {.pointer = &decor().pointer};
    decor().screen_bar(painter_, decor().bar_over(bar), screen_title);
    icons_.paint(painter_);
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

void Intuition::follow_outline(const Window& window, const std::function<void(Point)>& moved) {
    redraw();
    drag_ = {&window, painter_.artwork};
    // The mouse passes over gadgets without snapping to them, and keeps its grip on the title bar.
    const Rect row{0, window.frame().y, desktop().width, 1};
    drag_->before.targets = {{decor().bar_over(row), row}};
    follow_drag(moved);
    drag_.reset();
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
        if (event.key == key::left_press) {
            icons_.press(event.cell);
        }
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
