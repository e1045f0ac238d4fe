#pragma once

#include "engine/devices/disk.hpp"
#include "engine/machines/models.hpp"
#include "frontends/common/display/fonts.hpp"

#include <array>

// A machine's letter shapes, taken from the user's own dump of its ROM.
namespace fanfold::desk {

struct RomSocket {
    Model machine;
    std::string_view short_name;
    Font font;
    /// The copy in the configuration folder, by which a ROM is remembered. An empty one is none.
    std::string_view kept_as;
};

inline constexpr std::array rom_sockets = {
    RomSocket{models::atari_800, "Atari", Font::Atari, "atari.rom"},
    RomSocket{models::zx81, "ZX81", Font::Zx81, "zx81.rom"}};

/// Returns whose it is. Throws Error, naming the file.
const RomSocket& use_rom(std::string_view name, ByteView dump, display::Fonts& fonts);
void use_kept_roms(const Disk& folder, display::Fonts& fonts);

} // namespace fanfold::desk
