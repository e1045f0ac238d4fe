#include "engine/puzzles/wordsearch/maker/lexicon.hpp"

#include "engine/base/assets.hpp"
#include "engine/base/error.hpp"
#include "engine/base/text.hpp"

#include <map>
#include <numeric>

namespace fanfold::maker {
namespace {

/// Gives letters their numbers as they turn up.
class Numbering {
public:
    explicit Numbering(std::vector<std::string>& alphabet) : alphabet_(alphabet) {
        alphabet_ = {" "};
    }

    Spelling add(const Letters& letters) {
        for (const std::string& letter : letters) {
            if (numbers_.try_emplace(letter, static_cast<Letter>(alphabet_.size())).second) {
                alphabet_.push_back(letter);
            }
            if (numbers_.size() > alphabet_limit) {
                throw Error("more different letters than the limit of {}", alphabet_limit);
            }
        }
        return spell(letters);
    }

    /// Empty if a letter has no number, and so can never be in the grid.
    Spelling spell(const Letters& letters) const {
        Spelling spelling;
        for (const std::string& letter : letters) {
            const auto found = numbers_.find(letter);
            if (found == numbers_.end()) {
                return {};
            }
            spelling += found->second;
        }
        return spelling;
    }

private:
    std::vector<std::string>& alphabet_;
    std::map<std::string, Letter> numbers_;
};

Word word_from(const Entry& entry, const Lettering& lettering, Numbering& numbering) {
    const Letters letters = letters_of(entry.text, lettering);
    if (letters.size() < 2) {
        throw Error("\"{}\" cannot be hidden: a word needs at least two letters or digits",
                    entry.text);
    }
    if (letters.size() > word_length_limit) {
        throw Error("an entry has {} letters, more than the limit of {}. Put each word on a line "
                    "of its own, or commas between them",
                    letters.size(), word_length_limit);
    }
    const Spelling spelling = numbering.add(letters);
    return {entry, join(letters, ""), spelling, {spelling.rbegin(), spelling.rend()}};
}

void add_words(Lexicon& lexicon, const Wording& wording, Numbering& numbering) {
    std::map<Spelling, int> known;
    for (const Entry& entry : wording.entries) {
        with_error_context(entry.place, [&] {
            Word word = word_from(entry, wording.lettering, numbering);
            const auto [earlier, is_new] = known.try_emplace(word.forwards, lexicon.word_count());
            if (!is_new) {
                Entry& kept = lexicon.words[earlier->second].entry;
                kept.clue = kept.clue.empty() ? entry.clue : kept.clue;
                lexicon.notices.push_back(
                    fmt::format("{}: \"{}\" repeats \"{}\" and is merged with it", entry.place,
                                entry.text, kept.text));
                return;
            }
            if (lexicon.word_count() == word_count_limit) {
                throw Error("more words than the limit of {}", word_count_limit);
            }
            lexicon.letter_count += word.length();
            lexicon.words.push_back(std::move(word));
        });
    }
}

/// Two parts the list's own letters, so that no word stands out, to one part their alphabets.
Spelling filler_for(const Lexicon& lexicon, Numbering& numbering) {
    Spelling own;
    for (const Word& word : lexicon.words) {
        own += word.forwards;
    }
    const Spelling native = numbering.add(native_letters(lexicon.alphabet, lexicon.lettering));
    Spelling filler = own;
    do {
        filler += native;
    } while (!native.empty() && filler.size() < own.size() * 3 / 2);
    return filler;
}

/// Single letters are avoided by never drawing them, and longer words by watching for them.
void watch_words(Lexicon& lexicon, const Wording& wording, const Numbering& numbering) {
    std::vector<Spelling> watched;
    std::size_t letter_count = lexicon.letter_count;
    const auto watch = [&](Spelling spelling) {
        if (spelling.size() == 1) {
            std::erase(lexicon.filler, spelling.front());
        } else if (!spelling.empty() && spelling.size() <= word_length_limit) {
            letter_count += spelling.size();
            watched.push_back(std::move(spelling));
        }
    };
    // An English word stays rude in a Turkish grid, though its I has no dot.
    const Lettering default_lettering{wording.lettering.lower_case,
                                      wording.lettering.strip_accents};
    const auto avoid = [&](std::string_view text) {
        const Letters letters = letters_of(text, wording.lettering);
        watch(numbering.spell(letters));
        if (const Letters others = letters_of(text, default_lettering); others != letters) {
            watch(numbering.spell(others));
        }
    };
    for (const std::string& line : split_lines(asset("wordsearch/rude-words.txt"))) {
        if (!line.starts_with('#')) {
            std::ranges::for_each(split(line, ' '), avoid);
        }
    }
    std::ranges::for_each(wording.avoided, avoid);
    if (lexicon.filler.empty()) {
        throw Error("every letter is to be avoided, which leaves none for the filler");
    }
    if (letter_count * lexicon.alphabet_size() > lexicon_size_limit) {
        throw Error("the words to hide and to avoid have {} letters in all; with {} different "
                    "letters the limit is {}",
                    letter_count, lexicon.alphabet_size(),
                    lexicon_size_limit / lexicon.alphabet_size());
    }
    for (const Word& word : lexicon.words) {
        watched.push_back(word.forwards);
    }
    lexicon.matcher = {watched, lexicon.alphabet_size()};
}

} // namespace

Lexicon::Lexicon(const Wording& wording)
    : lettering(wording.lettering), message_text(wording.message),
      message_runs_leftwards(wording.right_to_left && is_right_to_left(wording.message)) {
    Numbering numbering(alphabet);
    add_words(*this, wording, numbering);
    if (words.empty()) {
        throw Error("there are no words to hide");
    }
    longest_first.resize(words.size());
    std::iota(longest_first.begin(), longest_first.end(), 0);
    std::ranges::stable_sort(longest_first, std::greater{},
                             [this](int word) { return words[word].length(); });
    filler = filler_for(*this, numbering);
    message = numbering.add(letters_of(wording.message, lettering));
    if (message.size() > message_length_limit) {
        throw Error("the message has more letters than the limit of {}", message_length_limit);
    }
    if (message.empty() && !wording.message.empty()) {
        throw Error("the message has no letters or digits");
    }
    watch_words(*this, wording, numbering);
}

} // namespace fanfold::maker
