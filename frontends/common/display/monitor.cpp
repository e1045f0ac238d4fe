#include "frontends/common/display/monitor.hpp"

namespace fanfold::display {
namespace {

constexpr int gap_between_screens = 6;
/// Large enough to show the scan lines of every machine.
constexpr Size screenshot_size{1280, 960};

/// A tint and an underline, so that it does not show by colour alone.
void mark(Image& picture, Rect cell) {
    constexpr Rgb red = 0xFF2010;
    for (int y = cell.y; y < cell.bottom(); ++y) {
        for (Rgb& pixel : picture.row(y).subspan(cell.x, cell.width)) {
            pixel = y + 1 == cell.bottom() ? red : (pixel >> 1 & 0x7F7F7F) + (red >> 1 & 0x7F7F7F);
        }
    }
}

Size four_by_three(Size room) {
    const int width = std::min(room.width, room.height * 4 / 3);
    return {width, std::min(room.height, (width * 3 + 2) / 4)};
}

/// The largest multiple of the picture that fits and is not far from 4:3.
Size whole_multiple(Size picture, Size room) {
    Size best;
    for (int width = picture.width; width <= room.width; width += picture.width) {
        for (int height = picture.height; height <= room.height; height += picture.height) {
            if (width >= height * 9 / 10 && width < height * 2 && width * height > best.area()) {
                best = {width, height};
            }
        }
    }
    return best.area() > 0 ? best : four_by_three(room);
}

Rect centred(Size size, Rect room) {
    return {room.x + (room.width - size.width) / 2, room.y + (room.height - size.height) / 2,
            size.width, size.height};
}

} // namespace

Rect Monitor::draw(const Screen& screen, const Look& look, const FrameOverlay& overlay,
                   Image& frame, Rect room) {
    if (!screen.original) {
        second_.reset();
        return draw_one(screen, {}, look, overlay, frame, room);
    }
    if (!second_) {
        second_ = std::make_unique<Monitor>(fonts_);
        frame.fill(room, 0);
        room_ = {};
    }
    const std::vector<Point> marks = screen.should_match_original
                                         ? screen.differences_from(*screen.original)
                                         : std::vector<Point>();
    const int width = (room.width - gap_between_screens) / 2;
    const Rect left =
        draw_one(screen, marks, look, overlay, frame, {room.x, room.y, width, room.height});
    return left.joined_with(second_->draw_one(*screen.original, marks, look, overlay, frame,
                                              {room.right() - width, room.y, width, room.height}));
}

Rect Monitor::draw_one(const Screen& screen, std::span<const Point> marks, const Look& look,
                       const FrameOverlay& overlay, Image& frame, Rect room) {
    if (overlay.stripes != nullptr) {
        rasterise(*overlay.stripes, screen.mode(), picture_);
    } else {
        rasterise(screen, fonts_, overlay.cursor_lit, picture_);
    }
    for (const Point cell : marks) {
        mark(picture_, area_of_cells(screen.mode(), {0, 0, picture_.width(), picture_.height()},
                                     {cell.x, cell.y, 1, 1}));
    }
    const Rect area = centred(look.whole_pixels ? whole_multiple(picture_.size(), room.size())
                                                : four_by_three(room.size()),
                              room);
    const Rect inset_area =
        screen.inset ? area_of_cells(screen.mode(), area, screen.inset->area) : Rect{};
    Rect changed;
    if (room != room_ || area != area_ || inset_area != inset_area_) {
        changed = room_ = room;
        area_ = area;
        inset_area_ = inset_area;
        frame.fill(room, 0);
        tube_.forget();
    }
    const Optics optics = optics_for(screen.mode().display, look);
    if (overlay.pointer && area.contains(*overlay.pointer)) {
        const Glass glass{area, picture_.size(), optics.bulge};
        draw_pointer(screen, glass.in_picture(*overlay.pointer), picture_);
    }
    for (const Rect part : tube_.draw(picture_, optics, frame, area)) {
        changed = changed.joined_with(part);
        if (!part.clipped_to(inset_area).empty()) {
            inset_tube_.forget();
        }
    }
    if (screen.inset) {
        const Screen& inset = *screen.inset->screen;
        rasterise(inset, fonts_, true, inset_picture_);
        for (const Rect part : inset_tube_.draw(
                 inset_picture_, optics_for(inset.mode().display, look), frame, inset_area)) {
            changed = changed.joined_with(part);
        }
    }
    return changed;
}

Image screenshot(const Screen& screen, Fonts& fonts, const Look& look) {
    Image frame(
        {screen.original ? 2 * screenshot_size.width + gap_between_screens : screenshot_size.width,
         screenshot_size.height});
    Monitor(fonts).draw(screen, look, {}, frame, {0, 0, frame.width(), frame.height()});
    return frame;
}

} // namespace fanfold::display
