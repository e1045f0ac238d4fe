#pragma once

#include "engine/devices/printer.hpp"

#include <optional>

// A printout's PDF carries the printer's bytes in comments, so that it can go back on the paper.
namespace fanfold {

/// It holds the bytes at two digits each, as well as its pages.
constexpr std::size_t printed_pdf_limit = 16 * Printer::byte_limit;

Bytes with_printer_bytes(Bytes pdf, const Printer& printer);

struct PrintedBytes {
    Bytes bytes;
    PrinterSetup setup;
};

/// These give nothing for any other PDF, and throw Error if the comments are damaged.
std::optional<PrintedBytes> bytes_in_pdf(ByteView pdf);
std::optional<Printer> printer_in_pdf(ByteView pdf);

} // namespace fanfold
