#include "engine/formats/wordsearch/handout.hpp"

#include "engine/base/error.hpp"
#include "engine/base/unicode.hpp"
#include "engine/puzzles/wordsearch/cipher.hpp"

#include <fmt/format.h>

#include <map>
#include <numeric>

namespace fanfold::maker {
namespace {

std::string blanks_for(const Lexicon& lexicon) {
    std::vector<std::string> marks = characters_of(lexicon.message_text, lexicon.lettering);
    std::ranges::replace_if(marks, is_letter, "_");
    std::string blanks;
    for (const std::string& mark : marks) {
        // A line may break between the words, but not inside one.
        const bool inside = !blanks.empty() && !blanks.ends_with(' ');
        blanks += mark == " " ? "   " : inside ? "\u00A0" + mark : mark;
    }
    return blanks;
}

std::string directions_in_words(DirectionSet directions, const Language& language) {
    if (directions == DirectionSet::all()) {
        return language.say("any-direction");
    }
    std::string text;
    for (int at = 0; at < directions.size(); ++at) {
        const std::string name =
            language.say_part("directions", static_cast<int>(directions.nth(at)));
        text = at == 0 ? name
                       : language.say(at + 1 == directions.size() ? "list-or" : "list-comma",
                                      {{"first", text}, {"second", name}});
    }
    return text;
}

std::string instructions_for(const Lexicon& lexicon, const Presentation& presentation) {
    const Language& language = presentation.language;
    const auto bonus = static_cast<std::size_t>(
        std::ranges::count_if(lexicon.words, [](const Word& word) { return word.entry.bonus; }));
    std::string text =
        language.say("find-words", lexicon.words.size() - bonus,
                     {{"directions", directions_in_words(presentation.directions, language)}});
    if (presentation.listing == Listing::Cipher) {
        text += ' ' + language.say("in-code");
    }
    if (bonus > 0) {
        text += ' ' + language.say("find-bonus", bonus);
    }
    if (!lexicon.message.empty()) {
        text += ' ' + language.say("read-message", lexicon.message.size());
    }
    return text;
}

std::u32string enciphered(const Word& word, const Cipher& cipher) {
    return cipher.encipher(std::u32string(word.forwards.begin(), word.forwards.end()));
}

/// A cipher of the letters' numbers that spells nothing rude, unless the list is so long that
/// they all do.
Cipher polite_cipher(const Lexicon& lexicon, std::uint64_t seed) {
    constexpr std::uint64_t cipher_stream = std::uint64_t{1} << 32;
    constexpr int max_draws = 100;
    if (lexicon.alphabet_size() < 2) {
        throw Error("a cipher needs at least two different letters");
    }
    std::u32string numbers(lexicon.alphabet_size(), 0);
    std::iota(numbers.begin(), numbers.end(), 1);
    Random random(seed, cipher_stream);
    Cipher cipher(numbers, random);
    const auto spells_something = [&](const Word& word) {
        WordMatcher::State state = WordMatcher::start;
        return std::ranges::any_of(enciphered(word, cipher), [&](char32_t letter) {
            state = lexicon.matcher.after(state, static_cast<Letter>(letter));
            return WordMatcher::ends_word(state);
        });
    };
    for (int draws = 1; draws < max_draws && std::ranges::any_of(lexicon.words, spells_something);
         ++draws) {
        cipher = Cipher(numbers, random);
    }
    return cipher;
}

/// By label, since the order of hidden answers would give them away.
void sort_items(std::vector<ListItem>& items, const Lettering& lettering) {
    std::vector<std::pair<std::u32string, ListItem>> keyed;
    keyed.reserve(items.size());
    for (ListItem& item : items) {
        keyed.emplace_back(sort_key(item.label, lettering), std::move(item));
    }
    std::ranges::stable_sort(keyed, {}, &std::pair<std::u32string, ListItem>::first);
    std::ranges::transform(keyed, items.begin(), [](auto& pair) { return std::move(pair.second); });
}

std::vector<ListItem> items_for(const Lexicon& lexicon, std::uint64_t seed,
                                const Presentation& presentation) {
    const Listing listing = presentation.listing;
    const auto ciphers =
        listing == Listing::Cipher ? enciphered_words(lexicon, seed) : std::vector<std::string>{};
    std::vector<ListItem> items;
    std::vector<ListItem> bonuses;
    for (int word = 0; word < lexicon.word_count(); ++word) {
        const Entry& entry = lexicon.words[word].entry;
        const std::string& text = entry.text;
        if (entry.bonus) {
            bonuses.push_back({word, "", presentation.language.say("bonus", {{"word", text}})});
        } else if (listing == Listing::Cipher) {
            items.push_back({word, ciphers[word], ciphers[word] + " = " + text});
        } else if (listing == Listing::Clues && !entry.clue.empty()) {
            const bool has_count = ends_with_count(entry.clue, lexicon.words[word].length());
            const std::string count = " (" + enumeration_of(text, lexicon.lettering) + ')';
            items.push_back({word, has_count ? entry.clue : entry.clue + count, text});
        } else {
            items.push_back({word, text, text});
        }
    }
    if (presentation.sorted) {
        sort_items(items, lexicon.lettering);
    }
    for (std::size_t at = 0; listing == Listing::Clues && at < items.size(); ++at) {
        items[at].label.insert(0, fmt::format("{}. ", at + 1));
        items[at].answer.insert(0, fmt::format("{}. ", at + 1));
    }
    items.insert(items.end(), bonuses.begin(), bonuses.end());
    return items;
}

} // namespace

Handout handout_for(const Lexicon& lexicon, const Puzzle& puzzle,
                    const Presentation& presentation) {
    std::string title = presentation.title;
    if (presentation.numbered_from) {
        title += fmt::format(" {}", puzzle.seed - *presentation.numbered_from + 1);
    }
    return {title, presentation.language.say("key-title", {{"title", title}}),
            presentation.instructions.value_or(instructions_for(lexicon, presentation)),
            blanks_for(lexicon), items_for(lexicon, puzzle.seed, presentation)};
}

bool is_secret(const Entry& entry, Listing listing) {
    return entry.bonus || listing == Listing::Cipher ||
           (listing == Listing::Clues && !entry.clue.empty());
}

std::vector<std::string> enciphered_words(const Lexicon& lexicon, std::uint64_t seed) {
    const Cipher cipher = polite_cipher(lexicon, seed);
    std::vector<std::string> words;
    for (const Word& word : lexicon.words) {
        const std::u32string secret = enciphered(word, cipher);
        auto next = secret.begin();
        std::string& text = words.emplace_back();
        for (const std::string& character : characters_of(word.entry.text, lexicon.lettering)) {
            text += is_letter(character) ? lexicon.alphabet[*next++] : character;
        }
    }
    return words;
}

std::vector<std::string> cipher_alphabet(const Lexicon& lexicon, std::uint64_t seed) {
    const Cipher cipher = polite_cipher(lexicon, seed);
    std::map<std::u32string, std::string> pairs;
    for (const Word& word : lexicon.words) {
        const std::u32string secret = enciphered(word, cipher);
        for (int at = 0; at < word.length(); ++at) {
            const std::string& shown = lexicon.alphabet[secret[at]];
            pairs[sort_key(shown, lexicon.lettering) + to_utf32(shown)] =
                shown + '=' + lexicon.alphabet[word.forwards[at]];
        }
    }
    std::vector<std::string> alphabet;
    alphabet.reserve(pairs.size());
    for (auto& [order, pair] : pairs) {
        alphabet.push_back(std::move(pair));
    }
    return alphabet;
}

Matrix<Letter> without_filler(const Lexicon& lexicon, const Puzzle& puzzle) {
    Matrix<Letter> bare(puzzle.grid.size());
    for (int word = 0; word < lexicon.word_count(); ++word) {
        for (int letter = 0; letter < lexicon.words[word].length(); ++letter) {
            bare[puzzle.places[word].cell(letter)] = lexicon.words[word].forwards[letter];
        }
    }
    for (const Point at : puzzle.message) {
        bare[at] = puzzle.grid[at];
    }
    return bare;
}

} // namespace fanfold::maker
