#include "engine/base/assets.hpp"
#include "engine/base/error.hpp"
#include "engine/base/random.hpp"
#include "engine/base/zx81_codes.hpp"
#include "engine/basic/zx81/core/program_area.hpp"
#include "engine/basic/zx81/text/listing_text.hpp"
#include "engine/basic/zx81/text/tokeniser.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>

namespace fanfold::zx81 {
namespace {

using namespace std::string_literals;
using test::has;

Bytes stored(const std::string& statement) {
    const Bytes area = tokenise("1 " + statement).lines;
    return Bytes(lines_of(area).at(0).statement);
}

Bytes in_string(const std::string& text) {
    const Bytes codes = stored("PRINT \"" + text + '"');
    return codes.substr(2, codes.size() - 3);
}

std::string relisted(std::string_view text) {
    return write_listing(tokenise(text));
}

std::string listing_refusal(std::string_view text) {
    try {
        tokenise(text);
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

TEST_CASE("every notation gives the codes of the machine's character set") {
    CHECK(in_string("▘▛▒█▟▗£") == "\x01\x07\x08\x80\x81\x87\x0C");
    CHECK(in_string(R"(\' \:'\##\::\.:\ .#)") == "\x01\x07\x08\x80\x81\x87\x0C");
    CHECK(in_string(R"(\!:\|'\\\{126}\7e)") == "\x08\x8A\x0C\x7E\x7E");
    CHECK(in_string(R"(\*\1 \@)") == "\x97\x9D\0\x8C"s);
    CHECK(in_string("[a \"]") == "\xA6\x80\x8B");
    CHECK(in_string("%a% %\"") == "\xA6\x80\x8B");
    CHECK(in_string(R"(""\"`{""})") == "\xC0\xC0\xC0\xC0");
    CHECK(in_string("{goto}{<>}{67 0}TO") == "\xEC\xDD\x43\0\x39\x34"s);
}

TEST_CASE("a number is followed by the value that the ROM gives it, and a name by none") {
    CHECK(stored("LET A1=7") == "\xF1\x26\x1D\x14\x23\x7E\x83\x60\0\0\0"s);
    CHECK(stored("PRINT .5").ends_with("\x7E\x7F\x7F\xFF\xFF\xFF")); // Not quite a half.
    CHECK(stored("REM 7") == "\xEA\x23");
}

TEST_CASE("listings as people save them read like clean ones") {
    CHECK(relisted("# A comment\r\n\r\n  10\tfor i = 1 to\\\r\n    9 step 2\r\n"
                   "20if i≠3 then go to10\r\n30 Print “Hi”;2^i;chr$65  \r\n40 rem \\:") ==
          "10 FOR I=1 TO 9 STEP 2\n20 IF I<>3 THEN GOTO 10\n30 PRINT \"HI\";2**I;CHR$ 65\n"
          "40 REM ▌\n");
}

TEST_CASE("a keyword within a name is only letters, as is a command where none can stand") {
    CHECK(stored("LET TOTAL=NEW") == '\xF1' + encode("TOTAL=NEW"));
    CHECK(stored("LET MY NAME=PINT") == '\xF1' + encode("MY NAME=PINT"));
}

TEST_CASE("a bad line is refused with its number and the place") {
    CHECK(listing_refusal("\n10 PRINT \"HI!\"") ==
          "line 10 (line 2 of the file, column 13): the ZX81 has no character ! (U+0021)");
    CHECK(
        has(listing_refusal("10 PRINT 1;\\\n \"A"), "(line 2 of the file, column 2): this string"));
    CHECK(has(listing_refusal("10 PRINT 1{126 129 0 0 0 0}+*2"),
              "column 29): the ZX81 marks a syntax error at *2"));
    CHECK(has(listing_refusal("10 LET A=1: CLS"), "column 11): the ZX81 marks"));
    CHECK(has(listing_refusal("10 PRINT (1"), "column 12): the statement is not finished"));
    CHECK(has(listing_refusal("10 A=1"), "column 4): a command such as LET"));
    CHECK(
        has(listing_refusal("10 CLS\nPRINT"), "line 2 of the file, column 1: a line starts with"));
    CHECK(has(listing_refusal("10 CLS\n10 CLS"), "must rise"));
    CHECK(has(listing_refusal("10000 CLS"), "up to 9999"));
    CHECK(has(listing_refusal("10"), "only a number"));
    CHECK(has(listing_refusal("10 PRINT 1E39"), "past 1.7E38"));
    CHECK(has(listing_refusal("10 REM {256}"), "codes from 0 to 255"));
    CHECK(has(listing_refusal("10 REM [A"), "no closing ]"));
    CHECK(has(listing_refusal("10 REM \\Q"), "a backslash needs"));
    CHECK(has(listing_refusal("#!basic-start=20\n10 CLS"), "ends before that"));
    CHECK(has(listing_refusal("10 REM " + std::string(50'000, 'A')), "no ZX81 holds"));
}

TEST_CASE("our own listings come back word for word") {
    const std::string saved = test::slurp(test::data_path("saved/listing.b81"));
    CHECK(relisted(saved) == saved);
    CHECK(tokenise(saved).start == 9);
    CHECK(relisted(asset("zx81/solver.bas")) == asset("zx81/solver.bas"));
}

TEST_CASE("the sample listings are written as list writes them") {
    for (const char* name : {"disk/BRICKS.B81", "disk/ROSE.B81", "disk/WORDHUNT.B81"}) {
        const std::string_view text = asset(name);
        CHECK(relisted(text) == text.substr(text.find('\n') + 1)); // After its comment.
    }
}

TEST_CASE("any program area lists and reads back to the same bytes") {
    Random random(14);
    const Bytes good = tokenise(asset("zx81/solver.bas")).lines;
    for (int round = 0; round < 200; ++round) {
        Bytes area = good.substr(0, 300 + random.below(300));
        for (int left = random.below(12); left > 0; --left) {
            area[random.below(300)] = static_cast<char>(random.below(256));
        }
        REQUIRE(tokenise(write_listing({area})).lines == area);
    }
}

TEST_CASE("every code in a string or a remark is listed within its line") {
    for (int code = 0; code < 256; ++code) {
        const Bytes twice(2, static_cast<char>(code));
        const Bytes area =
            program_line(1, "\xEA" + twice) + (code == 11 || code == 118 || code == 126
                                                   ? ""
                                                   : program_line(2, "\xF5\x0B" + twice + '\x0B'));
        const std::string text = write_listing({area});
        CAPTURE(text);
        CHECK_FALSE(has(text, "#"));
        CHECK(tokenise(text).lines == area);
    }
}

TEST_CASE("a pasted line becomes the codes that typing it would") {
    CHECK(typed_line(" 10 print 7").codes == "\x1D\x1C\xF5\x23");
    CHECK(typed_line("run").codes == "\xF7");
    CHECK(typed_line("10 PRINT !").misprint.starts_with("column 10: "));
}

TEST_CASE("a numbered word list is not a listing") {
    CHECK(looks_like_listing("# Note\n10 print 1\n20 GO TO 10\n30 MISTAKE"));
    CHECK_FALSE(looks_like_listing("1 PRINT\n2 PAPER\n3 RIBBON"));
    CHECK_FALSE(looks_like_listing(""));
}

TEST_CASE("USR counts only where it would be called") {
    const Bytes area = tokenise("1 REM {USR}\n2 PRINT \"{USR}\";1{126 212 212 0 0 0}\n"
                                "3 IF 1 THEN RAND USR 16514")
                           .lines;
    CHECK(lines_using_usr(area) == std::vector{3});
}

TEST_CASE("the printer's listing is spaced and broken as the ROM's is") {
    const std::string rows = "  10 IF A=1 THEN PRINT \"ABCDEF\"\"";
    CHECK(printer_listing(tokenise("10 IF A=1 THEN PRINT \"ABCDEF\"\"I\"").lines) ==
          encode(rows) + '\x76' + encode("I\"") + '\x76');
}

} // namespace
} // namespace fanfold::zx81
