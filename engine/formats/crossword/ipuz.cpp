#include "engine/formats/crossword/ipuz.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/crossword/markup.hpp"
#include "engine/formats/text/text_file.hpp"

#include <nlohmann/json.hpp>

#include <map>
#include <set>

namespace fanfold::crossword {
namespace {

using Json = nlohmann::json;

void require_shallow(std::string_view text) {
    int depth = 0;
    bool quoted = false;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char c = text[index];
        quoted ^= c == '"';
        if (c == '\\') {
            ++index;
        } else if (!quoted && (c == ']' || c == '}')) {
            --depth;
        } else if (!quoted && (c == '[' || c == '{') && ++depth > ipuz_nesting_limit) {
            throw Error("nested too deeply: the limit is {} levels", ipuz_nesting_limit);
        }
    }
}

Json parse(ByteView bytes) {
    std::string text = decode_text(bytes);
    // Old files are wrapped in a call. Blanking it keeps the places in messages right.
    if (trim(text).starts_with("ipuz(") && text.rfind(')') != text.npos) {
        text.resize(text.rfind(')'));
        text.replace(text.find("ipuz("), 5, 5, ' ');
    }
    require_shallow(text);
    try {
        return Json::parse(text);
    } catch (const Json::exception& error) {
        const std::string_view message = error.what();
        throw Error("this is not JSON: {:.200}", printable(message.substr(message.find(' ') + 1)));
    }
}

/// What a member or an element that is not there reads as, whatever it was sought in.
const Json absent;

const Json& member(const Json& value, const char* name) {
    return value.contains(name) ? value[name] : absent;
}

const Json& element(const Json& value, std::size_t index) {
    return value.is_array() && index < value.size() ? value[index] : absent;
}

/// A cell or a clue may be given bare, or as one member of an object.
const Json& bare_or_member(const Json& value, const char* name) {
    return value.is_object() ? member(value, name) : value;
}

/// Numbers and strings mean the same, and so do 7 and 7.0.
std::string text_of(const Json& value, std::string_view fallback = "") {
    if (value.is_string()) {
        return value.get<std::string>();
    }
    if (value.is_number_float()) {
        return fmt::format("{}", value.get<double>());
    }
    return value.is_number() ? value.dump() : std::string(fallback);
}

/// A direction may carry a label, as in "Across:Orizzontali".
Way way_named(std::string_view direction) {
    for (const Way way : ways) {
        if (equal_ignoring_case(direction.substr(0, direction.find(':')), name_of(way))) {
            return way;
        }
    }
    throw Error("it has clues in the direction \"{:.40}\", and Fanfold knows only Across and Down",
                printable(direction));
}

class IpuzReader {
public:
    explicit IpuzReader(const Json& root)
        : root_(root), block_(text_of(member(root, "block"), "#")),
          empty_(text_of(member(root, "empty"), "0")) {}

    Crossword read(Changes& changes) {
        require_crossword();
        puzzle_.title = plain(member(root_, "title"));
        puzzle_.author = plain(member(root_, "author"));
        puzzle_.copyright = plain(member(root_, "copyright"));
        const std::string intro = plain(member(root_, "intro"));
        const std::string notes = plain(member(root_, "notes"));
        puzzle_.notes = intro + (intro.empty() || notes.empty() ? "" : "\n") + notes;
        read_grid();
        puzzle_.entries = find_entries(puzzle_.grid);
        read_clues();
        note_unread(root_,
                    "version kind origin title author copyright intro notes dimensions block "
                    "empty styles puzzle solution clues showenumerations");
        if (!unread_.empty()) {
            changes_.insert(
                printable(fmt::format("fields were dropped: {:.200}",
                                      join(std::vector(unread_.begin(), unread_.end()), ", "))));
        }
        changes.insert(changes.end(), changes_.begin(), changes_.end());
        return std::move(puzzle_);
    }

private:
    void require_crossword() const {
        const Json& kinds = member(root_, "kind");
        if (kinds.empty()) {
            throw Error("this is not an .ipuz file: it has no \"kind\"");
        }
        if (ascii_lower(kinds.dump()).find("ipuz.org/crossword") == std::string::npos) {
            throw Error("it is not a crossword, but of the kind {:.80}", printable(kinds.dump()));
        }
    }

    void note_unread(const Json& object, std::string_view known_names) {
        const std::vector<std::string> known = split(known_names, ' ');
        for (const auto& [name, value] : object.items()) {
            const bool is_blank = value.is_string() ? text_of(value).empty() : value.empty();
            if (object.is_object() && !is_blank && std::ranges::count(known, name) == 0) {
                unread_.insert(name);
            }
        }
    }

    std::string plain(const Json& html) {
        PlainText text = from_markup(text_of(html));
        if (text.lost_formatting) {
            changes_.insert("italics and other formatting were dropped");
        }
        return std::move(text.text);
    }

    void require_shape(const char* name) const {
        const Json& rows = member(root_, name);
        const auto fits = [](const Json& list, int length) {
            return list.is_array() && std::ssize(list) == length;
        };
        const Size size = puzzle_.grid.size();
        if (!fits(rows, size.height) ||
            !std::all_of(rows.begin(), rows.end(),
                         [&](const Json& row) { return fits(row, size.width); })) {
            throw Error("\"{}\" is not {} of {}, as \"dimensions\" says", name,
                        counted(size.height, "row"), counted(size.width, "cell"));
        }
    }

    void read_grid() {
        const auto side = [&](const char* name) {
            const auto length = parse_integer(text_of(member(member(root_, "dimensions"), name)));
            if (!length) {
                throw Error("\"dimensions\" gives no {}", name);
            }
            return *length;
        };
        require_within_limits(side("width"), side("height"));
        puzzle_.grid = Squares({static_cast<int>(side("width")), static_cast<int>(side("height"))});
        require_shape("puzzle");
        if (!member(root_, "solution").empty()) {
            require_shape("solution");
        }
        for (const Point at : places_in(puzzle_.grid.size())) {
            read_square(at, element(element(member(root_, "puzzle"), at.y), at.x),
                        element(element(member(root_, "solution"), at.y), at.x));
        }
    }

    void read_square(Point at, const Json& cell, const Json& solution) {
        Square& square = puzzle_.grid[at];
        const std::string label = text_of(bare_or_member(cell, "cell"), empty_);
        const Json& value = bare_or_member(solution, "value");
        if (cell.is_null() || label == block_ || value == block_) {
            square.kind = cell.is_null() ? Square::Kind::Missing : Square::Kind::Black;
            return;
        }
        // An unfilled grid may have its clue numbers where the solution would be.
        if (value.is_string() && (value != empty_ || empty_ == "0")) {
            square.answer = composed(trim(text_of(value)));
        }
        if (label != empty_) {
            labelled_[label] = at;
        }
        if (const std::string given = text_of(member(cell, "value")); !given.empty()) {
            labelled_.emplace(given, at);
            changes_.insert("letters given in the grid are now left for the solver");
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
                puzzle_.grid[at].circled = true;
            } else if (name == "barred") {
                read_bars(at, text_of(value));
            } else {
                changes_.insert("shading, marks and other styles of square were dropped");
            }
        }
        for (const Json& mark : member(style, "mark")) {
            labelled_.emplace(text_of(mark), at);
        }
    }

    void read_bars(Point at, std::string_view sides) {
        for (const char side : sides) {
            const Way crossed = side == 'L' || side == 'R' ? Way::Across : Way::Down;
            const Point after = at + step_of(crossed) * (side == 'R' || side == 'B' ? 1 : 0);
            if (puzzle_.grid.contains(after) && puzzle_.grid.contains(after - step_of(crossed))) {
                Square& square = puzzle_.grid[after];
                (crossed == Way::Across ? square.bar_left : square.bar_above) = true;
            }
        }
    }

    void read_clues() {
        const Json& lists = member(root_, "clues");
        if (!lists.is_object()) {
            throw Error("it has no \"clues\"");
        }
        for (const auto& [direction, clues] : lists.items()) {
            for (const Json& clue : clues) {
                read_clue(way_named(direction), clue);
            }
        }
    }

    void read_clue(Way way, const Json& clue) {
        const std::string label =
            text_of(clue.is_array() ? element(clue, 0) : member(clue, "number"),
                    text_of(element(member(clue, "numbers"), 0), text_of(member(clue, "label"))));
        Entry& entry = label.empty() ? first_unclued(way) : entry_labelled(label, way);
        if (!clued_.insert(&entry).second) {
            throw Error("it has two clues for {}", entry.name());
        }
        entry.clue = plain(clue.is_array() ? element(clue, 1) : bare_or_member(clue, "clue"));
        entry.enumeration = text_of(member(clue, "enumeration"));
        note_unread(clue, "number label clue enumeration answer continued cells");
        if (const Json& cells = member(clue, "cells"); std::ssize(cells) > entry.length) {
            changes_.insert("clues that cover several runs of squares are kept for the first");
        }
        for (const Json& link : member(clue, "continued")) {
            Entry& next =
                entry_labelled(text_of(member(link, "number")),
                               way_named(text_of(member(link, "direction"), name_of(way))));
            if (!clued_.contains(&next)) {
                next.clue = "See " + entry.name();
            }
            changes_.insert("answers that continue a linked clue now refer to it with \"See\"");
        }
    }

    Entry& first_unclued(Way way) {
        for (Entry& entry : puzzle_.entries) {
            if (entry.way == way && !clued_.contains(&entry)) {
                return entry;
            }
        }
        throw Error("it has more {} clues than answers", name_of(way));
    }

    /// A label such as "2-3" or "5/9" starts with that of its first square.
    Entry& entry_labelled(const std::string& label, Way way) {
        const auto square = labelled_.find(
            labelled_.contains(label) ? label : label.substr(0, label.find_first_of("-/,& ")));
        Entry* entry = square == labelled_.end() ? nullptr : puzzle_.entry_at(square->second, way);
        if (entry == nullptr) {
            throw Error("the clue for {:.40} {} has no run of two or more squares in the grid",
                        printable(label), name_of(way));
        }
        if (label != std::to_string(entry->number)) {
            changes_.insert("the clues were renumbered in the usual way");
        }
        return *entry;
    }

    const Json& root_;
    std::string block_;
    std::string empty_;
    Crossword puzzle_;
    std::map<std::string, Point> labelled_;
    std::set<const Entry*> clued_;
    std::set<std::string> unread_;
    std::set<std::string> changes_;
};

Json cell_of(const Square& square, int number, const std::string& block) {
    if (!square.is_white()) {
        return square.kind == Square::Kind::Black ? Json(block) : Json();
    }
    Json style;
    if (square.circled) {
        style["shapebg"] = "circle";
    }
    if (square.bar_above || square.bar_left) {
        style["barred"] = std::string(square.bar_above ? "T" : "") + (square.bar_left ? "L" : "");
    }
    return style.is_null() ? Json(number) : Json{{"cell", number}, {"style", style}};
}

Json clues_of(const Crossword& puzzle, Way way) {
    Json clues = Json::array();
    for (const Entry& entry : puzzle.entries) {
        if (entry.way != way) {
            continue;
        }
        const std::string clue = to_markup(entry.clue);
        clues.push_back(entry.enumeration.empty() ? Json::array({entry.number, clue})
                                                  : Json{{"number", entry.number},
                                                         {"clue", clue},
                                                         {"enumeration", entry.enumeration}});
    }
    return clues;
}

} // namespace

Crossword read_ipuz(ByteView bytes, Changes& changes) {
    require_size_within(bytes.size(), ipuz_size_limit, "an .ipuz file");
    const Json root = parse(bytes);
    return IpuzReader(root).read(changes);
}

Bytes write_ipuz(const Crossword& puzzle) {
    const Squares& grid = puzzle.grid;
    std::string block = "#";
    while (std::ranges::count(grid.values(), block, &Square::answer) > 0) {
        block += '#';
    }
    Json root = {{"version", "http://ipuz.org/v2"},
                 {"kind", Json::array({"http://ipuz.org/crossword#1"})},
                 {"block", block},
                 {"dimensions", {{"width", grid.width()}, {"height", grid.height()}}}};
    for (const auto& [name, text] : {std::pair{"title", puzzle.title},
                                     {"author", puzzle.author},
                                     {"copyright", puzzle.copyright},
                                     {"notes", puzzle.notes}}) {
        if (!text.empty()) {
            root[name] = to_markup(text);
        }
    }
    const Matrix<int> numbers = puzzle.numbers();
    for (const Point at : places_in(grid.size())) {
        const Square& square = grid[at];
        root["puzzle"][at.y][at.x] = cell_of(square, numbers[at], block);
        root["solution"][at.y][at.x] =
            square.answer.empty() ? cell_of({.kind = square.kind}, 0, block) : Json(square.answer);
    }
    if (std::ranges::count(grid.values(), std::string(), &Square::answer) == grid.size().area()) {
        root.erase("solution");
    }
    for (const Way way : ways) {
        root["clues"][std::string(name_of(way))] = clues_of(puzzle, way);
    }
    root["showenumerations"] = puzzle.has_enumerations();
    return root.dump(1) + '\n';
}

} // namespace fanfold::crossword
