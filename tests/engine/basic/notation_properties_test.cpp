#include "engine/base/error.hpp"
#include "engine/base/random.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/base/zx81_codes.hpp"
#include "engine/basic/atari/text/listing_reader.hpp"
#include "engine/basic/zx81/core/program_area.hpp"
#include "engine/basic/zx81/text/tokeniser.hpp"
#include "frontends/system/desktop/text_decoder.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

// Nothing is changed or dropped in silence. The writers here follow each tool's own manual.
namespace fanfold::test {
namespace {

constexpr int trials = 400;

std::string by_number(const std::string& notation, int code) {
    return fmt::format(fmt::runtime(notation == "zmakebas"    ? "\\{{{}}}"
                                    : notation == "bastop"    ? "[{}]"
                                    : notation == "eightyone" ? "[HEX:{:02X}]"
                                    : notation == "p2txt"     ? ""
                                                              : "\\{:02X}"),
                       code);
}

std::vector<std::string> greys_of(const std::string& notation) {
    return split(notation == "zmakebas" ? R"(\!: \!. \!' \|: \|. \|')"
                 : notation == "p2txt"  ? R"(▒ \,, \~~ [▒] [,,] [~~])"
                                        : R"(\## \,, \~~ \@@ \;; \!!)",
                 ' ');
}

/// Empty if the notation cannot write that code.
std::string zx81_text(const std::string& notation, int code) {
    const int plain = code % 128;
    const bool is_inverse = code >= 128;
    const bool is_zmakebas = notation == "zmakebas";
    if (code == zx81::newline) {
        return "";
    }
    if (plain >= 64) {
        return by_number(notation, code);
    }
    if (code != 0 && plain < 8) {
        const int quarters = is_inverse ? 15 - plain : plain;
        const auto half = [](int bits) { return " '.:"[(bits & 1) | (bits >> 1 & 2)]; };
        return {'\\', half(quarters), half(quarters >> 1)};
    }
    if (plain >= 8 && plain <= 10) {
        return greys_of(notation)[plain - 8 + (is_inverse ? 3 : 0)];
    }
    std::string letter = to_utf8(zx81::glyphs[plain]);
    // In zmakebas an inverse colon or stop may run into what follows it.
    if (plain == 11 || plain == 12 ||
        (is_zmakebas && is_inverse && (letter == ":" || letter == "."))) {
        return "";
    }
    if (!is_inverse) {
        return letter;
    }
    return is_zmakebas           ? (plain >= 38 ? ascii_lower(letter) : '\\' + letter)
           : notation == "p2txt" ? '[' + letter + ']'
                                 : '%' + letter;
}

std::string atari_text(const std::string& notation, int code) {
    if (code == '"' || code == 155 || code == '\r' || code == '\n') {
        return "";
    }
    if (notation == "atascii" || (code >= ' ' && code <= 'z' && code != '\\')) {
        return {static_cast<char>(code)};
    }
    if (notation == "tbxl") {
        return code == '\\' ? "\\\\" : fmt::format("\\{:02X}", code);
    }
    if (code >= 1 && code <= 26) {
        return fmt::format(fmt::runtime(notation == "antic" ? "[CTRL] [{}] " : "{{{}}}"),
                           static_cast<char>(code + '@'));
    }
    return code != 125 ? "" : notation == "antic" ? "[ESC] [SHIFT] [CLEAR] " : "{CLEAR}";
}

struct Written {
    Bytes codes;
    std::string text;
};

Written random_string(Random& random, const std::string& notation,
                      std::string (*text_of)(const std::string&, int)) {
    Written written;
    for (auto left = 1 + random.next() % 6; left > 0;) {
        const int range = random.below(2) == 0 ? 256 : 64;
        const int code = random.below(range);
        if (const std::string text = text_of(notation, code); !text.empty()) {
            written.codes += static_cast<char>(code);
            written.text += text;
            --left;
        }
    }
    return written;
}

} // namespace

TEST_CASE("a ZX81 listing reads rightly in its notation, and otherwise rightly or with a doubt") {
    Random random(1982);
    for (const std::string notation : {"zmakebas", "zxtext2p", "eightyone", "p2txt", "bastop"}) {
        for (int trial = 0; trial < trials; ++trial) {
            const Written string = random_string(random, notation, zx81_text);
            const std::string text = "10 PRINT \"" + string.text + "\"\n";
            const Bytes line = zx81::program_line(10, "\xF5\x0B" + string.codes + '\x0B');
            CAPTURE(text);
            const zx81::Listing named = zx81::read_listing(text, notation);
            REQUIRE(named.program.lines == line);
            const zx81::Listing guessed = zx81::read_listing(text);
            REQUIRE(
                (guessed.program == named.program || has(join(guessed.notices, ""), "--notation")));
        }
    }
}

TEST_CASE("ATASCII that happens to be UTF-8 is not cut short in silence") {
    for (const char* text : {"10 ? \"\x1A\xC2\x8C\"\r\n", "10 ? \"\v\xD9\xB9\"\r\n"}) {
        CHECK(has(join(atari::rows_of_file(text, host_decoder(), "").notices, ""),
                  "--notation atascii"));
    }
}

TEST_CASE("an Atari listing reads rightly in its notation, and otherwise rightly or with a doubt") {
    Random random(1984);
    for (const std::string notation : {"atascii", "compute", "antic", "tbxl"}) {
        for (int trial = 0; trial < trials; ++trial) {
            const Written string = random_string(random, notation, atari_text);
            const std::string text = "10 ? \"" + string.text + "\"\r\n";
            const Bytes line = "10 ? \"" + string.codes + '"';
            CAPTURE(text);
            REQUIRE(atari::rows_of_file(text, host_decoder(), notation).rows.at(0).text == line);
            atari::Rows guessed;
            const auto refusal =
                failure_of([&] { guessed = atari::rows_of_file(text, host_decoder(), ""); });
            REQUIRE((refusal ? has(*refusal, "--notation")
                             : guessed.rows.at(0).text == line || !guessed.notices.empty() ||
                                   !guessed.rows.at(0).lacked.empty()));
        }
    }
}

} // namespace fanfold::test
