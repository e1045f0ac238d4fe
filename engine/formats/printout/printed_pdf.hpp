#pragma once

#include "engine/devices/printer.hpp"

#include <optional>

// A printout's PDF carries the printer's bytes in comments, so that it can go back on the paper.
namespace fanfold {

Bytes with_printer_bytes(Bytes pdf, const Printer& printer);

/// Nothing for any other PDF. Throws Error if the comments are damaged.
std::optional<Printer> printer_in_pdf(ByteView pdf);

} // namespace fanfold
