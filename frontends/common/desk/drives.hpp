#pragma once

#include "engine/programs/files/file_kinds.hpp"
#include "engine/programs/program.hpp"

namespace fanfold::desk {

/// A place on a machine for the image of a disk or a tape.
struct Drive {
    Model machine;
    std::string name;
    Kind takes;
    std::optional<Argument> Slots::*slot;
    /// What the machine uses while it is empty.
    std::string without;
    /// How to go on once something is in it.
    std::string advice;
    /// Throws Error, naming the file, for an image that the machine could not read.
    void (*check)(const Disk& files, const std::string& path);
    /// Makes a blank image on the disk, and returns its path. Null if nothing writes to the drive.
    std::string (*make_blank)(Disk& disk) = nullptr;

    /// What to tell the user when it holds `path`, or has been emptied.
    std::string news_of(const std::string& path) const;
    std::string path_in(const Slots& slots) const { return (slots.*slot).value_or("").text; }
};

const std::vector<Drive>& drives();
} // namespace fanfold::desk
