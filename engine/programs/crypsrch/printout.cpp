#include "engine/programs/crypsrch/printout.hpp"

#include "engine/base/ranges.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/programs/crypsrch/columns.hpp"

namespace fanfold::crypsrch {
namespace {

using Lines = std::vector<Bytes>;

constexpr int margin_lines = 3;
/// In columns. The list may be a little wider than the grid above it.
constexpr int narrowest_list = 48;
constexpr int list_overhang = 14;

/// Lays blocks of lines on forms, keeping clear of the perforations.
class Pages {
public:
    explicit Pages(const Printer& printer)
        : columns_(printer.columns()), room_(printer.lines_per_form() - 2 * margin_lines) {}

    int columns() const { return columns_; }

    /// Centres a block `width` wide. One that a fresh page would hold whole is not split.
    void add(const Lines& block, std::size_t width) {
        const auto length = static_cast<int>(block.size());
        if (used_ > 0 && used_ + 1 + length > room_ && length <= room_ && movable_) {
            end_page();
        } else if (used_ > 0) {
            add_line("");
        }
        const Bytes indent(std::max(0, columns_ - static_cast<int>(width)) / 2, ' ');
        for (const Bytes& line : block) {
            add_line(trim_right(indent + line));
        }
        // What follows the heading stays with it.
        movable_ = used_ > length;
    }

    void add_centred(const Lines& block) {
        add(block, std::ranges::max(block, {}, &Bytes::size).size());
    }

    Bytes finish() {
        end_page();
        return bytes_;
    }

private:
    void add_line(ByteView line) {
        if (used_ == room_) {
            end_page();
        }
        for (int margin = used_ == 0 ? margin_lines : 0; margin > 0; --margin) {
            bytes_ += "\r\n";
        }
        bytes_.append(line) += "\r\n";
        ++used_;
    }

    void end_page() {
        bytes_ += '\f';
        used_ = 0;
    }

    int columns_;
    int room_;
    int used_ = 0;
    bool movable_ = false;
    Bytes bytes_;
};

Bytes printout(const Printer& printer, std::string_view heading, const Lines& grid, int grid_width,
               std::string_view note, const std::vector<std::u32string>& words) {
    Pages pages(printer);
    pages.add_centred({printer_text(heading, printer.setup())});
    pages.add(grid, grid_width);
    if (!note.empty()) {
        pages.add_centred({Bytes(note)});
    }
    const auto entries =
        vector_of(words, [&](const std::u32string& word) { return to_utf8(word); });
    const int list_width =
        std::min(pages.columns(), std::max(grid_width + list_overhang, narrowest_list));
    pages.add_centred(in_columns(entries, list_width));
    return pages.finish();
}

char connector(Direction direction) {
    return "-\\|/"[static_cast<int>(direction) % 4];
}

/// Letters stand in every other line and column. Each cell holds all that is struck there.
Matrix<Bytes> solution_strikes(Size size, const std::vector<CrossingPlacer::PlacedWord>& placed) {
    Matrix<Bytes> strikes({size.width * 2 - 1, size.height * 2 - 1});
    const auto strike = [&strikes](Point at, char glyph) {
        if (Bytes& cell = strikes[at]; cell.find(glyph) == Bytes::npos) {
            cell += cell.empty() ? Bytes{glyph} : Bytes{'\b', glyph};
        }
    };
    for (const auto& [word, place] : placed) {
        for (int letter = 0; letter < std::ssize(word.letters); ++letter) {
            strike(place.cell(letter) * 2, static_cast<char>(word.letters[letter]));
            if (letter > 0) {
                strike(place.cell(letter) * 2 - step(place.direction), connector(place.direction));
            }
        }
    }
    return strikes;
}

} // namespace

Bytes puzzle_printout(const Printer& printer, const PrintedList& sheet, const Grid& filled,
                      bool enciphered) {
    Lines grid;
    for (int row = 0; row < filled.height(); ++row) {
        grid.push_back(row_text(filled, row, " "));
    }
    return printout(printer, sheet.heading, grid, filled.width() * 2 - 1,
                    enciphered ? "The word list is in cipher." : "", sheet.words);
}

Bytes solution_printout(const Printer& printer, const PrintedList& sheet, Size size,
                        const std::vector<CrossingPlacer::PlacedWord>& placed) {
    const Matrix<Bytes> strikes = solution_strikes(size, placed);
    Lines grid(strikes.height());
    for (int row = 0; row < strikes.height(); ++row) {
        for (const Bytes& cell : strikes.row(row)) {
            grid[row] += cell.empty() ? " " : cell;
        }
    }
    const std::string heading =
        sheet.heading + (sheet.heading.empty() ? "SOLUTION" : " - SOLUTION");
    return printout(printer, heading, grid, strikes.width(), "", sheet.words);
}

} // namespace fanfold::crypsrch
