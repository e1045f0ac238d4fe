#include "engine/puzzles/crossword/maker/answers.hpp"

#include "engine/base/error.hpp"
#include "engine/base/ranges.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/puzzles/crossword/crossword.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

namespace fanfold::crossword {
namespace {

Answer answer_from(const maker::Entry& entry, const maker::Lettering& lettering) {
    const maker::Letters letters = maker::letters_of(entry.text, lettering);
    if (letters.size() < 2) {
        throw Error("\"{}\" cannot be an answer: it needs at least two letters or digits",
                    entry.text);
    }
    if (letters.size() > side_limit) {
        throw Error("an entry has {} letters, and a grid has at most {} squares a side. Put each "
                    "word on a line of its own",
                    letters.size(), side_limit);
    }
    return {entry, letters, maker::enumeration_of(entry.text, lettering)};
}

/// The grid shows the length of a single word, so counts are worth printing only for phrases.
void drop_needless_counts(std::vector<Answer>& words) {
    const bool has_phrase = std::ranges::any_of(
        words, [](const Answer& answer) { return !parse_integer(answer.enumeration); });
    for (Answer& answer : words) {
        if (!has_phrase || maker::ends_with_count(answer.entry.clue, answer.letters.size())) {
            answer.enumeration.clear();
        }
    }
}

/// The words outside the largest set that is linked by letters in common.
std::vector<int> strangers_among(std::span<const Codes> codes, std::size_t alphabet_size) {
    std::vector<std::size_t> family(alphabet_size);
    std::iota(family.begin(), family.end(), 0);
    for (const Codes& word : codes) {
        for (const char16_t letter : word) {
            if (const std::size_t from = family[letter], to = family[word.front()]; from != to) {
                std::ranges::replace(family, from, to);
            }
        }
    }
    std::vector<int> members(alphabet_size);
    for (const Codes& word : codes) {
        ++members[family[word.front()]];
    }
    const std::size_t largest = std::ranges::max_element(members) - members.begin();
    std::vector<int> strangers;
    for (int word = 0; word < std::ssize(codes); ++word) {
        if (family[codes[word].front()] != largest) {
            strangers.push_back(word);
        }
    }
    return strangers;
}

} // namespace

Answers::Answers(std::span<const maker::Entry> entries, const maker::Lettering& lettering) {
    std::map<maker::Letters, std::size_t> known;
    for (const maker::Entry& entry : entries) {
        Answer answer =
            with_error_context(entry.place, [&] { return answer_from(entry, lettering); });
        const auto [earlier, is_new] = known.try_emplace(answer.letters, words.size());
        if (!is_new) {
            maker::Entry& kept = words[earlier->second].entry;
            kept.clue = kept.clue.empty() ? entry.clue : kept.clue;
            const bool loses_clue = !entry.clue.empty() && entry.clue != kept.clue;
            notices.push_back(fmt::format("{}: \"{}\" repeats \"{}\" and is merged with it{}",
                                          entry.place, entry.text, kept.text,
                                          loses_clue ? ", under the first clue" : ""));
        } else if (words.size() == answer_count_limit) {
            throw Error("{}: more words than the limit of {}", entry.place, answer_count_limit);
        } else {
            words.push_back(std::move(answer));
        }
    }
    if (words.empty()) {
        throw Error("there are no words to lay out");
    }
    drop_needless_counts(words);

    std::map<std::string, char16_t> numbers;
    for (const Answer& answer : words) {
        Codes& word = codes.emplace_back();
        for (const std::string& letter : answer.letters) {
            word += numbers.try_emplace(letter, numbers.size()).first->second;
        }
        if (numbers.size() > maker::alphabet_limit) {
            throw Error("{}: more different letters than the limit of {}", answer.entry.place,
                        maker::alphabet_limit);
        }
    }
    if (const std::vector<int> strangers = strangers_among(codes, numbers.size());
        !strangers.empty()) {
        throw Error("{}: {} will not join, having no letter in common with the other words",
                    words[strangers.front()].entry.place, names_of(strangers));
    }
}

std::string Answers::names_of(std::span<const int> chosen) const {
    constexpr std::size_t max_named = 50;
    return join_first(
        vector_of(chosen, [this](int word) { return '"' + words[word].entry.text + '"'; }),
        max_named);
}

} // namespace fanfold::crossword
