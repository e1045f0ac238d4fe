#include "engine/programs/wordfind/equates.hpp"

#include "engine/base/unicode.hpp"
#include "engine/programs/wordfind/words.hpp"

namespace fanfold::wordfind {
namespace {

constexpr int longest_word_length = 20;
constexpr std::size_t max_letters = 255;

std::u32string letters_given(const std::string& text) {
    std::u32string letters = to_utf32(text);
    if (letters.empty() || letters.size() > max_letters ||
        !std::ranges::all_of(letters, can_be_hidden)) {
        refuse_option(
            "letters",
            fmt::format("takes 1 to {} printable ASCII characters other than *", max_letters));
    }
    return letters;
}

} // namespace

std::size_t Equates::words_across() const {
    // Four fields for words of 20 characters would pass the margin.
    return std::min(paper_width == wide_paper ? 4 : 2, paper_width / (word_length + 1));
}

Options Equates::options() {
    return {
        choice_option("columns", "N", "The printer's width: 80 on fanfold, 40 on a roll",
                      {{"80", wide_paper}, {"40", narrow_paper}}, paper_width)
            .on_dial("Columns"),
        Option{"letters", "TEXT", "The filler's characters, instead of A to Z",
               [this](const Argument& given) { letters = letters_given(given.text); }}
            .labelled("Filler letters"),
        number_option("word-length", "N", "The longest word: 14, or up to 20 on 80 columns",
                      {default_word_length, longest_word_length}, word_length)
            .labelled("Word length"),
    };
}

void Equates::check() const {
    if (word_length > default_word_length && paper_width == narrow_paper) {
        refuse_option("word-length",
                      fmt::format("above {} needs --columns 80", default_word_length));
    }
}

} // namespace fanfold::wordfind
