#pragma once

#include "frontends/common/run/arguments.hpp"

// The printer's switches as options, for the commands that offer them.
namespace fanfold {

/// --paper, --pitch and --lpi.
std::vector<ProgramOption> printer_options();
ProgramOption stationery_option();
ProgramOption line_end_option();

/// What all five say. Throws UsageError.
PrinterSetup printer_setup_of(const Arguments& arguments, Stock usual_stock);

} // namespace fanfold
