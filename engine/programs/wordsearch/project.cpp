#include "engine/programs/wordsearch/project.hpp"

#include "engine/base/unicode.hpp"
#include "engine/puzzles/wordsearch/direction.hpp"

#include <algorithm>

namespace fanfold::wordsearch {

void Project::refill(Random& random) {
    puzzle = key;
    for (Point at; at.x < key.width(); ++at.x) {
        for (at.y = 0; at.y < key.height(); ++at.y) {
            if (puzzle[at] == empty_cell) {
                puzzle[at] = random.pick(capital_letters);
            }
        }
    }
}

std::vector<std::string> Project::missing_words() const {
    std::vector<std::u32string> wanted = words.used();
    std::erase(wanted, U"");
    for (Point at; at.y < key.height(); ++at.y) {
        for (at.x = 0; at.x < key.width(); ++at.x) {
            std::erase_if(wanted, [&](const std::u32string& word) {
                return word[0] == key[at] &&
                       std::ranges::any_of(all_directions, [&](Direction way) {
                           Point next = at - step(way);
                           return std::ranges::all_of(word, [&](char32_t letter) {
                               next = next + step(way);
                               return key.contains(next) && key[next] == letter;
                           });
                       });
            });
        }
    }
    std::vector<std::string> missing(wanted.size());
    std::ranges::transform(wanted, missing.begin(), [](const auto& word) { return to_utf8(word); });
    return missing;
}

char32_t Project::shown_at(Point at) const {
    const char32_t cell = (shows_key ? key : puzzle)[orientation().source_of(at, key.size())];
    return cell == empty_cell ? U' ' : cell;
}

std::vector<std::u32string> Project::display_lines() const {
    const Size size = shown_size();
    std::vector<std::u32string> lines(size.height);
    for (Point at; at.y < size.height; ++at.y) {
        for (at.x = 0; at.x < size.width; ++at.x) {
            lines[at.y] += shown_at(at);
        }
    }
    return lines;
}

void Project::restore(AmigaSave save) {
    words = WordRows(save.words);
    view = save.view;
    directions = save.directions;
    key = std::move(save.key);
    puzzle = std::move(save.puzzle);
}

/// QUIRK A13: +X-Y mirrors x and -X+Y mirrors y, against their labels.
Orientation Project::orientation() const {
    const int bits = view - 1;
    return {.mirror_x = (bits & 1) != 0, .mirror_y = (bits & 2) != 0, .transpose = (bits & 4) != 0};
}

} // namespace fanfold::wordsearch
