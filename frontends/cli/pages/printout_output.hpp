#pragma once

#include "engine/devices/printer.hpp"

namespace fanfold::cli {

/// Writes what is on the printer's paper in the format that `path` names, and says where.
void write_printout(const std::string& path, const Printer& printer);

} // namespace fanfold::cli
