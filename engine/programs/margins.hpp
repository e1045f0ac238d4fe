#pragma once

#include "engine/devices/printer.hpp"

namespace fanfold {

/// Prints lines clear of the edges of each form, which a desk printer cannot reach. It uses only
/// spaces and feeds. A roll has no forms, and is left as it is.
class Margins {
public:
    /// Nothing else may leave the paper part of the way down a form.
    explicit Margins(Printer& printer) : printer_(printer) {}

    /// Between the margins.
    int columns() const { return printer_.columns() - 2 * side(); }
    /// `lines` are UTF-8. The side margins give way if that saves a line from wrapping.
    void print(std::span<const std::string> lines);

private:
    bool has_forms() const;
    int side() const;
    void print_row(ByteView row, int indent);

    Printer& printer_;
    int rows_left_ = 0;
};

} // namespace fanfold
