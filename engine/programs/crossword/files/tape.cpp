#include "engine/programs/crossword/files/tape.hpp"

#include "engine/base/assets.hpp"
#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/base/zx81_codes.hpp"
#include "engine/basic/zx81/core/five_bytes.hpp"
#include "engine/basic/zx81/core/program_area.hpp"
#include "engine/basic/zx81/text/tokeniser.hpp"
#include "engine/puzzles/crossword/zx81_rules.hpp"

namespace fanfold::crossword {
namespace {

using zx81::Variable;
using zx81::Variables;

constexpr char black_square = static_cast<char>(zx81::inverse);

/// The listing's variables for the entries that run one way.
struct Names {
    std::string count;
    std::string starts;
    std::string clues;
    std::string enumerations;
};

Names names_of(Way way) {
    return way == Way::Across ? Names{"AA", "P()", "P$", "X$"} : Names{"DA", "Q()", "Q$", "Y$"};
}

class TapeReader {
public:
    TapeReader(const Variables& variables, Changes& changes)
        : variables_(variables), changes_(changes) {}

    Crossword read() {
        const Variable* grid = find("A$", 2);
        const Variable* reference = find("R$", 0);
        if (grid == nullptr || reference == nullptr || find("A", 0) == nullptr ||
            grid->dimensions[0] != grid->dimensions[1] || grid->dimensions[0] < smallest_side ||
            grid->dimensions[0] > largest_side) {
            throw Error("the tape holds no crossword: it is of some other program, or was saved "
                        "before a puzzle was written");
        }
        puzzle_.title = text_of(reference->values);
        read_grid(*grid);
        puzzle_.entries = find_entries(puzzle_.grid);
        for (const Way way : ways) {
            read_clues(way);
        }
        if (respelled_) {
            changes_.emplace_back("inverse letters and keywords were read as plain text");
        }
        return std::move(puzzle_);
    }

private:
    const Variable* find(std::string_view name, std::size_t rank) const {
        const auto found = variables_.find(name);
        const bool fits = found != variables_.end() && found->second.dimensions.size() == rank;
        return fits ? &found->second : nullptr;
    }

    std::string text_of(ByteView codes) {
        const std::string text = zx81::decode(codes);
        respelled_ |= zx81::encode(text) != codes;
        return std::string(trim_right(text));
    }

    void read_grid(const Variable& letters) {
        const auto side = static_cast<int>(letters.dimensions[0]);
        puzzle_.grid = Squares({side, side});
        for (const Point at : places_in({side, side})) {
            const char code = letters.values[at.y * side + at.x];
            if (code == black_square) {
                puzzle_.grid[at].kind = Square::Kind::Black;
            } else {
                puzzle_.grid[at].answer = text_of({&code, 1});
            }
            if (to_utf32(puzzle_.grid[at].answer).size() > 1) {
                throw Error("row {}, column {} of the grid holds a keyword, not a letter", at.y + 1,
                            at.x + 1);
            }
        }
    }

    /// Empty if the writing stopped before the array was made.
    std::string row_of(std::string_view name, std::size_t row) {
        const Variable* array = find(name, 2);
        if (array == nullptr || row >= array->dimensions[0]) {
            return "";
        }
        const std::size_t width = array->dimensions[1];
        return text_of(slice(array->values, row * width, width));
    }

    void read_clues(Way way) {
        const Names names = names_of(way);
        const Variable* count = find(names.count, 0);
        const Variable* starts = find(names.starts, 2);
        if (count == nullptr || starts == nullptr || starts->dimensions[1] != 2) {
            return;
        }
        const auto whole_number = [](const Variable& numbers, std::size_t index) {
            const double value =
                zx81::Number::from_bytes(
                    slice(numbers.values, index * zx81::number_size, zx81::number_size))
                    .to_double();
            return static_cast<int>(std::clamp(value, 0.0, 9999.0));
        };
        const auto rows = std::min<std::size_t>(whole_number(*count, 0), starts->dimensions[0]);
        for (std::size_t row = 0; row < rows; ++row) {
            const Point start{whole_number(*starts, 2 * row + 1), whole_number(*starts, 2 * row)};
            if (Entry* entry = puzzle_.entry_at(start - Point{1, 1}, way)) {
                entry->clue = row_of(names.clues, row);
                entry->enumeration = row_of(names.enumerations, row);
            } else {
                changes_.push_back(
                    fmt::format("the {} clue for row {}, column {} was dropped: no answer starts "
                                "there",
                                ascii_lower(name_of(way)), start.y, start.x));
            }
        }
    }

    const Variables& variables_;
    Changes& changes_;
    Crossword puzzle_;
    bool respelled_ = false;
};

Bytes padded_codes(Bytes bytes, std::size_t length) {
    bytes.resize(length, '\0');
    return bytes;
}

Bytes five_bytes_of(std::size_t value) {
    return zx81::Number::whole(static_cast<std::int64_t>(value)).bytes();
}

Variable number_variable(std::size_t value) {
    return {.values = five_bytes_of(value)};
}

Variable text_array(std::span<const Entry> entries, std::string Entry::*text, std::size_t width) {
    Bytes values;
    for (const Entry& entry : entries) {
        values += padded_codes(zx81::encode(entry.*text), width);
    }
    const std::size_t rows = std::max<std::size_t>(entries.size(), 1); // No array can be empty.
    return {{rows, width}, padded_codes(values, rows * width)};
}

Variable starts_array(std::span<const Entry> entries) {
    Bytes values;
    for (const Entry& entry : entries) {
        values += five_bytes_of(entry.start.y + 1) + five_bytes_of(entry.start.x + 1);
    }
    // The original's search for a clue reads one row past the last that is in use.
    const std::size_t rows = std::max(entries_each_way, entries.size() + 1);
    return {{rows, 2}, padded_codes(values, rows * 2 * zx81::number_size)};
}

Variables variables_of(const Crossword& puzzle) {
    const std::size_t side = puzzle.grid.width();
    Variable letters{.dimensions = {side, side}};
    for (const Square& square : puzzle.grid.values()) {
        letters.values +=
            square.is_white() ? padded_codes(zx81::encode(square.answer), 1)[0] : black_square;
    }
    Variables variables;
    variables["R$"] = {.values = zx81::encode(puzzle.title)};
    variables["A"] = number_variable(side);
    variables["A$"] = letters;
    for (const Way way : ways) {
        const Names names = names_of(way);
        const std::vector<Entry> entries = in_listing_order(puzzle, way);
        variables[names.count] = number_variable(entries.size());
        variables[names.starts] = starts_array(entries);
        variables[names.clues] = text_array(entries, &Entry::clue, clue_length);
        variables[names.enumerations] =
            text_array(entries, &Entry::enumeration, enumeration_length);
    }
    return variables;
}

} // namespace

Tape read_tape(ByteView bytes, Changes& changes) {
    zx81::MemoryImage image = zx81::read_memory_image(bytes);
    Tape tape{.puzzle = TapeReader(image.variables, changes).read()};
    if (zx81::has_statements(image.program.lines)) {
        tape.program = std::move(image.program);
    }
    return tape;
}

Bytes write_tape(Tape tape, Changes& changes) {
    cut_clues(tape.puzzle, clue_length, changes);
    const Variables variables = variables_of(tape.puzzle);
    if (tape.program) {
        Bytes image = zx81::write_memory_image({*tape.program, variables});
        if (image.size() <= zx81::largest_runnable_image) {
            return image;
        }
        changes.emplace_back("the tape's program and this puzzle do not fit in 16K together, so "
                             "Fanfold's solver took the program's place");
    }
    const zx81::BasicProgram solver = zx81::tokenise(asset("zx81/solver.bas"));
    Bytes image = zx81::write_memory_image({solver, variables});
    if (image.size() > zx81::largest_runnable_image) {
        changes.emplace_back("the tape needs a ZX81 with more than 16K");
    }
    return image;
}

} // namespace fanfold::crossword
