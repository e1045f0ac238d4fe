#pragma once

#include "engine/devices/disk.hpp"
#include "engine/machines/dos/bios.hpp"

#include <functional>

namespace fanfold::mazed {

/// What a player chooses.
struct PlayOptions {
    bool mono = false;
    bool daily = false;
    bool lantern = false;
    std::string player;
};

/// What a sysop adds.
struct HouseRules {
    /// For each name, in all mazes together.
    std::optional<int> plays_a_day;
    /// Takes a line of the play log. It may throw Error.
    std::function<void(std::string_view line)> log;
    /// Shown before all else, unless it is empty.
    Matrix<Cell> welcome;
    /// Where the player's name is remembered. A door has many players, and so has none.
    std::shared_ptr<Disk> own_settings;
    /// Edits the maze of that name on the disk, or with none a new one. A door has no editor.
    std::function<void(dos::Bios& bios, std::string_view maze)> editor;
};

} // namespace fanfold::mazed
