#include "frontends/common/run/printer_options.hpp"

#include "engine/devices/fx/models.hpp"

namespace fanfold {

Options PrinterOptions::switches() {
    std::vector<std::pair<std::string, PrinterModel>> models;
    for (const fx::Model& each : fx::models()) {
        models.emplace_back(each.option, static_cast<PrinterModel>(models.size()));
    }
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
            .labelled("Lines an inch"),
        choice_option("printer-model", "NAME", "Whose control codes the printer obeys", models,
                      model)
            .labelled("Printer"),
        number_option("code-page", "N", "The characters above 127, such as 850; by default 437",
                      {1, 65535}, code_page)
            .labelled("Code page"),
        flag_option("seven-bit", "Clear the top bit of every byte that the printer is sent",
                    is_seven_bit)
            .excluding({"code-page"})
            .labelled("Seven bits")};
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

PrinterSetup PrinterOptions::setup(Stock default_stock, const TextDecoder& decoder) const {
    if (stock == Stock::Silver && (pitch || lines_per_inch)) {
        refuse_option("paper", "silver is the ZX Printer's, which has no --pitch or --lpi");
    }
    if (stock == Stock::Silver && (model != PrinterModel::Epson || code_page || is_seven_bit)) {
        refuse_option("paper",
                      "silver is the ZX Printer's, which has its own codes and characters");
    }
    if (code_page && fx::model_of(model).is_ataris) {
        refuse_option("code-page",
                      "is not for Atari's printers, which have no characters above 127");
    }
    // A program that sends the ZX81's codes can use no other printer.
    if (default_stock == Stock::Silver) {
        return {.stock = Stock::Silver};
    }
    return {stock.value_or(model == PrinterModel::Atari820 ? Stock::Roll : default_stock),
            pitch.value_or(Pitch::Pica),
            lines_per_inch.value_or(6),
            stationery,
            line_end.value_or(fx::model_of(model).is_ataris ? LineEnd::Atari : LineEnd::CrLf),
            model,
            is_seven_bit,
            code_page.value_or(437) == 437 ? U"" : upper_half_of(*code_page, decoder)};
}

} // namespace fanfold
