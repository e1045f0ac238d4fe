#pragma once

#include "engine/base/text.hpp"
#include "engine/base/zx81_codes.hpp"
#include "engine/programs/catalogue.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/play.hpp"

namespace fanfold::test {

/// `fanfold zx81`, given a listing or else empty.
struct BasicPlay : Play {
    explicit BasicPlay(const std::string& listing = "") : Play(zx81::program()) {
        printer_setup.stock = Stock::Silver;
        if (!listing.empty()) {
            files.write("listing.bas", listing);
            settings.arguments = {"listing.bas"};
        }
    }

    BasicPlay& press(std::string_view keys) {
        Play::press(keys);
        return *this;
    }

    /// The bottom row of the last screen.
    std::string report() const { return std::string(trim(screens.back().row_text(23))); }

    /// Each row without its trailing spaces.
    std::string printout() const {
        std::string text;
        for (ByteView rows = printer.received(); !rows.empty();) {
            const std::string row = zx81::decode(rows.substr(0, rows.find(zx81::newline)));
            text += row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
            rows.remove_prefix(rows.find(zx81::newline) + 1);
        }
        return text;
    }
};

} // namespace fanfold::test
