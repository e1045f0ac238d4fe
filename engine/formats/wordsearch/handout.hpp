#pragma once

#include "engine/formats/language/language.hpp"
#include "engine/puzzles/wordsearch/maker/lexicon.hpp"
#include "engine/puzzles/wordsearch/maker/puzzle.hpp"

// The words round a puzzle's grid, which are the same in text, on paper and in a browser.
namespace fanfold::maker {

/// What the solver is given to look for.
enum class Listing { Words, Clues, Cipher };

enum class Parts { Puzzle, PuzzleAndKey, Key };

struct Presentation {
    std::string title = "Word Search";
    Listing listing = Listing::Words;
    bool sorted = false;
    Parts parts = Parts::Puzzle;
    bool bare_key = false; ///< The key leaves out the filler.
    /// Not even a file that is meant for a program may hold the answers.
    bool withholds_key = false;
    /// The directions that the solver is told of.
    DirectionSet directions = DirectionSet::all();
    /// In a book, the seed of puzzle number 1.
    std::optional<std::uint64_t> numbered_from;
    Language language;
    std::optional<std::string> instructions; ///< The user's own, in place of the usual ones.
    bool name_line = false;                  ///< On a web page's printed sheets.
};

struct ListItem {
    int word = 0;
    std::string label;  ///< In the puzzle's list. A bonus word has none.
    std::string answer; ///< In the key.
};

struct Handout {
    std::string title;
    std::string key_title;
    std::string instructions;
    std::string message_blanks; ///< "_ _ _   _ _", if there is a message.
    std::vector<ListItem> items;
};

Handout handout_for(const Lexicon& lexicon, const Puzzle& puzzle, const Presentation& presentation);

/// Whether the solver has to work the word out, since the puzzle's list does not show it.
bool is_secret(const Entry& entry, Listing listing);

/// Each word in the puzzle's cipher, with its spaces and punctuation.
std::vector<std::string> enciphered_words(const Lexicon& lexicon, std::uint64_t seed);

/// "Q=A" for each letter of the enciphered list, in its alphabet's order.
std::vector<std::string> cipher_alphabet(const Lexicon& lexicon, std::uint64_t seed);

/// The grid with only the words and the message in it.
Matrix<Letter> without_filler(const Lexicon& lexicon, const Puzzle& puzzle);

} // namespace fanfold::maker
