#include "engine/programs/mazed/finish_panel.hpp"

#include "engine/programs/mazed/keys.hpp"
#include "engine/programs/mazed/name_field.hpp"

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

FinishPanel::FinishPanel(dos::Bios& bios, const Briefing& briefing, int moves, int min_moves,
                         std::optional<int> ghosts_moves)
    : bios_(bios), theme_(theme_of(briefing.title)), is_1991_(briefing.is_1991), moves_(moves),
      min_moves_(min_moves), ghosts_moves_(ghosts_moves) {
    draw();
}

void FinishPanel::ask_name(std::string& name, const std::string& offered) {
    centre_marked(bios_, prompt_row, "Type it and press {ENTER}");
    edit_name(bios_, {panel.x + 7, verdict_row}, theme_, name, offered,
              [this] { return first_key(); });
    draw();
}

void FinishPanel::announce(const Verdict& verdict) {
    if (!verdict.trouble.empty()) {
        complain(verdict.trouble);
        return;
    }
    const std::optional<maze::Score> best =
        is_1991_ ? verdict.before.best : without_dummy(verdict.before).best;
    if (verdict.is_best || !best) {
        acclaim("You are the BEST player!", "");
        return;
    }
    remark(best->moves == moves_ ? fmt::format("A tie: {} was first.", best->name)
                                 : fmt::format("Best: {}, {}", best->name, best->moves),
           verdict.place > 0 ? fmt::format("You are number {} of the ten best.", verdict.place)
                             : "");
}

void FinishPanel::acclaim(std::string_view first, std::string_view second) {
    bios_.centre(verdict_row, fmt::format(" {} ", first), theme_.bar());
    bios_.centre(verdict_row + 1, second, bright);
    bios_.play(Sound::Beep);
}

void FinishPanel::remark(std::string_view first, std::string_view second) {
    bios_.centre(verdict_row, first, theme_.light());
    bios_.centre(verdict_row + 1, second, bright);
}

void FinishPanel::complain(std::string_view trouble) {
    bios_.centre(verdict_row, trouble, alarm);
}

Next FinishPanel::choose_next(bool has_menu, const std::function<void()>& show_scores) {
    if (has_menu && !is_1991_) {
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
        if (event.key == key::enter || (is_1991_ && !step_of(event))) {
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

void FinishPanel::draw() {
    bios_.screen().cursor.reset();
    bios_.screen().buttons.clear();
    bios_.screen().fill({panel.x - 1, panel.y, panel.width + 2, panel.height}, {' ', plain});
    // The best score and the keys shown there are out of date.
    bios_.screen().fill({0, time_row, bios_.screen().size().width, 2}, {' ', plain});
    draw_panel(bios_, panel, moves_ == min_moves_ ? "A PERFECT RUN!" : "YOU ARE OUT!", theme_);
    centre_marked(bios_, panel.y + 2, fmt::format("You made it in {{{}}} moves.", moves_));
    centre_marked(bios_, panel.y + 3,
                  fmt::format("The shortest possible route takes {{{}}}.", min_moves_));
    if (ghosts_moves_) {
        centre_marked(bios_, panel.y + 4, race_result(*ghosts_moves_ - moves_));
    }
}

/// The last step is always to the left, and that key may well still be down. A 4 that is
/// pressed afresh may begin a name.
Event FinishPanel::first_key() {
    while (true) {
        if (const Event event = bios_.wait_keyboard();
            !event.held && (event.is_text() || step_of(event) != Point{-1, 0})) {
            return event;
        }
    }
}

} // namespace fanfold::mazed
