#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace fanfold {

/// A distance along the line, in 720ths of an inch: every pitch is a whole number of them.
struct HeadSteps {
    static constexpr int inch = 720;

    int count = 0;

    constexpr double points() const { return count / 10.0; }
    friend constexpr auto operator<=>(HeadSteps, HeadSteps) = default;
};

/// Ten characters an inch, the usual type.
constexpr HeadSteps pica_width{HeadSteps::inch / 10};
constexpr HeadSteps condensed_width{42};

/// A distance down the paper, in 216ths of an inch: the finest feed of the platen.
struct FeedSteps {
    static constexpr int inch = 216;

    int count = 0;

    constexpr double points() const { return count / 3.0; }
    friend constexpr auto operator<=>(FeedSteps, FeedSteps) = default;
};

/// Letter and A4 are 80-column fanfold; the roll has 40 columns and no perforations. Silver is
/// the ZX Printer's aluminised roll, which is all one page.
enum class Stock { Letter, A4, Roll, Silver };

namespace silver {

constexpr int columns = 32;
/// The line is about 92 mm long, and there are nine rows to the inch, with no gap between them.
constexpr HeadSteps cell_width{81};
constexpr FeedSteps row_height{24};
/// Nearly six of the real rolls, which were 65 feet long.
constexpr int row_limit = 40'000;

} // namespace silver

constexpr FeedSteps form_length_of(Stock stock) {
    switch (stock) {
    case Stock::Letter: return {11 * FeedSteps::inch};
    case Stock::A4: return {70 * FeedSteps::inch / 6}; // Its 11.69 inches, in whole lines.
    case Stock::Silver: return {silver::row_limit * silver::row_height.count};
    case Stock::Roll: break;
    }
    return {100 * FeedSteps::inch};
}

/// How an export looks: ink on white, or the paper as it is on the screen.
enum class Stationery { Plain, Fanfold, GreenBar };

/// The 9-pin printer's modes of type, as bits.
namespace type_style {

constexpr std::uint8_t emphasized = 1;
constexpr std::uint8_t double_strike = 2;
constexpr std::uint8_t underline = 4;
constexpr std::uint8_t italic = 8;
constexpr std::uint8_t double_width = 16;
constexpr std::uint8_t superscript = 32;
constexpr std::uint8_t subscript = 64;
constexpr std::uint8_t proportional = 128;

} // namespace type_style

/// Dots that the computer sent: bit-image graphics, or a character of its own design.
struct Pattern {
    HeadSteps across; ///< Between columns.
    FeedSteps down;   ///< Between pins.
    /// Bit 0 is the top pin.
    std::vector<std::uint32_t> columns;

    friend bool operator==(const Pattern&, const Pattern&) = default;
};

/// One character, or one run of graphics, hitting the paper.
struct Strike {
    char32_t glyph;            ///< A space for graphics, and for a bare underline.
    HeadSteps x;               ///< From the first column.
    HeadSteps width;           ///< How far it moves the head.
    FeedSteps y;               ///< From the top of the form.
    int line;                  ///< Line feeds since the top of the form.
    bool inverse = false;      ///< Only the ZX Printer has inverse video.
    std::uint8_t style = 0;    ///< Of `type_style`.
    std::uint16_t pattern = 0; ///< Counts the page's patterns from 1. At 0 it is the built-in type.

    bool is_text() const { return glyph != ' '; }
    bool is_graphics() const { return glyph == ' ' && pattern != 0; }
};

/// How the paper was moved: by running on over a perforation, or by being ejected.
struct Feeds {
    /// Those of the pages that ran on.
    int lines = 0;
    int forms = 0;
};

struct Page {
    FeedSteps length;
    std::vector<Strike> strikes; ///< In the order struck. Only a reverse feed makes `y` decrease.
    std::vector<Pattern> patterns;
    /// From the start of the printout, if it has ink.
    Feeds fed_before;

    const Pattern* pattern_of(const Strike& strike) const {
        return strike.pattern == 0 ? nullptr : &patterns[strike.pattern - 1];
    }
};

/// Up to the last page with ink on it.
struct Paper {
    Stock stock = Stock::Letter;
    std::vector<Page> pages;
    Stationery stationery = Stationery::Plain;
    /// Where the 9-pin printer has fed it to, which may be past the last page with ink.
    std::size_t page_at_head = 0;
    FeedSteps y_at_head;
    /// So many of its last strikes are in the line buffer, where CAN and DEL can take them back.
    std::size_t buffered = 0;
    /// A printer's own paper has a number that no other has. Only its last page can still change.
    std::uint64_t serial = 0;
};

/// A page as UTF-8 lines, with each overstruck cell as the character that it looks most like.
/// Inverse video is in square brackets, as in a listing, unless it is a block with its own shape.
/// Graphics are left out.
std::vector<std::string> page_lines(const Page& page);

/// Every page, with a form feed between each two.
std::string paper_text(const Paper& paper);

/// "3 pages", or for the silver roll "24 rows".
std::string amount_of(const Paper& paper);

namespace silver {

/// Up to the last with ink on it.
int rows_of(const Paper& paper);
/// Those of the rows from `first` up to but not including `end`.
std::span<const Strike> strikes_in(const Paper& paper, int first, int end);

} // namespace silver

} // namespace fanfold
