#include "engine/base/digest.hpp"
#include "engine/machines/atari/video.hpp"
#include "tests/support/atari_basic.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>

namespace fanfold::test {
namespace {

/// The cursor, the error, the display's locations, what LOCATE found, and the top 12K.
constexpr auto compared = std::to_array<std::pair<int, int>>({{84, 9},
                                                              {195, 1},
                                                              {560, 2},
                                                              {623, 1},
                                                              {656, 3},
                                                              {703, 1},
                                                              {708, 5},
                                                              {741, 2},
                                                              {1540, 12},
                                                              {28672, 12288}});

/// Counted from the corner of the picture, in GRAPHICS 8's pixels.
Rgb pixel_at(const Screen& screen, Point at) {
    REQUIRE(screen.bitmap != nullptr);
    return (*screen.bitmap)[at + Point{24, 24}];
}

Rgb colour(int hue, int brightness) {
    return atari::palette[hue * 8 + brightness / 2];
}

const std::string then_wait = ":OPEN #1,4,0,\"K:\":GET #1,K\n";

} // namespace

TEST_CASE_FIXTURE(AtariBasic, "the four sample drawings end on the ROM's screens") {
    for (const char* name : {"mode3-print", "mode5-fill", "mode7-colours", "mode8-lines"}) {
        const std::string path = data_path("atari/graphics/") + name;
        CHECK(run(slurp(path + ".lst")).text() == slurp(path + ".screen"));
    }
}

// Each row has the digest of those bytes on the real ROMs, and then a program's lines.
TEST_CASE("drawings in every mode leave the bytes that the ROM leaves") {
    const std::vector<std::string> rows =
        split_lines(slurp(data_path("atari/basic/rom-drawings.txt")));
    REQUIRE(rows.size() == 450);
    for (const std::string& row : rows) {
        const std::vector<std::string> parts = split(row, '|');
        std::string listing = fmt::format("{} OPEN #1,8,0,\"D:OUT\"\n", 10 * parts.size());
        for (std::size_t index = 1; index < parts.size(); ++index) {
            listing += fmt::format("{} TRAP {}:{}\n", 10 * index, 10 * index + 10, parts[index]);
        }
        int number = 900;
        for (const auto& [first, count] : compared) {
            listing += fmt::format("{} FOR I={} TO {}:PUT #1,PEEK(I):NEXT I\n", ++number, first,
                                   first + count - 1);
        }
        AtariBasic basic;
        basic.run(listing);
        const std::uint64_t digest =
            Digest().add_bytes(basic.disk.require("OUT", mebibyte)).value();
        CHECK_MESSAGE(fmt::format("{:016x}", digest) == parts[0], row);
    }
}

TEST_CASE_FIXTURE(AtariBasic, "each mode's pixels have its size and its registers' colours") {
    struct Case {
        int mode;
        int plotted;
        Size pixel;
        Rgb expected;
    };
    for (const auto& [mode, plotted, pixel, expected] : std::vector<Case>{
             {3, 1, {8, 8}, colour(2, 8)},
             {4, 1, {4, 4}, colour(2, 8)},
             {5, 2, {4, 4}, colour(12, 10)},
             {6, 1, {2, 2}, colour(2, 8)},
             {7, 3, {2, 2}, colour(9, 4)},
             {8, 1, {1, 1}, colour(9, 10)},
             {9, 12, {4, 1}, colour(0, 12)},
             {10, 7, {4, 1}, colour(4, 6)},
             {11, 5, {4, 1}, colour(5, 6)},
             {14, 1, {2, 1}, colour(2, 8)},
             {15, 2, {2, 1}, colour(12, 10)},
         }) {
        CAPTURE(mode);
        const Screen& screen =
            run(fmt::format("10 GRAPHICS {}:COLOR {}:PLOT 3,5{}", mode, plotted, then_wait))
                .screens.back();
        const Point first{3 * pixel.width, 5 * pixel.height};
        CHECK(pixel_at(screen, first) == expected);
        CHECK(std::ranges::count(screen.bitmap->values(), expected) == pixel.area());
        CHECK(pixel_at(screen, first + Point{pixel.width - 1, pixel.height - 1}) == expected);
    }
}

TEST_CASE_FIXTURE(AtariBasic, "a terminal has a drawing in quarters of cells, above its text") {
    run("10 GRAPHICS 8:COLOR 1:PLOT 0,0:DRAWTO 15,15:PLOT 23,8:? \"DONE\"" + then_wait);
    CHECK(shown() == "▚|▚▝|DONE");
    CHECK(pixel_at(screens.back(), {0, 160}) == Screen::transparent);
}

TEST_CASE_FIXTURE(AtariBasic, "a copy of the character set can be changed and shown") {
    const std::string copy = "10 S=PEEK(106)-8:POKE 106,S:GRAPHICS 0:FOR I=0 TO 1023\n"
                             "20 POKE S*256+I,PEEK(57344+I):NEXT I:POKE 756,S:? \"AB\"\n";
    const auto row_of_dots = [this](int y) {
        std::string dots;
        for (int x = 16; x < 32; ++x) {
            dots += pixel_at(screens.back(), {x, y}) == colour(9, 10) ? '#' : '.';
        }
        return dots;
    };
    run(copy + "30 POKE S*256+33*8,129" + then_wait);
    CHECK(shown() == "AB");
    CHECK(row_of_dots(0) == "#......#........");
    CHECK(row_of_dots(1).substr(8) == ".#####..");
    CHECK(notices.empty());
}

TEST_CASE_FIXTURE(AtariBasic, "a screen that would cover the program is error 147") {
    run("10 DIM A$(31000):GRAPHICS 7:GRAPHICS 8\n");
    CHECK(shown().find("147 AT LINE 10") != std::string::npos);
}

TEST_CASE_FIXTURE(AtariBasic, "the way to an emulator is given once") {
    run("10 POKE 53248,9:POKE 512,1:POKE 53249,9:A=USR(1536)\n");
    CHECK(split_lines(notices).size() == 3);
    CHECK(notices.find("fanfold convert") != std::string::npos);
    CHECK(notices.find("fanfold convert") == notices.rfind("fanfold convert"));
}

} // namespace fanfold::test
