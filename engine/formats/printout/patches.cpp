#include "engine/formats/printout/patches.hpp"

#include <algorithm>

namespace fanfold::printout {
namespace {

constexpr int carriage = 8 * HeadSteps::inch;
constexpr std::size_t max_columns = 160;
constexpr int line_height = FeedSteps::inch / 6;
/// Type hangs this far below a line's y.
constexpr int top_of_type = 3;
/// A lone dot would be too small to notice.
constexpr int halo_across = 24;
constexpr int halo_down = 7;

/// A column with no strike is measured from the nearest to its left.
Rect area_of(const Line& line, std::size_t column) {
    const Mark* nearest = nullptr;
    for (const Mark& strike : line.strikes) {
        if (strike.column <= column && (nearest == nullptr || strike.column > nearest->column)) {
            nearest = &strike;
        }
    }
    const int width = nearest != nullptr     ? nearest->width.count
                      : line.strikes.empty() ? line.pitch.count
                                             : line.strikes.front().width.count;
    const auto beyond = static_cast<int>(column - (nearest != nullptr ? nearest->column : 0));
    return {(nearest != nullptr ? nearest->x.count : 0) + beyond * width,
            line.place.y.count + top_of_type, width, line_height};
}

} // namespace

Patch patch_over(const Line& line) {
    const int left = area_of(line, std::min(line.text.find_first_not_of(' '), line.text.size())).x;
    const Rect last = area_of(line, std::clamp<std::size_t>(line.text.size(), 1, max_columns) - 1);
    return {line.place.page,
            {left, last.y, std::max(last.right() - left, last.width), last.height}};
}

Patch patch_above(const Line& line, std::size_t lines) {
    const int bottom = line.place.y.count + top_of_type;
    const int height =
        std::clamp(static_cast<int>(std::min<std::size_t>(lines, bottom)) * line_height, halo_down,
                   std::max(halo_down, bottom));
    return {line.place.page, {0, bottom - height, carriage, height}};
}

std::vector<Patch> patches_of_columns(const Line& line, std::span<const std::size_t> columns) {
    std::vector<Patch> patches;
    for (const std::size_t column : columns) {
        const Rect area = area_of(line, std::min(column, max_columns));
        if (!patches.empty() && area.x <= patches.back().area.right()) {
            patches.back().area = patches.back().area.joined_with(area);
        } else {
            patches.push_back({line.place.page, area});
        }
    }
    return patches;
}

void add_patches_of_dots(const Line& row, const Line& other, std::vector<Patch>& patches) {
    std::vector<HeadSteps> unmatched;
    std::ranges::set_symmetric_difference(row.dots, other.dots, std::back_inserter(unmatched));
    unmatched = unmatched.empty() ? row.dots : unmatched;
    const std::size_t first = patches.size();
    for (const HeadSteps dot : unmatched) {
        const Rect area{dot.count - halo_across, row.place.y.count + 3 * top_of_type - halo_down,
                        2 * halo_across, 2 * halo_down};
        if (patches.size() > first && area.x <= patches.back().area.right()) {
            patches.back().area = patches.back().area.joined_with(area);
        } else {
            patches.push_back({row.place.page, area});
        }
    }
}

} // namespace fanfold::printout
