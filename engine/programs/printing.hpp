#pragma once

#include "engine/devices/printer.hpp"

namespace fanfold {

/// `text` is UTF-8, and cannot command the printer.
inline void print_line(Printer& printer, std::string_view text = "") {
    printer.send(printer_text(text) + "\r\n");
}

inline void feed_to_top_of_form(Printer& printer) {
    if (!printer.at_top_of_form()) {
        printer.send("\f");
    }
}

} // namespace fanfold
