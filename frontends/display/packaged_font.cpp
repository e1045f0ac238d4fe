#include "frontends/display/packaged_font.hpp"

#include <SDL_ttf.h>

namespace fanfold::display {
namespace {

/// How to read a bitmap font back out of the outlines that it was turned into.
struct Sampling {
    int point_size;
    Size cell;
    Size step;
};

constexpr Sampling vga{16, {9, 16}, {1, 1}};
constexpr Sampling topaz{128, {8, 8}, {8, 16}};

std::optional<Glyph> no_glyph(char32_t /*c*/) {
    return std::nullopt;
}

ByteView packaged(std::string_view name) {
    const auto found = std::ranges::find(packaged_fonts(), name, &Asset::name);
    return found == packaged_fonts().end() ? ByteView() : found->bytes;
}

std::optional<Glyph> sample(TTF_Font* font, char32_t c, const Sampling& sampling) {
    int bearing = 0;
    if (TTF_GlyphIsProvided32(font, c) == 0 ||
        TTF_GlyphMetrics32(font, c, &bearing, nullptr, nullptr, nullptr, nullptr) != 0) {
        return std::nullopt;
    }
    const std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> drawn(
        TTF_RenderGlyph32_Blended(font, c, {255, 255, 255, 255}), SDL_FreeSurface);
    Glyph glyph{};
    for (int y = 0; drawn && y < sampling.cell.height; ++y) {
        for (int x = 0; x < sampling.cell.width; ++x) {
            const Point at{x * sampling.step.width + sampling.step.width / 2 +
                               std::max(0, -bearing),
                           y * sampling.step.height + sampling.step.height / 2};
            if (Size{drawn->w, drawn->h}.contains(at)) {
                const Uint32 pixel =
                    static_cast<const Uint32*>(drawn->pixels)[at.y * drawn->pitch / 4 + at.x];
                glyph[y] |= (pixel >> 31) << x;
            }
        }
    }
    return glyph;
}

GlyphSource outline_font(ByteView file, const Sampling& sampling) {
    if (file.empty() || TTF_Init() != 0) {
        return no_glyph;
    }
    SDL_RWops* stream = SDL_RWFromConstMem(file.data(), static_cast<int>(file.size()));
    const std::shared_ptr<TTF_Font> font(TTF_OpenFontRW(stream, 1, sampling.point_size),
                                         [](TTF_Font* opened) {
                                             TTF_CloseFont(opened);
                                             TTF_Quit();
                                         });
    return [font, &sampling](char32_t c) {
        return font ? sample(font.get(), c, sampling) : std::nullopt;
    };
}

/// The Spectrum kept the ZX81's letters and signs, and this free ROM for it has them too.
std::optional<Glyph> sinclair_glyph(char32_t c) {
    constexpr std::size_t first_glyph = 0x3D00;
    constexpr char32_t pound_code = 0x60;
    const ByteView rom = packaged("opense");
    if (rom.empty() || ((c < ' ' || c > '~' || c == pound_code) && c != U'£')) {
        return std::nullopt;
    }
    return rom_glyph(rom, first_glyph + ((c == U'£' ? pound_code : c) - ' ') * 8);
}

} // namespace

GlyphSource packaged_font(Font font) {
    switch (font) {
    case Font::Vga9: return outline_font(packaged("vga9"), vga);
    case Font::Vga8: return outline_font(packaged("vga8"), vga);
    case Font::Topaz: return outline_font(packaged("topaz"), topaz);
    case Font::Zx81: return sinclair_glyph;
    case Font::Atari: break;
    }
    return no_glyph;
}

} // namespace fanfold::display
