#include "engine/programs/maze_editor/view.hpp"

#include "engine/base/text.hpp"
#include "engine/puzzles/maze/survey.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fanfold::maze_editor {
namespace {

using mazed::alarm, mazed::bright, mazed::dim, mazed::gold, mazed::plain;

constexpr int screen_width = dos::text_mode.size.width;
constexpr int verdict_row = canvas.bottom();
constexpr int button_row = verdict_row + 1;
constexpr int between_buttons = 3;

constexpr Style good{dos::LightGreen, dos::Black};

constexpr auto default_buttons = std::to_array<Button>({
    {' ', "{Space} flips"},
    {'W', "{W}all pen"},
    {'F', "{F}loor pen"},
    {'U', "{U}ndo"},
    {'R', "{R}edo"},
    {'G', "{G}enerate"},
    {'P', "{P}ath"},
    {'N', "{N}ext fault"},
    {'T', "{T}ry it"},
    {'S', "{S}ave"},
    {'A', "Save {A}s"},
    {'H', "{H}elp"},
    {'Q', "{Q}uit"},
});

constexpr auto help_lines = std::to_array<std::string_view>({
    "{Arrows}, {8 2 4 6}   Move. {Home}, {End}, {PgUp} and {PgDn} go to an edge",
    "{Space}             Turns wall to floor, or floor to wall",
    "{W}, {F}              The arrows draw wall, or floor. {Esc} stops that",
    "{Left button}       Flips a square; drag to draw more of the same",
    "{Right button}      Draws floor",
    "{U}, {R}              Undo and redo",
    "{G}                 Starts again from a new maze, or an empty room",
    "{P}                 Shows or hides the shortest route",
    "",
    "{N}                 Goes to the next fault",
    "{+}, {-}              Add or cut a square, and move the rest of the row",
    "{Ctrl-N}, {Ctrl-Y}    Repeat or cut a row",
    "",
    "Leave one gap in the right wall, and one or more in the left.",
});

/// They fill one row, and then the next.
std::vector<Rect> places_of(std::span<const Button> buttons) {
    std::vector<Rect> places;
    Point at{1, button_row};
    for (const Button& button : buttons) {
        const int width = static_cast<int>(button.label.size()) - 2;
        at = at.x + width > canvas.right() ? Point{1, at.y + 1} : at;
        places.push_back({at.x, at.y, width, 1});
        at.x += width + between_buttons;
    }
    return places;
}

void draw_buttons(dos::Bios& bios, std::span<const Button> buttons) {
    const std::vector<Rect> places = places_of(buttons);
    for (std::size_t index = 0; index < buttons.size(); ++index) {
        mazed::write_marked(bios, places[index].origin(), buttons[index].label);
    }
}

void draw_heading(dos::Bios& bios, const Scene& scene, const mazed::Theme& theme) {
    const Point at =
        mazed::draw_title_bar(bios, fmt::format("{:.18}", scene.title), theme, "MAZE EDITOR");
    bios.write(at, scene.is_changed ? "  not saved" : "", plain);
    if (scene.pen) {
        bios.write({48, 0}, *scene.pen == maze::wall_mark ? " WALL PEN " : " FLOOR PEN ",
                   gold.inverted());
    }
    bios.write({61, 0}, fmt::format("Row {:<2}  Column {}", scene.cursor.y + 1, scene.cursor.x + 1),
               plain);
}

void draw_ruler(dos::Bios& bios, Point cursor) {
    for (int column = 5; column <= canvas.width; column += 5) {
        bios.write({canvas.x + column - 2, canvas.y - 1},
                   column % 10 == 0 ? std::to_string(column) : " ·", dim);
    }
    bios.put({canvas.x + cursor.x, canvas.y - 1}, U'▼', gold);
}

void draw_margins(dos::Bios& bios, const Scene& scene, int y) {
    const maze::Draft::Row& row = scene.draft.rows[y];
    const int line = canvas.y + y;
    bios.write({0, line}, fmt::format("{:>2}", y + 1), y == scene.cursor.y ? gold : dim);
    if (scene.inspection.maze.is_exit({0, y})) {
        bios.write({3, line}, "OUT", bright);
    }
    if (row.badly_quoted) {
        bios.put({canvas.x - 1, line}, '"', alarm);
    }
    if (const auto excess = std::ssize(row.squares) - canvas.width; excess != 0) {
        bios.write({canvas.right() + 1, line}, fmt::format("{:+}", excess), alarm);
    } else if (scene.inspection.maze.is_floor({canvas.width - 1, y})) {
        bios.write({canvas.right() + 1, line}, "« IN", bright);
    }
}

Cell cell_of(const Scene& scene, Point at, const mazed::Theme& theme) {
    switch (const char32_t mark = scene.draft.at(at)) {
    case 0: return {U'░', alarm};
    case maze::wall_mark:
        return {scene.inspection.maze.is_floor(at + Point{0, 1}) ? U'▓' : U'█', theme.dark()};
    case maze::floor_mark:
        return {scene.inspection.distances[at] == maze::unreachable ? U' ' : U'·', alarm};
    default: return {mark, alarm.inverted()};
    }
}

void draw_squares(dos::Bios& bios, const Scene& scene, const mazed::Theme& theme) {
    for (int y = 0; y < canvas.height; ++y) {
        draw_margins(bios, scene, y);
        for (Point at{0, y}; at.x < canvas.width; ++at.x) {
            const Cell cell = cell_of(scene, at, theme);
            bios.put(canvas.origin() + at, cell.glyph, cell.style);
        }
    }
    for (const Point at : scene.shows_route ? scene.inspection.route : maze::Route{}) {
        bios.put(canvas.origin() + at, U'·', bright);
    }
    for (const maze::Fault& fault : scene.inspection.faults) {
        if (fault.is_one_square && scene.inspection.maze.is_floor(fault.at)) {
            bios.put(canvas.origin() + fault.at, '!', alarm.inverted());
        }
    }
    bios.put(canvas.origin() + scene.cursor, '+',
             scene.draft.at(scene.cursor) == maze::wall_mark ? gold.inverted() : gold);
}

/// The fault under the cursor, or else the first in its row, or else the first of all.
void draw_fault(dos::Bios& bios, const std::vector<maze::Fault>& faults, Point cursor) {
    const auto shown = std::ranges::min_element(faults, {}, [&](const maze::Fault& fault) {
        return fault.at == cursor ? 0 : fault.at.y == cursor.y ? 1 : 2;
    });
    const std::string count =
        faults.size() == 1
            ? " FAULT "
            : fmt::format(" FAULT {} OF {} ", shown - faults.begin() + 1, faults.size());
    const Point at = bios.write({1, verdict_row}, count, alarm.inverted());
    bios.write(at, ' ' + shown->text + '.', alarm);
}

void draw_verdict(dos::Bios& bios, const Scene& scene) {
    if (!scene.inspection.faults.empty()) {
        draw_fault(bios, scene.inspection.faults, scene.cursor);
        return;
    }
    const maze::Survey survey = maze::survey(scene.inspection.maze);
    Point at = bios.write({1, verdict_row}, " SOLVABLE ", good.inverted());
    at = bios.write(at,
                    fmt::format(" in {} moves, with {} and {}.", survey.moves,
                                counted(survey.decisions, "decision"),
                                counted(survey.loops, "loop")),
                    good);
    if (std::ranges::any_of(scene.draft.rows, &maze::Draft::Row::badly_quoted)) {
        bios.write(at, " Save to fix quotes.", alarm);
    }
}

} // namespace

void draw_scene(dos::Bios& bios, const Scene& scene) {
    const mazed::Theme& theme = mazed::theme_of(scene.title);
    bios.clear();
    bios.screen().uses_mouse = true;
    draw_heading(bios, scene, theme);
    draw_ruler(bios, scene.cursor);
    draw_squares(bios, scene, theme);
    draw_verdict(bios, scene);
    draw_buttons(bios, default_buttons);
}

std::span<const Button> editing_buttons() {
    return default_buttons;
}

void draw_message(dos::Bios& bios, std::string_view message) {
    bios.screen().fill({0, button_row, screen_width, 2}, {' ', plain});
    int row = button_row;
    for (const std::string& line : wrap(message, screen_width - 2)) {
        bios.write({1, row++}, line, bright);
    }
}

Point draw_question(dos::Bios& bios, std::string_view question, std::span<const Button> answers) {
    bios.screen().fill({0, verdict_row, screen_width, 3}, {' ', plain});
    draw_buttons(bios, answers);
    return bios.write({1, verdict_row}, question, bright);
}

char32_t button_at(Point cell, std::span<const Button> buttons) {
    const std::vector<Rect> places = places_of(buttons);
    const auto place = std::ranges::find_if(places, [&](Rect area) { return area.contains(cell); });
    return place == places.end() ? 0 : buttons[place - places.begin()].key;
}

void draw_help(dos::Bios& bios, std::string_view title) {
    constexpr Rect page{3, 2, 74, canvas.height};
    bios.screen().fill({0, page.y, screen_width, page.height}, {' ', plain});
    mazed::draw_panel(bios, page, "DRAWING A MAZE", mazed::theme_of(title));
    Point at = page.origin() + Point{3, 2};
    for (const std::string_view line : help_lines) {
        mazed::write_marked(bios, at, line);
        ++at.y;
    }
}

} // namespace fanfold::maze_editor
