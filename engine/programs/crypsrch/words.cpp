#include "engine/programs/crypsrch/words.hpp"

#include "engine/base/error.hpp"
#include "engine/base/ranges.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <functional>

namespace fanfold::crypsrch {
namespace {

/// Capitals only, and a leading X taken as the sign to keep the word apart.
Word parse_word(std::string_view typed) {
    Word word{to_utf32(letters_in(typed))};
    word.apart = word.letters.starts_with('X');
    word.letters.erase(0, word.apart ? 1 : 0);
    return word;
}

} // namespace

std::string letters_in(std::string_view typed) {
    std::string letters = ascii_upper(strip_accents(typed));
    std::erase_if(letters, std::not_fn(is_capital));
    return letters;
}

void Words::put(std::size_t index, std::string_view typed) {
    const Word word = parse_word(typed);
    const std::string letters = to_utf8(word.letters);
    if (letters.empty()) {
        throw Error("\"{:.40}\" is rejected: it has no letters A to Z{}.", typed,
                    word.apart ? " after its X" : "");
    }
    if (std::ssize(letters) > longest_) {
        throw Error("{:.80} is rejected: too long. It has {} letters and the limit is {}.", letters,
                    letters.size(), longest_);
    }
    const auto twin = std::ranges::find(words_, word.letters, &Word::letters);
    if (twin != words_.end() && twin - words_.begin() != static_cast<std::ptrdiff_t>(index)) {
        throw Error("{} is rejected: it is a duplicate of word {}.", letters,
                    twin - words_.begin() + 1);
    }
    if (index >= limit) {
        throw Error("{} is rejected: the list is full at {} words.", letters, limit);
    }
    words_.resize(std::max(words_.size(), index + 1));
    words_[index] = word;
}

std::vector<Word> Words::longest_first() const {
    std::vector<Word> sorted = words_;
    std::ranges::stable_sort(sorted, std::greater{},
                             [](const Word& word) { return word.letters.size(); });
    return sorted;
}

std::vector<std::string> Words::as_typed() const {
    return vector_of(
        words_, [&](const Word& word) { return (word.apart ? "X" : "") + to_utf8(word.letters); });
}

} // namespace fanfold::crypsrch
