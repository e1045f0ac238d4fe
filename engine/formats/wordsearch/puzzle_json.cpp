#include "engine/formats/wordsearch/puzzle_json.hpp"

#include "engine/base/unicode.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace fanfold::maker {
namespace {

std::string as_json(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void add_number(std::string& text, std::uint64_t number) {
    const fmt::format_int digits(number);
    text.append(digits.data(), digits.size());
}

} // namespace

PuzzleJson::PuzzleJson(const Lexicon& lexicon, Listing listing, bool withholds_key)
    : lexicon_(lexicon), listing_(listing), withholds_key_(withholds_key),
      has_clusters_(std::ranges::any_of(
          lexicon.alphabet, [](const std::string& cell) { return to_utf32(cell).size() > 1; })),
      closing_(lexicon.message.empty() || withholds_key
                   ? "}\n"
                   : R"(,"message":)" + as_json(lexicon.message_text) + "}\n") {
    for (const Word& word : lexicon.words) {
        word_openings_.push_back(fmt::format(
            R"({{"text":{},"letters":{}{}{})", as_json(word.entry.text), as_json(word.letters),
            word.entry.clue.empty() ? "" : R"(,"clue":)" + as_json(word.entry.clue),
            word.entry.bonus ? R"(,"bonus":true)" : ""));
    }
}

std::string_view PuzzleJson::line(const Puzzle& puzzle) {
    line_ = R"({"seed":)";
    add_number(line_, puzzle.seed);
    add_grid(puzzle);
    if (has_clusters_) {
        add_cells(puzzle);
    }
    withholds_key_ ? add_list(puzzle) : add_words(puzzle);
    return line_ += closing_;
}

// Cells hold only letters, digits and spaces, which need no escaping.
void PuzzleJson::add_grid(const Puzzle& puzzle) {
    line_ += R"(,"grid":[)";
    for (int y = 0; y < puzzle.grid.height(); ++y) {
        line_ += '"';
        for (const Letter letter : puzzle.grid.row(y)) {
            for (const char byte : lexicon_.alphabet[letter]) {
                line_ += byte;
            }
        }
        line_ += R"(",)";
    }
    line_.back() = ']';
}

void PuzzleJson::add_cells(const Puzzle& puzzle) {
    line_ += R"(,"cells":[)";
    for (int y = 0; y < puzzle.grid.height(); ++y) {
        line_ += '[';
        for (const Letter letter : puzzle.grid.row(y)) {
            line_ += '"' + lexicon_.alphabet[letter] + R"(",)";
        }
        line_.back() = ']';
        line_ += ',';
    }
    line_.back() = ']';
}

void PuzzleJson::add_words(const Puzzle& puzzle) {
    const auto ciphers = listing_ == Listing::Cipher ? enciphered_words(lexicon_, puzzle.seed)
                                                     : std::vector<std::string>{};
    line_ += R"(,"words":[)";
    for (int word = 0; word < lexicon_.word_count(); ++word) {
        const auto [start, direction] = puzzle.places[word];
        line_.append(word_openings_[word]) += R"(,"row":)";
        add_number(line_, start.y);
        line_ += R"(,"column":)";
        add_number(line_, start.x);
        if (!ciphers.empty()) {
            line_ += R"(,"cipher":)" + as_json(ciphers[word]);
        }
        line_.append(R"(,"direction":")").append(name_of(direction)) += R"("},)";
    }
    line_.back() = ']';
}

/// Only what the solver is shown.
void PuzzleJson::add_list(const Puzzle& puzzle) {
    const auto ciphers = listing_ == Listing::Cipher ? enciphered_words(lexicon_, puzzle.seed)
                                                     : std::vector<std::string>{};
    std::vector<std::string> items;
    for (int index = 0; index < lexicon_.word_count(); ++index) {
        const Word& word = lexicon_.words[index];
        if (word.entry.bonus) {
            continue;
        }
        if (!is_secret(word.entry, listing_)) {
            items.push_back(word_openings_[index] + '}');
        } else if (ciphers.empty()) {
            items.push_back(fmt::format(R"({{"clue":{},"length":{}}})", as_json(word.entry.clue),
                                        word.length()));
        } else {
            items.push_back(fmt::format(R"({{"cipher":{}}})", as_json(ciphers[index])));
        }
    }
    line_ += fmt::format(R"(,"words":[{}])", fmt::join(items, ","));
}

} // namespace fanfold::maker
