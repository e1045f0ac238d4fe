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

std::string race_result(int lead) {
    if (lead == 0) {
        return "You and the ghost came out together.";
    }
    return fmt::format("{} by {{{}}}.", lead > 0 ? "You beat the ghost" : "The ghost beat you",
                       std::abs(lead));
}

} // namespace

Finish::Finish(dos::Bios& bios, const Billing& billing, int moves, int fewest_moves,
               std::optional<int> ghosts_moves)
    : bios_(bios), theme_(theme_of(billing.title)), is_plain_(billing.is_plain), moves_(moves),
      fewest_moves_(fewest_moves), ghosts_moves_(ghosts_moves) {
    draw();
}

void Finish::ask_name(std::string& name) {
    centre_marked(bios_, prompt_row, "Type it and press {ENTER}");
    edit_name(bios_, {panel.x + 7, verdict_row}, theme_, name, [this] { return first_key(); });
    draw();
}

void Finish::announce(const Verdict& verdict) {
    if (!verdict.trouble.empty()) {
        complain(verdict.trouble);
        return;
    }
    const std::optional<maze::Score> best =
        is_plain_ ? verdict.before.best : without_dummy(verdict.before).best;
    if (verdict.is_best || !best) {
        acclaim("You are the BEST player!", "");
        return;
    }
    remark(best->moves == moves_ ? fmt::format("A tie: {} was first.", best->name)
                                 : fmt::format("Best: {}, {}", best->name, best->moves),
           verdict.place > 0 ? fmt::format("You are number {} of the ten best.", verdict.place)
                             : "");
}

void Finish::acclaim(std::string_view first, std::string_view second) {
    bios_.centre(verdict_row, fmt::format(" {} ", first), theme_.bar());
    bios_.centre(verdict_row + 1, second, bright);
    bios_.play(Sound::Beep);
}

void Finish::remark(std::string_view first, std::string_view second) {
    bios_.centre(verdict_row, first, theme_.light());
    bios_.centre(verdict_row + 1, second, bright);
}

void Finish::complain(std::string_view trouble) {
    bios_.centre(verdict_row, trouble, alarm);
}

Next Finish::choose_next(bool has_menu, const std::function<void()>& show_scores) {
    if (has_menu && !is_plain_) {
        centre_marked(bios_, prompt_row,
                      show_scores ? "{A}gain   {S}cores   {ENTER} for the menu   {Q} leaves"
                                  : "{A} plays again   {ENTER} for the menu   {Q} leaves");
    } else {
        centre_marked(bios_, prompt_row,
                      show_scores ? "{A} plays again   {S} scores   {ENTER} leaves"
                                  : "{A} plays again   {ENTER} leaves");
    }
    while (true) {
        const Event event = first_key();
        if (is_letter(event, 'A')) {
            return Next::Again;
        }
        if (event.key == key::enter || (is_plain_ && !step_of(event))) {
            return Next::Back;
        }
        if (is_quit(event)) {
            return Next::Leave;
        }
        if (show_scores && is_letter(event, 'S')) {
            const Screen result = bios_.screen();
            show_scores();
            bios_.screen() = result;
        }
    }
}

void Finish::draw() {
    bios_.screen().cursor.reset();
    bios_.screen().fill({panel.x - 1, panel.y, panel.width + 2, panel.height}, {' ', plain});
    // The best score and the keys shown there are out of date.
    bios_.screen().fill({0, time_row, bios_.screen().size().width, 2}, {' ', plain});
    draw_panel(bios_, panel, moves_ == fewest_moves_ ? "A PERFECT RUN!" : "YOU ARE OUT!", theme_);
    centre_marked(bios_, panel.y + 2, fmt::format("You made it in {{{}}} moves.", moves_));
    centre_marked(bios_, panel.y + 3,
                  fmt::format("The shortest possible route takes {{{}}}.", fewest_moves_));
    if (ghosts_moves_) {
        centre_marked(bios_, panel.y + 4, race_result(*ghosts_moves_ - moves_));
    }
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

bool edit_name(dos::Bios& bios, Point at, const Theme& theme, std::string& name,
               const std::function<Event()>& first_key) {
    const Point field = bios.write(at, "Your name: ", bright);
    LineEdit line(maze::longest_name);
    const auto show_line = [&] {
        std::u32string shown = line.text();
        shown.resize(maze::longest_name + 1, ' ');
        bios.write(field, to_utf8(shown), theme.bar());
        bios.screen().cursor = field + Point{static_cast<int>(line.position()), 0};
    };
    show_line();
    Event event = first_key();
    for (; event.key != key::enter && !event.is_ctrl('c'); event = bios.wait_keyboard()) {
        line.apply(event);
        name = maze::clean_name(to_utf8(line.text()));
        show_line();
    }
    return event.key == key::enter;
}

} // namespace fanfold::mazed
