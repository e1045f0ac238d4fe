#include "engine/programs/mazed/menu.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/programs/mazed/daily.hpp"
#include "engine/programs/mazed/keys.hpp"
#include "engine/programs/mazed/score_pages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace fanfold::mazed {
namespace {

constexpr Rect list_area_of_1991{5, 9, 70, 11};
constexpr Rect daily_area{1, 8, 78, 4};
constexpr Rect lower_list_area{1, 12, 78, 9};
constexpr int entry_column = 7;
constexpr int practice_row = 21;
constexpr std::string_view practice_offer =
    "Or practise in a new maze:   {E}asy   {M}edium   {H}ard";
constexpr Theme daily_theme{{dos::White, dos::Yellow, dos::Brown, dos::Red}};

std::vector<std::string> mazes_for(const Visit& visit) {
    return mazes_on(visit.session.disk(), visit.may_edit() ? Rescued::Included : Rescued::LeftOut);
}

std::string invitation(const DailyStandings& standings) {
    if (standings.own_run) {
        return own_run_text(standings);
    }
    if (standings.today.empty()) {
        return "A new maze, and nobody has got out yet. Your first run counts.";
    }
    const maze::DayPlace& leader = standings.today.front();
    return fmt::format("{:.22} leads with {}. Your first run counts.", leader.name,
                       counted(leader.moves, "move"));
}

/// As many as there is room for, the most personal first.
std::string daily_news(const DailyStandings& standings, std::size_t width) {
    const Month month = month_of(standings.day);
    std::vector<std::string> items;
    if (standings.own_streak > 0) {
        items.push_back("Your streak: " + counted(standings.own_streak, "day"));
    }
    if (!standings.month.ten_best.empty()) {
        items.push_back(
            fmt::format("{:.14} leads {}", standings.month.ten_best.front().name, name_of(month)));
    }
    if (standings.last_months_winner) {
        items.push_back(fmt::format("{:.14} won {}", standings.last_months_winner->name,
                                    name_of(month - std::chrono::months(1))));
    }
    while (to_utf32(join(items, " · ")).size() > width) {
        items.pop_back();
    }
    return items.empty() ? "Come back each day, for a streak and the month's points."
                         : join(items, " · ");
}

} // namespace

Menu::Menu(Visit& visit)
    : visit_(visit), bios_(visit.bios), disk_(visit.session.disk()), mazes_(mazes_for(visit)),
      list_area_(visit.is_1991() ? list_area_of_1991 : lower_list_area),
      page_size_(list_area_.height - 3) {}

std::optional<Menu::Choice> Menu::choose() {
    typed_number_ = 0;
    daily_.reset();
    while (true) {
        draw();
        const Event event = bios_.wait_keyboard();
        bios_.screen().hints.clear();
        complaint_.clear();
        if ((is_quit(event) || event.key == key::escape) && !event.held) {
            return std::nullopt;
        }
        for (const maze::Difficulty& difficulty : maze::difficulties) {
            if (is_letter(event, difficulty.name.front())) {
                return difficulty;
            }
        }
        if (!visit_.is_1991() && !event.held) {
            if (is_letter(event, 'D')) {
                return Daily{};
            }
            visit_.aids.lantern ^= is_letter(event, 'L');
            if (is_letter(event, 'S')) {
                show_scores(visit_, mazes_);
                daily_.reset();
            }
        }
        offer_editor(event);
        if (mazes_.empty()) {
            continue;
        }
        if (event.key == key::enter && !event.held && try_selected()) {
            return MazeFile{&disk_, mazes_[selected_]};
        }
        move_bar(event);
    }
}

void Menu::offer_editor(const Event& event) {
    const bool changes = is_letter(event, 'C') && !mazes_.empty();
    if (visit_.may_edit() && !event.held && (changes || is_letter(event, 'N'))) {
        visit_.edit(changes ? mazes_[selected_] : "");
        mazes_ = mazes_for(visit_);
        selected_ = std::max(0, std::min(selected_, static_cast<int>(mazes_.size()) - 1));
    }
}

void Menu::move_bar(const Event& event) {
    const auto count = static_cast<int>(mazes_.size());
    const int typed_before = std::exchange(typed_number_, 0);
    if (is_digit(event.key)) {
        const auto digit = static_cast<int>(event.key - '0');
        typed_number_ = typed_before * 10 + digit <= count ? typed_before * 10 + digit : digit;
        selected_ = typed_number_ >= 1 && typed_number_ <= count ? typed_number_ - 1 : selected_;
    } else if (const std::optional<Point> step = step_of(event)) {
        selected_ += step->y + step->x * page_size_;
    } else if (event.key == key::page_up || event.key == key::page_down) {
        selected_ += event.key == key::page_up ? -page_size_ : page_size_;
    } else if (event.key == key::home || event.key == key::end) {
        selected_ = event.key == key::home ? 0 : count;
    }
    selected_ = std::clamp(selected_, 0, count - 1);
}

void Menu::draw() {
    draw_logo(bios_, house_theme());
    draw_list();
    visit_.is_1991() ? draw_choices_of_1991() : draw_choices();
    if (visit_.may_edit()) {
        bios_.screen().hints = {{{'c'}, "C", "Change maze"}, {{'n'}, "N", "New maze"}};
    }
}

void Menu::draw_choices_of_1991() {
    if (complaint_.empty()) {
        centre_marked(bios_, practice_row, practice_offer);
    } else {
        draw_complaint(practice_row - 1, 76);
    }
    centre_marked(bios_, last_row, "{Arrows} or a {number} choose   {ENTER} plays   {Q} quits");
}

void Menu::draw_choices() {
    if (complaint_.empty()) {
        draw_daily();
    } else {
        draw_panel(bios_, daily_area, "THAT MAZE IS BROKEN", house_theme());
        draw_complaint(daily_area.y + 1, daily_area.width - 4);
    }
    centre_marked(bios_, practice_row,
                  fmt::format("{}      {{L}}antern {:3}", practice_offer,
                              visit_.aids.lantern ? "ON" : "off"));
    centre_marked(bios_, last_row,
                  "{Arrows} or a {number} choose   {ENTER} plays   {S} scores   {Q} quits");
}

/// There is room for two lines.
void Menu::draw_complaint(int row, int width) {
    std::vector<std::string> lines = wrap(complaint_, width);
    lines.resize(2);
    bios_.centre(row, lines[0], alarm);
    bios_.centre(row + 1, lines[1], alarm);
}

void Menu::draw_daily() {
    if (const Day today = visit_.today(); !daily_ || daily_->day != today) {
        daily_ = visit_.daily.standings(today, visit_.player);
    }
    draw_panel(bios_, daily_area, "THE DAILY MAZE", daily_theme);
    bios_.screen().buttons.push_back({daily_area, U"D"});
    const std::string date = fmt::format(" {} ", long_text(daily_->day));
    bios_.write({daily_area.right() - 3 - static_cast<int>(date.size()), daily_area.y}, date,
                bright);
    bios_.centre(daily_area.y + 1,
                 daily_->trouble.empty() ? invitation(*daily_) : "Its table cannot be read.",
                 bright);
    bios_.centre(daily_area.y + 2, daily_news(*daily_, daily_area.width - 4), plain);
    centre_marked(bios_, daily_area.bottom() - 1,
                  daily_->own_run ? " Press {D} to practise " : " Press {D} to play ");
}

void Menu::draw_list() {
    const auto count = static_cast<int>(mazes_.size());
    const int first = selected_ - selected_ % page_size_;
    draw_panel(bios_, list_area_, "CHOOSE A MAZE", house_theme());
    if (mazes_.empty()) {
        bios_.centre(list_area_.y + 5, "There is no MAZE#N.DAT on this disk.", plain);
    } else {
        bios_.write({entry_column + 7, list_area_.y + 1},
                    fmt::format("{:20}{:31}{:>7}", "Maze", "Best player", "Moves"),
                    house_theme().light());
    }
    for (int index = first; index < std::min(count, first + page_size_); ++index) {
        draw_entry(index, list_area_.y + 2 + index - first);
    }
    if (count > page_size_) {
        bios_.screen().buttons.push_back(
            {{list_area_.right() - 20, list_area_.bottom() - 1, 15, 1},
             {first + page_size_ < count ? key::page_down : key::home}});
        bios_.write(
            {list_area_.right() - 20, list_area_.bottom() - 1},
            fmt::format(" Page {} of {} ", first / page_size_ + 1, (count - 1) / page_size_ + 1),
            plain);
    }
}

void Menu::draw_entry(int index, int row) {
    const std::optional<maze::Score> best = visit_.standings_of(mazes_[index]).best;
    const std::string nobody = visit_.is_1991() ? "Nobody yet" : "no record yet";
    const bool selected = index == selected_;
    bios_.screen().buttons.push_back(
        {{list_area_.x, row, list_area_.width, 1},
         std::u32string(std::abs(index - selected_), index < selected_ ? key::up : key::down) +
             key::enter});
    bios_.write({entry_column, row},
                fmt::format("{}{:>4}  {:19.19} {}{:>7} ", selected ? "»" : " ", index + 1,
                            title_of(mazes_[index]), with_leader(best ? best->name : nobody, 31),
                            best ? std::to_string(best->moves) : "-"),
                selected ? house_theme().bar() : plain);
}

bool Menu::try_selected() {
    const MazeFile file{&disk_, mazes_[selected_]};
    const std::optional<std::string> cause =
        failure_of([&] { file.load(visit_.session.decoder()); });
    if (cause) {
        // A rule that is broken comes with the file's name, but a failed read with its whole path.
        complaint_ = cause->starts_with(file.name) ? *cause : file.name + " cannot be read";
    }
    return !cause;
}

} // namespace fanfold::mazed
