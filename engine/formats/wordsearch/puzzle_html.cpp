#include "engine/formats/wordsearch/puzzle_html.hpp"

#include "engine/base/assets.hpp"
#include "engine/base/unicode.hpp"

#include <fmt/format.h>

namespace fanfold::maker {
namespace {

/// The side of a cell in the picture's own units. play.js and page.css agree.
constexpr int cell_size = 20;

/// Safe both between tags and in a double-quoted attribute.
std::string escaped(std::string_view text) {
    std::string safe;
    for (const char c : printable(text)) {
        switch (c) {
        case '&': safe += "&amp;"; break;
        case '<': safe += "&lt;"; break;
        case '>': safe += "&gt;"; break;
        case '"': safe += "&quot;"; break;
        default: safe += c;
        }
    }
    return safe;
}

std::string grid_html(const Lexicon& lexicon, const Puzzle& puzzle) {
    Matrix<std::uint8_t> in_message(puzzle.grid.size());
    for (const Point at : puzzle.message) {
        in_message[at] = 1;
    }
    std::string html = fmt::format(
        R"(<svg class="grid" viewBox="0 0 {} {}" style="--columns:{};--rows:{}" tabindex="0" role="application" )"
        R"(aria-label="Letter grid. Arrow keys move; Enter marks each end of a word.">)"
        "\n"
        R"(<g class="bubbles"></g>)",
        puzzle.grid.width() * cell_size, puzzle.grid.height() * cell_size, puzzle.grid.width(),
        puzzle.grid.height());
    for (int y = 0; y < puzzle.grid.height(); ++y) {
        html += '\n';
        for (int x = 0; x < puzzle.grid.width(); ++x) {
            if (const Letter letter = puzzle.grid[{x, y}]; letter != no_letter) {
                html += fmt::format(R"(<text x="{}" y="{}"{}>{}</text>)",
                                    x * cell_size + cell_size / 2, y * cell_size + cell_size / 2,
                                    in_message[{x, y}] != 0 ? R"( class="secret")" : "",
                                    escaped(lexicon.alphabet[letter]));
            }
        }
    }
    return html + "\n</svg>";
}

std::string list_html(const Lexicon& lexicon, const Puzzle& puzzle, const Handout& handout) {
    std::string html;
    for (const ListItem& item : handout.items) {
        const Word& word = lexicon.words[item.word];
        const Placement place = puzzle.places[item.word];
        const Point end = place.cell(word.length() - 1);
        // A clue stays beside its answer; anything else gives way to it.
        const bool clue = !item.label.empty() && !item.answer.starts_with(item.label);
        html += fmt::format(
            R"(<li dir="auto" data-ends="{} {} {} {}" data-letters="{}" data-found="{}"{}>{}</li>)"
            "\n",
            place.start.x, place.start.y, end.x, end.y, escaped(word.letters),
            escaped(clue ? item.label + " " + word.entry.text : item.answer),
            word.entry.bonus ? R"( class="bonus")" : "", escaped(item.label));
    }
    return html;
}

} // namespace

std::string html_opening(const Presentation& presentation) {
    return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{}</title>
<style>
{}</style>
</head>
<body>
)",
                       escaped(presentation.title), asset("wordsearch/page.css"));
}

std::string puzzle_html(const Lexicon& lexicon, const Puzzle& puzzle,
                        const Presentation& presentation) {
    const Handout handout = handout_for(lexicon, puzzle, presentation);
    const std::string message =
        lexicon.message.empty()
            ? ""
            : fmt::format(R"(<p class="message" data-found="{}">{}</p>)",
                          escaped(lexicon.message_text), escaped(handout.message_blanks));
    const std::string_view help = presentation.parts == Parts::Puzzle
                                      ? ""
                                      : R"(<button class="hint">Hint</button> )"
                                        R"(<button class="reveal">Show answers</button> )";
    return fmt::format(R"(<section class="puzzle{}" data-seed="{}">
<h1 dir="auto">{}</h1>
<p class="instructions">{}</p>
{}
<div class="side">
<p class="status" role="status"></p>
<ul class="{}">
{}</ul>
{}
<p class="buttons">{}<button class="restart">Start again</button></p>
</div>
</section>
)",
                       presentation.parts == Parts::Key ? " revealed" : "", puzzle.seed,
                       escaped(handout.title), escaped(handout.instructions),
                       grid_html(lexicon, puzzle),
                       presentation.listing == Listing::Clues ? "clues" : "words",
                       list_html(lexicon, puzzle, handout), message, help);
}

std::string html_ending() {
    return fmt::format("<script>\n{}</script>\n</body>\n</html>\n", asset("wordsearch/play.js"));
}

} // namespace fanfold::maker
