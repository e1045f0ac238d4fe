#include "engine/base/error.hpp"
#include "engine/formats/printout/page_files.hpp"
#include "frontends/cli/basic_source.hpp"
#include "frontends/cli/commands.hpp"
#include "frontends/cli/pages/page_output.hpp"
#include "frontends/common/run/printer_options.hpp"

namespace fanfold::cli {
namespace {

struct ListRequest : Request {
    Options options() override {
        return {
            basic.dialect_option(), basic.file_option(), printer.stationery_option(),
            path_option("printer",
                        "List on the machine's printer, to a .pdf, .png, .svg, .txt or .prn file",
                        printout)};
    }

    BasicSource basic;
    PrinterOptions printer;
    std::optional<std::string> printout;
};

int list_program(ListRequest& request) {
    if (request.printout) {
        require_printout_extension(*request.printout);
    }
    const File file = request.basic.read(request.operand().text);
    Notes notes;
    const Bytes listing = agreed_result(
        file, request.basic.allowed(), notes, [&](const Dialect& dialect, Notes& own) {
            return (request.printout ? dialect.print : dialect.list)(file, own);
        });
    tell_about(file.name, notes);
    if (!request.printout) {
        print_text(listing);
        return 0;
    }
    Printer printer(
        request.printer.setup(dialects_for(file, request.basic.allowed()).front().stock));
    with_error_context(file.name, [&] { printer.send(listing); });
    if (printer.paper().pages.empty()) {
        throw Error("{}: it has no lines, so there is nothing to print", file.name);
    }
    write_printout(*request.printout, printer);
    return 0;
}

} // namespace

Command list_command() {
    return running(list_program,
                   {
                       .name = "list",
                       .summary = "List the BASIC program in a tape or a file",
                       .examples = {"fanfold list WORDFIND.BAS",
                                    "fanfold list ROSE.B81 --printer listing.pdf"},
                       .operands = {{"FILE", "A tape, a saved program or a text listing", true}},
                   });
}

} // namespace fanfold::cli
