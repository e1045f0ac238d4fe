#include "engine/base/unicode.hpp"
#include "engine/formats/wordsearch/amiga_save.hpp"
#include "frontends/system/desktop/text_decoder.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>

namespace fanfold {
namespace {

// The worked example in the description of the source.
constexpr ByteView cat = "2 1 0 1 255\nCAT\nCC XAA YTT Z";

std::string refusal(ByteView bytes) {
    return test::error_from([&] { read_amiga_save(bytes); });
}

TEST_CASE("A5: the saved file is the original's, with cells column by column") {
    const AmigaSave save = read_amiga_save(cat);
    CHECK(save.words == std::vector<std::u32string>{U"CAT"});
    CHECK(save.key.size() == Size{3, 2});
    CHECK(row_text(save.key, 0) + row_text(save.key, 1, "", '.') == "CAT...");
    CHECK(row_text(save.puzzle, 0) + row_text(save.puzzle, 1) == "CATXYZ");
    CHECK(write_amiga_save(save) == cat);
    CHECK(read_amiga_save("2 1 0 0 0\nCAT\nCC XAA YTT Z") == save);
}

TEST_CASE("A5: any puzzle survives a round trip") {
    Random random(5);
    const auto character = [&]() -> char32_t {
        return random.below(4) == 0 ? 0xA0 + random.below(96) : ' ' + random.below(95);
    };
    for (int round = 0; round < 200; ++round) {
        AmigaSave save{.view = 1 + random.below(8), .directions = 1ULL + random.below(255)};
        save.words.resize(random.below(51));
        for (std::u32string& word : save.words) {
            word.resize(random.below(50));
            std::ranges::generate(word, character);
        }
        save.key = save.puzzle = Grid({2 + random.below(9), 2 + random.below(9)});
        for (Grid* grid : {&save.key, &save.puzzle}) {
            std::ranges::generate(grid->values(), character);
            std::ranges::replace(grid->values(), U' ', empty_cell);
        }
        const Bytes bytes = write_amiga_save(save);
        CHECK(looks_like_amiga_save("", bytes));
        CHECK(read_amiga_save(bytes) == save);
    }
}

TEST_CASE("A5: the saved sample opens whole") {
    const Bytes bytes = test::slurp(test::data_path("saved/wordsearch.ws"));
    const AmigaSave save = read_amiga_save(bytes);
    CHECK(save.words == std::vector<std::u32string>{U"CAFÉ", U"", U"ice tea", U"COCOA"});
    CHECK(save.key.size() == Size{8, 5});
    CHECK(save.view == 2);
    CHECK(save.directions == 0b11111110);
    CHECK(write_amiga_save(save) == bytes);
}

TEST_CASE("a saved puzzle that an editor has saved again reads the same") {
    const AmigaSave clean = read_amiga_save("1 1 0 1 255\n\xC9T\n\xC9\xC9 XTT Y");
    const std::string text = "1 1 0 1 255\r\nÉT\r\nÉÉ XTT Y\r\n";
    Bytes utf16 = "\xFF\xFE";
    for (const char32_t c : to_utf32(text)) {
        utf16 += little16(c);
    }
    for (const Bytes& bytes :
         {text, "\xEF\xBB\xBF" + text, text + '\x1A', utf16,
          Bytes(" 1  1 0 1 255 \nÉT\nÉÉ XTT Y\n\n"), Bytes("1 1 0 1 255\r\xC9T\r\xC9\xC9 XTT Y")}) {
        CAPTURE(bytes);
        CHECK(looks_like_amiga_save("", bytes));
        CHECK(read_amiga_save(bytes, host_decoder()) == clean);
    }
}

TEST_CASE("a saved puzzle cut short anywhere is known for one, and refused") {
    for (std::size_t length = 1; length < cat.size(); ++length) {
        CAPTURE(length);
        CHECK(looks_like_amiga_save("", cat.substr(0, length)));
        CHECK(test::has(refusal(cat.substr(0, length)), "cut short"));
    }
}

TEST_CASE("a saved puzzle that breaks a limit is refused with the place and cause") {
    CHECK(refusal("1000 1 0 1 255\n") ==
          "line 1: the number for the width is 1000; it must be from 1 to 999");
    CHECK(test::has(refusal("1 0 0 1 255\n"), "the height"));
    CHECK(test::has(refusal("1 1 50 1 255\n"), "the words"));
    CHECK(test::has(refusal("1 1 0 9 255\n"), "the view"));
    CHECK(test::has(refusal("1 1 0 1 256\n"), "the directions"));
    CHECK(test::has(refusal("1 1 0 1\n"), "five numbers"));
    CHECK(test::has(refusal("1 1 0 1 1\n" + Bytes(50, 'A') + '\n'), "line 2: a word is longer"));
    CHECK(test::has(refusal("1 1 -1 1 1\n A\tB C D"), "column 1, row 2"));
    CHECK(test::has(refusal(Bytes(cat) + "Q"), "more after the words"));
    CHECK(test::has(refusal(Bytes(AmigaSave::size_limit + 1, '1')), "limit"));
}

TEST_CASE("word lists are not taken for saved puzzles") {
    for (const ByteView list : {"CAT\nDOG\n", "1984\nDUNE\n", "1. CAT\n", "1,CAT\n", "- CAT", ""}) {
        CHECK_FALSE(looks_like_amiga_save("", list));
    }
}

TEST_CASE("text is spelt in Latin-1, or not at all") {
    CHECK(amiga_spelling("Łódź’s café?") == U"Lódz's café?");
    CHECK_FALSE(amiga_spelling("λόγος"));
}

} // namespace
} // namespace fanfold
