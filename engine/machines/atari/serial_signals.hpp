#pragma once

#include "engine/devices/signal.hpp"

// What the television's loudspeaker gives away of the serial bus.
namespace fanfold::atari {

/// The first file of a sound .cas image, with the image's own gaps and speed.
Signal tape_signal(ByteView image);

/// DOS 2 looks in the directory, and then reads the file a sector at a time.
Signal disk_reading(ByteView file);
/// It reads the directory and the map of free sectors, writes the file, and writes those two back.
Signal disk_writing(ByteView file);

} // namespace fanfold::atari
