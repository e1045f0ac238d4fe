#pragma once

#include "engine/devices/event.hpp"
#include "engine/machines/zx81/key_caps.hpp"

#include <string_view>

namespace fanfold {

/// What holds for every program on one kind of machine.
struct Model {
    std::string_view name;
    /// Which keys a touch screen shows for it.
    std::string_view touch_keys = "pc";
    /// Whether --disk may name an image.
    bool has_floppy = false;
    /// Whether a held key must be told from a typed one, where a terminal does not say.
    bool steers_by_digits = false;
    /// Its keyboard, if nobody could work its BASIC without seeing that.
    KeyboardPicture (*keyboard)() = nullptr;
    /// BASIC's BREAK, which does not wait behind a paste.
    char32_t break_key = 0;
    /// What a game controller's first button presses.
    char32_t fire_key = key::enter;
    /// Otherwise Shift-Insert pastes.
    bool inserts_lines = false;
};

namespace models {

inline constexpr Model ibm_pc{"IBM PC, DOS"};
inline constexpr Model atari_800{.name = "Atari 800",
                                 .touch_keys = "atari",
                                 .has_floppy = true,
                                 .break_key = key::end,
                                 .fire_key = ' ',
                                 .inserts_lines = true};
inline constexpr Model any_emulator{"DOSBox-X, atari800 and others"};
inline constexpr Model amiga{"Commodore Amiga", "amiga"};
inline constexpr Model zx81{.name = "Sinclair ZX81",
                            .touch_keys = "zx81",
                            .keyboard = [] { return fanfold::zx81::key_caps(); },
                            .break_key = key::escape};
inline constexpr Model ts1000 = [] {
    Model model = zx81;
    model.keyboard = [] { return fanfold::zx81::key_caps(fanfold::zx81::american); };
    return model;
}();
inline constexpr Model bbs_terminal{
    .name = "BBS door, ANSI", .touch_keys = "maze", .steers_by_digits = true};

} // namespace models
} // namespace fanfold
