#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/machines/host_page.hpp"
#include "engine/programs/launcher/launcher.hpp"
#include "engine/programs/launcher/layout.hpp"

#include <fmt/core.h>

namespace fanfold::launcher {
namespace {

using namespace host_page;

Point draw_key(Screen& screen, Point at, std::string_view key, std::string_view action,
               Style style) {
    return screen.write(screen.write(at, key, accent), action, style);
}

void draw_bezel(Screen& screen, Rect inside) {
    screen.fill({inside.x - 1, inside.y - 1, inside.width + 2, 1}, {U'▄', rule});
    screen.fill({inside.x - 1, inside.y, inside.width + 2, inside.height}, {U'█', rule});
    screen.fill({inside.x - 1, inside.bottom(), inside.width + 2, 1}, {U'▀', rule});
}

} // namespace

Screen Launcher::draw() const {
    Screen screen(mode);
    draw_banner(screen, "F A N F O L D", "Five puzzle programs of 1982-1994");
    draw_programs(screen);
    draw_bezel(screen, preview_area);
    screen.inset = {preview_area, frames_[frame_]};
    int y = summary_area.y;
    for (const std::string& line : wrap(program().summary, summary_area.width)) {
        screen.write({summary_area.x, y++}, line, bright);
    }
    draw_dials(screen);
    draw_key(screen, start_button.origin(), "Enter  ", "Start", bright);
    draw_key(screen, demo_button.origin(), "D      ", "Demonstration", bright);
    draw_key(screen, quit_button.origin(), "Q      ", "Quit", bright);
    screen.write({2, hints_row - 1}, "Printouts are saved as PDFs", quiet);
    Point at = draw_key(screen, {2, hints_row}, "↑↓", " program   ", quiet);
    at = draw_key(screen, at, "←→", " change   ", quiet);
    at = draw_key(screen, at, "Tab", " next setting", quiet);
    screen.write({61, at.y}, "Independent ports", quiet);
    return screen;
}

void Launcher::draw_programs(Screen& screen) const {
    const std::size_t end = std::min(programs_.size(), first_listed_ + max_listed);
    Point at = list_area.origin();
    for (std::size_t index = first_listed_; index < end; ++index, at.y += rows_per_program) {
        const Program& listed = programs_[index];
        const bool lit = index == selected_;
        const std::string digit = index < 9 ? std::to_string(index + 1) : " ";
        screen.write(at,
                     fmt::format("{} {:24.24}{} ", digit, listed.title,
                                 listed.year == 0 ? "    " : std::to_string(listed.year)),
                     lit ? accent.inverted() : bright);
        screen.write(at + Point{0, 1}, fmt::format("  {:29.29}", listed.machine.name),
                     {Silver, lit ? Slate : Night});
    }
    if (!program().author.empty()) {
        screen.write({preview_area.x, hints_row - 1}, "By " + program().author, quiet);
    }
    screen.write(more_above.origin(), first_listed_ > 0 ? "  ▲ more" : "", quiet);
    screen.write(more_below.origin(), end < programs_.size() ? "  ▼ more" : "", quiet);
}

void Launcher::draw_dials(Screen& screen) const {
    Point row = dials_area.origin();
    for (const Dial& dial : dials_[selected_]) {
        const bool in_hand = &dial == &dials_[selected_][dial_in_hand_];
        Point at = screen.write(row, fmt::format("{:{}}", dial.label, dial_label_width), quiet);
        at = screen.write(at, "◄ ", in_hand ? accent : quiet);
        at = screen.write(
            at, fmt::format("{:.31}", to_ascii(printable(dial.values[dial.picked].label))),
            in_hand ? value.inverted() : value);
        screen.write(at, " ►", in_hand ? accent : quiet);
        ++row.y;
    }
}

} // namespace fanfold::launcher
