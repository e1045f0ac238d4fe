#include "engine/formats/wordsearch/puzzle_html.hpp"

#include "engine/base/unicode.hpp"
#include "engine/formats/playable/playable_page.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fanfold::maker {
namespace {

using playable::cell_size;
using playable::escaped;

/// Four arrows, drawn because a phone's fonts may have none.
constexpr std::string_view slide_sign =
    R"(<svg viewBox="0 0 20 20" width="20" height="20" fill="none" stroke="currentColor" stroke-width="1.5">)"
    R"(<path d="M10 1v18M1 10h18M7 4l3-3 3 3M7 16l3 3 3-3M4 7l-3 3 3 3M16 7l3 3-3 3"/></svg>)";

int middle_of(int index) {
    return index * cell_size + cell_size / 2;
}

/// Steps of the golden angle keep neighbours in the list far apart in colour.
int hue_of(const ListItem& item) {
    return item.word * 137 % 360;
}

std::pair<Point, Point> ends_of(const Lexicon& lexicon, const Puzzle& puzzle, int word) {
    const Placement place = puzzle.places[word];
    return {place.start, place.cell(lexicon.words[word].length() - 1)};
}

/// 32-bit FNV-1a of the code points, as in wordsearch.js. It lets a page know a word that it
/// does not hold.
std::uint32_t checksum_of(const Lexicon& lexicon, const Word& word) {
    std::uint32_t sum = 0x811C9DC5;
    for (const Letter letter : word.forwards) {
        for (const char32_t c : to_utf32(lexicon.alphabet[letter])) {
            sum = (sum ^ c) * 0x01000193;
        }
    }
    return sum;
}

std::string bubbles_html(const Lexicon& lexicon, const Puzzle& puzzle, const Handout& handout,
                         bool withholds_key) {
    std::string html;
    for (const ListItem& item : handout.items) {
        const auto [from, to] = ends_of(lexicon, puzzle, item.word);
        const std::string ends =
            fmt::format(R"( x1="{}" y1="{}" x2="{}" y2="{}")", middle_of(from.x), middle_of(from.y),
                        middle_of(to.x), middle_of(to.y));
        html +=
            fmt::format(R"(<line{} style="--hue:{}"/>)", withholds_key ? "" : ends, hue_of(item));
    }
    return html;
}

std::string letters_html(const Lexicon& lexicon, const Puzzle& puzzle,
                         const Presentation& presentation) {
    const Matrix<Letter> in_key = presentation.bare_key && !presentation.withholds_key
                                      ? without_filler(lexicon, puzzle)
                                      : puzzle.grid;
    Matrix<std::uint8_t> in_message(puzzle.grid.size());
    for (const Point at : puzzle.message) {
        in_message[at] = presentation.withholds_key ? 0 : 1;
    }
    std::string html;
    for (int y = 0; y < puzzle.grid.height(); ++y) {
        html += '\n';
        for (int x = 0; x < puzzle.grid.width(); ++x) {
            if (const Letter letter = puzzle.grid[{x, y}]; letter != no_letter) {
                html +=
                    fmt::format(R"(<text x="{}" y="{}"{}>{}</text>)", middle_of(x), middle_of(y),
                                in_message[{x, y}] != 0    ? R"( class="secret")"
                                : in_key[{x, y}] != letter ? R"( class="filler")"
                                                           : "",
                                escaped(lexicon.alphabet[letter]));
            }
        }
    }
    return html;
}

/// The styles show one or the other, or a clue with its answer.
std::string label_and_answer(std::string_view label, std::string_view answer) {
    return fmt::format(R"(<bdi class="label">{}</bdi> <bdi class="answer">{}</bdi>)",
                       escaped(label), escaped(answer));
}

std::string list_html(const Lexicon& lexicon, const Puzzle& puzzle, const Handout& handout,
                      const Presentation& presentation) {
    const Listing listing = presentation.listing;
    std::string html;
    for (const ListItem& item : handout.items) {
        const Word& word = lexicon.words[item.word];
        const auto [from, to] = ends_of(lexicon, puzzle, item.word);
        const bool clue = listing == Listing::Clues && !word.entry.clue.empty();
        std::string data = fmt::format(R"(data-ends="{} {} {} {}" data-letters="{}")", from.x,
                                       from.y, to.x, to.y, escaped(word.letters));
        std::string answer = clue ? word.entry.text : item.answer;
        if (presentation.withholds_key) {
            data =
                fmt::format(R"(data-checksum="{} {}")", word.length(), checksum_of(lexicon, word));
            answer = is_secret(word.entry, listing) ? "" : answer;
        }
        html += fmt::format(R"(<li {}{} style="--hue:{}">{}</li>)"
                            "\n",
                            data,
                            word.entry.bonus ? R"( class="bonus")"
                            : clue           ? R"( class="clued")"
                                             : "",
                            hue_of(item), label_and_answer(item.label, answer));
    }
    return fmt::format("<ul class=\"{}\" style=\"--longest:{}\">\n{}</ul>",
                       listing == Listing::Clues ? "clues" : "words", lexicon.longest().length(),
                       html);
}

std::string message_html(const Lexicon& lexicon, const Handout& handout,
                         const Presentation& presentation) {
    const Language& language = presentation.language;
    if (lexicon.message.empty()) {
        return "";
    }
    return fmt::format(
        R"(<p class="message{}">{}</p>)", lexicon.message_runs_leftwards ? " leftwards" : "",
        label_and_answer(language.say("message", {{"message", handout.message_blanks}}),
                         presentation.withholds_key
                             ? ""
                             : language.say("message", {{"message", lexicon.message_text}})));
}

/// On paper, a clue may take two lines of its half of the sheet.
int printed_lines(const Lexicon& lexicon, Listing listing) {
    constexpr int for_message = 3;
    constexpr int line_capitals = 66;
    const int columns = listing == Listing::Clues
                            ? 1
                            : std::clamp(line_capitals / (lexicon.longest().length() + 2), 1, 4);
    return (lexicon.word_count() + columns - 1) / columns +
           (lexicon.message.empty() ? 0 : for_message);
}

} // namespace

std::string puzzle_html(const Lexicon& lexicon, const Puzzle& puzzle,
                        const Presentation& presentation) {
    const Language& language = presentation.language;
    const Handout handout = handout_for(lexicon, puzzle, presentation);
    const std::string grid = fmt::format(
        R"(<svg class="grid" viewBox="0 0 {} {}" tabindex="0" role="application" aria-label="{}">
<g class="bubbles">{}</g>
<g class="marks"><circle class="hint-ring" r="9"/><line class="miss"/><line class="selection"/><circle class="cursor" r="9"/></g>{}
</svg>)",
        puzzle.grid.width() * cell_size, puzzle.grid.height() * cell_size, escaped(handout.title),
        bubbles_html(lexicon, puzzle, handout, presentation.withholds_key),
        letters_html(lexicon, puzzle, presentation));

    // Progress is kept for each line of the list, so the list's order is part of the puzzle.
    std::string identity;
    for (const Letter letter : puzzle.grid.values()) {
        identity += lexicon.alphabet[letter];
    }
    for (const ListItem& item : handout.items) {
        identity += ' ' + lexicon.words[item.word].letters;
    }
    return playable::section_html(
        {.title = handout.title,
         .key_title = handout.key_title,
         .instructions = handout.instructions,
         .identity = identity,
         .seed = puzzle.seed,
         .parts = presentation.parts,
         .name_line = presentation.name_line,
         .size = puzzle.grid.size(),
         .lines = printed_lines(lexicon, presentation.listing),
         .grid = grid,
         .tools = presentation.parts == Parts::Puzzle ? "" : playable::button(language, "hint"),
         .zoom_tools = playable::button(language, "slide", slide_sign),
         .lists = message_html(lexicon, handout, presentation) +
                  list_html(lexicon, puzzle, handout, presentation),
         .help = playable::help(language, {"mark-words", "marking-keys"})},
        language);
}

} // namespace fanfold::maker
