#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/devices/page_text.hpp"
#include "engine/formats/crossword/crossword_file.hpp"
#include "engine/formats/printout/reprint.hpp"
#include "frontends/cli/commands.hpp"
#include "frontends/cli/dialect.hpp"
#include "frontends/cli/pages/crossword_pages.hpp"
#include "frontends/cli/pages/maze_pages.hpp"
#include "frontends/cli/pages/page_output.hpp"
#include "frontends/cli/pages/playable_pages.hpp"
#include "frontends/common/run/printer_options.hpp"
#include "frontends/print/dot_matrix/printout.hpp"
#include "frontends/system/host_outputs.hpp"
#include "frontends/system/output_file.hpp"
#include "frontends/system/read_file.hpp"
#include "frontends/system/text_decoder.hpp"

namespace fanfold::cli {
namespace {

struct Conversion {
    std::vector<std::string> from;
    std::vector<std::string> to;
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
    for (const std::string& notice : notices) {
        tell(fmt::format("{}: {}", source, notice));
    }
    if (printer.paper().pages.empty()) {
        throw Error("{}: nothing is printed in it", source);
    }
    if (extension_of(target) == ".txt" && has_graphics(printer.paper())) {
        tell(
            fmt::format("{}: plain text leaves out the graphics; a .pdf or .png has them", target));
    }
    const std::string files =
        write_document(target, printout_files(target, printer, print::export_pages));
    tell(fmt::format("Printed {} to {}", amount_of(printer.paper()), files));
}

bool among(const std::vector<std::string>& extensions, const std::string& path) {
    return std::ranges::find(extensions, extension_of(path)) != extensions.end();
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
    const SourceFile file{source, read_file(source, crossword::size_limit_for(source))};
    if (crossword::is_tape_name(target) && !crossword::holds_crossword(source, file.bytes)) {
        convert_program(file, arguments);
        return;
    }
    crossword::Changes changes;
    const crossword::Tape contents =
        crossword::read_crossword(source, file.bytes, changes, host_decoder());
    write_file(target, crossword::write_crossword(target, contents, changes));
    for (const std::string& change : changes) {
        tell(fmt::format("{}: {}", target, change));
    }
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
    tell_unused_in_html(arguments);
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
        if (arguments.has(option.name)) {
            throw UsageError("--{} is for the pages of a crossword or a maze", option.name);
        }
    }
    if (const std::string paper = arguments.text("paper");
        paper == "a5" || paper == "half-letter") {
        throw UsageError("--paper {} is for the pages of a crossword or a maze", paper);
    }
}

const std::vector<Conversion> conversions = {
    {{".p", ".81", ".p81", ".tzx", ".wav", ".puz", ".ipuz"},
     {".p", ".81", ".p81", ".tzx", ".wav", ".puz", ".ipuz"},
     convert_crossword},
    {{".p", ".81", ".p81", ".tzx", ".wav", ".puz", ".ipuz"},
     {".pdf", ".svg", ".png"},
     print_crossword,
     true},
    {{".p", ".81", ".p81", ".tzx", ".wav", ".puz", ".ipuz"},
     {".html", ".htm"},
     publish_crossword,
     true},
    {{".dat"}, {".pdf", ".svg", ".png"}, print_maze, true},
    {{".prn"}, {".txt", ".pdf", ".png", ".svg"}, print_stream},
};

int convert(const Arguments& arguments) {
    std::vector<std::string> known;
    for (const Conversion& conversion : conversions) {
        if (among(conversion.from, arguments.operands[0]) &&
            among(conversion.to, arguments.operands[1])) {
            if (!conversion.is_typeset) {
                refuse_typeset_options(arguments);
            }
            conversion.convert(arguments);
            return 0;
        }
        known.push_back(
            fmt::format("{} to {}", join(conversion.from, " "), join(conversion.to, " ")));
    }
    const std::string& source = arguments.operands[0];
    if (!among({".puz", ".ipuz", ".prn"}, source) &&
        !dialects_writing(arguments.operands[1]).empty()) {
        refuse_typeset_options(arguments);
        convert_program(read_source(source, arguments), arguments);
        return 0;
    }
    for (const Dialect& dialect : dialects()) {
        known.push_back(fmt::format("{} to {}", dialect.title, join(dialect.targets, " ")));
    }
    throw UsageError("cannot convert {} to {}. The names' endings choose: {}",
                     arguments.operands[0], arguments.operands[1], join(known, "; "));
}

} // namespace

Command convert_command() {
    std::vector<ProgramOption> options = printer_options();
    options.push_back(line_end_option());
    options.push_back(stationery_option());
    options.push_back(dialect_option());
    options.push_back(file_option());
    std::vector<std::string>& papers =
        std::ranges::find(options, "paper", &ProgramOption::name)->choices;
    papers.insert(papers.end(), {"a5", "half-letter"});
    std::ranges::copy(typeset_options(), std::back_inserter(options));
    return {.name = "convert",
            .summary = "Convert a crossword or a BASIC program, or print saved printer bytes",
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
            .options = options,
            .run = convert};
}

} // namespace fanfold::cli
