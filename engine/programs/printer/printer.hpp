#pragma once

#include "engine/programs/program.hpp"

// The printer on its own, for an emulator to print to.
namespace fanfold::printer {

Program program();

} // namespace fanfold::printer
