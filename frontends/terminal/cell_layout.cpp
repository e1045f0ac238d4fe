#include "frontends/terminal/cell_layout.hpp"

#include "engine/machines/host_page.hpp"
#include "frontends/terminal/text_paper.hpp"

#include <algorithm>
#include <utility>

namespace fanfold::terminal {
namespace {

constexpr int fanfold_columns = 88;
constexpr int silver_columns = 40;
constexpr int columns_between_screens = 2;
constexpr int min_listing_columns = 30;
constexpr int max_listing_columns = 70;
constexpr int min_listing_rows = 6;
/// Enough for one key and its name.
constexpr int min_status_columns = 13;

/// A cell that differs is red, and inverted too where a terminal has no colours.
void draw_screens(ansi::Picture& picture, Point origin, const Screen& screen) {
    constexpr Rgb black = 0x000000;
    constexpr Rgb white = 0xFFFFFF;
    constexpr Rgb light_red = 0xFF6050;
    constexpr Rgb dark_red = 0x900000;
    picture.draw(screen, origin);
    if (!screen.original) {
        return;
    }
    const Point second =
        origin + Point{size_needed(screen, picture.cells.width()).width - screen.size().width, 0};
    picture.draw(*screen.original, second);
    for (const Point cell : screen.should_match_original ? screen.differences_from(*screen.original)
                                                         : std::vector<Point>()) {
        for (const Point at : {origin + cell, second + cell}) {
            if (picture.cells.contains(at)) {
                ansi::ColouredCell& shown = picture.cells[at];
                shown = shown.inverse ? ansi::ColouredCell{shown.glyph, white, dark_red, false}
                                      : ansi::ColouredCell{shown.glyph, black, light_red, true};
            }
        }
    }
}

void draw_bar(ansi::Picture& picture, Point origin, const desk::Bar& bar) {
    for (int y = 0; y < bar.cells.height(); ++y) {
        for (int x = 0; x < bar.cells.width() && picture.cells.contains(origin + Point{x, y});
             ++x) {
            const Cell& cell = bar.cells[{x, y}];
            picture.cells[origin + Point{x, y}] = {cell.glyph, host_page::mode.ink_of(cell.style),
                                                   host_page::mode.paper_of(cell.style),
                                                   cell.style.inverse ||
                                                       cell.style.paper != host_page::Night};
        }
    }
}

void draw_labelled_paper(ansi::Picture& picture, Rect area, const desk::PaperView& view,
                         std::string_view name) {
    desk::Bar label({area.width, 1});
    label.write({1, 0}, name, {host_page::Cream, host_page::Slate});
    draw_bar(picture, area.origin(), label);
    draw_paper(picture, {area.x, area.y + 1, area.width, area.height - 1}, view);
}

/// With two, the port's is above the original's, or to its left where there is room.
void draw_papers(ansi::Picture& picture, Rect area, const desk::Scene& scene) {
    if (scene.originals_paper != nullptr) {
        Rect second = area;
        if (area.width >= 2 * fanfold_columns) {
            second.x += area.width /= 2;
            second.width -= area.width;
        } else {
            second.y += area.height /= 2;
            second.height -= area.height;
        }
        draw_labelled_paper(picture, area, *scene.paper,
                            scene.pair != nullptr ? scene.pair->titles[0] : "Our port");
        draw_labelled_paper(picture, second, *scene.originals_paper,
                            scene.pair != nullptr ? scene.pair->titles[1] : "The listing");
    } else {
        draw_paper(picture, area, *scene.paper);
    }
}

} // namespace

Size size_needed(const Screen& screen, int columns) {
    const Size size = screen.size();
    const int gap = std::clamp(columns - 2 * size.width, 0, columns_between_screens);
    return {screen.original ? 2 * size.width + gap : size.width, size.height};
}

void CellLayout::draw(ansi::Picture& picture, const desk::Scene& scene) {
    if (scene.pair != nullptr) {
        draw_pair(picture, scene);
        return;
    }
    const Size size = picture.cells.size();
    const Size needed = size_needed(scene.screen, picture.cells.width());
    const int paper_columns =
        scene.paper != nullptr && scene.paper->is_silver() ? silver_columns : fanfold_columns;
    const bool beside = scene.paper != nullptr && size.width >= needed.width + paper_columns;
    const bool covering = scene.paper != nullptr && !beside && scene.paper_is_in_front;
    // With no row to spare, a message may cover the launcher's hints but never a program's screen.
    const bool has_status =
        covering || size.height > needed.height || (scene.title.empty() && !scene.message.empty());
    const int status_row = size.height - (has_status ? 1 : 0);

    Rect room{0, 0, size.width - (beside ? paper_columns : 0), status_row};
    draw_panels(picture, scene, room);

    // When rows must be lost, those around the cursor stay.
    const int cursor_row = scene.screen.cursor.value_or(Point{}).y;
    screen_area_ = {std::max(0, (room.width - needed.width) / 2),
                    room.height >= needed.height
                        ? (room.height - needed.height + (scene.screen.original ? 1 : 0)) / 2
                        : std::min(0, room.height - 1 - cursor_row),
                    needed.width, needed.height};
    if (!covering) {
        draw_screens(picture, screen_area_.origin(), scene.screen);
    }
    if (!covering && scene.screen.original && screen_area_.y > 0) {
        draw_bar(picture, screen_area_.origin() - Point{0, 1},
                 desk::captions(scene.screen, needed.width));
    }
    paper_area_ = {};
    tools_ = {};
    if (beside || covering) {
        const int left = covering ? 0 : size.width - paper_columns;
        tools_ = desk::tool_bar(scene, size.width - left);
        paper_area_ = {left, 0, size.width - left, status_row - tools_.cells.height()};
        draw_papers(picture, paper_area_, scene);
        draw_bar(picture, {left, paper_area_.bottom()}, tools_);
    }
    if (has_status) {
        draw_status(picture, scene, {0, status_row, size.width, 1});
    } else {
        // The last row is the screen's, but there may be room to its right.
        const int left = screen_area_.right() + 1;
        draw_status(picture, scene,
                    {left, size.height - 1, (beside ? paper_area_.x : size.width) - left, 1});
    }
}

/// Side by side where a paper of 80 columns has room, and otherwise one above the other.
void CellLayout::draw_pair(ansi::Picture& picture, const desk::Scene& scene) {
    const Size size = picture.cells.size();
    const desk::Bar heading = desk::heading_of(*scene.pair, size.width);
    const int top = heading.cells.height() - 1;
    keyboard_ = listing_ = {};
    listing_area_ = {};
    tools_ = desk::tool_bar(scene, size.width);
    paper_area_ = {0, top, size.width, std::max(0, size.height - 1 - tools_.cells.height() - top)};
    draw_bar(picture, {}, heading);
    draw_papers(picture, paper_area_, scene);
    draw_bar(picture, {0, paper_area_.bottom()}, tools_);
    draw_status(picture, scene, {0, size.height - 1, size.width, 1});
}

void CellLayout::draw_status(ansi::Picture& picture, desk::Scene scene, Rect area) {
    // The menu leads to all the rest, so its key is the one to keep in a short line.
    if (area.x > 0 && !scene.keys.empty()) {
        scene.keys = {scene.keys.front()};
    }
    status_ = area.width >= min_status_columns ? desk::status_line(scene, area.width) : desk::Bar();
    status_corner_ = area.origin();
    draw_bar(picture, status_corner_, status_);
}

/// Each takes from `room` only what the machine's screen can spare.
void CellLayout::draw_panels(ansi::Picture& picture, const desk::Scene& scene, Rect& room) {
    const Size needed = size_needed(scene.screen, picture.cells.width());
    const int spare_rows = room.height - needed.height - (scene.screen.original ? 1 : 0);
    keyboard_ = listing_ = {};
    listing_area_ = {};
    if (scene.keyboard != nullptr && scene.keyboard->cells.width() <= room.width &&
        scene.keyboard->cells.height() < spare_rows) {
        keyboard_ = *scene.keyboard;
        room.height -= keyboard_.cells.height() + 1;
        keyboard_corner_ = {(room.width - keyboard_.cells.width()) / 2, room.height + 1};
        draw_bar(picture, keyboard_corner_, keyboard_);
    }
    if (scene.listing == nullptr) {
        return;
    }
    if (const int spare = room.width - needed.width - columns_between_screens;
        spare >= min_listing_columns) {
        const int width = std::min(spare, max_listing_columns);
        room.width -= width;
        // A status line with no row of its own goes under the listing.
        listing_area_ = {room.width, 0, width, std::min(room.height, picture.cells.height() - 1)};
    } else if (keyboard_.buttons.empty() && spare_rows >= min_listing_rows) {
        room.height -= spare_rows;
        listing_area_ = {0, room.height, room.width, spare_rows};
    }
    if (!listing_area_.empty()) {
        listing_ = scene.listing->draw(listing_area_.size());
        draw_bar(picture, listing_area_.origin(), listing_);
    }
}

std::optional<desk::Input> CellLayout::aimed(Event mouse) {
    const Point at = mouse.cell;
    if (mouse.key == key::left_press) {
        if (const std::optional<Event> pressed = status_.press_at(at - status_corner_)) {
            return *pressed;
        }
        if (const std::optional<Event> pressed = keyboard_.press_at(at - keyboard_corner_)) {
            return *pressed;
        }
        if (const auto pressed = tools_.press_at(at - Point{paper_area_.x, paper_area_.bottom()})) {
            return desk::ForPaper{*pressed};
        }
    }
    if (listing_area_.contains(at)) {
        return desk::use_panel(listing_, at - listing_area_.origin(), mouse.key);
    }
    if (paper_area_.contains(at) && (mouse.key == key::left_press || mouse.key >= key::wheel_up)) {
        return desk::ForPaper{mouse};
    }
    mouse.cell = {std::clamp(at.x - screen_area_.x, 0, std::max(0, screen_area_.width - 1)),
                  std::clamp(at.y - screen_area_.y, 0, std::max(0, screen_area_.height - 1))};
    if (std::exchange(last_cell_, mouse.cell) == mouse.cell && mouse.key == key::mouse_move) {
        return std::nullopt;
    }
    return mouse;
}

} // namespace fanfold::terminal
