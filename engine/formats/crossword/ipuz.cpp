#include "engine/formats/crossword/ipuz.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/text_file.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/crossword/ipuz_parts.hpp"
#include "engine/formats/crossword/markup.hpp"

namespace fanfold::crossword {
namespace {

using ipuz::Json;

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

/// A mark that is no square's answer.
std::string unused_mark(const Squares& grid, char sign) {
    std::string mark(1, sign);
    while (std::ranges::count(grid.values(), mark, &Square::answer) > 0) {
        mark += sign;
    }
    return mark;
}

Json cell_of(const Square& square, const Json& number, const std::string& block) {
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
    return style.is_null() ? number : Json{{"cell", number}, {"style", style}};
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

namespace ipuz {

const Json& member(const Json& value, const char* name) {
    return value.contains(name) ? value[name] : absent;
}

const Json& element(const Json& value, std::size_t index) {
    return value.is_array() && index < value.size() ? value[index] : absent;
}

const Json& bare_or_member(const Json& value, const char* name) {
    return value.is_object() ? member(value, name) : value;
}

std::string text_of(const Json& value, std::string_view fallback) {
    if (value.is_string()) {
        return value.get<std::string>();
    }
    if (value.is_number_float()) {
        return fmt::format("{}", value.get<double>());
    }
    return value.is_number() ? value.dump() : std::string(fallback);
}

bool Reading::is_of_kind(std::string_view part_of_name) const {
    const Json& kinds = member(root, "kind");
    return std::any_of(kinds.begin(), kinds.end(), [&](const Json& kind) {
        return ascii_lower(text_of(kind)).find(part_of_name) != std::string::npos;
    });
}

void Reading::note_unread(const Json& object, std::string_view known_names) {
    const std::vector<std::string> known = split(known_names, ' ');
    for (const auto& [name, value] : object.items()) {
        const bool is_blank = value.is_string() ? text_of(value).empty() : value.empty();
        if (object.is_object() && !is_blank && std::ranges::count(known, name) == 0) {
            unread_fields.insert(name);
        }
    }
}

} // namespace ipuz

Crossword read_ipuz(ByteView bytes, Changes& changes) {
    require_size_within(bytes.size(), ipuz_size_limit, "an .ipuz file");
    const Json root = parse(bytes);
    ipuz::Reading reading{root, changes};
    if (ipuz::member(root, "kind").empty()) {
        throw Error("this is not an .ipuz file: it has no \"kind\"");
    }
    if (!reading.is_of_kind("ipuz.org/crossword") || reading.is_of_kind("acrostic")) {
        throw Error("it is not a crossword, but of the kind {:.120}",
                    printable(root["kind"].dump()));
    }
    const auto text = [&](const char* name) {
        return from_markup(ipuz::text_of(ipuz::member(root, name)), changes);
    };
    std::vector<std::string> notes = {text("intro"), text("notes")};
    std::erase(notes, "");
    reading.puzzle = {text("title"), text("author"), text("copyright"), join(notes, "\n")};
    read_squares(reading);
    read_clues(reading);
    reading.note_unread(root, "version kind origin title author copyright intro notes dimensions "
                              "block empty styles puzzle solution clues showenumerations");
    if (const auto& fields = reading.unread_fields; !fields.empty()) {
        note(changes,
             printable(fmt::format("fields were dropped: {:.200}",
                                   join(std::vector(fields.begin(), fields.end()), ", "))));
    }
    return std::move(reading.puzzle);
}

Bytes write_ipuz(const Crossword& puzzle) {
    const Squares& grid = puzzle.grid;
    const std::string block = unused_mark(grid, '#');
    const Json empty = unused_mark(grid, '0') == "0" ? Json(0) : Json(unused_mark(grid, '_'));
    Json root = {{"version", "http://ipuz.org/v2"},
                 {"kind", Json::array({"http://ipuz.org/crossword#1"})},
                 {"block", block},
                 {"dimensions", {{"width", grid.width()}, {"height", grid.height()}}}};
    if (empty != 0) {
        root["empty"] = empty;
    }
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
        root["puzzle"][at.y][at.x] =
            cell_of(square, numbers[at] == 0 ? empty : Json(numbers[at]), block);
        root["solution"][at.y][at.x] = square.answer.empty()
                                           ? cell_of({.kind = square.kind}, empty, block)
                                           : Json(square.answer);
    }
    if (std::ranges::count(grid.values(), std::string(), &Square::answer) == grid.size().area()) {
        root.erase("solution");
    }
    for (const Way way : ways) {
        root["clues"][std::string(name_of(way))] = clues_of(puzzle, way);
    }
    root["showenumerations"] = puzzle.shows_enumerations();
    return root.dump(1) + '\n';
}

} // namespace fanfold::crossword
