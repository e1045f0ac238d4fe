#include "engine/formats/glyphs/geometric_glyph.hpp"
#include "engine/formats/glyphs/rom_font.hpp"
#include "engine/machines/dos/video.hpp"
#include "engine/programs/launcher/demonstration.hpp"
#include "frontends/common/display/monitor.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/process.hpp"

#include <doctest/doctest.h>

#include <set>

namespace fanfold::test {
namespace {

using namespace display;

std::span<const PackagedGlyph> no_font(Font /*font*/) {
    return {};
}

} // namespace

TEST_CASE("the PC's picture is 720 by 400, with its cursor on scan lines 13 and 14") {
    Screen screen(dos::text_mode);
    screen.cursor = Point{2, 1};
    Fonts fonts;
    Image image;
    rasterise(screen, fonts, true, image);
    const Point border{dos::text_mode.border.width, dos::text_mode.border.height};
    CHECK(image.size() == Size{720 + 2 * border.x, 400 + 2 * border.y});
    for (int line = 0; line < 16; ++line) {
        CHECK(image[border + Point{2 * 9, 16 + line}] ==
              (line == 13 || line == 14 ? 0xAAAAAAU : 0U));
    }
    rasterise(screen, fonts, false, image);
    CHECK(std::ranges::count(image.values(), 0xAAAAAAU) == 0);
}

TEST_CASE("the VGA's ninth column carries box lines on, and leaves a gap after letters") {
    Fonts fonts;
    const auto reaches_ninth = [&fonts](char32_t c) {
        return std::ranges::any_of(fonts.glyph(Font::Vga9, c),
                                   [](int row) { return row >> 8 != 0; });
    };
    CHECK(reaches_ninth(U'─'));
    CHECK_FALSE(reaches_ninth('A'));
}

TEST_CASE("every character of every demonstration has ink, even with no packaged font") {
    Fonts packaged;
    Fonts own(no_font);
    for (const Program& program : catalogue()) {
        std::set<char32_t> used;
        const auto frames = launcher::preview_frames(program, {});
        for (const auto& screen : frames) {
            for (int index = 0; index < screen->size().area(); ++index) {
                used.insert(
                    (*screen)[{index % screen->size().width, index / screen->size().width}].glyph);
            }
        }
        used.erase(' ');
        const Font font = frames.front()->mode().font;
        for (const char32_t c : used) {
            CAPTURE(static_cast<int>(c));
            CHECK(own.glyph(font, c) != Glyph{});
            CHECK((c == '?' || packaged.glyph(font, c) != packaged.glyph(font, '?')));
        }
    }
}

TEST_CASE("blocks and boxes are worked out for any cell") {
    CHECK(geometric_glyph(U'▞', {4, 4}) == Glyph{0b1100, 0b1100, 0b0011, 0b0011});
    CHECK(geometric_glyph(U'╔', {5, 5}) == Glyph{0, 0b11110, 0b00010, 0b11010, 0b01010});
    CHECK_FALSE(geometric_glyph('1', {8, 8}));
}

TEST_CASE("a ROM dump's glyphs are found by its size") {
    struct Dump {
        std::size_t size, offset, letter_a;
        const char* program;
    };
    for (const Dump dump : {Dump{8192, 0x1E00, 38, "crossword"},
                            {512, 0, 38, "crossword"},
                            {10240, 0x800, 33, "wordfind"},
                            {16384, 0x2000, 33, "wordfind"},
                            {1024, 0, 33, "wordfind"}}) {
        Bytes rom(dump.size, 0);
        rom[dump.offset + dump.letter_a * 8 + 1] = '\xC0';
        CHECK(read_rom_font(rom).glyphs.at(dump.letter_a) == Glyph{0, 0b11});
        if (dump.size == 8192 || dump.size == 10240) {
            const TempFolder folder;
            spill(folder / "a.rom", rom);
            run_fanfold({dump.program, "--screenshot", folder / "own.png"});
            run_fanfold(
                {dump.program, "--screenshot", folder / "rom.png", "--rom", folder / "a.rom"});
            CHECK((slurp(folder / "own.png") != slurp(folder / "rom.png")));
        }
    }
    CHECK(has(error_from([] { read_rom_font("short"); }), "it has 5 bytes"));
    CHECK(has(error_from([] { read_rom_font(Bytes(16384, 'U')); }), "no character set"));
}

} // namespace fanfold::test
