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

PuzzleJson::PuzzleJson(const Lexicon& lexicon, Listing listing)
    : lexicon_(lexicon), enciphered_(listing == Listing::Cipher),
      has_clusters_(std::ranges::any_of(
          lexicon.alphabet, [](const std::string& cell) { return to_utf32(cell).size() > 1; })),
      ending_(lexicon.message.empty() ? "}\n"
                                      : R"(,"message":)" + as_json(lexicon.message_text) + "}\n") {
    for (const Word& word : lexicon.words) {
        word_openings_.push_back(
            fmt::format(R"({{"text":{},"letters":{}{}{},"row":)", as_json(word.entry.text),
                        as_json(word.letters),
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
    add_words(puzzle);
    return line_ += ending_;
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
    const auto ciphers =
        enciphered_ ? enciphered_words(lexicon_, puzzle.seed) : std::vector<std::string>{};
    line_ += R"(,"words":[)";
    for (int word = 0; word < lexicon_.word_count(); ++word) {
        const auto [start, direction] = puzzle.places[word];
        line_ += word_openings_[word];
        add_number(line_, start.y);
        line_ += R"(,"column":)";
        add_number(line_, start.x);
        if (enciphered_) {
            line_ += R"(,"cipher":)" + as_json(ciphers[word]);
        }
        line_.append(R"(,"direction":")").append(name_of(direction)) += R"("},)";
    }
    line_.back() = ']';
}

} // namespace fanfold::maker
