#include "engine/programs/mazed/score_pages.hpp"

#include "engine/programs/mazed/keys.hpp"
#include "engine/programs/mazed/opening.hpp"
#include "engine/programs/mazed/shelf.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fanfold::mazed {
namespace {

constexpr Rect day_area{0, 2, 40, 14};
constexpr Rect month_area{40, 2, 39, 14};
constexpr Rect honours_area{0, 16, 79, 5};
constexpr int records_a_page = 20;

/// The first ten, and the player's own place if that is lower.
void draw_places(dos::Bios& bios, Rect area, std::size_t count, int own_place,
                 const std::function<RankedLine(int index)>& line_at) {
    const auto draw_place = [&](int place, int row) {
        const Point at = bios.write({area.x + 1, area.y + 1 + row}, fmt::format("{:>3} ", place),
                                    house_theme().light());
        const RankedLine line = line_at(place - 1);
        bios.write(at, with_figures(line.name, line.figures, area.right() - 2 - at.x),
                   place == own_place ? gold : (place == 1 ? bright : plain));
    };
    const auto shown = static_cast<int>(std::min(count, maze::ranking_size));
    for (int place = 1; place <= shown; ++place) {
        draw_place(place, place);
    }
    if (own_place > shown) {
        draw_place(own_place, shown + 1);
    }
    if (count == 0) {
        bios.write({area.x + 7, area.y + 6}, "Nobody has got out so far.", plain);
    }
}

void draw_headings(dos::Bios& bios, Rect area, std::string_view heading, std::string_view figures) {
    draw_panel(bios, area, heading, house_theme());
    bios.write({area.x + 5, area.y + 1}, fmt::format("Player{:>{}}", figures, area.width - 13),
               house_theme().light());
}

void draw_honours(dos::Bios& bios, const DailyStandings& standings) {
    draw_panel(bios, honours_area, "HONOURS", house_theme());
    int row = honours_area.y;
    const auto draw_honour = [&](std::string_view title, const std::optional<RankedLine>& holder) {
        const Point at = bios.write({2, ++row}, fmt::format("{:21}", title), house_theme().light());
        if (holder) {
            bios.write(bios.write(at, holder->name, bright), ", " + holder->figures, plain);
        } else {
            bios.write(at, "nobody", dim);
        }
    };
    std::optional<RankedLine> day;
    std::optional<RankedLine> month;
    std::optional<RankedLine> streak;
    if (const auto& won = standings.yesterdays_winner) {
        day = {won->name,
               fmt::format("{} in {}", counted(won->moves, "move"), stopwatch_text(won->time))};
    }
    if (const auto& won = standings.last_months_winner) {
        month = {won->name, counted(won->points, "point")};
    }
    if (const auto& held = standings.longest_streak) {
        streak = {held->name, counted(held->days, "day")};
    }
    draw_honour("Yesterday's winner", day);
    draw_honour(
        fmt::format("{}'s winner", name_of(month_of(standings.day) - std::chrono::months(1))),
        month);
    draw_honour("Longest streak", streak);
}

void draw_daily_page(dos::Bios& bios, const DailyStandings& standings) {
    bios.clear();
    draw_title_bar(bios, "THE DAILY MAZE", house_theme());
    const std::string date = long_text(standings.day);
    bios.write({78 - static_cast<int>(date.size()), 0}, date, bright);

    draw_headings(bios, day_area, "TODAY", "Moves    Time");
    draw_places(bios, day_area, standings.today.size(), standings.own_place_today,
                [&](int index) { return line_of(standings.today[index]); });

    draw_headings(bios, month_area, ascii_upper(name_of(month_of(standings.day))), "Points Days");
    const maze::MonthRanking& month = standings.month;
    draw_places(bios, month_area, month.ten_best.size(), month.own_place, [&](int index) {
        const auto& [name, points, days] =
            index < std::ssize(month.ten_best) ? month.ten_best[index] : month.own;
        return RankedLine{name, fmt::format("{} {:>4}", points, days)};
    });
    draw_honours(bios, standings);
    bios.centre(honours_area.bottom(),
                fmt::format("A day's first places earn {} points, and any other finish 1.",
                            fmt::join(maze::points_by_place, " ")),
                dim);
}

void draw_maze_page(Visit& visit, const std::string& maze) {
    Briefing briefing = visit.briefing_for(title_of(maze));
    briefing.standings = visit.standings_of(maze);
    draw_records(visit.bios, briefing);
    visit.bios.centre(9, fmt::format("The scores of {:.24}", briefing.title), bright);
}

void draw_record_holders(Visit& visit, std::span<const std::string> mazes) {
    visit.bios.clear();
    draw_panel(visit.bios, {0, 0, 79, static_cast<int>(mazes.size()) + 2}, "THE RECORDS",
               house_theme());
    int row = 0;
    for (const std::string& maze : mazes) {
        const Point at = visit.bios.write({2, ++row}, fmt::format("{:21.19}", title_of(maze)),
                                          house_theme().light());
        if (const std::optional<maze::Score> best = visit.standings_of(maze).best) {
            visit.bios.write(at, with_figures(best->name, counted(best->moves, "move"), 77 - at.x),
                             plain);
        } else {
            visit.bios.write(at, "no record yet", dim);
        }
    }
}

} // namespace

void show_scores(Visit& visit, std::span<const std::string> mazes) {
    const int pages = static_cast<int>(mazes.size()) + 1;
    for (int page = 0;;) {
        if (page == 0) {
            const DailyStandings standings = visit.daily.standings(visit.today(), visit.player);
            draw_daily_page(visit.bios, standings);
            if (!standings.trouble.empty()) {
                visit.bios.centre(1, "This month's table cannot be read.", alarm);
            }
        } else {
            draw_maze_page(visit, mazes[page - 1]);
        }
        centre_marked(visit.bios, last_row,
                      pages == 1
                          ? "{Any key} goes back"
                          : "{Arrows} show each maze's ten best   {Any other key} goes back");
        const std::optional<Point> step = step_of(fresh_key(visit.bios));
        if (!step || pages == 1) {
            return;
        }
        page = (page + step->x + step->y + pages) % pages;
    }
}

std::vector<Screen> bulletin_pages(Session& session) {
    const HouseRules rules;
    Visit visit(session, {}, rules);
    visit.player.clear();
    std::vector<Screen> pages;
    draw_logo(visit.bios, house_theme());
    pages.push_back(visit.bios.screen());
    if (!visit.is_1991()) {
        const DailyStandings standings = visit.daily.standings(visit.today(), "");
        if (!standings.trouble.empty()) {
            throw Error("{}", standings.trouble);
        }
        draw_daily_page(visit.bios, standings);
        pages.push_back(visit.bios.screen());
    }
    const std::vector<std::string> mazes = mazes_on(session.disk());
    for (std::span<const std::string> rest = mazes; !rest.empty();) {
        const std::size_t count = std::min<std::size_t>(rest.size(), records_a_page);
        draw_record_holders(visit, rest.first(count));
        pages.push_back(visit.bios.screen());
        rest = rest.subspan(count);
    }
    return pages;
}

} // namespace fanfold::mazed
