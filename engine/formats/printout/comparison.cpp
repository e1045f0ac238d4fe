#include "engine/formats/printout/comparison.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/printout/alignment.hpp"
#include "engine/formats/printout/doubts.hpp"
#include "engine/formats/printout/gaps.hpp"

#include <algorithm>

namespace fanfold::printout {
namespace {

constexpr std::array<std::size_t, 2> both_sides = {0, 1};
constexpr int no_line = -1;
/// Rows of dots that are closer than this are one picture, and a picture is this many rows at most.
constexpr int dots_apart = FeedSteps::inch / 3;
constexpr std::size_t max_rows_a_picture = 4000;

/// All that is kept of a printout while its lines are aligned.
struct Outline {
    std::vector<std::uint64_t> digests;
    std::vector<Place> places;
    std::vector<bool> is_dots;
    int form_lines = 0;
    bool has_overstrikes = false;
    bool has_styles = false;

    int size() const { return static_cast<int>(places.size()); }
    /// Where line `index` is, or for one past the end, the last.
    Place near(int index) const {
        return index < 0 || places.empty() ? Place() : places[std::min(index, size() - 1)];
    }
};

/// A line of each printout, or of one.
using LinePair = std::array<int, 2>;

/// A difference before its lines have been read again.
struct Finding {
    /// More than one only for a picture. A gap has the lines below it.
    std::vector<LinePair> pairs;
    LinePair near{};
    bool is_dots = false;
    Gap gap;
};

std::string in_words(std::size_t count, std::string_view what) {
    return count == 1 ? fmt::format("one {}", what) : counted(count, what);
}

class Comparer {
public:
    Comparer(const Capture& a, const Capture& b, const CompareOptions& options, const Names& names)
        : captures_{&a, &b}, options_(options), names_(names),
          rules_{options.likeness, a.has_strikes && b.has_strikes} {}

    Comparison run(const Names& files) {
        // Plain text is cut into pages as the other was.
        const std::size_t first = captures_[0]->has_strikes ? 0 : 1;
        with_error_context(files[first], [&] { outline(first, 0); });
        with_error_context(files[1 - first],
                           [&] { outline(1 - first, outlines_[first].form_lines); });
        note_what_text_lacks(1 - first);

        for (const auto& [a, b] : common_lines(outlines_[0].digests, outlines_[1].digests)) {
            take_unmatched({a, b});
            take_pair({a, b});
        }
        take_unmatched({outlines_[0].size(), outlines_[1].size()});

        if (result_.count == 0) {
            result_.doubts = doubts_about(*captures_[0], *captures_[1], !is_shifted_);
        }
        read_lines_again();
        for (const Finding& finding : findings_) {
            result_.first.push_back(described(finding));
        }
        result_.likeness = options_.likeness;
        return std::move(result_);
    }

private:
    void outline(std::size_t side, int form_lines) {
        Outline& own = outlines_[side];
        const Reading reading = for_each_line(*captures_[side], form_lines, [&](const Line& line) {
            own.has_overstrikes |= !rules_.is_by_strike && has_overstrikes(line);
            own.has_styles |= !rules_.is_by_strike && has_styles(line);
            if (counts(line)) {
                own.digests.push_back(digest_of(line, rules_));
                own.places.push_back(line.place);
                own.is_dots.push_back(!line.dots.empty());
            }
        });
        own.form_lines = reading.form_lines;
        result_.pages[side] = own.places.empty() ? 0 : own.places.back().page + 1;
        std::vector<std::string>& notices = result_.notices[side] = captures_[side]->notices;
        notices.insert(notices.end(), reading.warnings.begin(), reading.warnings.end());
        if (own.places.empty()) {
            notices.emplace_back("nothing is printed in it");
        }
    }

    /// A bare underline does not show in text.
    bool counts(const Line& line) const {
        return rules_.is_by_strike || !line.text.empty() || !line.dots.empty();
    }

    void note_what_text_lacks(std::size_t text) {
        if (outlines_[1 - text].has_overstrikes) {
            result_.notices[text].emplace_back(
                "it is plain text, so overstrikes count only by how they look");
        }
        if (outlines_[1 - text].has_styles) {
            result_.notices[text].emplace_back("it is plain text, so styles of type do not count");
        }
    }

    /// Those before `end` are taken in order as changed lines, for as long as both have any.
    void take_unmatched(LinePair end) {
        while (next_[0] < end[0] && next_[1] < end[1]) {
            const bool is_dots = outlines_[0].is_dots[next_[0]];
            if (is_dots == outlines_[1].is_dots[next_[1]]) {
                take_pair(next_);
            } else {
                take_alone(is_dots ? 0 : 1);
            }
        }
        for (const std::size_t side : both_sides) {
            while (next_[side] < end[side]) {
                take_alone(side);
            }
        }
    }

    void take_alone(std::size_t side) {
        LinePair pair = {no_line, no_line};
        pair[side] = next_[side];
        const bool is_dots = outlines_[side].is_dots[pair[side]];
        ++(is_dots ? result_.rows_of_dots : result_.extra_lines[side]);
        record({{pair}, next_, is_dots});
        has_passed_dots_ |= is_dots;
        is_shifted_ = true;
        ++next_[side];
    }

    void take_pair(LinePair pair) {
        const Gap gap = std::exchange(has_passed_dots_, false) ? Gap() : gap_above(pair);
        const bool is_dots = outlines_[0].is_dots[pair[0]];
        const bool is_out_of_place = is_dots && gap.kind == Gap::Spacing;
        is_shifted_ |= gap.kind != Gap::Same;
        if (!is_out_of_place) {
            take_gap(pair, gap);
        }
        if (is_out_of_place || outlines_[0].digests[pair[0]] != outlines_[1].digests[pair[1]]) {
            ++(is_dots ? result_.rows_of_dots : result_.changed_lines);
            record({{pair}, pair, is_dots});
        }
        last_pair_ = pair;
        next_ = {pair[0] + 1, pair[1] + 1};
    }

    Gap gap_above(LinePair pair) const {
        const auto stretch = [&](std::size_t side) {
            return Stretch{outlines_[side].near(last_pair_[side]), outlines_[side].near(pair[side]),
                           pair[side] - last_pair_[side] - 1};
        };
        return gap_between(stretch(0), stretch(1), rules_.is_by_strike, is_shifted_);
    }

    void take_gap(LinePair pair, Gap gap) {
        if (gap.kind == Gap::Same || (options_.ignores_blank_lines && gap.kind != Gap::Spacing)) {
            return;
        }
        if (gap.kind == Gap::BlankLines) {
            result_.extra_lines[gap.excess > 0 ? 1 : 0] += std::abs(gap.excess);
        } else {
            ++result_.other_gaps;
        }
        record({{pair}, pair, false, gap});
    }

    void record(Finding finding) {
        const std::size_t side = finding.pairs[0][0] != no_line ? 0 : 1;
        const Place place = outlines_[side].near(finding.near[side]);
        const bool goes_on = finding.is_dots && last_dots_ && last_dots_->page == place.page &&
                             std::abs(place.y.count - last_dots_->y.count) <= dots_apart;
        last_dots_ = finding.is_dots ? std::optional(place) : std::nullopt;
        result_.count += goes_on ? 0 : 1;
        if (result_.count > options_.max) {
            return;
        }
        if (!goes_on) {
            findings_.push_back(std::move(finding));
        } else if (findings_.back().pairs.size() < max_rows_a_picture) {
            findings_.back().pairs.push_back(finding.pairs[0]);
        }
    }

    /// Only those that differ, in their places on the paper that `printed` gives.
    void read_lines_again() {
        for (const Finding& finding : findings_) {
            for (const LinePair& pair : finding.pairs) {
                lines_[0][pair[0]] = lines_[1][pair[1]] = {};
            }
            for (const std::size_t side : both_sides) {
                lines_[side][std::min(finding.near[side], outlines_[side].size() - 1)] = {};
            }
        }
        for (const std::size_t side : both_sides) {
            int index = 0;
            if (!findings_.empty()) {
                for_each_line(*captures_[side], text_form_lines, [&](Line& line) {
                    if (counts(line) && lines_[side].contains(index++)) {
                        lines_[side][index - 1] = std::move(line);
                    }
                });
            }
        }
    }

    Difference described(const Finding& finding) const {
        Difference difference;
        const LinePair pair = finding.pairs.front();
        for (const std::size_t side : both_sides) {
            difference.sides[side].place = outlines_[side].near(finding.near[side]);
            difference.sides[side].on_paper =
                lines_[side].at(std::min(finding.near[side], outlines_[side].size() - 1)).place;
            if (pair[side] != no_line && !outlines_[side].is_dots[pair[side]]) {
                difference.sides[side].text = lines_[side].at(pair[side]).text;
            }
        }
        const std::size_t side = pair[0] != no_line && finding.gap.excess <= 0 ? 0 : 1;
        const Place& place = difference.sides[side].place;
        difference.words = fmt::format("Page {}, line {}", place.page + 1, place.line + 1);
        if (finding.gap.kind != Gap::Same) {
            difference.sides[1 - side].text.reset();
            describe_gap(finding, difference);
        } else if (finding.is_dots) {
            describe_dots(finding, difference);
        } else if (pair[1 - side] == no_line) {
            difference.words += fmt::format(": only {} has it", names_[side]);
            difference.sides[side].patches = {patch_over(lines_[side].at(pair[side]))};
        } else {
            describe_change(lines_[0].at(pair[0]), lines_[1].at(pair[1]), difference);
        }
        return difference;
    }

    void describe_gap(const Finding& finding, Difference& difference) const {
        const Gap gap = finding.gap;
        const auto count = static_cast<std::size_t>(std::abs(gap.excess));
        for (const std::size_t side : both_sides) {
            if (gap.kind == Gap::Spacing || (side == 1) == (gap.excess > 0)) {
                difference.sides[side].patches = {patch_above(
                    lines_[side].at(finding.near[side]), gap.kind == Gap::BlankLines ? count : 0)};
            }
        }
        difference.words +=
            gap.kind == Gap::Spacing
                ? fmt::format(": {0} has it {2}/{4} inch down; {1} has it {3}/{4}", names_[0],
                              names_[1], difference.sides[0].place.y.count,
                              difference.sides[1].place.y.count, FeedSteps::inch)
                : fmt::format(": {} has {} above it", names_[gap.excess > 0 ? 1 : 0],
                              in_words(count, gap.kind == Gap::BlankLines ? "more blank line"
                                                                          : "more page break"));
    }

    void describe_dots(const Finding& finding, Difference& difference) const {
        const Line none;
        for (const LinePair& pair : finding.pairs) {
            for (const std::size_t side : both_sides) {
                if (pair[side] != no_line) {
                    const int other = pair[1 - side];
                    add_patches_of_dots(lines_[side].at(pair[side]),
                                        other == no_line ? none : lines_[1 - side].at(other),
                                        difference.sides[side].patches);
                }
            }
        }
        difference.words += ": the graphics have other dots";
    }

    void describe_change(const Line& a, const Line& b, Difference& difference) const {
        const std::vector<std::size_t>& columns = difference.columns =
            columns_that_differ(a, b, rules_);
        difference.sides[0].patches = patches_of_columns(a, columns);
        difference.sides[1].patches = patches_of_columns(b, columns);
        difference.words += fmt::format(", column {}", columns.at(0) + 1);
        if (const auto details = details_of(a, b, columns[0]);
            rules_.is_by_strike && !details[0].empty()) {
            difference.words +=
                fmt::format(": {} has {}; {} has {}", names_[0], details[0], names_[1], details[1]);
        }
    }

    std::array<const Capture*, 2> captures_;
    CompareOptions options_;
    const Names& names_;
    LineRules rules_;
    std::array<Outline, 2> outlines_;
    std::array<std::map<int, Line>, 2> lines_;
    std::vector<Finding> findings_;
    Comparison result_;

    LinePair next_{};
    LinePair last_pair_{no_line, no_line};
    std::optional<Place> last_dots_;
    /// Rows of dots are no measure of blank lines.
    bool has_passed_dots_ = false;
    bool is_shifted_ = false;
};

} // namespace

Comparison compare(const Capture& a, const Capture& b, const CompareOptions& options,
                   const Names& names, const Names& files) {
    return Comparer(a, b, options, names).run(files);
}

std::string verdict_of(const Comparison& comparison, const Names& names) {
    const bool is_layout = comparison.likeness == Likeness::Layout;
    if (comparison.count == 0) {
        return fmt::format("{} and {} {}", names[0], names[1],
                           comparison.has_doubts() ? "may differ in what was not printed"
                           : is_layout             ? "have the same layout"
                                                   : "are the same");
    }
    std::vector<std::string> ways;
    for (const auto& [count, what] : {std::pair{comparison.changed_lines, "line"},
                                      {comparison.rows_of_dots, "row"},
                                      {comparison.other_gaps, "gap"}}) {
        if (count > 0) {
            ways.push_back(counted(count, what) +
                           (what == std::string_view("row") ? " of dots" : ""));
        }
    }
    std::vector<std::string> clauses;
    if (!ways.empty()) {
        clauses.push_back("They differ in " + join(ways, " and "));
    }
    const auto& extra = comparison.extra_lines;
    for (const std::size_t side : both_sides) {
        if (extra[side] > 0) {
            clauses.push_back(
                fmt::format("{} has {}", names[side],
                            extra[1 - side] == 0
                                ? in_words(extra[side], "more line")
                                : fmt::format("{} that {} lacks", in_words(extra[side], "line"),
                                              names[1 - side])));
        }
    }
    if (ways.empty() && clauses.size() == 1) {
        clauses.emplace_back(is_layout ? "otherwise has the same layout" : "is otherwise the same");
    }
    return join(clauses, ", and ");
}

} // namespace fanfold::printout
