#pragma once

#include "engine/devices/printer.hpp"
#include "engine/formats/printout/patches.hpp"
#include "engine/programs/environment.hpp"
#include "frontends/common/desk/bar.hpp"
#include "frontends/common/desk/paper_feed.hpp"

namespace fanfold::desk {

/// Down the paper, for a key or the wheel. It is 0 for any that does not scroll.
double lines_scrolled_by(char32_t key);

/// The paper beside the screen: where the user is looking, and what they can do with it.
class PaperView {
public:
    /// In points: what is shown above a page's top, so that its edge can be seen.
    static constexpr double headroom = 24;

    /// Torn-off paper goes to the disk. The switches are fixed during a recording.
    PaperView(Printer& printer, const Environment& environment, bool switches_fixed)
        : feed(printer.paper()), saves_as_seen_(printer.setup().stationery != Stationery::Plain),
          printer_(printer), environment_(environment), switches_fixed_(switches_fixed) {}

    std::vector<Tool> tools() const;
    /// Obeys a key or the wheel. Returns what to tell the user, if anything; throws Error.
    std::string obey(const Event& event);

    /// The distance along the paper, in points, that is level with the platen.
    double position() const;
    /// The same, for a picture that shows this much above the platen. Until that is full, the
    /// paper stays still and the head comes down it. Scrolling then keeps to the same room.
    double position_with(double room_above) const;
    /// It stays there, even past the ink.
    void put_in_middle(double y) { middle_ = y; }
    /// With the paper at its top.
    double highest_middle() const { return room_above_ / 2 - headroom; }
    /// Even a line that has not been ended.
    void finish_printing();
    /// Starts again if the printer has other paper in it.
    void follow_printer();
    void mark_as_current(std::vector<printout::Patch> patches);
    const std::vector<printout::Patch>& current_marks() const { return current_marks_; }
    /// It grows whenever the paper is changed or its marks are.
    std::size_t changes() const { return changes_; }

    double line_spacing() const;
    bool is_silver() const { return printer_.setup().stock == Stock::Silver; }
    int columns() const { return printer_.columns(); }
    double zoom() const;
    /// From 0 at the left edge to 1 at the right, when the paper is wider than the view.
    double pan() const { return pan_; }

    PaperFeed feed;
    bool green_bars = false;
    /// Shown in red.
    std::vector<printout::Patch> marks;

private:
    double following() const;
    void scroll(double lines);
    std::string set_switches(PrinterSetup setup);
    std::string tear_off(std::string_view extension);
    std::string offer_to_print();
    std::string print() const;

    bool saves_as_seen_;
    Printer& printer_;
    const Environment& environment_;
    bool switches_fixed_;
    std::optional<double> looking_at_; ///< Nothing while following the head.
    /// Where the head was, if the user has scrolled on past the ink. New printing ends that.
    std::optional<double> scrolled_on_at_;
    mutable double room_above_ = 0;
    int zoom_step_ = 0;
    double pan_ = 0.5;
    bool print_offered_ = false;
    std::optional<double> middle_;
    std::vector<printout::Patch> current_marks_;
    std::uint64_t serial_ = printer_.paper().serial;
    std::size_t changes_ = 0;
};

} // namespace fanfold::desk
