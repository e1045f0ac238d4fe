#include "engine/machines/host_page.hpp"

#include <fmt/core.h>

namespace fanfold::host_page {

void draw_banner(Screen& screen, std::string_view left, std::string_view right) {
    screen.write({0, 0}, fmt::format(" • {:24}{:>50} • ", left, right), bright.inverted());
}

} // namespace fanfold::host_page
