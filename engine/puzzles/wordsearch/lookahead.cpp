#include "engine/puzzles/wordsearch/lookahead.hpp"

namespace fanfold {

bool Lookahead::rules_out(std::span<Word> words) {
    for (Word& word : words) {
        const std::size_t begin = places_.size();
        Placement place = word.order.at_or_after({});
        for (int left = word.order.count(); left > 0; --left, place = word.order.after(place)) {
            if (++places_tried_ > max_places_) {
                return false;
            }
            if (fit(draft_.grid(), word.cells, place)) {
                places_.push_back(place);
            }
        }
        if (places_.size() == begin) {
            ++word.failures;
            return true;
        }
        choices_.push_back({&word, begin, places_.size()});
    }
    return all_fail(0);
}

/// The words still to place are the choices from `first_choice` on. It goes one call deep a word.
bool Lookahead::all_fail(std::size_t first_choice) {
    const std::size_t end_of_choices = choices_.size();
    const std::size_t end_of_places = places_.size();
    const std::size_t letters = draft_.written().size();
    if (first_choice == end_of_choices) {
        return false;
    }
    std::ranges::sort(std::span(choices_).subspan(first_choice),
                      [](const Choice& a, const Choice& b) {
                          const auto room = [](const Choice& of) {
                              return static_cast<std::int64_t>(of.end - of.begin);
                          };
                          return std::pair(room(a) * (b.word->failures + 1), a.word) <
                                 std::pair(room(b) * (a.word->failures + 1), b.word);
                      });
    const Choice tightest = choices_[first_choice];
    for (std::size_t index = tightest.begin; index < tightest.end; ++index) {
        if (places_tried_ > max_places_) {
            return false;
        }
        draft_.write(tightest.word->cells, places_[index]);
        std::size_t other = first_choice + 1;
        while (other < end_of_choices && narrow(choices_[other])) {
            ++other;
        }
        const bool fails = other < end_of_choices || all_fail(end_of_choices);
        choices_.resize(end_of_choices);
        places_.resize(end_of_places);
        draft_.keep_oldest(letters);
        if (!fails) {
            return false;
        }
    }
    return true;
}

/// Pushes the choice again with only the places that are still open. False if there are none.
bool Lookahead::narrow(Choice choice) {
    const std::size_t begin = places_.size();
    for (std::size_t index = choice.begin; index < choice.end; ++index) {
        if (const Placement place = places_[index]; agrees(*choice.word, place)) {
            places_.push_back(place);
        }
    }
    places_tried_ += static_cast<std::int64_t>(choice.end - choice.begin);
    choices_.push_back({choice.word, begin, places_.size()});
    choice.word->failures += places_.size() == begin ? 1 : 0;
    return places_.size() > begin;
}

/// Unlike `fit`, this lets a space lie on a letter: in the real order of the words, that letter
/// might have come later.
bool Lookahead::agrees(const Word& word, Placement place) const {
    for (int letter = 0; letter < std::ssize(word.cells); ++letter) {
        const char32_t held = draft_.grid()[place.cell(letter)];
        if (held != empty_cell && held != word.cells[letter] && word.cells[letter] != empty_cell) {
            return false;
        }
    }
    return true;
}

} // namespace fanfold
