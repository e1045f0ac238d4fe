#include "engine/base/error.hpp"
#include "frontends/cli/commands.hpp"
#include "frontends/cli/dialect/dialect.hpp"
#include "frontends/cli/pages/printout_output.hpp"
#include "frontends/common/run/page_files.hpp"
#include "frontends/common/run/printer_options.hpp"

namespace fanfold::cli {
namespace {

void list_on_paper(const SourceFile& file, const std::vector<Dialect>& candidates,
                   const Arguments& arguments) {
    const std::string target = arguments.text("printer");
    const Bytes bytes = agreed_result(file, candidates, [&](const Dialect& dialect, Notes& notes) {
        return dialect.print(file, notes);
    });
    Printer printer(printer_setup_of(arguments, candidates.front().stock));
    in_place(file.name, [&] { printer.send(bytes); });
    if (printer.paper().pages.empty()) {
        throw Error("{}: it has no lines, so there is nothing to print", file.name);
    }
    write_printout(target, printer);
}

int list_program(const Arguments& arguments) {
    if (arguments.has("printer")) {
        require_printout_extension(arguments.text("printer"));
    }
    const std::string& name = arguments.operands.front();
    const SourceFile file = read_source(name, arguments);
    const std::vector<Dialect> candidates = dialects_of(file, arguments);
    if (arguments.has("printer")) {
        list_on_paper(file, candidates, arguments);
    } else {
        print_text(agreed_result(file, candidates, [&](const Dialect& dialect, Notes& notes) {
            return dialect.list(file, notes);
        }));
    }
    return 0;
}

} // namespace

Command list_command() {
    return {
        .name = "list",
        .summary = "List the BASIC program in a tape or a file",
        .examples = {"fanfold list WORDFIND.BAS", "fanfold list ROSE.B81 --printer listing.pdf"},
        .operands = {{"FILE", "A tape, a saved program or a text listing", true}},
        .options = {dialect_option(),
                    file_option(),
                    stationery_option(),
                    {"printer", "FILE",
                     "List on the machine's printer, to a .pdf, .png, .svg, .txt or .prn file"}},
        .run = list_program};
}

} // namespace fanfold::cli
