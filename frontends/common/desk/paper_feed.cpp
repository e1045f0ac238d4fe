#include "frontends/common/desk/paper_feed.hpp"

#include "frontends/common/paper/stationery.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace fanfold::desk {
namespace {

// In milliseconds. The FX-80 printed 160 characters a second.
constexpr double time_per_point = 1000.0 / 160 / paper::pica_points;
constexpr double time_to_return = 70;
constexpr double time_per_point_fed = 1.5;
constexpr double longest_feed_time = 1200;
/// The platen clicks once for each line at six to the inch.
constexpr double points_a_click = 12;
constexpr double time_to_back_up = 220;
/// An ejected page rests for a moment, and then the view glides back over it.
constexpr double time_to_rest = 500;
constexpr double time_to_glide = 500;
constexpr double time_to_look_back = time_to_rest + time_to_glide;
/// The ZX Printer burns a line of dots, one point high, in 48 ms, and slows for the last two of
/// each row. This is the average.
constexpr double time_per_scan = 60;

} // namespace

bool PaperFeed::is_printing() const {
    if (paper_.stock == Stock::Silver) {
        return silver_left() > 0;
    }
    return next_move() || (is_ejected() && time_since_ejected_ < time_to_look_back);
}

std::optional<Sound> PaperFeed::advance(Milliseconds time) {
    const auto elapsed = static_cast<double>(time.count());
    if (paper_.stock == Stock::Silver) {
        const bool was_printing = is_printing();
        feed_silver(elapsed / time_per_scan);
        return was_printing ? std::optional(Sound::Sparks) : std::nullopt;
    }
    const double line_before = std::floor(head().y / points_a_click);
    const std::size_t strikes_before = strikes_made_;
    time_in_hand_ += elapsed;
    std::optional<Move> move = next_move();
    for (; move && move->time <= time_in_hand_; move = next_move()) {
        time_in_hand_ -= move->time;
        finish(*move);
    }
    const double rested = move || !is_ejected() ? -elapsed : time_in_hand_;
    time_since_ejected_ = std::clamp(time_since_ejected_ + rested, 0.0, time_to_look_back);
    time_in_hand_ = move ? time_in_hand_ : 0;
    if (std::floor(head().y / points_a_click) != line_before) {
        return Sound::PaperFeed;
    }
    return strikes_made_ != strikes_before ? std::optional(Sound::PrintHead) : std::nullopt;
}

void PaperFeed::skip_to_end() {
    if (paper_.stock == Stock::Silver) {
        feed_silver(silver_left());
        return;
    }
    while (const std::optional<Move> move = next_move()) {
        finish(*move);
    }
    time_in_hand_ = 0;
    time_since_ejected_ = is_ejected() ? time_to_look_back : 0;
}

Paper PaperFeed::tear_off() {
    skip_to_end();
    tops_.clear();
    stopped_at_ = {};
    time_since_ejected_ = 0;
    return std::exchange(paper_, {source_->stock});
}

PaperFeed::Head PaperFeed::head() const {
    if (paper_.stock == Stock::Silver && paper_.pages.empty()) {
        return {};
    }
    if (paper_.stock == Stock::Silver) {
        return {std::fmod(silver_fed_, 1) * silver::columns * silver::cell_width.points(),
                silver_fed_ - roll_torn_at_.y.points()};
    }
    const std::optional<Move> move = next_move();
    if (!move) {
        return stopped_at_;
    }
    const double part = std::min(1.0, time_in_hand_ / move->time);
    return {std::lerp(stopped_at_.x, move->to.x, part), std::lerp(stopped_at_.y, move->to.y, part)};
}

double PaperFeed::looking_back() const {
    const double part = std::max(0.0, time_since_ejected_ - time_to_rest) / time_to_glide;
    return part * part * (3 - 2 * part);
}

double PaperFeed::last_ink() const {
    return paper_.pages.empty() ? 0 : tops_.back() + paper_.pages.back().strikes.back().y.points();
}

std::size_t PaperFeed::page_at(double y) const {
    const auto after = std::ranges::upper_bound(tops_, y);
    const std::size_t page = after == tops_.begin() ? 0 : after - tops_.begin() - 1;
    const double past_ink = y - top_of(tops_.size());
    return past_ink < 0
               ? page
               : tops_.size() +
                     static_cast<std::size_t>(past_ink / form_length_of(paper_.stock).points());
}

double PaperFeed::top_of(std::size_t page) const {
    if (page < tops_.size()) {
        return tops_[page];
    }
    const double end = tops_.empty() ? 0 : tops_.back() + paper_.pages.back().length.points();
    return end + static_cast<double>(page - tops_.size()) * form_length_of(paper_.stock).points();
}

std::optional<PaperFeed::Place> PaperFeed::next_place() const {
    for (Place place = done_; place.page < source_->pages.size(); place = {place.page + 1, 0}) {
        // As on a real printer, a line waits for its end.
        const std::size_t waiting = place.page + 1 == source_->pages.size() ? source_->buffered : 0;
        if (place.strike + waiting < source_->pages[place.page].strikes.size()) {
            return place;
        }
    }
    return std::nullopt;
}

std::optional<PaperFeed::Move> PaperFeed::next_move() const {
    if (const std::optional<Place> place = next_place()) {
        const Strike& next = source_->pages[place->page].strikes[place->strike];
        const Head start{next.x.points(), along(place->page, next.y)};
        // A strike leaves the head one character on, which is why overstriking must back up.
        if (start.y != stopped_at_.y || start.x < stopped_at_.x - next.width.points() / 2) {
            return move_to(start);
        }
        const double end = start.x + next.width.points();
        const int passes = (next.style & type_style::emphasized) != 0 ? 2 : 1;
        return Move{{end, start.y}, (end - stopped_at_.x) * time_per_point * passes};
    }
    if (paper_.pages.empty()) {
        return std::nullopt;
    }
    const double rest = along(source_->page_at_head, source_->y_at_head);
    return rest == stopped_at_.y ? std::nullopt : std::optional(move_to({0, rest}));
}

PaperFeed::Move PaperFeed::move_to(Head to) const {
    const double feeding = std::abs(to.y - stopped_at_.y) * time_per_point_fed;
    return {to,
            feeding == 0 ? time_to_back_up : time_to_return + std::min(feeding, longest_feed_time)};
}

double PaperFeed::along(std::size_t page, FeedSteps y) const {
    if (paper_.pages.empty()) {
        return paper_.stock == Stock::Roll ? 0 : y.points();
    }
    return top_of(page - std::min(page, pages_torn_)) +
           FeedSteps{y.count - (page == pages_torn_ ? roll_torn_at_.y.count : 0)}.points();
}

bool PaperFeed::is_ejected() const {
    return !paper_.pages.empty() && source_->page_at_head >= pages_torn_ + paper_.pages.size();
}

void PaperFeed::finish(const Move& move) {
    stopped_at_ = move.to;
    if (const std::optional<Place> place = next_place()) {
        const Strike& next = source_->pages[place->page].strikes[place->strike];
        strike(*place);
        stopped_at_ = {next.x.points() + next.width.points(), along(place->page, next.y)};
    }
}

void PaperFeed::strike(Place place) {
    const Page& source = source_->pages[place.page];
    Strike copy = source.strikes[place.strike];
    done_ = {place.page, place.strike + 1};
    ++strikes_made_;
    if (paper_.pages.empty()) {
        pages_torn_ = place.page;
        roll_torn_at_ =
            paper_.stock == Stock::Roll || paper_.stock == Stock::Silver ? copy : Strike{};
    }
    while (pages_torn_ + paper_.pages.size() <= place.page) {
        tops_.push_back(top_of(tops_.size()));
        paper_.pages.push_back({source_->pages[pages_torn_ + paper_.pages.size()].length});
    }
    Page& page = paper_.pages.back();
    if (paper_.pages.size() == 1) {
        // A reverse feed cannot bring back what was torn off.
        copy.y.count = std::max(0, copy.y.count - roll_torn_at_.y.count);
        copy.line = std::max(0, copy.line - roll_torn_at_.line);
    }
    if (const Pattern* pattern = source.pattern_of(copy)) {
        page.patterns.push_back(*pattern);
        copy.pattern = static_cast<std::uint16_t>(page.patterns.size());
    }
    page.strikes.push_back(copy);
}

double PaperFeed::silver_end() const {
    return silver::rows_of(*source_) * silver::row_height.points();
}

double PaperFeed::silver_left() const {
    return silver_end() - silver_fed_;
}

/// The styli scan whole lines, so a row's characters all start to appear at once.
void PaperFeed::feed_silver(double distance) {
    silver_fed_ = distance >= silver_left() ? silver_end() : silver_fed_ + distance;
    for (std::optional<Place> next = next_place();
         next && source_->pages[next->page].strikes[next->strike].y.points() < silver_fed_;
         next = next_place()) {
        strike(*next);
    }
}

} // namespace fanfold::desk
