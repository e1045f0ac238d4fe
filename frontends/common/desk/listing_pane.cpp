#include "frontends/common/desk/listing_pane.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "frontends/common/desk/host_keys.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fanfold::desk {
namespace {

using namespace host_page;

/// A marker, the five digits that an Atari's line number can have, and a space.
constexpr int gutter = 7;
constexpr int proof_width = 2;
/// The view moves only when the lit line comes this near its edge.
constexpr int rows_in_hand = 2;
/// In a pane this wide the variables stand beside the lines.
constexpr int two_column_width = 100;
/// Variables start at multiples of this, so that short ones form columns.
constexpr int variable_width = 16;

void write_first_steps(Bar& bar) {
    constexpr std::string_view advice =
        "There is no program yet. Type one, paste one with F5, or open one under F1, where the "
        "manual has a first program to try.";
    int y = 1;
    for (const std::string& line : wrap(advice, bar.cells.width() - 2)) {
        bar.write({1, ++y}, line, quiet);
    }
}

/// How much of `line`, from `start`, goes on a row. A number or a name is kept whole if it can be.
/// A string is broken at the edge, since its spaces matter.
std::size_t length_of_row(std::u32string_view line, std::size_t start, std::size_t width) {
    const auto is_in_word = [line](std::size_t at) {
        return is_capital(line[at]) || is_digit(line[at]) || line[at] == '$' || line[at] == '.';
    };
    if (start + width >= line.size() ||
        std::ranges::count(line.substr(0, start + width), U'"') % 2 != 0) {
        return width;
    }
    std::size_t length = width;
    while (length > 0 && is_in_word(start + length - 1) && is_in_word(start + length)) {
        --length;
    }
    return length > 0 ? length : width;
}

bool is_wrong(const ProgramListing::Line& line) {
    return !line.mistake.empty();
}

int first_of(const std::optional<ProgramListing::Range>& range) {
    return range ? range->first : -1;
}

Bar heading(int columns, std::string_view left, std::string_view right = "") {
    Bar bar({columns, 1});
    bar.write({1, 0}, left, {Cream, Slate});
    bar.write({columns - static_cast<int>(right.size()) - 1, 0}, right, {Amber, Slate});
    return bar;
}

} // namespace

void ListingPane::refresh() {
    following_ |= is_stale();
    lines_ = listing_.lines();
    variables_ = listing_.variables();
    running_ = listing_.running_line();
    ported_ = listing_.ported_lines();
}

bool ListingPane::is_stale() const {
    return running_ != listing_.running_line() ||
           first_of(ported_) != first_of(listing_.ported_lines());
}

void ListingPane::scroll(int rows) {
    top_ += rows;
    following_ = false;
}

std::string ListingPane::next_proofreader() {
    proofreader_ = (proofreader_ + 1) % (proofreaders_.size() + 1);
    return shows_proofs()
               ? fmt::format("Beside each line are {}'s letters", proofreaders_[proofreader_])
           : proofreaders_.empty() ? ""
                                   : "No proofreader's letters are shown";
}

bool ListingPane::has_mistakes() const {
    return std::ranges::any_of(lines_, is_wrong);
}

std::optional<ProgramListing::Line> ListingPane::go_to_next_mistake() {
    for (const int after : {mending_, -1}) {
        for (const ProgramListing::Line& line : lines_) {
            if (is_wrong(line) && line.number > after) {
                mending_ = line.number;
                following_ = true;
                return line;
            }
        }
    }
    return std::nullopt;
}

Bar ListingPane::draw(Size size) const {
    std::vector<Tool> tools = {
        {host_key::pause, "Shift-F7", paused ? "Go on" : "Pause", true},
        {host_key::step, "Shift-F8", "Step", true},
        {host_key::listing, "Shift-F5", "Hide", true},
    };
    if (has_mistakes()) {
        tools.push_back({host_key::mend, "Shift-F2", "Mend", true});
    }
    if (!proofreaders_.empty()) {
        tools.push_back({host_key::proof, "Shift-F9", "Proofread", true});
    }
    const Bar tool_rows = tool_bar(tools, size.width, Amber);
    const int height = std::max(0, size.height - tool_rows.cells.height());
    const bool is_wide = size.width >= two_column_width;
    const Bar variables =
        draw_variables(is_wide ? Size{size.width * 2 / 5, height} : Size{size.width, height / 3});
    const Size for_lines = is_wide ? Size{size.width - variables.cells.width(), height}
                                   : Size{size.width, height - variables.cells.height()};
    Bar pane(size, mode.plain);
    pane.place({}, draw_lines(for_lines));
    pane.place(is_wide ? Point{for_lines.width, 0} : Point{0, for_lines.height}, variables);
    pane.place({0, height}, tool_rows);
    return pane;
}

std::vector<ListingPane::Row> ListingPane::rows_for(int width) const {
    std::vector<Row> rows;
    for (const ProgramListing::Line& line : lines_) {
        const std::u32string text = to_utf32(line.text);
        for (std::size_t start = 0; start == 0 || start < text.size();) {
            const std::size_t length = length_of_row(text, start, width);
            rows.push_back({start == 0 ? std::optional(line.number) : std::nullopt, line.number,
                            to_utf8(text.substr(start, length)),
                            start == 0 && shows_proofs() ? line.proofs.at(proofreader_) : "",
                            is_wrong(line)});
            start += length;
        }
    }
    return rows;
}

void ListingPane::follow(std::span<const Row> rows, int height) const {
    const auto mistake = std::ranges::find_if(
        rows, [this](const Row& row) { return row.is_wrong && row.line >= mending_; });
    const int wanted = running_.value_or(mistake != rows.end() ? mistake->line : first_of(ported_));
    const auto lit =
        std::ranges::find_if(rows, [wanted](const Row& row) { return row.line >= wanted; });
    if (const auto at = static_cast<int>(lit - rows.begin());
        following_ && wanted >= 0 && (at < top_ || at >= top_ + height - rows_in_hand)) {
        top_ = at - height / 4;
    }
    top_ = std::clamp(top_, 0, std::max(0, static_cast<int>(rows.size()) - height));
}

Bar ListingPane::draw_heading(int width) const {
    std::string place = running_ ? fmt::format("line {}", *running_) : "";
    if (ported_) {
        place = fmt::format("port {}-{}{}{}", ported_->first, ported_->last, running_ ? ", " : "",
                            place);
    }
    if (const auto wrong = std::ranges::count_if(lines_, is_wrong); place.empty() && wrong > 0) {
        place = fmt::format("{} to mend", wrong);
    }
    const std::string title = shows_proofs() ? proofreaders_[proofreader_] : "Listing";
    return heading(width, paused ? "Paused" : title, place);
}

void ListingPane::draw_row(Bar& bar, int y, const Row& row) const {
    const int indent = shows_proofs() ? proof_width : 0;
    const bool runs = row.line == running_;
    const bool is_ported = ported_ && row.line >= ported_->first && row.line <= ported_->last;
    const Style resting = row.is_wrong ? Style{Cream, Red} : is_ported ? value : mode.plain;
    const Style style = runs ? accent.inverted() : resting;
    const std::string_view mark = row.is_wrong ? "!" : is_ported ? "│" : "";
    bar.cells.fill({0, y, bar.cells.width(), 1}, {' ', style});
    bar.write({0, y}, runs && row.number ? "►" : mark, style);
    bar.write({1, y}, row.proof, runs ? style : accent);
    bar.write({1 + indent, y}, row.number ? fmt::format("{:5}", *row.number) : "",
              style == mode.plain ? quiet : style);
    bar.write({gutter + indent, y}, row.text, style);
}

Bar ListingPane::draw_lines(Size size) const {
    Bar bar(size, mode.plain);
    bar.place({}, draw_heading(size.width));
    const std::vector<Row> rows =
        rows_for(std::max(1, size.width - gutter - (shows_proofs() ? proof_width : 0)));
    follow(rows, size.height - 1);
    for (int y = 1; y < size.height && top_ + y <= std::ssize(rows); ++y) {
        draw_row(bar, y, rows[top_ + y - 1]);
    }
    if (rows.empty()) {
        write_first_steps(bar);
    }
    return bar;
}

/// Short ones share a row.
Bar ListingPane::draw_variables(Size max) const {
    std::vector<Point> places;
    Point at{1, 1};
    const std::size_t first = first_variable_ < variables_.size() ? first_variable_ : 0;
    const auto shown = std::span(variables_).subspan(first);
    for (const ProgramListing::Variable& variable : shown) {
        const auto length = static_cast<int>(to_utf32(variable.name + variable.value).size()) + 2;
        if (at.x > 1 && at.x + length > max.width) {
            at = {1, at.y + 1};
        }
        if (at.y < max.height) {
            places.push_back(at);
        }
        at.x += (length / variable_width + 1) * variable_width;
    }
    Bar bar({max.width, variables_.empty() ? 0 : std::min(max.height, at.y + 1)}, mode.plain);
    variables_end_ = first + places.size();
    bar.place({}, heading(max.width, "Variables"));
    if (const std::size_t unshown = variables_.size() - places.size(); unshown > 0) {
        const Tool more{host_key::variables, "Shift-F11", fmt::format("{} more", unshown), true};
        bar.add_button({max.width - more.width(), 0}, more, Amber);
    }
    for (std::size_t index = 0; index < places.size(); ++index) {
        bar.write(bar.write(places[index], shown[index].name + ' ', accent), shown[index].value,
                  bright);
    }
    return bar;
}

} // namespace fanfold::desk
