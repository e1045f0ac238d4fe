#pragma once

#include "engine/formats/printout/comparison.hpp"
#include "frontends/common/desk/desk.hpp"
#include "frontends/common/desk/modes.hpp"

namespace fanfold::desk {

struct Compared {
    std::array<printout::Capture, 2> captures;
    /// For the verdict, and for the headings over the papers.
    printout::Names names;
    printout::Names titles;
};

/// Two printouts side by side, which scroll together, with their differences in red.
class ComparisonMode : public CoveringMode {
public:
    /// Throws Error past the printer's limits.
    ComparisonMode(Desk& desk, Compared compared, printout::CompareOptions options);

    void dress(Scene& scene) override;

    /// What Esc leads to.
    std::string way_out = "Back";

private:
    void obey(const Event& event) override;
    void compare_again();
    void go_to(std::size_t difference);
    void scroll(double distance);

    Compared compared_;
    printout::CompareOptions options_;
    printout::Comparison result_;
    std::array<Printer, 2> printers_;
    std::deque<PaperView> views_;
    PaperPair pair_;
    std::size_t current_ = 0;
    /// In points: what is in the middle of the first paper's view, and how far on the second is.
    double middle_ = 0;
    double offset_ = 0;
};

/// Shows it on a desk that has nothing else, until the user has done.
void compare_alone(Desk& desk, Compared compared, const printout::CompareOptions& options);

} // namespace fanfold::desk
