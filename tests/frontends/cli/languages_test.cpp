#include "engine/base/text.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/process.hpp"
#include "tests/support/wordsearch_check.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace fanfold::test {
namespace {

Outcome wordsearch(std::string_view words, Command options) {
    options.insert(options.begin(), {"make", "wordsearch", "-", "--seed", "1"});
    return run_fanfold(options, words);
}

/// How many of a hundred grids the independent checker finds the word in.
int grids_spelling(const std::u32string& word, std::string_view words, Command options) {
    options.insert(options.end(), {"--format", "json", "--size", "20", "--count", "100"});
    const std::vector<std::string> lines = split_lines(wordsearch(words, options).out);
    REQUIRE(lines.size() == 100);
    return static_cast<int>(std::ranges::count_if(lines, [&](const std::string& line) {
        return !CheckedPuzzle(line).fault(false, {word}).empty();
    }));
}

} // namespace

TEST_CASE("--language gives the page its own words") {
    const std::string page =
        wordsearch("Año, Camión", {"--language", "es", "--strip-accents", "--key", "--directions",
                                   "W", "--message", "Sí"})
            .out;
    for (const char* words : {"Sopa de letras\n", "Encuentra 2 palabras, escritas hacia la izq",
                              "O Ñ A", "N O I M A C", "Mensaje: Sí", ": solución", "Semilla 1"}) {
        CHECK_MESSAGE(has(page, words), words);
    }
}

TEST_CASE("with no --language, the language is English") {
    CHECK(wordsearch("Año, kedi", {"--language", "en"}).out == wordsearch("Año, kedi", {}).out);
}

TEST_CASE("a language's rude words never turn up by chance") {
    constexpr std::string_view words = "nada, onda, lona, luna";
    CHECK(grids_spelling(U"ANO", words, {}) > 50);
    CHECK(grids_spelling(U"ANO", words, {"--language", "es"}) == 0);
    CHECK(grids_spelling(U"NONCE", "noon, neon, once, cone, none", {}) == 0);
    // English words stay out of a Turkish grid, with or without a dot.
    CHECK(grids_spelling(U"TIT", "tıp, ıtır, kıta", {"--language", "tr"}) == 0);
}

TEST_CASE("a Hebrew message is read from the right of each row") {
    const auto spare = [](const std::string& message) {
        return CheckedPuzzle(wordsearch("כלב", {"--language", "he", "--size", "7x1", "--message",
                                                message, "--format", "json"})
                                 .out)
            .spare_letters();
    };
    // The checker reads from the left.
    CHECK(spare("תודה") == U"\u05D4\u05D3\u05D5\u05EA");
    CHECK(spare("Good") == U"GOOD");
}

TEST_CASE("--language reads a file, and names what it cannot use") {
    CHECK(wordsearch("Räv", {"--language", data_path("saved/swedish.txt")})
              .out.starts_with("Ordjakt\n"));
    const Outcome unknown = wordsearch("Räv", {"--language", "sv"});
    CHECK(unknown.status == 2);
    CHECK(has(unknown.err, "de, en, es"));
    const Outcome wrong = wordsearch("Räv", {"--language", data_path("saved/months.txt")});
    CHECK(wrong.status == 1);
    CHECK(has(wrong.err, "months.txt: line 1: expected a key"));
}

TEST_CASE("a crossword takes the language's words and letters") {
    const std::string page =
        run_fanfold({"make", "crossword", "-", "--language", "tr", "--key"}, "kedi\nçiçek").out;
    CHECK(page.starts_with("Çapraz Bulmaca\n"));
    CHECK(has(page, "Soldan sağa"));
    CHECK(has(page, "İ"));
    CHECK(!has(page, "I"));
}

TEST_CASE("options that do nothing in HTML say so") {
    const Outcome page = wordsearch("cat", {"--format", "html", "--paper", "a4", "--large-print"});
    CHECK(page.status == 0);
    CHECK(has(page.err, "--paper does nothing in HTML"));
    CHECK(has(page.err, "--large-print does nothing in HTML"));
    CHECK(has(run_fanfold({"make", "crossword", "-", "--format", "html", "--look", "dot-matrix"},
                          "cat\ncow")
                  .err,
              "--look does nothing in HTML"));
    CHECK(wordsearch("cat", {"--format", "html", "--bare-key", "--sort"}).err.empty());
}

} // namespace fanfold::test
