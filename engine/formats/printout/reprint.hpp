#pragma once

#include "engine/devices/printer.hpp"

// Printing a saved stream again: one of ours, or an emulator's capture of P: or LPT.
namespace fanfold::printout {

/// What to do if the stream's lines seem to end in CR or in ATASCII's 155.
enum class OtherLineEnd {
    Adopt,   ///< Take it so, and say so.
    Mention, ///< Keep to the setup, and name the option that would change it.
    Ignore,  ///< The user has chosen.
};

struct Reprint {
    Printer printer;
    /// What the user should know about how it was read.
    std::vector<std::string> notices;
};

/// Throws Error past the printer's limits.
Reprint reprint(ByteView bytes, PrinterSetup setup, OtherLineEnd other = OtherLineEnd::Adopt,
                const CodeListener& listener = {});

/// It looks only at the bytes outside the printer's codes.
LineEnd likely_line_end(ByteView bytes);

} // namespace fanfold::printout
