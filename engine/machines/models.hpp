#pragma once

#include "engine/machines/zx81/key_caps.hpp"

#include <string_view>

namespace fanfold {

/// What holds for every program on one kind of machine.
struct Model {
    std::string_view name;
    /// The extension of the disk images that --disk may name, if it has any.
    std::string_view disk_image;
    /// The extensions of its tapes, with spaces between.
    std::string_view tapes;
    /// Whether its screen came down a telephone line, and so has a baud rate.
    bool over_modem = false;
    /// Its keyboard, if nobody could work its BASIC without seeing that.
    KeyboardPicture (*keyboard)() = nullptr;
};

namespace models {

inline constexpr Model ibm_pc{"IBM PC, DOS"};
inline constexpr Model atari_800{.name = "Atari 800", .disk_image = ".atr", .tapes = ".cas"};
inline constexpr Model amiga{"Commodore Amiga"};
inline constexpr Model zx81{
    .name = "Sinclair ZX81", .tapes = ".p .81 .p81 .tzx .wav", .keyboard = fanfold::zx81::key_caps};
inline constexpr Model bbs_terminal{.name = "BBS door, ANSI", .over_modem = true};

} // namespace models
} // namespace fanfold
