#include "frontends/common/run/printer_options.hpp"

#include "engine/base/error.hpp"

#include <algorithm>

namespace fanfold {
namespace {

ProgramOption stock_option() {
    return {"paper",
            "STOCK",
            "The printer's paper: Letter or A4 fanfold of 80 columns, the 40-column roll, or the "
            "ZX Printer's silver",
            {"letter", "a4", "roll", "silver"}};
}

ProgramOption pitch_option() {
    return {
        "pitch", "PITCH", "Print 10, 12 or 17 characters an inch", {"pica", "elite", "condensed"}};
}

/// The option's choices are in the order of the enumeration.
template <typename Enum>
Enum chosen(const Arguments& arguments, const ProgramOption& option, Enum fallback) {
    const auto& choices = option.choices;
    const auto found = std::ranges::find(choices, arguments.text(option.name));
    return found == choices.end() ? fallback : static_cast<Enum>(found - choices.begin());
}

} // namespace

std::vector<ProgramOption> printer_options() {
    return {
        stock_option(), pitch_option(), {"lpi", "N", "Print this many lines an inch", {"6", "8"}}};
}

ProgramOption stationery_option() {
    return {"stationery",
            "LOOK",
            "Save the 9-pin printer's pages as black on white, or with holes and a used ribbon",
            {"plain", "fanfold", "green-bar"}};
}

ProgramOption line_end_option() {
    return {"line-end",
            "END",
            "What ends a line of printer bytes: CR LF or LF, CR alone, or the Atari's 155",
            {"crlf", "cr", "atari"}};
}

PrinterSetup printer_setup_of(const Arguments& arguments, Stock usual_stock) {
    if (arguments.text("paper") == "silver" && (arguments.has("pitch") || arguments.has("lpi"))) {
        throw UsageError("--paper silver is the ZX Printer's, which has no --pitch or --lpi");
    }
    // A program that sends the ZX81's codes can use no other printer.
    if (usual_stock == Stock::Silver) {
        return {.stock = Stock::Silver};
    }
    return {.stock = chosen(arguments, stock_option(), usual_stock),
            .pitch = chosen(arguments, pitch_option(), Pitch::Pica),
            .lines_per_inch = arguments.text("lpi") == "8" ? 8 : 6,
            .stationery = chosen(arguments, stationery_option(), Stationery::Plain),
            .line_end = chosen(arguments, line_end_option(), LineEnd::CrLf)};
}

} // namespace fanfold
