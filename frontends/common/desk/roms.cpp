#include "frontends/common/desk/roms.hpp"

#include "engine/base/error.hpp"
#include "engine/base/zx81_codes.hpp"
#include "engine/formats/glyphs/rom_font.hpp"
#include "engine/machines/atari/charset.hpp"

#include <algorithm>

namespace fanfold::desk {

const RomSocket& use_rom(std::string_view name, ByteView dump, display::Fonts& fonts) {
    const RomFont rom = with_error_context(name, [&] { return read_rom_font(dump); });
    const auto characters = rom.font == Font::Zx81 ? zx81::glyphs : atari::glyphs_in_rom_order();
    Glyphs glyphs;
    for (std::size_t index = 0; index < characters.size(); ++index) {
        glyphs[characters[index]] = rom.glyphs[index];
    }
    fonts.replace(rom.font, glyphs);
    return *std::ranges::find(rom_sockets, rom.font, &RomSocket::font);
}

void use_kept_roms(const Disk& folder, display::Fonts& fonts) {
    for (const RomSocket& socket : rom_sockets) {
        if (const Bytes dump =
                folder.exists(socket.kept_as) ? folder.peek(socket.kept_as, rom_size_limit) : "";
            !dump.empty()) {
            use_rom(folder.path_of(socket.kept_as), dump, fonts);
        }
    }
}

} // namespace fanfold::desk
