#pragma once

#include "engine/base/error.hpp"

#include <string_view>

namespace fanfold::atari {

/// The program needs something that this Atari lacks. No TRAP catches it.
class UnsupportedFeature : public Error {
public:
    using Error::Error;
};

/// What a POKE would ask for that this Atari lacks, as in "player-missile graphics". Empty if
/// nothing. A `value` below zero is one that is not known.
std::string_view lacked_by_poke(int address, int value);

/// How to take the program in `file` to a machine that lacks nothing.
std::string emulator_advice(std::string_view file);

} // namespace fanfold::atari
