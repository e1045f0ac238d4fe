#include "frontends/common/frame/layout.hpp"

#include "frontends/common/desk/paper_picture.hpp"
#include "frontends/common/desk/status_line.hpp"

#include <utility>

namespace fanfold::frame {
namespace {

/// Above and below a bar's text, at the smallest scale.
constexpr int padding = 3;
/// The panels' letters grow by their own size for each of these that fits in the window.
constexpr Size window_for_each_scale{1000, 700};
/// Its tools fit on one row.
constexpr int listing_columns = 46;
/// The most that a listing takes of a window's width, or of the paper's height.
constexpr int listing_percent = 40;
constexpr int min_listing_rows = 8;
/// Fanfold and the machine both have 80 columns, so they share the width. A roll has half as many.
constexpr int fanfold_percent = 50;
constexpr int roll_percent = 39;

/// Of a machine's picture, which is 4:3.
constexpr int height_for(int width) {
    return width * 3 / 4;
}

/// These take a strip off `room`.
Rect cut_bottom(Rect& room, int height) {
    height = std::clamp(height, 0, room.height);
    room.height -= height;
    return {room.x, room.bottom(), room.width, height};
}

Rect cut_top(Rect& room, int height) {
    const Rect strip{room.x, room.y, room.width, std::clamp(height, 0, room.height)};
    room = {room.x, strip.bottom(), room.width, room.height - strip.height};
    return strip;
}

Rect cut_right(Rect& room, int width) {
    room.width -= width;
    return {room.right(), room.y, width, room.height};
}

/// Beside the machine, or in a tall window under it.
Rect cut_paper(Rect& room, Stock stock) {
    if (room.height > room.width) {
        return cut_bottom(room, std::max(room.height / 2, room.height - height_for(room.width)));
    }
    const bool is_roll = stock == Stock::Roll || stock == Stock::Silver;
    const int share = room.width * (is_roll ? roll_percent : fanfold_percent) / 100;
    return cut_right(room, desk::paper_width_near(share, stock));
}

/// Nothing, if it would crowd the machine.
Rect cut_keyboard(Rect& room, Size keys, Size letter) {
    const int height = (keys.height + 1) * letter.height;
    const bool fits = keys.width * letter.width <= room.width && 2 * height <= room.height;
    return fits ? cut_bottom(room, height) : Rect{};
}

} // namespace

Layout::Layout(const desk::Scene& scene, const Viewport& viewport) {
    const Size size = viewport.size;
    const int scale =
        std::max(viewport.density, std::min(size.width / window_for_each_scale.width,
                                            size.height / window_for_each_scale.height));
    letter = {8 * scale, 16 * scale};
    const auto height_of = [&](int rows) { return rows * letter.height + 2 * padding * scale; };
    const bool is_pair = scene.screen.original != nullptr;

    monitor = {0, 0, size.width, size.height};
    status = cut_bottom(monitor, height_of(1));
    if (scene.pair != nullptr) {
        const int columns = cells_in(monitor).width;
        captions =
            cut_top(monitor, height_of(desk::heading_of(*scene.pair, columns).cells.height()));
        tools = cut_bottom(monitor, height_of(desk::tool_bar(scene, columns).cells.height()));
        originals_paper = cut_right(monitor, monitor.width / 2);
        paper = std::exchange(monitor, {});
        return;
    }
    if (is_pair) {
        captions = cut_top(monitor, height_of(1));
    }
    // Two pictures need the whole width, and leave room below.
    const int below_pair =
        std::max(monitor.height - height_for(monitor.width) / 2, height_of(min_listing_rows));
    if (scene.paper != nullptr && viewport.is_small && !scene.paper_is_in_front) {
        // The head can be seen at work, and a tap brings the paper forward.
        paper = cut_bottom(
            monitor, std::max(monitor.height / 5, monitor.height - height_for(monitor.width)));
        return;
    }
    const int in_front = monitor.height * (scene.paper_is_in_front ? 3 : 2) / 4;
    if (scene.paper != nullptr) {
        paper = viewport.is_small ? std::exchange(monitor, {})
                : is_pair         ? cut_bottom(monitor, std::max(below_pair, in_front))
                                  : cut_paper(monitor, scene.paper->feed.paper().stock);
        tools = cut_bottom(paper,
                           height_of(desk::tool_bar(scene, cells_in(paper).width).cells.height()));
    }
    if (scene.paper != nullptr && is_pair) {
        const Rect half = cut_right(paper, paper.width / 2);
        if (scene.originals_paper != nullptr) {
            originals_paper = half;
        } else if (scene.listing != nullptr) {
            listing = half;
        }
    } else if (scene.listing != nullptr && is_pair) {
        listing = cut_bottom(monitor, below_pair);
    } else if (scene.listing != nullptr && scene.paper != nullptr) {
        // A machine beside the paper has room to spare, unless its keyboard takes that.
        const int spare = monitor.height - height_for(monitor.width);
        listing = scene.keyboard == nullptr && spare >= height_of(min_listing_rows)
                      ? cut_bottom(monitor, spare)
                      : cut_top(paper, paper.height * listing_percent / 100);
    } else if (scene.listing != nullptr) {
        listing = cut_right(
            monitor, std::min(listing_columns * letter.width, size.width * listing_percent / 100));
    }
    if (scene.keyboard != nullptr) {
        keyboard = cut_keyboard(monitor, scene.keyboard->cells.size(), letter);
    }
}

} // namespace fanfold::frame
