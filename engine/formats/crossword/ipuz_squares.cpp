#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/crossword/ipuz_parts.hpp"

namespace fanfold::crossword::ipuz {
namespace {

class SquareReader {
public:
    explicit SquareReader(Reading& reading)
        : reading_(reading), root_(reading.root), grid_(reading.puzzle.grid),
          block_(text_of(member(root_, "block"), "#")),
          empty_(text_of(member(root_, "empty"), "0")),
          is_diagramless_(reading.is_of_kind("diagramless")) {}

    void read() {
        require_within_limits(side("width"), side("height"));
        grid_ = Squares({static_cast<int>(side("width")), static_cast<int>(side("height"))});
        reading_.labels = Matrix<std::string>(grid_.size());
        require_shape("puzzle");
        if (!member(root_, "solution").empty()) {
            require_shape("solution");
        }
        for (const Point at : places_in(grid_.size())) {
            read_square(at);
        }
        read_answers();
        reading_.puzzle.entries = find_entries(grid_);
        if (is_diagramless_) {
            number_diagramless();
        }
    }

private:
    std::int64_t side(const char* name) const {
        const auto length = parse_integer(text_of(member(member(root_, "dimensions"), name)));
        if (!length) {
            throw Error("\"dimensions\" gives no {}", name);
        }
        return *length;
    }

    void require_shape(const char* name) const {
        const Json& rows = member(root_, name);
        const auto fits = [](const Json& list, int length) {
            return list.is_array() && std::ssize(list) == length;
        };
        if (!fits(rows, grid_.height()) ||
            !std::all_of(rows.begin(), rows.end(),
                         [&](const Json& row) { return fits(row, grid_.width()); })) {
            throw Error("\"{}\" is not {} of {}, as \"dimensions\" says", name,
                        counted(grid_.height(), "row"), counted(grid_.width(), "cell"));
        }
    }

    const Json& cell_in(const char* name, Point at) const {
        return element(element(member(root_, name), at.y), at.x);
    }

    /// A square may have a list of right answers, or one for each direction.
    const Json& solution_at(Point at) {
        const Json& cell = cell_in("solution", at);
        std::vector<const Json*> values;
        gather(cell, values);
        if (values.empty()) {
            return member(cell, "value");
        }
        if (std::ranges::any_of(values, [&](const Json* other) { return *other != *values[0]; })) {
            note(reading_.changes, "where a square has several right answers, the first was kept");
        }
        return *values[0];
    }

    static void gather(const Json& value, std::vector<const Json*>& values) {
        if (value.is_string() || value.is_number()) {
            values.push_back(&value);
        } else if (value.is_structured()) {
            for (const auto& [name, part] : value.items()) {
                if (name != "cell" && name != "style") {
                    gather(part, values);
                }
            }
        }
    }

    /// An unfilled grid may have the empty mark, or its clue numbers, where the solution would be.
    bool may_be_unfilled(Point at) {
        const std::string text(trim(text_of(solution_at(at))));
        return text.empty() || text == empty_ ||
               (text == reading_.labels[at] && parse_integer(text));
    }

    void read_square(Point at) {
        const Json& cell = cell_in("puzzle", at);
        const std::string label = text_of(bare_or_member(cell, "cell"), empty_);
        reading_.labels[at] = label == empty_ || label == block_ ? "" : label;
        const bool solved_black =
            solution_at(at) == block_ ||
            (is_diagramless_ && solution_at(at).is_null() && !member(root_, "solution").empty());
        const bool has_answer = !solved_black && !may_be_unfilled(at);
        const bool is_omitted =
            cell.is_null() || (cell.contains("cell") && cell["cell"].is_null() && !has_answer);
        if (is_omitted || label == block_ || solved_black) {
            grid_[at].kind = is_omitted ? Square::Kind::Missing : Square::Kind::Black;
            if (has_answer) {
                note(reading_.changes,
                     "the solution's letters in black or omitted squares were dropped");
            } else if (!is_omitted && label != block_ && !is_diagramless_) {
                note(reading_.changes, "black squares that only the solution had are now shown");
            }
            return;
        }
        if (const std::string given = text_of(member(cell, "value")); !given.empty()) {
            reading_.marks.emplace(given, at);
            note(reading_.changes, "letters given in the grid are now left for the solver");
        }
        const Json& style = member(cell, "style");
        read_style(at, style.is_string() ? member(member(root_, "styles"), text_of(style).c_str())
                                         : style);
    }

    void read_style(Point at, const Json& style) {
        // Every square may name the same style, so a large one would be read thousands of times.
        require_length_within(style.dump(), text_limit, "a square's style");
        for (const auto& [name, value] : style.items()) {
            if (name == "shapebg" && value == "circle") {
                grid_[at].circled = true;
            } else if (name == "barred") {
                read_bars(at, ascii_upper(text_of(value)));
            } else {
                note(reading_.changes, "shading, marks and other styles of square were dropped");
            }
        }
        for (const Json& mark : member(style, "mark")) {
            reading_.marks.emplace(text_of(mark), at);
        }
    }

    void read_bars(Point at, std::string_view sides) {
        for (const char side : std::string_view("TRBL")) {
            const Way crossed = side == 'L' || side == 'R' ? Way::Across : Way::Down;
            const Point after = at + step_of(crossed) * (side == 'R' || side == 'B' ? 1 : 0);
            if (sides.find(side) != sides.npos && grid_.contains(after) &&
                grid_.contains(after - step_of(crossed))) {
                (crossed == Way::Across ? grid_[after].bar_left : grid_[after].bar_above) = true;
            }
        }
    }

    void read_answers() {
        std::vector<Point> white = places_in(grid_.size());
        std::erase_if(white, [&](Point at) { return !grid_[at].is_white(); });
        const auto any = [&](auto test) { return std::ranges::any_of(white, test); };
        if (!any([&](Point at) { return !may_be_unfilled(at); })) {
            return;
        }
        const bool has_strings = any([&](Point at) { return solution_at(at).is_string(); });
        // In a file that release 1.0.0 saved, "0" is an answer although 0 is the empty mark.
        const bool is_from_fanfold = root_.contains("block") &&
                                     root_.contains("showenumerations") &&
                                     !root_.contains("empty") && !root_.contains("origin");
        const bool zero_is_digit =
            is_from_fanfold || any([&](Point at) {
                return !may_be_unfilled(at) && parse_integer(text_of(solution_at(at)));
            });
        std::size_t unfilled = 0;
        for (const Point at : white) {
            const Json& value = solution_at(at);
            const bool is_empty_mark =
                text_of(value) == empty_ && (empty_ != "0" || !zero_is_digit);
            if (!may_be_unfilled(at) || (!is_empty_mark && (value.is_string() || !has_strings))) {
                grid_[at].answer = composed(trim(text_of(value)));
            }
            unfilled += grid_[at].answer.empty() ? 1 : 0;
        }
        if (unfilled > 0) {
            note(reading_.changes,
                 fmt::format("the solution has nothing, or the empty mark {:.10}, in {}",
                             printable(empty_), counted(unfilled, "square")));
        }
    }

    /// The clues go by the finished grid, whatever numbers the blank one shows.
    void number_diagramless() {
        if (member(root_, "solution").empty() &&
            std::ranges::all_of(grid_.values(), &Square::is_white)) {
            throw Error("it is diagramless and has no solution, so its black squares are unknown");
        }
        note(reading_.changes, "the puzzle is diagramless, but its black squares are now shown");
        reading_.labels = Matrix<std::string>(grid_.size());
        for (const Entry& entry : reading_.puzzle.entries) {
            reading_.labels[entry.start] = std::to_string(entry.number);
        }
    }

    Reading& reading_;
    const Json& root_;
    Squares& grid_;
    std::string block_;
    std::string empty_;
    bool is_diagramless_;
};

} // namespace

void read_squares(Reading& reading) {
    SquareReader(reading).read();
}

} // namespace fanfold::crossword::ipuz
