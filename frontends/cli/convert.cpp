#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/devices/page_text.hpp"
#include "engine/formats/crossword/crossword_file.hpp"
#include "engine/formats/printout/reprint.hpp"
#include "frontends/cli/commands.hpp"
#include "frontends/cli/dialect/dialect.hpp"
#include "frontends/cli/pages/crossword_pages.hpp"
#include "frontends/cli/pages/maze_pages.hpp"
#include "frontends/cli/pages/page_output.hpp"
#include "frontends/cli/pages/playable_pages.hpp"
#include "frontends/cli/pages/printout_output.hpp"
#include "frontends/common/run/printer_options.hpp"
#include "frontends/system/output_file.hpp"
#include "frontends/system/read_file.hpp"
#include "frontends/system/text_decoder.hpp"

#include <algorithm>

namespace fanfold::cli {
namespace {

using Endings = std::vector<std::string>;

struct Conversion {
    std::string what;
    Endings from;
    Endings to;
    /// The operands are the two paths.
    void (*convert)(const Arguments& arguments);
    bool is_typeset = false;
};

void print_stream(const Arguments& arguments) {
    const std::string& source = arguments.operands[0];
    const std::string& target = arguments.operands[1];
    const PrinterSetup setup = printer_setup_of(arguments, Stock::Letter);
    const Bytes bytes = read_file(source, Printer::byte_limit);
    const auto [printer, notices] = in_place(source, [&] {
        using enum printout::OtherLineEnd;
        return printout::reprint(bytes, setup, arguments.has("line-end") ? Ignore : Mention);
    });
    tell_about(source, notices);
    if (printer.paper().pages.empty()) {
        throw Error("{}: nothing is printed in it", source);
    }
    if (extension_of(target) == ".txt" && has_graphics(printer.paper())) {
        tell(
            fmt::format("{}: plain text leaves out the graphics; a .pdf or .png has them", target));
    }
    write_printout(target, printer);
}

bool among(const Endings& endings, const std::string& path) {
    return std::ranges::find(endings, extension_of(path)) != endings.end();
}

std::vector<Dialect> dialects_writing(const std::string& target) {
    std::vector<Dialect> writers = dialects();
    std::erase_if(writers, [&](const Dialect& dialect) { return !among(dialect.targets, target); });
    return writers;
}

void convert_program(const SourceFile& file, const Arguments& arguments) {
    const std::string& target = arguments.operands[1];
    write_file(target, agreed_result(file, dialects_of(file, arguments, dialects_writing(target)),
                                     [&](const Dialect& dialect, Notes& notes) {
                                         return dialect.convert(file, target, notes);
                                     }));
    tell(fmt::format("Wrote {}", target));
}

void convert_crossword(const Arguments& arguments) {
    const std::string& source = arguments.operands[0];
    const std::string& target = arguments.operands[1];
    refuse_keyless_tape(target, arguments);
    const SourceFile file{source, read_file(source, crossword::size_limit_for(source))};
    if (crossword::is_tape_name(target) && !crossword::holds_crossword(source, file.bytes)) {
        convert_program(file, arguments);
        return;
    }
    crossword::Changes changes;
    const crossword::Tape contents = crossword::read_crossword(
        source, file.bytes, changes, host_decoder(), arguments.text("encoding"));
    tell_about(source, changes);
    write_file(target, crossword_file(target, contents, arguments));
    tell(fmt::format("Wrote {}", target));
}

/// The operands as a maker's options.
Arguments as_options(Arguments arguments) {
    arguments.options["from"] = arguments.operands[0];
    arguments.options["output"] = arguments.operands[1];
    return arguments;
}

void print_crossword(const Arguments& given) {
    const Arguments arguments = as_options(given);
    const PageRequest page(arguments, extension_of(given.operands[1]));
    const typeset::Sheets sheets = crossword_from_file(arguments, page);
    PageOutput pages(page, sheets.puzzle.title);
    pages.add(sheets);
    tell(fmt::format("Wrote {}", pages.finish()));
}

void publish_crossword(const Arguments& given) {
    const Arguments arguments = as_options(given);
    const PageRequest page(arguments, ".html");
    crossword::Crossword puzzle = crossword_in_file(arguments, page);
    puzzle.title = page.title.value_or(puzzle.title);
    const typeset::Unused unused = unused_of(arguments, typeset::usual_unused(puzzle));
    write_file(page.output, playable_crosswords({&puzzle, 1}, page, unused));
    tell(fmt::format("Wrote {}", page.output));
}

void print_maze(const Arguments& given) {
    const Arguments arguments = as_options(given);
    const PageRequest page = maze_page_request(arguments, extension_of(given.operands[1]));
    tell(fmt::format("Wrote {}", write_maze_pages(MazeSeries(arguments), page)));
}

/// Those that only a typeset page has. --paper is the printer's too.
std::vector<ProgramOption> typeset_options() {
    std::vector<ProgramOption> options = with_page_options({unused_option()});
    std::erase_if(options, [](const ProgramOption& option) { return option.name == "paper"; });
    return options;
}

void refuse_typeset_options(const Arguments& arguments) {
    for (const ProgramOption& option : typeset_options()) {
        const bool suits_file = option.name == "no-key" &&
                                crossword::is_crossword_name(arguments.operands[0]) &&
                                crossword::is_crossword_name(arguments.operands[1]);
        if (arguments.has(option.name) && !suits_file) {
            throw UsageError("--{} is for the pages of a crossword or a maze", option.name);
        }
    }
    if (const std::string paper = arguments.text("paper");
        paper == "a5" || paper == "half-letter") {
        throw UsageError("--paper {} is for the pages of a crossword or a maze", paper);
    }
}

/// A typeset page has no use for these, but release 1.0.0 took them.
void tell_of_printer_options(const Arguments& arguments) {
    for (const std::string option : {"pitch", "lpi", "line-end", "stationery"}) {
        if (arguments.has(option)) {
            tell(fmt::format("--{} does nothing here: it is for printer bytes", option));
        }
    }
    if (const std::string paper = arguments.text("paper"); paper == "roll" || paper == "silver") {
        tell(fmt::format("--paper {} does nothing here: it is for printer bytes", paper));
    }
}

const Endings crossword_endings = {".p", ".81", ".p81", ".tzx", ".wav", ".puz", ".ipuz"};
const Endings page_endings = {".pdf", ".svg", ".png"};

const std::vector<Conversion> conversions = {
    {"a crossword", crossword_endings, crossword_endings, convert_crossword},
    {"a crossword", crossword_endings, page_endings, print_crossword, true},
    {"a crossword", crossword_endings, {".html", ".htm"}, publish_crossword, true},
    {"a maze (.dat)", {".dat"}, page_endings, print_maze, true},
    {"printer bytes (.prn)", {".prn"}, {".txt", ".pdf", ".png", ".svg"}, print_stream},
};

[[noreturn]] void refuse_endings(const Arguments& arguments) {
    std::string known;
    for (const Conversion& conversion : conversions) {
        known += fmt::format("\n  {} to {}", conversion.what, join(conversion.to, " "));
    }
    for (const Dialect& dialect : dialects()) {
        known += fmt::format("\n  {} to {}", dialect.title, join(dialect.targets, " "));
    }
    throw UsageError("cannot convert {} to {}. The names' endings choose one of these:{}",
                     arguments.operands[0], arguments.operands[1], known);
}

int convert(const Arguments& arguments) {
    const std::string& source = arguments.operands[0];
    const std::string& target = arguments.operands[1];
    if (arguments.has("encoding") && !among({".puz", ".ipuz"}, source)) {
        throw UsageError("--encoding is for a .puz or an .ipuz");
    }
    for (const Conversion& conversion : conversions) {
        if (among(conversion.from, source) && among(conversion.to, target)) {
            conversion.is_typeset ? tell_of_printer_options(arguments)
                                  : refuse_typeset_options(arguments);
            conversion.convert(arguments);
            return 0;
        }
    }
    // A listing may have any other name.
    if (among({".puz", ".ipuz", ".prn", ".html", ".htm"}, source) || among(page_endings, source) ||
        dialects_writing(target).empty()) {
        refuse_endings(arguments);
    }
    refuse_typeset_options(arguments);
    convert_program(read_source(source, arguments), arguments);
    return 0;
}

} // namespace

Command convert_command() {
    std::vector<ProgramOption> for_printer = printer_options();
    for_printer.insert(for_printer.end(), {line_end_option(), stationery_option()});
    // One --paper serves both the printer and the typeset pages.
    std::erase_if(for_printer, [](const ProgramOption& option) { return option.name == "paper"; });
    const ProgramOption paper{"paper",
                              "SIZE",
                              "The size of the pages. The roll and silver are only for printer "
                              "bytes, and a5 and half-letter only for puzzles",
                              {"letter", "a4", "roll", "silver", "a5", "half-letter"}};
    return {.name = "convert",
            .summary = "Convert a crossword, maze, BASIC program or printout",
            .examples = {"fanfold convert puzzle.puz tape.wav",
                         "fanfold convert listing.bas tape.p",
                         "fanfold convert --pitch elite solution.prn solution.pdf"},
            .operands = {{"IN",
                          "A crossword (.p .wav .puz .ipuz), a maze (.DAT), a tape or listing, or "
                          "printer bytes (.prn)",
                          true},
                         {"OUT",
                          "A crossword; a tape or listing; pages as .pdf .png or .svg; for a "
                          "crossword also .html, and for printer bytes .txt",
                          true}},
            .options = {paper,
                        {"encoding", "NAME",
                         "The encoding of the text in a .puz or .ipuz, such as macintosh"}},
            .groups = {{"Options for a BASIC program", {dialect_option(), file_option()}},
                       {"Options for printer bytes", for_printer},
                       {"Options for the pages of a crossword or a maze", typeset_options()}},
            .run = convert};
}

} // namespace fanfold::cli
