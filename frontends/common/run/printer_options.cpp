#include "frontends/common/run/printer_options.hpp"

namespace fanfold {

Options PrinterOptions::switches() {
    return {
        choice_option(
            "paper", "STOCK",
            "The printer's paper: Letter or A4 fanfold of 80 columns, the 40-column roll, or the "
            "ZX Printer's silver",
            {{"letter", Stock::Letter},
             {"a4", Stock::A4},
             {"roll", Stock::Roll},
             {"silver", Stock::Silver}},
            stock)
            .labelled("Paper"),
        choice_option(
            "pitch", "PITCH", "Print 10, 12 or 17 characters an inch",
            {{"pica", Pitch::Pica}, {"elite", Pitch::Elite}, {"condensed", Pitch::Condensed}},
            pitch)
            .labelled("Pitch"),
        choice_option("lpi", "N", "Print this many lines an inch", {{"6", 6}, {"8", 8}},
                      lines_per_inch)
            .labelled("Lines an inch")};
}

Option PrinterOptions::stationery_option() {
    using enum Stationery;
    return choice_option(
               "stationery", "LOOK",
               "Save the 9-pin printer's pages as black on white, or with holes and a used ribbon",
               {{"plain", Plain}, {"fanfold", Fanfold}, {"green-bar", GreenBar}}, stationery)
        .labelled("Stationery");
}

Option PrinterOptions::line_end_option() {
    return choice_option(
        "line-end", "END",
        "What ends a line of printer bytes: CR LF or LF, CR alone, or the Atari's 155",
        {{"crlf", LineEnd::CrLf}, {"cr", LineEnd::Cr}, {"atari", LineEnd::Atari}}, line_end);
}

PrinterSetup PrinterOptions::setup(Stock default_stock) const {
    if (stock == Stock::Silver && (pitch || lines_per_inch)) {
        refuse_option("paper", "silver is the ZX Printer's, which has no --pitch or --lpi");
    }
    // A program that sends the ZX81's codes can use no other printer.
    if (default_stock == Stock::Silver) {
        return {.stock = Stock::Silver};
    }
    return {stock.value_or(default_stock), pitch.value_or(Pitch::Pica), lines_per_inch.value_or(6),
            stationery, line_end.value_or(LineEnd::CrLf)};
}

} // namespace fanfold
