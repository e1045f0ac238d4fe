#include "frontends/common/run/common_options.hpp"

#include "engine/base/error.hpp"
#include "frontends/common/run/printout_options.hpp"

namespace fanfold {
namespace {

/// The enumerations are in the order of the option's choices.
template <typename Enum>
Enum chosen(const Arguments& arguments, const ProgramOption& option, Enum fallback) {
    const auto& choices = option.choices;
    const auto found = std::ranges::find(choices, arguments.text(option.name));
    return found == choices.end() ? fallback : static_cast<Enum>(found - choices.begin());
}

} // namespace

const std::vector<ProgramOption>& printer_options() {
    static const std::vector<ProgramOption> options = {
        {"paper",
         "STOCK",
         "80-column fanfold, the 40-column roll, or silver, which the ZX81's BASIC always uses",
         {"letter", "a4", "roll", "silver"}},
        {"pitch", "PITCH", "10, 12 or 17 characters an inch", {"pica", "elite", "condensed"}},
        {"lpi", "N", "Lines an inch", {"6", "8"}},
    };
    return options;
}

PrinterSetup printer_setup_of(const Arguments& arguments, Stock usual_stock) {
    if (arguments.text("paper") == "silver" && (arguments.has("pitch") || arguments.has("lpi"))) {
        throw UsageError("--paper silver is the ZX Printer's, which has no --pitch or --lpi");
    }
    // A program that sends the ZX81's codes can use no other printer.
    if (usual_stock == Stock::Silver) {
        return {.stock = Stock::Silver};
    }
    return {chosen(arguments, printer_options()[0], usual_stock),
            chosen(arguments, printer_options()[1], Pitch::Pica),
            arguments.text("lpi") == "8" ? 8 : 6,
            chosen(arguments, stationery_option(), Stationery::Plain),
            chosen(arguments, line_end_option(), LineEnd::CrLf)};
}

const std::vector<ProgramOption>& common_options() {
    static const std::vector<ProgramOption> options = {
        {"terminal", "", "Run in this terminal; chosen by itself when there is no display"},
        {"strict", "", "Keep the original's limits and crashes"},
        seed_option("Seed the random generator"),
        {"disk", "DIR",
         "The machine's disk; by default ~/.local/share/fanfold. WORD FIND also takes an .atr "
         "image"},
        {"printer", "FILE",
         "Print to a .pdf, .png, .svg, .txt or .prn file; by default a new PDF on the disk"},
        printer_options()[0],
        printer_options()[1],
        printer_options()[2],
        stationery_option(),
        {"rom", "FILE", "Take the glyphs from your own ZX81 or Atari ROM dump"},
        {"record", "FILE", "Write a recording of this run"},
        {"replay", "FILE", "Press a recording's keys with no display, and print the screens"},
        {.name = "compare",
         .value_name = "FILE",
         .help = "Replay, and stop at the first screen that differs",
         .excludes = {"replay"}},
        {"screenshot", "FILE.png", "Save the last screen; needs no display"},
    };
    return options;
}

} // namespace fanfold
