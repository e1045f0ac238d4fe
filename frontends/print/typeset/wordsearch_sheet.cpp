#include "engine/base/text.hpp"
#include "frontends/print/typeset/puzzle_sheets.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace fanfold::print::typeset {
namespace {

using maker::no_letter;

// As parts of a cell.
constexpr double frame_padding = 0.22;
constexpr double airy_letter = 0.6;
constexpr double tight_letter = 0.78;

/// Dark enough to survive a photocopier.
constexpr std::array<std::uint32_t, 7> bubble_colours = {0xD1352B, 0x1F6FC5, 0x1E8E4A, 0xD97A00,
                                                         0x8445B5, 0x008C95, 0xC2307F};
constexpr std::uint32_t shape_tint = 0xF0F6F6;
constexpr std::uint32_t message_tint = 0xFFE58A;

enum class GridView { Puzzle, Key, BareKey };

/// A frame that follows the shape. It is the rim of the cells' outlines, whose insides are covered.
void draw_frame(Pen& pen, const Matrix<maker::Letter>& grid, double cell) {
    const bool shaped = std::ranges::count(grid.values(), no_letter) > 0;
    const double weight = std::clamp(cell / 18, 0.6, 2.2);
    const double spill = (shaped ? frame_padding / 2 : frame_padding) * cell - weight;
    const auto surround = [&](int x, int y, Size size) {
        rounded_rectangle(pen.canvas(),
                          {x * cell - spill, y * cell - spill, size.width * cell + 2 * spill,
                           size.height * cell + 2 * spill},
                          shaped ? std::max(0.0, spill) : cell * 2 * frame_padding);
    };
    for (int y = 0; shaped && y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            if (grid[{x, y}] != no_letter) {
                surround(x, y, {1, 1});
            }
        }
    }
    if (!shaped) {
        surround(0, 0, grid.size());
    }
    pen.ink(wordsearch_accent);
    cairo_set_line_width(pen.canvas(), 2 * weight);
    cairo_stroke_preserve(pen.canvas());
    pen.ink(shaped ? shape_tint : white_ink);
    cairo_fill(pen.canvas());
}

void draw_bubble(Pen& pen, Placement place, int length, std::uint32_t colour, double cell) {
    cairo_t* canvas = pen.canvas();
    const Point along = step(place.direction);
    const double radius = cell * (is_diagonal(place.direction) ? 0.36 : 0.41);
    cairo_save(canvas);
    cairo_translate(canvas, (place.start.x + 0.5) * cell, (place.start.y + 0.5) * cell);
    cairo_rotate(canvas, static_cast<int>(place.direction) * std::numbers::pi / 4);
    const double span = (length - 1) * cell * std::hypot(along.x, along.y);
    rounded_rectangle(canvas, {-radius, -radius, span + 2 * radius, 2 * radius}, radius);
    pen.ink(colour, 0.11);
    cairo_fill_preserve(canvas);
    pen.ink(colour);
    cairo_set_line_width(canvas, cell / 28);
    cairo_stroke(canvas);
    cairo_restore(canvas);
}

void mark_answers(Pen& pen, const maker::Lexicon& lexicon, const maker::Puzzle& puzzle,
                  double cell) {
    for (const Point at : puzzle.message) {
        rounded_rectangle(pen.canvas(),
                          {(at.x + 0.14) * cell, (at.y + 0.14) * cell, 0.72 * cell, 0.72 * cell},
                          cell / 10);
    }
    pen.ink(message_tint);
    cairo_fill(pen.canvas());
    for (int word = 0; word < lexicon.word_count(); ++word) {
        draw_bubble(pen, puzzle.places[word], lexicon.words[word].length(),
                    bubble_colours[word % bubble_colours.size()], cell);
    }
}

void draw_letters(Pen& pen, const maker::Lexicon& lexicon, const maker::Puzzle& puzzle,
                  GridView view, double cell, double size) {
    const Matrix<maker::Letter> answers = maker::without_filler(lexicon, puzzle);
    const Matrix<maker::Letter>& shown = view == GridView::BareKey ? answers : puzzle.grid;
    for (const bool is_faint : {false, true}) {
        pen.ink(is_faint ? faint_ink : black_ink);
        for (int y = 0; y < shown.height(); ++y) {
            std::vector<Centred> row;
            for (int x = 0; x < shown.width(); ++x) {
                if (const maker::Letter letter = shown[{x, y}];
                    letter != no_letter &&
                    is_faint == (view == GridView::Key && answers[{x, y}] == no_letter)) {
                    row.push_back({lexicon.alphabet[letter], (x + 0.5) * cell, (y + 0.5) * cell});
                }
            }
            pen.centre(row, {.size = size, .marks_zero = true});
        }
    }
}

Figure grid_figure(const std::shared_ptr<const maker::Lexicon>& lexicon,
                   const maker::Puzzle& puzzle, GridView view) {
    const Size size = puzzle.grid.size();
    return {.cells = {size.width + 2 * frame_padding, size.height + 2 * frame_padding},
            .cell_per_point = 1 / tight_letter,
            .letters = lexicon->alphabet,
            .draw = [=](Pen& pen, double cell, double type_size) {
                cairo_translate(pen.canvas(), frame_padding * cell, frame_padding * cell);
                draw_frame(pen, puzzle.grid, cell);
                if (view != GridView::Puzzle) {
                    mark_answers(pen, *lexicon, puzzle, cell);
                }
                draw_letters(pen, *lexicon, puzzle, view, cell,
                             std::clamp(type_size, cell * airy_letter, cell * tight_letter));
            }};
}

/// A handout starts a clue and its answer with "12. ", which on a page hangs in the margin.
Item item_of(const std::string& text, bool numbered) {
    const std::size_t stop = text.find(". ");
    return numbered ? Item{text.substr(0, stop), text.substr(stop + 2)} : Item{"", text};
}

} // namespace

PuzzlePages wordsearch_sheets(const std::shared_ptr<const maker::Lexicon>& lexicon,
                              const maker::Puzzle& puzzle, const maker::Presentation& presentation,
                              const Style& style) {
    const maker::Handout handout = handout_for(*lexicon, puzzle, presentation);
    const bool clues = presentation.listing == maker::Listing::Clues;
    const auto leftwards = std::ranges::count_if(lexicon->words, [](const maker::Word& word) {
        return maker::is_right_to_left(word.letters);
    });
    const bool is_leftward_list = 2 * leftwards > lexicon->word_count();
    PuzzlePage sheet{.style = style,
                     .title = handout.title,
                     .kind = style.language.say("wordsearch"),
                     .seed = puzzle.seed,
                     .accent = wordsearch_accent,
                     .right_to_left = style.language.right_to_left() || is_leftward_list};
    PuzzlePage key = sheet;

    sheet.instructions = handout.instructions;
    sheet.figure = grid_figure(lexicon, puzzle, GridView::Puzzle);
    sheet.has_clues = clues;
    sheet.answer_lines = style.answer_lines && presentation.listing != maker::Listing::Words;
    sheet.tick_boxes = !clues;
    if (!lexicon->message.empty()) {
        // Blanks have no direction of their own.
        const std::string mark = is_leftward_list ? "\u200F" : "\u200E";
        sheet.closing =
            style.language.say("message", {{"message", mark + handout.message_blanks + mark}});
    }

    key.is_key = true;
    key.figure =
        grid_figure(lexicon, puzzle, presentation.bare_key ? GridView::BareKey : GridView::Key);
    key.closing = lexicon->message_text;
    if (presentation.listing == maker::Listing::Cipher) {
        std::vector<std::string> words;
        words.reserve(handout.items.size());
        for (const maker::ListItem& item : handout.items) {
            words.push_back(lexicon->words[item.word].entry.text);
        }
        key.instructions = join(maker::cipher_alphabet(*lexicon, puzzle.seed), "  ");
        key.legend = join(words, ", ") + '\n' + key.instructions;
    }
    key.list_is_optional = std::ranges::all_of(
        handout.items, [](const maker::ListItem& item) { return item.label == item.answer; });
    for (const maker::ListItem& item : handout.items) {
        if (!item.label.empty()) {
            sheet.items.push_back(
                item_of(clues ? with_count_joined(item.label) : item.label, clues));
        }
        key.items.push_back(item_of(item.answer, clues && !item.label.empty()));
    }
    return {std::move(sheet), std::move(key)};
}

} // namespace fanfold::print::typeset
