#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

// From text in any script to what the cells of a grid hold.
namespace fanfold::maker {

/// Where a language's letters go against Unicode's usual rules.
struct Alphabet {
    using Changes = std::map<char32_t, std::u32string>;
    static constexpr std::size_t letter_limit = 200;

    /// In order. Any with a mark, such as Ñ, is a letter of its own and never loses it.
    std::u32string letters;
    Changes capitals;      ///< Turkish i is İ.
    Changes small_letters; ///< Turkish I is ı.
    Changes plain_letters; ///< Without accents, German Ä is AE.
};

struct Lettering {
    bool lower_case = false;
    bool strip_accents = false;
    std::shared_ptr<const Alphabet> alphabet; ///< A language's, if there is one.
};

/// One cell each, in UTF-8: a letter or digit with any marks that Unicode cannot compose into it.
using Letters = std::vector<std::string>;

/// Leaves out spaces, punctuation and symbols.
Letters letters_of(std::string_view text, const Lettering& lettering);

/// The same, but each character that is left out stays as an element of its own.
Letters characters_of(std::string_view text, const Lettering& lettering);
bool is_letter(std::string_view character);

/// As a crossword gives it: "3,4" for New York and "1-3" for T-Rex.
std::string enumeration_of(std::string_view text, const Lettering& lettering);
/// Whether a clue ends as "Lights out (3,4)" does, with counts that add up to `letters`.
bool ends_with_count(std::string_view clue, std::size_t letters);

/// Texts are in alphabetical order when these are, whatever their case and accents.
std::u32string sort_key(std::string_view text, const Lettering& lettering);

/// Whether its first letter is of a script such as Hebrew or Arabic.
bool is_right_to_left(std::string_view text);

/// The plain alphabets of the scripts in `letters`, as far as they are known. The language's own
/// stands for its script.
Letters native_letters(const Letters& letters, const Lettering& lettering);

} // namespace fanfold::maker
