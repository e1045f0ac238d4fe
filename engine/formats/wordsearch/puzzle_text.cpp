#include "engine/formats/wordsearch/puzzle_text.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <fmt/format.h>

namespace fanfold::maker {
namespace {

constexpr int line_width = 78;
constexpr int column_gap = 3;

/// Each is padded to the width of the widest, and then by `gap`.
std::vector<std::string> padded(std::vector<std::string> texts, int gap) {
    std::vector<int> widths(texts.size());
    std::ranges::transform(texts, widths.begin(), display_width);
    const int widest = std::ranges::max(widths);
    for (std::size_t at = 0; at < texts.size(); ++at) {
        texts[at].append(widest - widths[at] + gap, ' ');
    }
    return texts;
}

std::string paragraph(std::string_view text) {
    return join(wrap(text, line_width), "\n") + '\n';
}

/// A cell of the puzzle that `shown` leaves out is a dot.
std::string grid_text(const Lexicon& lexicon, const Puzzle& puzzle, const Matrix<Letter>& shown) {
    std::vector<std::string> cells = lexicon.alphabet;
    cells.emplace_back(".");
    cells = padded(std::move(cells), 1);
    std::string text;
    for (int y = 0; y < shown.height(); ++y) {
        std::string line;
        for (int x = 0; x < shown.width(); ++x) {
            line += shown[{x, y}] == puzzle.grid[{x, y}] ? cells[shown[{x, y}]] : cells.back();
        }
        text.append(trim_right(line)) += '\n';
    }
    return text;
}

/// Down each of as many columns as fit the line.
std::string in_columns(const std::vector<std::string>& items) {
    const std::vector<std::string> cells = padded(items, column_gap);
    const std::size_t columns =
        std::max(1, (line_width + column_gap) / display_width(cells.front()));
    const std::size_t rows = (cells.size() + columns - 1) / columns;
    std::string text;
    for (std::size_t row = 0; row < rows; ++row) {
        std::string line;
        for (std::size_t at = row; at < cells.size(); at += rows) {
            line += cells[at];
        }
        text.append(trim_right(line)) += '\n';
    }
    return text;
}

std::string message_line(std::string_view message, const Language& language) {
    return message.empty() ? "" : '\n' + paragraph(language.say("message", {{"message", message}}));
}

std::string puzzle_part(const Lexicon& lexicon, const Puzzle& puzzle, const Handout& handout,
                        const Language& language) {
    std::vector<std::string> labels;
    for (const ListItem& item : handout.items) {
        if (!item.label.empty()) {
            labels.push_back(item.label);
        }
    }
    return join(std::array{paragraph(handout.title), grid_text(lexicon, puzzle, puzzle.grid),
                           paragraph(handout.instructions), in_columns(labels)},
                "\n") +
           message_line(handout.message_blanks, language);
}

/// Text has no bubbles, so this key always leaves out the filler.
std::string key_part(const Lexicon& lexicon, const Puzzle& puzzle, const Handout& handout,
                     const Language& language) {
    std::vector<std::string> answers(handout.items.size());
    std::ranges::transform(handout.items, answers.begin(), &ListItem::answer);
    answers = padded(std::move(answers), 1);
    for (std::size_t at = 0; at < answers.size(); ++at) {
        const auto [start, direction] = puzzle.places[handout.items[at].word];
        answers[at] += fmt::format("{:>2},{:<2} {}", start.y + 1, start.x + 1,
                                   language.say_part("compass", static_cast<int>(direction)));
    }
    return join(std::array{paragraph(handout.key_title),
                           grid_text(lexicon, puzzle, without_filler(lexicon, puzzle)),
                           paragraph(language.say("places")), in_columns(answers)},
                "\n") +
           message_line(lexicon.message_text, language);
}

} // namespace

std::string puzzle_text(const Lexicon& lexicon, const Puzzle& puzzle,
                        const Presentation& presentation) {
    const Handout handout = handout_for(lexicon, puzzle, presentation);
    std::vector<std::string> parts;
    if (presentation.parts != Parts::Key) {
        parts.push_back(puzzle_part(lexicon, puzzle, handout, presentation.language));
    }
    if (presentation.parts != Parts::Puzzle) {
        parts.push_back(key_part(lexicon, puzzle, handout, presentation.language));
    }
    parts.push_back(presentation.language.say("seed", {{"seed", std::to_string(puzzle.seed)}}) +
                    '\n');
    return printable(join(parts, "\n"));
}

} // namespace fanfold::maker
