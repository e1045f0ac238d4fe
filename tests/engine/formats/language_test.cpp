#include "engine/base/assets.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/language/language.hpp"
#include "engine/formats/wordsearch/handout.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/made_wordsearch.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

namespace fanfold::test {
namespace {

Language language(std::string_view code) {
    return Language::built_in(code).value();
}

std::string in_grid(std::string_view text, std::string_view code, bool lower_case = false,
                    bool strip_accents = false) {
    return join(maker::letters_of(text, language(code).lettering(lower_case, strip_accents)), "");
}

std::set<std::string> blanks_in(const std::string& phrase) {
    std::set<std::string> names;
    for (std::size_t at = 0; (at = phrase.find('{', at)) != std::string::npos; ++at) {
        names.insert(phrase.substr(at, phrase.find('}', at) - at));
    }
    return names;
}

std::string sorted(std::string_view words, const Language& in) {
    maker::Wording wording = wording_of(words);
    wording.lettering = in.lettering();
    const maker::Lexicon lexicon(wording);
    std::vector<std::string> labels;
    for (const maker::ListItem& item :
         handout_for(lexicon, puzzle_of(lexicon, {}, 1), {.sorted = true}).items) {
        labels.push_back(item.label);
    }
    return join(labels, "|");
}

std::string refusal(const std::string& text) {
    return error_from([&] { Language::read(text); });
}

} // namespace

TEST_CASE("each built-in language has every phrase, with the blanks of the English") {
    CHECK(join(Language::built_in_codes(), " ") == "ar de en es fr he it nl pt tr");
    const Language english;
    for (const std::string& code : Language::built_in_codes()) {
        const Language other = language(code);
        CHECK(other.code() == code);
        CHECK(other.right_to_left() == (code == "ar" || code == "he"));
        for (const auto& phrase : english.phrases()) {
            if (const std::string& key = phrase.first; !has(key, ".")) {
                INFO(code, ": ", key);
                CHECK(has(asset("languages/" + code + ".txt"), '\n' + key + " = "));
                CHECK(blanks_in(other.phrases().at(key)) == blanks_in(phrase.second));
            }
        }
    }
}

TEST_CASE("a code may have a region, and a count picks the phrase's form") {
    CHECK(language("PT-br").say("across") == "Horizontais");
    CHECK(language("de_AT").say("down") == "Senkrecht");
    CHECK(!Language::built_in("xx"));
    CHECK(language("es").say("find-words", 1, {{"directions", "{count}"}}) ==
          "Encuentra 1 palabra, escrita {count}.");
    CHECK(language("es").say("find-words", 2, {{"directions", "ya"}}) ==
          "Encuentra 2 palabras, escritas ya.");
    // Turkish has one form, and must not take the English singular.
    CHECK(language("tr").say("find-bonus", 1).starts_with("Listede olmayan 1"));
}

TEST_CASE("the language decides letter case") {
    CHECK(in_grid("kedi ılık", "tr") == "KEDİILIK");
    CHECK(in_grid("KEDİ ILIK", "tr", true) == "kediılık");
    CHECK(in_grid("kedi", "en") == "KEDI");
    CHECK(in_grid("שלום", "he") == "שלומ");
}

TEST_CASE("a letter of the language's own keeps its mark") {
    CHECK(in_grid("Año, canción", "es", false, true) == "AÑOCANCION");
    CHECK(in_grid("AN\u0303O", "es", true, true) == "año");
    CHECK(in_grid("Año", "en", false, true) == "ANO");
    CHECK(in_grid("çiçek kâğıt millî", "tr", false, true) == "ÇİÇEKKAĞITMİLLİ");
    CHECK(in_grid("Bär, Café", "de", false, true) == "BAERCAFE");
    CHECK(in_grid("Bär", "de") == "BÄR");
}

TEST_CASE("a sorted list follows the language's alphabet") {
    CHECK(sorted("oso|ñu|Nube|árbol", language("es")) == "árbol|Nube|ñu|oso");
    CHECK(sorted("oso|ñu|Nube|árbol", Language()) == "árbol|ñu|Nube|oso");
    CHECK(sorted("iz|Irmak|cuma|çay|jet", language("tr")) == "cuma|çay|Irmak|iz|jet");
}

TEST_CASE("the filler is the language's alphabet, for a list in its script") {
    const auto filler_of = [](std::string_view words, std::string_view code) {
        maker::Wording wording = wording_of(words);
        wording.lettering = language(code).lettering();
        return join(maker::Lexicon(wording).alphabet, "");
    };
    CHECK(has(filler_of("gato", "es"), "Ñ"));
    CHECK(!has(filler_of("kedi", "tr"), "Q"));
    CHECK(!has(filler_of("cat", "he"), "א"));
    CHECK(has(filler_of("cat", "he"), "Z"));
}

TEST_CASE("a user's file changes only what it names") {
    const Language swedish = Language::read(slurp(data_path("saved/swedish.txt")));
    CHECK(swedish.code() == "sv");
    CHECK(swedish.say("find-words", 1, {{"directions", "ner"}}) == "Hitta 1 ord. De går ner.");
    CHECK(swedish.say("across") == "Across");
    CHECK(join(swedish.rude_words(), " ") == "kuk bajs röv rov");
    CHECK(join(maker::letters_of("så café", swedish.lettering(false, true)), "") == "SÅCAFE");
    CHECK(sorted("ål|ära|zebra|apa", swedish) == "apa|zebra|ål|ära");

    const Language mine = Language::read("Across=Filas = #1\r\n\r\n code = es-MX \r\n");
    CHECK(mine.say("across") == "Filas = #1");
    CHECK(mine.say("down") == "Verticales");
}

TEST_CASE("a mistake in a language file names its line") {
    CHECK(has(refusal("# Mine\nacross"), "line 2: expected a key"));
    CHECK(has(refusal("accross = A"), "line 1: there is no phrase or setting called \"accross\""));
    CHECK(has(refusal("down = A\ndown = B"), "line 2: \"down\" is given twice"));
    CHECK(has(refusal("down ="), "has no words"));
    CHECK(has(refusal("seed = {sed}"), "no blank {sed}"));
    CHECK(has(refusal("seed = {seed"), "no } to close it"));
    CHECK(has(refusal("list-or = {first}{first}"), "twice"));
    CHECK(has(refusal("across.1 = A"), "only a phrase with a {count}"));
    CHECK(has(refusal("compass = N, S"), "eight parts"));
    CHECK(has(refusal("alphabet = A-Z"), "\"-\" is not a letter"));
    CHECK(has(refusal("capitals = i İ"), "a colon"));
    CHECK(has(refusal("code = \"><"), "not a language code"));
    CHECK(has(refusal("direction = rtl"), "right-to-left"));
    CHECK(has(refusal("down = " + std::string(401, 'a')), "limit of 400"));
    CHECK(has(refusal("# Nothing\n"), "no phrase or setting"));
}

} // namespace fanfold::test
