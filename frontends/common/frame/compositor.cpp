#include "frontends/common/frame/compositor.hpp"

#include "frontends/common/desk/paper_picture.hpp"
#include "frontends/common/desk/status_line.hpp"

#include <utility>

namespace fanfold::frame {

std::vector<Rect> Compositor::draw(const desk::Scene& scene, const Viewport& viewport,
                                   bool cursor_lit) {
    const Size size = viewport.size;
    std::vector<Rect> changed;
    if (const Layout layout(scene, viewport); size != frame_.size() || layout != layout_) {
        layout_ = layout;
        frame_ = display::Image(size);
        monitor_.forget();
        paper_state_ = originals_paper_state_ = std::nullopt;
        captions_ = keyboard_ = listing_ = tools_ = status_ = {};
        changed.push_back({0, 0, size.width, size.height});
    }
    screen_ = scene.screen;
    const display::FrameOverlay overlay{cursor_lit, pointer_,
                                        scene.stripes ? &*scene.stripes : nullptr};
    if (!layout_.monitor.empty()) {
        changed.push_back(
            monitor_.draw(scene.screen, scene.look, overlay, frame_, layout_.monitor));
    }
    const auto add = [&](Panel& panel, Rect area, const auto& make_bar) {
        if (!area.empty()) {
            changed.push_back(draw_panel(panel, area, make_bar(layout_.cells_in(area))));
        }
    };
    add(status_, layout_.status, [&](Size room) { return desk::status_line(scene, room.width); });
    add(tools_, layout_.tools, [&](Size room) { return desk::tool_bar(scene, room.width); });
    add(captions_, layout_.captions, [&](Size room) {
        return scene.pair != nullptr ? desk::heading_of(*scene.pair, room.width)
                                     : desk::captions(scene.screen, room.width);
    });
    add(listing_, layout_.listing, [&](Size room) { return scene.listing->draw(room); });
    add(keyboard_, layout_.keyboard, [&](Size) { return *scene.keyboard; });
    changed.push_back(update_paper(paper_state_, layout_.paper, scene.paper));
    changed.push_back(
        update_paper(originals_paper_state_, layout_.originals_paper, scene.originals_paper));
    std::erase_if(changed, std::mem_fn(&Rect::empty));
    return changed;
}

std::optional<desk::Input> Compositor::aimed(char32_t action, Point pixel) {
    if (!screen_) {
        return std::nullopt;
    }
    const bool clicked = action == key::left_press;
    if (clicked && layout_.status.contains(pixel)) {
        return status_.bar.press_at(cell_in(status_, pixel));
    }
    if (clicked && layout_.keyboard.contains(pixel)) {
        return keyboard_.bar.press_at(cell_in(keyboard_, pixel));
    }
    if (layout_.listing.contains(pixel)) {
        return desk::use_panel(listing_.bar, cell_in(listing_, pixel), action);
    }
    if (clicked && layout_.tools.contains(pixel)) {
        return desk::ForPaper{tools_.bar.press_at(cell_in(tools_, pixel)).value_or(Event{action})};
    }
    if (layout_.paper.joined_with(layout_.originals_paper).contains(pixel) &&
        (clicked || action >= key::wheel_up)) {
        return desk::ForPaper{{action}};
    }
    if (layout_.monitor.empty()) {
        return std::nullopt;
    }
    const Event event = display::mouse_event(*screen_, action, monitor_.glass().in_picture(pixel));
    if (std::exchange(last_cell_, event.cell) == event.cell && action == key::mouse_move) {
        return std::nullopt;
    }
    return event;
}

bool Compositor::move_pointer(std::optional<Point> pixel) {
    const bool was_shown = shows_pointer();
    return std::exchange(pointer_, pixel) != pixel && (was_shown || shows_pointer());
}

bool Compositor::shows_pointer() const {
    return !layout_.monitor.empty() && screen_ && screen_->artwork && pointer_ &&
           monitor_.glass().picture.contains(monitor_.glass().in_picture(*pointer_));
}

Rect Compositor::update_paper(std::optional<PaperState>& drawn, Rect area,
                              const desk::PaperView* view) {
    if (area.empty()) {
        return {};
    }
    const PaperState state = {
        view->position(), view->feed.head().x,  view->feed.head().y,       view->zoom(),
        view->pan(),      view->line_spacing(), view->feed.strikes_made(), view->columns(),
        view->green_bars, view->changes()};
    if (std::exchange(drawn, state) == state && !view->feed.is_printing()) {
        return {};
    }
    desk::draw_paper(frame_, area, *view, fonts_);
    return area;
}

/// A click on the padding above or below counts for the nearest row.
Point Compositor::cell_in(const Panel& panel, Point pixel) const {
    const Point at = pixel - panel.corner;
    return {at.x < 0 ? -1 : at.x / layout_.letter.width,
            std::clamp(at.y / layout_.letter.height, 0, std::max(0, panel.bar.cells.height() - 1))};
}

/// Centres the bar, and redraws only the cells that have changed.
Rect Compositor::draw_panel(Panel& panel, Rect area, desk::Bar bar) {
    const Size size = bar.cells.size();
    const Size letter = layout_.letter;
    const bool is_new = size != panel.bar.cells.size();
    Rect changed;
    if (is_new && size.area() > 0) {
        panel.corner = {area.x + (area.width - size.width * letter.width) / 2,
                        area.y + (area.height - size.height * letter.height) / 2};
        changed = area;
        frame_.fill(area, host_page::mode.paper_of(bar.cells[{0, size.height - 1}].style));
    }
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Rect place{panel.corner.x + x * letter.width, panel.corner.y + y * letter.height,
                             letter.width, letter.height};
            if ((is_new || bar.cells[{x, y}] != panel.bar.cells[{x, y}]) &&
                place.clipped_to(area) == place) {
                draw_cell(bar.cells[{x, y}], place);
                changed = changed.joined_with(place);
            }
        }
    }
    panel.bar = std::move(bar);
    return changed;
}

void Compositor::draw_cell(Cell cell, Rect place) {
    const VideoMode& mode = host_page::mode;
    const Glyph& glyph = fonts_.glyph(mode.font, cell.glyph);
    const int scale = place.width / display::cell_size(mode.font).width;
    frame_.fill(place, mode.paper_of(cell.style));
    for (int y = 0; y * scale < place.height; ++y) {
        for (int x = 0; x * scale < place.width && glyph[y] >> x != 0; ++x) {
            if ((glyph[y] >> x & 1) != 0) {
                frame_.fill({place.x + x * scale, place.y + y * scale, scale, scale},
                            mode.ink_of(cell.style));
            }
        }
    }
}

} // namespace fanfold::frame
