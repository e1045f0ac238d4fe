// Each input is taken at the limit that docs/formats.md gives it, and refused just past that.

#include "engine/basic/zx81/text/tokeniser.hpp"
#include "engine/formats/atari/cassette.hpp"
#include "engine/formats/book/book_file.hpp"
#include "engine/formats/language/language.hpp"
#include "engine/formats/maze/daily_files.hpp"
#include "engine/formats/maze/score_file.hpp"
#include "engine/formats/maze/welcome_file.hpp"
#include "engine/formats/maze_draft/draft.hpp"
#include "engine/formats/printout/capture.hpp"
#include "engine/formats/zx81/tape_file.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>

#include <functional>

namespace fanfold::test {
namespace {

/// `read` makes an input of the amount that it is given, and reads it.
void check_limit(std::size_t limit, const std::string& refusal,
                 const std::function<void(std::size_t amount)>& read) {
    CAPTURE(refusal);
    CHECK(error_from([&] { read(limit); }) == "");
    const std::string message = error_from([&] { read(limit + 1); });
    CHECK_MESSAGE(has(message, refusal), message);
}

Bytes padded_to(std::size_t size, Bytes bytes, char padding) {
    bytes.resize(size, padding);
    return bytes;
}

Bytes times(std::size_t count, ByteView piece) {
    Bytes bytes;
    while (count-- > 0) {
        bytes += piece;
    }
    return bytes;
}

} // namespace

TEST_CASE("the limits of a tape") {
    const zx81::TapeProgram program{zx81::tape_name("A"), slurp(data_path("zx81/seven.p"))};
    check_limit(4 * mebibyte, "4 MiB", [&](std::size_t size) {
        zx81::read_tape_file("a.p81", padded_to(size, program.signal(), 0));
    });
    check_limit(4 * mebibyte, "4 MiB", [&](std::size_t size) {
        constexpr char empty_block = 0x22;
        zx81::read_tape_file("a.tzx",
                             padded_to(size, write_tape_file("a.tzx", program), empty_block));
    });
    check_limit(64 * kibibyte, "64 KiB", [&](std::size_t size) {
        const Bytes tape =
            zx81::write_tape_file("a.tzx", {program.name, padded_to(size, program.image, 0)});
        zx81::program_in(zx81::read_tape_file("a.tzx", tape).front().image);
    });
    check_limit(mebibyte, "1 MiB", [](std::size_t size) {
        atari::read_cassette(padded_to(size, atari::write_cassette("A"), 0));
    });
}

TEST_CASE("the limits of a ZX81 listing") {
    check_limit(mebibyte, "1 MiB",
                [](std::size_t size) { zx81::tokenise(padded_to(size, "10 CLS\n#", ' ')); });
    // The line's number, its length, REM and NEWLINE take six bytes.
    check_limit(47 * kibibyte, "no ZX81 holds",
                [](std::size_t size) { zx81::tokenise("10 REM " + Bytes(size - 6, 'A')); });
    CHECK(has(error_from([] { zx81::tokenise("10 PRINT " + times(500'000, "1+")); }),
              "column 48137): by here the line has more"));
}

TEST_CASE("the limits of a printer's graphics") {
    const auto one_dot = Bytes("\x1BK\1\0\1\r", 6);
    const Bytes thousand_dots = Bytes("\x1BK\x7D\0", 4) + Bytes(125, '\xFF') + '\n';
    check_limit(10'000'000, "10000000 dots", [&](std::size_t dots) {
        Printer().send(times(dots / 1000, thousand_dots) + times(dots % 1000, one_dot));
    });
    check_limit(60'000, "60000 runs",
                [&](std::size_t runs) { Printer().send(times(runs, one_dot)); });
}

TEST_CASE("the limits of a captured printout") {
    check_limit(8 * mebibyte, "8 MiB",
                [](std::size_t size) { printout::read_text(Bytes(size, ' '), {}); });
    const auto go_through = [](const printout::Capture& capture) {
        for_each_line(capture, 0, [](const printout::Line&) {});
    };
    check_limit(1'000'000, "1000000 lines", [&](std::size_t lines) {
        go_through(printout::read_text(times(lines, "A\n"), {}));
    });
    check_limit(5000, "5000 pages", [&](std::size_t pages) {
        go_through(printout::read_stream(times(pages, "A\f"), {}));
    });
    check_limit(5000, "5000 pages", [&](std::size_t pages) {
        go_through(printout::read_stream(Bytes(pages - 1, '\f') + 'A', {}));
    });
}

TEST_CASE("the limits of a book") {
    check_limit(500, "at most 500 puzzles",
                [](std::size_t puzzles) { book::read_book(times(puzzles, "[[puzzle]]\n")); });
    check_limit(4000, "4000 full stops",
                [](std::size_t stops) { book::read_book("[[puzzle]]\n#" + Bytes(stops, '.')); });
    CHECK(has(error_from([] { book::read_book("a = " + Bytes(60'000, '[')); }), "depth of 256"));
}

TEST_CASE("the limits of a language file") {
    check_limit(400, "400 characters",
                [](std::size_t length) { Language::read("down = " + times(length, "é")); });
    check_limit(200, "limit of 200",
                [](std::size_t letters) { Language::read("alphabet = " + times(letters, "É")); });
}

TEST_CASE("the limits of a board's files") {
    const auto comment = [](std::size_t size) { return Bytes(size, ';'); };
    check_limit(4 * mebibyte, "4 MiB", [&](std::size_t size) {
        maze::read_daily_table(comment(size), std::chrono::year(2026) / 12);
    });
    check_limit(64 * kibibyte, "64 KiB",
                [&](std::size_t size) { maze::read_daily_seeds(comment(size)); });
    check_limit(mebibyte, "1 MiB",
                [&](std::size_t size) { maze::read_play_counts(comment(size)); });
    check_limit(16 * kibibyte, "16 KiB",
                [](std::size_t size) { maze::read_ghost(padded_to(size, "A\nL", ' ')); });
    check_limit(10'000, "up to 10000",
                [](std::size_t moves) { maze::read_ghost("A\n" + Bytes(moves, 'L')); });
    check_limit(256 * kibibyte, "256 KiB",
                [](std::size_t size) { maze::read_welcome(padded_to(size, "x", '\r')); });
    check_limit(200, "200 rows", [](std::size_t rows) { maze::read_welcome(times(rows, "x\n")); });
}

TEST_CASE("the limits of a maze in the editor") {
    check_limit(64 * kibibyte, "64 KiB",
                [](std::size_t size) { maze::read_draft(padded_to(size, "*", '\n')); });
    check_limit(100, "row 101: too large",
                [](std::size_t rows) { maze::read_draft(times(rows, "*\n")); });
    check_limit(200, "row 1: too large",
                [](std::size_t width) { maze::read_draft(Bytes(width, '*')); });
}

} // namespace fanfold::test
