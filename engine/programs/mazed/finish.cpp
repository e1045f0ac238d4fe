#include "engine/programs/mazed/finish.hpp"

#include "engine/base/unicode.hpp"
#include "engine/machines/line_edit.hpp"
#include "engine/programs/mazed/keys.hpp"

#include <fmt/format.h>

namespace fanfold::mazed {
namespace {

constexpr Rect panel{12, 7, 56, 10};
constexpr int verdict_row = panel.y + 5;
constexpr int prompt_row = panel.bottom() - 2;

} // namespace

Finish::Finish(dos::Bios& bios, const Theme& theme, int moves, int fewest_moves)
    : bios_(bios), theme_(theme), moves_(moves), fewest_moves_(fewest_moves) {
    draw();
}

void Finish::ask_name(std::string& name) {
    const Point field = bios_.write({panel.x + 7, verdict_row}, "Your name: ", bright);
    centre_marked(bios_, prompt_row, "Type it and press {ENTER}");
    LineEdit line(maze::longest_name);
    const auto show_line = [&] {
        std::u32string shown = line.text();
        shown.resize(maze::longest_name + 1, ' ');
        bios_.write(field, to_utf8(shown), theme_.bar());
        bios_.screen().cursor = field + Point{static_cast<int>(line.position()), 0};
    };
    show_line();
    for (Event event = first_key(); event.key != key::enter && !event.is_ctrl('c');
         event = bios_.wait_keyboard()) {
        line.apply(event);
        name = maze::clean_name(to_utf8(line.text()));
        show_line();
    }
    draw();
}

void Finish::announce(const Verdict& verdict) {
    const std::optional<maze::Score>& best = verdict.before.best;
    if (!verdict.trouble.empty()) {
        bios_.centre(verdict_row, verdict.trouble, alarm);
        return;
    }
    if (verdict.is_best) {
        bios_.centre(verdict_row, " You are the BEST player! ", theme_.bar());
        bios_.play(Sound::Beep);
        return;
    }
    bios_.centre(verdict_row,
                 best->moves == moves_ ? fmt::format("A tie: {} was first.", best->name)
                                       : fmt::format("Best: {}, {}", best->name, best->moves),
                 theme_.light());
    if (verdict.place > 0) {
        bios_.centre(verdict_row + 1,
                     fmt::format("You are number {} of the ten best.", verdict.place), bright);
    }
}

bool Finish::wants_another_go() {
    centre_marked(bios_, prompt_row, "{A} plays again   {ENTER} leaves");
    Event event = first_key();
    while (step_of(event)) {
        event = first_key();
    }
    return is_letter(event, 'A');
}

void Finish::draw() {
    bios_.screen().cursor.reset();
    bios_.screen().fill({panel.x - 1, panel.y, panel.width + 2, panel.height}, {' ', plain});
    // The best score and the keys shown there are out of date.
    bios_.screen().fill({0, last_row, bios_.screen().size().width, 1}, {' ', plain});
    draw_panel(bios_, panel, moves_ == fewest_moves_ ? "A PERFECT RUN!" : "YOU ARE OUT!", theme_);
    centre_marked(bios_, panel.y + 2, fmt::format("You made it in {{{}}} moves.", moves_));
    centre_marked(bios_, panel.y + 3,
                  fmt::format("The shortest possible route takes {{{}}}.", fewest_moves_));
}

/// The last step is always to the left, and that key may well still be down. A 4 that is
/// pressed afresh may begin a name.
Event Finish::first_key() {
    while (true) {
        if (const Event event = bios_.wait_keyboard();
            !event.held && (event.is_text() || step_of(event) != Point{-1, 0})) {
            return event;
        }
    }
}

} // namespace fanfold::mazed
