#include "engine/machines/amiga/disk_icons.hpp"

#include "engine/machines/amiga/drawing.hpp"

namespace fanfold::amiga {
namespace {

constexpr Pen label_pen = 1;

constexpr Rect cells_of_icon(int index) {
    return {71, 2 + 5 * index, 5, 3};
}

} // namespace

void DiskIcons::paint(Painter& painter) const {
    for (int index = 0; index < std::ssize(names_); ++index) {
        const Rect place = pixels_of(cells_of_icon(index));
        const Rect icon{place.x, place.y + 2, icon_size.width, icon_size.height};
        decor_.disk_icon(painter, icon, index == selected_);
        const int width = width_of(names_[index]) * cell_side;
        painter.write({icon.x + (icon.width - width) / 2, icon.bottom() + 3}, names_[index],
                      label_pen, width);
    }
}

void DiskIcons::press(Point cell) {
    selected_ = -1;
    for (int index = 0; index < std::ssize(names_); ++index) {
        selected_ = cells_of_icon(index).contains(cell) ? index : selected_;
    }
}

} // namespace fanfold::amiga
