#include "engine/base/unicode.hpp"
#include "engine/formats/playable/playable_page.hpp"
#include "engine/formats/wordsearch/puzzle_html.hpp"
#include "engine/formats/wordsearch/puzzle_text.hpp"
#include "engine/formats/wordsearch/shape_text.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/made_wordsearch.hpp"

#include <doctest/doctest.h>

#include <sstream>

namespace fanfold::test {
namespace {

using namespace maker;
using Rows = std::vector<std::u32string>;

/// The grid is the second paragraph, with a space after each cell.
Rows grid_in_text(const std::string& text, const Rows& like) {
    Rows rows;
    const std::vector<std::string> lines = split_lines(text);
    for (const std::string& line : std::span(lines).subspan(2, like.size())) {
        const std::u32string spaced = to_utf32(line);
        std::u32string& row = rows.emplace_back(like.front().size(), ' ');
        for (std::size_t at = 0; at < spaced.size(); at += 2) {
            row.at(at / 2) = spaced[at];
        }
    }
    return rows;
}

Rows grid_in_html(const std::string& html, const Rows& like) {
    Rows rows(like.size(), std::u32string(like.front().size(), ' '));
    for (std::size_t at = html.find("<text x="); at != html.npos;
         at = html.find("<text x=", at + 1)) {
        const int x = std::stoi(html.substr(at + 9, 6));
        const int y = std::stoi(html.substr(html.find("y=", at) + 3, 6));
        rows.at(y / 20).at(x / 20) = to_utf32(html.substr(html.find('>', at) + 1, 4)).front();
    }
    return rows;
}

void check_agree(const CheckedPuzzle& puzzle, const std::string& text, const std::string& html) {
    CHECK(puzzle.fault(true) == "");
    CHECK(grid_in_text(text, puzzle.grid) == puzzle.grid);
    CHECK(grid_in_html(html, puzzle.grid) == puzzle.grid);
    const std::string key = text.substr(text.find(": Key"));
    for (const HiddenWord& word : puzzle.words) {
        const auto [row, column] = word.cells().back();
        CHECK(has(html, fmt::format(R"(data-ends="{} {} {} {}" data-letters="{}")", word.column,
                                    word.row, column, row, to_utf8(word.letters))));
        std::string place;
        std::string direction;
        std::istringstream(key.substr(key.rfind(word.text) + word.text.size())) >> place >>
            direction;
        CHECK(place + direction ==
              fmt::format("{},{}{}", word.row + 1, word.column + 1, word.direction));
    }
}

Handout handout_of(const Wording& wording, const Presentation& presentation) {
    const Lexicon lexicon(wording);
    return handout_for(lexicon, puzzle_of(lexicon, {}, 1), presentation);
}

} // namespace

TEST_CASE("JSON, text and HTML all give the puzzle back") {
    const Lexicon lexicon(wording_of("New York|Crème|back\\slash \"it\"|Otter|Kayak|T-Rex"));
    const Presentation with_key{.parts = Parts::PuzzleAndKey};
    for (int seed = 0; seed < 20; ++seed) {
        const Recipe recipe{.shape = *shape_named(shape_names()[seed % shape_names().size()])};
        const Puzzle puzzle = puzzle_of(lexicon, recipe, seed);
        const CheckedPuzzle read = made(lexicon, recipe, seed);
        CHECK(read.seed == seed);
        CHECK(read.words[2].text == "back\\slash \"it\"");
        check_agree(read, puzzle_text(lexicon, puzzle, with_key),
                    puzzle_html(lexicon, puzzle, with_key));
    }
}

TEST_CASE("a saved word search opens whole in each format") {
    const CheckedPuzzle puzzle(slurp(data_path("saved/months.json")));
    CHECK(puzzle.words.size() == 12);
    check_agree(puzzle, slurp(data_path("saved/months.txt")),
                slurp(data_path("saved/months.html")));
}

TEST_CASE("a cell of several code points is given apart in JSON") {
    const Lexicon lexicon(wording_of("किला"));
    const Puzzle puzzle = puzzle_of(lexicon, sized({2, 1}, {{Direction::E}}), 1);
    CHECK(has(PuzzleJson(lexicon, Listing::Words).line(puzzle), R"("cells":[["कि","ला"]])"));
}

TEST_CASE("users' text stays text in HTML and on a terminal") {
    const std::string hostile = "</title><script>a&\"b";
    Wording wording{.entries = {{hostile, hostile}}, .message = hostile};
    const Lexicon lexicon(wording);
    const Puzzle puzzle = puzzle_of(lexicon, {}, 1);
    const Presentation presentation{.title = hostile + "\x1B[2J", .listing = Listing::Clues};
    const std::string html =
        playable::opening(playable::Kind::WordSearch, presentation.title, presentation.language) +
        puzzle_html(lexicon, puzzle, presentation);
    CHECK(!has(html, "<script"));
    CHECK(!has(html, "&\"b"));
    CHECK(has(html, "&lt;/title&gt;&lt;script&gt;a&amp;&quot;b"));
    CHECK(!has(puzzle_text(lexicon, puzzle, presentation), "\x1B"));
}

TEST_CASE("a clue has one count, whatever dash its word has") {
    const Handout handout = handout_of(
        {.entries = {{"T–Rex", "Tyrant"}, {"New York", "City (3,4)"}, {"Owl", "Film (1982)"}}},
        {.listing = Listing::Clues});
    CHECK(handout.items.at(0).label == "1. Tyrant (1-3)");
    CHECK(handout.items.at(1).label == "2. City (3,4)");
    CHECK(handout.items.at(2).label == "3. Film (1982) (3)");
}

TEST_CASE("clues are numbered and give their lengths, and bonus words are only in the key") {
    const Handout handout = handout_of(
        {.entries = {{"T-Rex", "Tyrant"}, {"Owl", "", true}, {"New York", "City"}},
         .message = "Go on"},
        {.listing = Listing::Clues, .sorted = true, .directions = {Direction::E, Direction::S}});
    REQUIRE(handout.items.size() == 3);
    CHECK(handout.items[0].label == "1. City (3,4)");
    CHECK(handout.items[1].label == "2. Tyrant (1-3)");
    CHECK(handout.items[1].answer == "2. T-Rex");
    CHECK(handout.items[2].label.empty());
    CHECK(handout.items[2].answer == "Owl (bonus)");
    CHECK(handout.instructions.starts_with("Find 2 words, running right or down."));
    CHECK(handout.message_blanks == "_\u00A0_   _\u00A0_");
}

TEST_CASE("the enciphered list is one substitution that leaves no letter alone") {
    const Lexicon lexicon(wording_of("NEW YORK|КОШКА|O'CLOCK|WORKER"));
    for (int seed = 0; seed < 10; ++seed) {
        std::map<char32_t, char32_t> secret_of;
        std::map<char32_t, char32_t> plain_of;
        for (const HiddenWord& word : made(lexicon, {}, seed, Listing::Cipher).words) {
            const std::u32string plain = to_utf32(word.text);
            const std::u32string secret = to_utf32(word.others.at("cipher"));
            REQUIRE(secret.size() == plain.size());
            for (std::size_t at = 0; at < plain.size(); ++at) {
                CHECK((secret[at] == plain[at]) == (plain[at] < 'A'));
                CHECK(secret_of.emplace(plain[at], secret[at]).first->second == secret[at]);
                CHECK(plain_of.emplace(secret[at], plain[at]).first->second == plain[at]);
            }
        }
    }
}

TEST_CASE("the enciphered list spells nothing rude") {
    const Lexicon lexicon(corpus_wording("ordinary25"));
    for (int seed = 0; seed < 60; ++seed) {
        const std::u32string list = to_utf32(join(enciphered_words(lexicon, seed), " "));
        CHECK(std::ranges::none_of(rude_words(), [&](const std::u32string& rude) {
            return list.find(rude) != list.npos;
        }));
    }
}

TEST_CASE("a drawn shape reads the same however it was saved") {
    Mask corner({3, 2}, 1);
    corner[{1, 0}] = corner[{2, 0}] = 0;
    for (const ByteView saved :
         {"#\n###", "\xEF\xBB\xBF\r\n  X..\r\n  X█X \r\n\r\n", "100\n111\n\x1A"}) {
        CHECK(read_shape(saved) == corner);
    }
    CHECK(shape_drawn(corner)({3, 2}) == corner);
    CHECK(cell_count(shape_drawn(corner)({6, 4})) == 16);
    CHECK(has(error_from([] { read_shape("...\n"); }), "no cells"));
    CHECK(has(error_from([] { read_shape("#\n\t#"); }), "line 2: a tab"));
    CHECK(has(error_from([] { read_shape(std::string(601, '#')); }), "limit of 600"));
}

} // namespace fanfold::test
