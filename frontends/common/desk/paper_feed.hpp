#pragma once

#include "engine/devices/host.hpp"
#include "engine/devices/paper.hpp"

namespace fanfold::desk {

/// The paper as the user watches it: a copy of the printer's, which catches up at the speed of
/// a real head. Nothing here changes what is printed or saved. Distances are in points.
class PaperFeed {
public:
    struct Head {
        double x = 0;
        double y = 0; ///< Along the whole paper. On silver, the scan line being burnt.
    };

    explicit PaperFeed(const Paper& source) : source_(&source), paper_{source.stock} {}

    bool is_printing() const;
    /// Returns the sound that the mechanism made, if any.
    std::optional<Sound> advance(Milliseconds time);
    void skip_to_end();
    /// Everything printed so far comes off.
    Paper tear_off();

    const Paper& paper() const { return paper_; }
    Head head() const;
    /// It only grows, so a picture can tell when it is out of date.
    std::size_t strikes_made() const { return strikes_made_; }
    /// Once a form feed has ejected the last page, this goes from 0 to 1 as the eye goes back to
    /// it.
    double looking_back() const;
    /// Along the whole paper, the last line struck.
    double last_ink() const;
    /// The page that `y` falls on, or the nearest, and where a page starts. Blank forms follow.
    std::size_t page_at(double y) const;
    double top_of(std::size_t page) const;
    /// Where a place on the printer's paper is on this.
    double along(std::size_t page, FeedSteps y) const;

private:
    struct Place {
        std::size_t page = 0;
        std::size_t strike = 0;
    };

    /// The head's next journey, to a strike or to where the printer left it.
    struct Move {
        Head to;
        double time = 0;
    };

    std::optional<Place> next_place() const;
    std::optional<Move> next_move() const;
    Move move_to(Head to) const;
    bool is_ejected() const;
    void finish(const Move& move);
    void strike(Place place);
    double silver_end() const;
    double silver_left() const;
    void feed_silver(double distance);

    const Paper* source_;
    Paper paper_;
    std::vector<double> tops_;
    Place done_; ///< Just past the last strike copied.
    std::size_t pages_torn_ = 0;
    Strike roll_torn_at_{};
    Head stopped_at_;
    std::size_t strikes_made_ = 0;
    double time_since_ejected_ = 0;
    double time_in_hand_ = 0;
    double silver_fed_ = 0; ///< From the start of the roll, torn off or not.
};

} // namespace fanfold::desk
