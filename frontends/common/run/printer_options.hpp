#pragma once

#include "engine/base/options.hpp"
#include "engine/devices/printer.hpp"

namespace fanfold {

/// The printer's switches, for the commands that offer them.
struct PrinterOptions {
    /// All but the two below.
    Options switches();
    Option stationery_option();
    Option line_end_option();

    /// Throws UsageError.
    PrinterSetup setup(Stock default_stock, const TextDecoder& decoder) const;

    std::optional<Stock> stock;
    std::optional<Pitch> pitch;
    std::optional<int> lines_per_inch;
    Stationery stationery = Stationery::Plain;
    std::optional<LineEnd> line_end;
    PrinterModel model = PrinterModel::Epson;
    std::optional<int> code_page;
    bool is_seven_bit = false;
};

} // namespace fanfold
