#include "engine/formats/glyphs/rom_font.hpp"

#include "engine/base/error.hpp"

#include <array>

namespace fanfold {
namespace {

struct Layout {
    std::size_t size;
    Font font;
    std::size_t offset;
};

constexpr auto layouts = std::to_array<Layout>({{8192, Font::Zx81, 0x1E00},
                                                {512, Font::Zx81, 0},
                                                {10240, Font::Atari, 0x0800},
                                                {16384, Font::Atari, 0x2000},
                                                {1024, Font::Atari, 0}});

} // namespace

RomFont read_rom_font(ByteView dump) {
    const auto layout = std::ranges::find(layouts, dump.size(), &Layout::size);
    if (layout == layouts.end()) {
        throw Error("it has {} bytes; a ZX81 ROM has 8192, an Atari's 10240 or 16384, and their "
                    "character sets alone 512 and 1024",
                    dump.size());
    }
    const bool is_zx81 = layout->font == Font::Zx81;
    RomFont rom{layout->font};
    for (std::size_t index = 0; index < (is_zx81 ? 64U : 128U); ++index) {
        rom.glyphs.push_back(rom_glyph(dump, layout->offset + index * 8));
    }
    // Other machines' ROMs have these sizes too, but code where the space should be.
    const std::size_t letter_a = is_zx81 ? 38 : 33;
    if (rom.glyphs.front() != Glyph{} || rom.glyphs[letter_a] == Glyph{}) {
        throw Error("byte {}: there is no character set where {} ROM has one", layout->offset,
                    is_zx81 ? "a ZX81" : "an Atari");
    }
    return rom;
}

} // namespace fanfold
