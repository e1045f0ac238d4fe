#include "engine/base/unicode.hpp"
#include "engine/base/zx81_codes.hpp"
#include "engine/basic/zx81/run/console.hpp"
#include "engine/formats/recording/key_names.hpp"

#include <doctest/doctest.h>

using namespace fanfold;
using namespace fanfold::zx81;

namespace {

struct Typist {
    explicit Typist(Cues cues) : host({std::move(cues)}, [](auto&&...) { return true; }) {}

    ScriptedHost host;
    Console zx{host};
};

Cue held(char32_t key) {
    return {Event{.key = key, .held = true}};
}

Cue pressed(char32_t key) {
    return {Event{.key = key}};
}

std::optional<std::size_t> syntax_fault(std::u32string_view line, Type type) {
    return check_expression(encode(to_utf8(line)), type).fault;
}

} // namespace

TEST_CASE("the ZX81's codes are those of its manual") {
    CHECK(glyphs.size() == 64);
    CHECK(encode("XWORD") == "\x3D\x3C\x34\x37\x29");
    CHECK(encode("\"£.09az█▗") == "\x0B\x0C\x1B\x1C\x25\x26\x3F\x80\x87");
    CHECK(decode("\xA6\xDA\x42\xC0\x83") == "A AND PI\"▄");
    CHECK(keyword_code("AT") == 193);
    CHECK(keyword_code("REM") == 234);
    CHECK(keyword_code("COPY") == 255);
}

TEST_CASE("whatever is transliterated can be encoded") {
    for (char32_t c = 0; c < 0x3000; ++c) {
        REQUIRE(decode(encode(to_utf8(c))) == transliterate(to_utf8(c)));
    }
}

TEST_CASE("X2: the key-wait takes capitals, and no repeat or key that the ZX81 lacks") {
    CHECK(Typist(parse_keys("!'é▌<tab><esc><home><ctrl-a><left-press:1,1>y")).zx.wait_key() == 'Y');
    CHECK(Typist({held('Y'), held(key::backspace), pressed('n')}).zx.wait_key() == 'N');
}

TEST_CASE("X3: only editing keys may repeat in the input line") {
    const Cues cues = {pressed('A'), pressed('B'), held('B'), held(key::backspace),
                       pressed(key::enter)};
    CHECK(Typist(cues).zx.input_text() == "AB");
    Typist modern(cues);
    modern.zx.editing_keys_repeat = true;
    CHECK(modern.zx.input_text() == "A");
}

TEST_CASE("X3: the syntax marker goes where the ROM puts it") {
    CHECK(syntax_fault(U"", Type::Number) == 0);
    CHECK(syntax_fault(U"5,", Type::Number) == 1);
    CHECK(syntax_fault(U"5..", Type::Number) == 2);
    CHECK(syntax_fault(U"(5", Type::Number) == 2);
    CHECK(syntax_fault(U"A5(", Type::Number) == 3);
    CHECK(syntax_fault(U"A(5)(", Type::Number) == 5);
    CHECK(syntax_fault(U"\"5\"", Type::Number) == 3);
    CHECK(syntax_fault(U"\"AB\"C\"", Type::Text) == 4);
    CHECK(syntax_fault(U"\"", Type::Text) == 1);
    CHECK_FALSE(syntax_fault(U"2+3", Type::Number));
    CHECK_FALSE(syntax_fault(U"\"ST\"+\"AMP\"", Type::Text));
}

TEST_CASE("X1: an expression that is more than a value is asked for again") {
    CHECK(Typist(parse_keys("2+3<enter>Q<enter>1<space>2<enter>")).zx.input_number() == 12);
    CHECK(Typist(parse_keys(".7E1<enter>")).zx.input_number() == 7);
    CHECK(Typist(parse_keys("ST\"+\"AMP<enter>OK<enter>")).zx.input_text() == "OK");
}

TEST_CASE("the input line stops growing when it fills the screen") {
    CHECK(Typist(parse_keys(std::string(900, 'A') + "<enter>")).zx.input_text().size() == 700);
}
