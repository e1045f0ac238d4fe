#pragma once

#include "engine/base/options.hpp"
#include "engine/devices/printer.hpp"

namespace fanfold {

/// The printer's switches, for the commands that offer them.
struct PrinterOptions {
    /// --paper, --pitch and --lpi.
    Options switches();
    Option stationery_option();
    Option line_end_option();

    /// Throws UsageError.
    PrinterSetup setup(Stock default_stock) const;

    std::optional<Stock> stock;
    std::optional<Pitch> pitch;
    std::optional<int> lines_per_inch;
    Stationery stationery = Stationery::Plain;
    std::optional<LineEnd> line_end;
};

} // namespace fanfold
