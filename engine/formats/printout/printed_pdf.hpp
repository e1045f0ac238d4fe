#pragma once

#include "engine/devices/printer.hpp"

#include <optional>

// A printout's PDF carries the printer's bytes in comments, so that it can go back on the paper.
namespace fanfold {

/// It holds the bytes at two digits each, as well as its pages.
constexpr std::size_t printed_pdf_limit = 16 * Printer::byte_limit;

/// It keeps what it has made for a printer, whose PDF is saved again whenever a line is added.
class PrinterComments {
public:
    Bytes added_to(Bytes pdf, const Printer& printer);

private:
    /// Of the printer's first `size_` bytes.
    std::string text_;
    std::size_t size_ = 0;
    std::uint64_t serial_ = 0;
    bool is_deflated_ = false;
};

struct PrintedBytes {
    Bytes bytes;
    PrinterSetup setup;
};

/// These give nothing for any other PDF, and throw Error if the comments are damaged.
std::optional<PrintedBytes> bytes_in_pdf(ByteView pdf);
std::optional<Printer> printer_in_pdf(ByteView pdf);

} // namespace fanfold
