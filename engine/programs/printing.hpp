#pragma once

#include "engine/programs/session.hpp"

namespace fanfold {

/// `text` is UTF-8, and cannot command the printer.
inline void print_line(Printer& printer, std::string_view text = "") {
    printer.send(printer_text(text, printer.setup()) + "\r\n");
}

inline void feed_to_top_of_form(Printer& printer) {
    if (!printer.at_top_of_form()) {
        printer.send("\f");
    }
}

/// Writes to the disk, and tells the user where. A name that promises pages, as X.PDF does, gets
/// those that `print` makes, and without that is refused.
void save_as(const Session& session, const std::string& name, ByteView bytes,
             const std::function<void(Printer&)>& print = {});

} // namespace fanfold
