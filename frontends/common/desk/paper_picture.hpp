#pragma once

#include "frontends/common/desk/paper_view.hpp"
#include "frontends/common/display/fonts.hpp"
#include "frontends/common/display/image.hpp"

namespace fanfold::desk {

/// The printer from above: the paper, its holes and bars, and the head on its rail. The cost
/// depends on the size of `area`, not on the length of the printout.
void draw_paper(display::Image& frame, Rect area, const PaperView& view, display::Fonts& fonts);

/// The width nearest to `about` that the paper fills, with whole pixels for each character.
int paper_width_near(int about, Stock stock);

} // namespace fanfold::desk
