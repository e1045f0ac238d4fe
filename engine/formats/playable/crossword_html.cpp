#include "engine/formats/playable/crossword_html.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace fanfold::playable {
namespace {

using crossword::Crossword;
using crossword::Entry;
using crossword::Square;
using crossword::Way;

/// Tabs and returns would show as unknown characters.
std::string flowing(std::string text) {
    std::ranges::replace_if(
        text, [](char c) { return c == '\t' || c == '\r'; }, ' ');
    return text;
}

std::string all_answers(const Crossword& puzzle) {
    std::string answers;
    for (const Square& square : puzzle.grid.values()) {
        answers += square.is_white() ? square.answer + ' ' : "#";
    }
    return answers;
}

class GridPicture {
public:
    GridPicture(const Crossword& puzzle, const CrosswordStyle& style)
        : grid_(puzzle.grid),
          has_key_(puzzle.has_solution() && style.parts != maker::Parts::Puzzle),
          mirrored_(puzzle.has_solution() ? maker::is_right_to_left(all_answers(puzzle))
                                          : style.language.right_to_left()) {
        const Matrix<int> numbers = puzzle.numbers();
        for (const Point at : places_in(grid_.size())) {
            if (grid_[at].is_white()) {
                add_square(at, numbers[at]);
            } else if (grid_[at].kind == Square::Kind::Black && !style.white_blanks) {
                blocks_ += outline_of(at);
            } else if (puzzle.is_walled_in(at)) {
                holes_ += outline_of(at);
            }
        }
    }

    std::string html() const {
        return fmt::format(R"(<svg class="grid{0}" viewBox="0 0 {1} {2}" aria-hidden="true">
<path class="block" d="{3}"/><path class="hole" d="{7}"/>
{4}<path class="rules" d="{3}{5}"/>
<path class="bars" d="{6}"/>
</svg>
<input class="typing" autocapitalize="characters" autocomplete="off" autocorrect="off" spellcheck="false" enterkeyhint="next">)",
                           mirrored_ ? " mirrored" : "", grid_.width() * cell_size,
                           grid_.height() * cell_size, blocks_, squares_, rules_, bars_, holes_);
    }

private:
    /// In a script that runs leftwards, the first column is on the right.
    Point shown(Point at) const { return {mirrored_ ? grid_.width() - 1 - at.x : at.x, at.y}; }

    std::string outline_of(Point at) const {
        const Point corner = shown(at) * cell_size;
        return fmt::format("M{0} {1}h{2}v{2}h-{2}z", corner.x, corner.y, cell_size);
    }

    void add_square(Point at, int number) {
        constexpr int middle = cell_size / 2;
        constexpr int letter_y = 12; // Clear of the number.
        constexpr int number_y = 4;
        const Square& square = grid_[at];
        const Point corner = shown(at) * cell_size;
        std::string inside = fmt::format(R"(<rect width="{0}" height="{0}"/>)", cell_size);
        if (square.circled) {
            inside += fmt::format(R"(<circle cx="{0}" cy="{0}" r="{0}"/>)", middle);
        }
        if (number > 0) {
            inside += fmt::format(R"(<text class="number" x="{}" y="{}">{}</text>)",
                                  mirrored_ ? cell_size - 1 : 1, number_y, number);
        }
        const std::string answer = has_key_ ? square.answer : "";
        const std::size_t length = maker::characters_of(answer, {}).size();
        inside += fmt::format(
            R"(<text class="typed" x="{0}" y="{1}"/><text class="answer" x="{0}" y="{1}"{2}>{3}</text>)",
            middle, letter_y, length > 1 ? fmt::format(R"( style="--length:{}")", length) : "",
            escaped(answer));
        squares_ += fmt::format(
            "<g class=\"square\" data-at=\"{} {}\" transform=\"translate({} {})\">{}</g>\n",
            shown(at).x, at.y, corner.x, corner.y, inside);
        rules_ += outline_of(at);
        if (square.bar_left) {
            bars_ += fmt::format("M{} {}v{}", corner.x + (mirrored_ ? cell_size : 0), corner.y,
                                 cell_size);
        }
        if (square.bar_above) {
            bars_ += fmt::format("M{} {}h{}", corner.x, corner.y, cell_size);
        }
    }

    const crossword::Squares& grid_;
    bool has_key_;
    bool mirrored_;
    std::string squares_;
    std::string blocks_;
    std::string holes_;
    std::string rules_;
    std::string bars_;
};

std::string clues_html(const Crossword& puzzle, const Language& language) {
    // The script counts the white squares in reading order.
    Matrix<int> indexes(puzzle.grid.size());
    int count = 0;
    for (const Point at : places_in(puzzle.grid.size())) {
        indexes[at] = puzzle.grid[at].is_white() ? count++ : 0;
    }
    std::string html;
    for (const Way way : crossword::ways) {
        const std::string key = way == Way::Across ? "across" : "down";
        const std::string heading = escaped(language.say(key));
        std::string items;
        for (const Entry& entry : puzzle.entries) {
            if (entry.way != way) {
                continue;
            }
            std::vector<int> squares(entry.length);
            for (int at = 0; at < entry.length; ++at) {
                squares[at] = indexes[entry.square(at)];
            }
            items += fmt::format(
                R"(<li data-way="{0}" data-name="{1} {2}" data-squares="{3}"><b>{1}</b><span dir="auto">{4}</span></li>)"
                "\n",
                key, entry.number, heading, fmt::join(squares, " "),
                escaped(flowing(entry.full_clue())));
        }
        if (!items.empty()) {
            html += fmt::format("<div><h2>{}</h2><ul>\n{}</ul></div>", heading, items);
        }
    }
    return fmt::format(R"(<div class="lists">{}</div>)", html);
}

/// They may tell how the puzzle works, so they come before the clues.
std::string notes_html(const Crossword& puzzle) {
    return trim(puzzle.notes).empty()
               ? ""
               : fmt::format(R"(<p class="notes" dir="auto">{}</p>)",
                             escaped(flowing(std::string(trim(puzzle.notes)))));
}

/// On paper the clues are in three columns, and the notes run across them.
int lines_of_clues(const Crossword& puzzle) {
    constexpr std::size_t columns = 3;
    constexpr std::size_t column_characters = 30;
    constexpr std::size_t for_headings = 4;
    std::size_t lines = for_headings;
    for (const Entry& entry : puzzle.entries) {
        lines += 1 + to_utf32(entry.full_clue()).size() / column_characters;
    }
    for (const std::string& paragraph : split_lines(puzzle.notes)) {
        lines += columns + to_utf32(paragraph).size() / column_characters;
    }
    return static_cast<int>((lines + columns - 1) / columns);
}

} // namespace

std::string crossword_html(const Crossword& puzzle, const CrosswordStyle& style) {
    const Language& language = style.language;
    const maker::Parts parts = puzzle.has_solution() ? style.parts : maker::Parts::Puzzle;
    const std::string title = title_of(puzzle, language);
    std::vector<std::string> byline = {puzzle.author, puzzle.copyright, style.instructions};
    std::erase(byline, "");

    std::string tools =
        parts == maker::Parts::Puzzle ? "" : button(language, "hint") + button(language, "check");
    std::vector<std::string> help_keys = {"fill-squares", "filling-keys"};
    if (puzzle.has_rebus()) {
        tools += button(language, "several");
        help_keys.emplace_back("several-key");
    }
    // Two puzzles without solutions may have the same grid, and only their clues to differ by.
    std::string identity = all_answers(puzzle);
    for (const Entry& entry : puzzle.entries) {
        identity += puzzle.has_solution() ? entry.name() : entry.clue;
    }
    return section_html(
        {.title = title,
         .key_title = language.say("key-title", {{"title", title}}),
         .instructions = flowing(join(byline, " · ")),
         .identity = identity,
         .seed = style.seed,
         .parts = parts,
         .name_line = style.name_line,
         .size = puzzle.grid.size(),
         .lines = lines_of_clues(puzzle),
         .above_grid = fmt::format(
             R"(<div class="clue">{}<p><bdi><b></b> <span dir="auto"></span></bdi></p>{}</div>)",
             button(language, "previous-clue", "‹"), button(language, "next-clue", "›")),
         .grid = GridPicture(puzzle, style).html(),
         .tools = tools,
         .lists = notes_html(puzzle) + clues_html(puzzle, language),
         .help = help(language, help_keys)},
        language);
}

std::string title_of(const Crossword& puzzle, const Language& language) {
    return trim(puzzle.title).empty() ? language.say("crossword") : flowing(puzzle.title);
}

} // namespace fanfold::playable
