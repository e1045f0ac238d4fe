#pragma once

#include "engine/base/bytes.hpp"
#include "engine/puzzles/making/letters.hpp"

#include <initializer_list>
#include <map>
#include <memory>
#include <optional>

namespace fanfold {

/// Limits on a language file, in bytes, and on one of its phrases, in characters.
constexpr std::size_t language_file_limit = 100 * kibibyte;
constexpr std::size_t phrase_limit = 400;

/// A page's own words, and how its letters behave. It is cheap to copy.
///
/// assets/languages/en.txt has every phrase by its key. To add one, give it a line in each file
/// there: `say("key-title", {{"title", "Birds"}})` fills in "{title}: Key".
class Language {
public:
    using Blanks = std::initializer_list<std::pair<std::string_view, std::string_view>>;

    /// English.
    Language();

    /// By a code such as "es", "pt-BR" or "de_AT".
    static std::optional<Language> built_in(std::string_view code);
    static std::vector<std::string> built_in_codes();

    /// The lines of a language file change the built-in language of the file's own `code`, or else
    /// English. Throws Error, naming the line.
    static Language read(std::string_view text);

    const std::string& code() const;
    /// Of the page's own words. A list in another script keeps that script's direction.
    bool right_to_left() const;
    maker::Lettering lettering(bool lower_case = false, bool strip_accents = false) const;
    /// Beyond those that are kept out of every word search.
    const std::vector<std::string>& rude_words() const;

    std::string say(std::string_view key, Blanks blanks = {}) const;
    /// The form of the phrase that suits the number, which fills its {count}.
    std::string say(std::string_view key, std::size_t count, Blanks blanks = {}) const;
    /// One of the eight parts of "directions" or "compass", clockwise from the east.
    std::string say_part(std::string_view key, int index) const;

    /// By key, with their blanks unfilled. The form for a count of 1 is under "KEY.1".
    const std::map<std::string, std::string, std::less<>>& phrases() const;

private:
    struct Contents;
    explicit Language(Contents contents);

    std::shared_ptr<const Contents> contents_;
};

} // namespace fanfold
