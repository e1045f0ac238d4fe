#pragma once

#include "engine/machines/amiga/decor.hpp"

namespace fanfold::amiga {

/// The disks down the right of the Workbench. They can be selected, and have no cells.
class DiskIcons {
public:
    DiskIcons(const Decor& decor, std::string_view programs_disk)
        : decor_(decor), names_{"Ram Disk", decor.system_disk, programs_disk} {}

    void paint(Painter& painter) const;
    /// Selects the icon at `cell`, or none.
    void press(Point cell);

private:
    const Decor& decor_;
    std::array<std::string_view, 3> names_;
    int selected_ = -1;
};

} // namespace fanfold::amiga
