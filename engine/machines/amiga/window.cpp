#include "engine/machines/amiga/window.hpp"

#include "engine/machines/amiga/drawing.hpp"

namespace fanfold::amiga {
namespace {

constexpr char32_t close_key = 'e';
constexpr char32_t front_key = 'f';
constexpr char32_t back_key = 'b';

std::optional<Point> arrow_of(const Event& event) {
    switch (event.key) {
    case key::left: return Point{-1, 0};
    case key::right: return Point{1, 0};
    case key::up: return Point{0, -1};
    case key::down: return Point{0, 1};
    default: return std::nullopt;
    }
}

} // namespace

Window::Window(Intuition& intuition, Plan plan) : intuition_(intuition), plan_(std::move(plan)) {
    intuition_.add(*this);
}

Window::~Window() {
    intuition_.remove(*this);
}

void Window::draw(bool active) {
    draw_panel(screen(), frame(), look().mode.plain);
    draw_title_bar(active);
    paint_frame(active);
    draw_contents(active);
    for (Rect row{interior().x, interior().y, interior().width, 1}; row.y < interior().bottom();
         ++row.y) {
        painter().copy_text(screen(), row, pixels_of(row).origin(), look().mode.plain.paper);
    }
}

Rect Window::frame_in_pixels() const {
    return pixels_of(frame()).joined_with(intuition_.decor().bar_over(frame()));
}

void Window::take(const Event& event) {
    if (arrange(event)) {
        return;
    }
    if (event.key == key::left_press && close_gadget().contains(event.cell)) {
        Point pointer;
        closed_ = intuition_.follow_drag([&](Point cell) { pointer = cell; }) &&
                  close_gadget().contains(pointer);
    } else if (with_amiga_key(event) && event.key == close_key) {
        closed_ = true;
    } else if (!event.is_mouse() || event.key == key::left_press || event.key >= key::wheel_up) {
        handle(event);
    }
}

bool Window::arrange(const Event& event) {
    if (event.key == key::left_press) {
        return arrange_by_mouse(event);
    }
    return with_amiga_key(event) && arrange_by_key(event);
}

Rect Window::interior() const {
    return {frame().x + 1, frame().y + 1, size_gadget().x - frame().x - 1, frame().height - 2};
}

Rect Window::right_border() const {
    return {size_gadget().x, interior().y, size_gadget().width, interior().height};
}

Rect Window::size_gadget() const {
    const int width = is_requester() ? 0 : width_of(glyph::size_gadget);
    return {frame().right() - width, frame().bottom() - 1, width, 1};
}

Rect Window::close_gadget() const {
    return {frame().x, frame().y, is_requester() ? 0 : width_of(glyph::close_gadget), 1};
}

Rect Window::depth_gadgets() const {
    const int width = is_requester() ? 0 : width_of(glyph::depth_gadgets);
    return {frame().right() - width, frame().y, width, 1};
}

Rect Window::drag_bar() const {
    const int left = close_gadget().right();
    return {left, frame().y, depth_gadgets().x - left, 1};
}

void Window::draw_title_bar(bool active) {
    const Style style = active ? look().title : look().idle_title;
    const char32_t pattern = active ? glyph::stripes : glyph::ghost_stripes;
    screen().fill(drag_bar(), {look().striped_titles ? pattern : U' ', style});
    if (!plan_.title.empty()) {
        const Rect text{drag_bar().x, frame().y, width_of(plan_.title) + 2, 1};
        draw_text(screen(), text.clipped_to(drag_bar()), ' ' + plan_.title, style);
    }
    if (!is_requester()) {
        screen().write(close_gadget().origin(), glyph::close_gadget, style);
        screen().write(depth_gadgets().origin(), glyph::depth_gadgets,
                       {look().depth_gadgets.ink, style.paper});
        screen().write(size_gadget().origin(), glyph::size_gadget, style);
    }
}

void Window::paint_frame(bool active) {
    const Decor& decor = intuition_.decor();
    const Decor::Gadgets gadgets =
        decor.frame(painter(), {.area = frame_in_pixels(),
                                .title = plan_.title,
                                .is_active = active,
                                .is_in_front = !is_requester() && intuition_.is_in_front(*this),
                                .has_gadgets = !is_requester(),
                                .has_bottom_bar = plan_.has_bottom_bar});
    const Rect depth = depth_gadgets();
    painter().add_target({pixels_of(frame()), frame()});
    // The gadgets are not as wide as their cells, and any part of the bar between them drags.
    painter().add_target({decor.bar_over(frame()), {drag_bar().x, frame().y, 1, 1}});
    painter().add_target({decor.bar_over(drag_bar()), drag_bar()});
    painter().add_target({gadgets.close, close_gadget()});
    painter().add_target({gadgets.to_back, {depth.x, depth.y, 1, 1}});
    painter().add_target({gadgets.to_front, {depth.right() - 1, depth.y, 1, 1}});
    painter().add_target({.area = gadgets.zoom, .cells = depth, .shift = true});
}

bool Window::arrange_by_mouse(const Event& press) {
    const Point pressed = press.cell;
    const Rect start = frame();
    if (const Rect depth = depth_gadgets(); depth.contains(pressed)) {
        if (press.shift) {
            zoom();
        } else if (pressed.x < depth.x + depth.width / 2) {
            intuition_.to_back(*this);
        } else {
            intuition_.to_front(*this);
        }
    } else if (size_gadget().contains(pressed)) {
        intuition_.follow_outline(*this, [&](Point cell) {
            resize_to(Point{start.width, start.height} + cell - pressed);
        });
    } else if (pressed.y == start.y && !close_gadget().contains(pressed)) {
        intuition_.follow_outline(*this,
                                  [&](Point cell) { move_to(start.origin() + cell - pressed); });
    } else {
        return false;
    }
    return true;
}

bool Window::arrange_by_key(const Event& event) {
    const std::optional<Point> arrow = arrow_of(event);
    if (arrow && event.shift && !is_requester()) {
        resize_to(Point{frame().width, frame().height} + *arrow);
    } else if (arrow) {
        move_to(frame().origin() + *arrow);
    } else if (event.key == front_key) {
        intuition_.to_front(*this);
    } else if (event.key == back_key) {
        intuition_.to_back(*this);
    } else {
        return false;
    }
    return true;
}

void Window::move_to(Point corner) {
    const Rect desktop = intuition_.desktop();
    plan_.frame.x = std::clamp(corner.x, desktop.x, desktop.right() - frame().width);
    plan_.frame.y = std::clamp(corner.y, desktop.y, desktop.bottom() - frame().height);
}

void Window::zoom() {
    const Size size = std::exchange(other_size_, frame().size());
    resize_to({size.width, size.height});
}

void Window::resize_to(Point extent) {
    const Rect desktop = intuition_.desktop();
    plan_.frame.width = std::clamp(extent.x, plan_.smallest.width,
                                   std::min(plan_.largest.width, desktop.right() - frame().x));
    plan_.frame.height = std::clamp(extent.y, plan_.smallest.height,
                                    std::min(plan_.largest.height, desktop.bottom() - frame().y));
}

} // namespace fanfold::amiga
