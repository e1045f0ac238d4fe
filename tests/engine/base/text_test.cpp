#include "engine/base/code_page.hpp"
#include "engine/base/digest.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <doctest/doctest.h>

namespace fanfold::test {

TEST_CASE("lines end at LF, CR LF or CR") {
    CHECK(join(split_lines("a\nb\r\nc\r\rd\n"), "|") == "a|b|c||d");
}

TEST_CASE("wrapping breaks at spaces, counts characters and cuts an overlong word") {
    CHECK(join(wrap("née à Paris  anticonstitutionnel", 11), "|") ==
          "née à Paris|anticonstit|utionnel");
}

TEST_CASE("a long list ends with how many more there are") {
    CHECK(join_first(split("A B C D", ' '), 2) == "A, B and 2 more");
    CHECK(join_first(split("A B", ' '), 2) == "A, B");
}

TEST_CASE("only a name's last part has an extension") {
    CHECK(without_extension("a.b/c.d.E") == "a.b/c.d");
    CHECK(without_extension("a.b/c") == "a.b/c");
}

TEST_CASE("a digest is FNV-1a's published one") {
    CHECK(Digest().add_bytes("foobar").value() == 0x85944171F73967E8);
}

TEST_CASE("only a whole number parses as one") {
    CHECK(parse_integer(" +25 ") == 25);
    CHECK(parse_integer("-3") == -3);
    for (const char* bad : {"", "2.5", "12x", "+-1", "99999999999999999999"}) {
        CHECK_FALSE(parse_integer(bad));
    }
}

TEST_CASE("an accented or fused letter has a plain spelling") {
    CHECK(to_ascii("crème Straße Øre Łódź Œuf cafe\u0301 l’eau 日") ==
          "creme Strasse Ore Lodz OEuf cafe l'eau ?");
    CHECK(strip_accents("ψάρι") == "ψαρι");
}

TEST_CASE("printable text cannot drive a terminal") {
    CHECK(printable("a\x1B[2J\xC2\x9B\xFF\n") == "a�[2J��\n");
}

TEST_CASE("code pages match their standards and survive a round trip") {
    CHECK(decode(CodePage::Ibm437, "\x82\xC9\xDB\xFE") == "é╔█■");
    CHECK(decode(CodePage::Windows1252, "\x80\x92\x9F\xE9") == "€’Ÿé");
    CHECK(encode(CodePage::Ibm437, "éÕ") == "\x82O");
    for (const CodePage page : {CodePage::Ibm437, CodePage::Windows1252, CodePage::Latin1}) {
        for (int byte = 0; byte < 256; ++byte) {
            CHECK(encode(page, decode(page, static_cast<std::uint8_t>(byte))) == byte);
        }
    }
}

} // namespace fanfold::test
