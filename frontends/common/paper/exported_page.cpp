#include "frontends/common/paper/exported_page.hpp"

#include "frontends/common/paper/stationery.hpp"

namespace fanfold::paper {

ExportedPage exported(const Paper& paper, const Page& page) {
    const Sheet sheet = sheet_of(paper.stock, page);
    if (paper.stationery == Stationery::Plain) {
        return {{sheet.width, sheet.height}, {sheet.left, sheet.top}};
    }
    std::vector<Shape> shapes = stationery_of(sheet, paper.stationery == Stationery::GreenBar);
    for (Shape& shape : shapes) {
        shape.x += sheet.strip;
    }
    return {.size = {sheet.width + 2 * sheet.strip, sheet.height},
            .origin = {sheet.strip + sheet.left, sheet.top},
            .stationery = std::move(shapes),
            .has_used_ribbon = true};
}

ExportedStrip exported(const Paper& paper, SilverStrip strip) {
    const double row = silver::row_height.points();
    const double height = (strip.end - strip.first) * row + 2 * silver_lead;
    std::vector<Dot> outline;
    for (int step = 0; step <= half_teeth; ++step) {
        outline.push_back({step * silver_width / half_teeth, step % 2 * tooth_depth});
    }
    for (int step = half_teeth; step >= 0; --step) {
        outline.push_back(
            {step * silver_width / half_teeth, height - (1 - step % 2) * tooth_depth});
    }
    return {.size = {silver_width, height},
            .origin = {silver_margin, silver_lead - strip.first * row},
            .outline = std::move(outline),
            .strikes = silver::strikes_in(paper, strip.first, strip.end)};
}

} // namespace fanfold::paper
