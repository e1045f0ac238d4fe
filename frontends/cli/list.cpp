#include "engine/base/error.hpp"
#include "engine/formats/printout/page_files.hpp"
#include "frontends/cli/basic_source.hpp"
#include "frontends/cli/commands.hpp"
#include "frontends/cli/pages/page_output.hpp"
#include "frontends/common/run/printer_options.hpp"
#include "frontends/system/desktop/text_decoder.hpp"

namespace fanfold::cli {
namespace {

struct ListRequest : Request {
    Options options() override {
        std::vector<std::pair<std::string, const atari::Proofreader*>> readers;
        for (const atari::Proofreader& reader : atari::proofreaders()) {
            readers.emplace_back(reader.key, &reader);
        }
        return basic.options() +
               Options{
                   basic.file_option(), printer.stationery_option(),
                   path_option(
                       "printer",
                       "List on the machine's printer, to a .pdf, .png, .svg, .txt or .prn file",
                       printout),
                   choice_option(
                       "proof", "NAME",
                       "Put the two letters of Antic's TYPO II or of Compute!'s Proofreader "
                       "before each line of an Atari program",
                       readers, proof)
                       .excluding({"printer"})};
    }

    BasicSource basic;
    PrinterOptions printer;
    std::optional<std::string> printout;
    const atari::Proofreader* proof = nullptr;
};

int list_program(ListRequest& request) {
    if (request.printout) {
        require_printout_extension(*request.printout);
    }
    const File file = request.basic.read(request.basic.path_in(request.operand().text));
    Notes notes;
    std::vector<Dialect> allowed = request.basic.allowed();
    if (request.proof != nullptr) {
        allowed = dialects_for(file, allowed);
        std::erase_if(allowed, [](const Dialect& dialect) { return dialect.name != "atari"; });
        if (allowed.empty()) {
            refuse_option("proof", "is for Atari BASIC");
        }
    }
    const Bytes listing =
        agreed_result(file, allowed, notes, [&](const Dialect& dialect, Notes& own) {
            if (request.proof != nullptr) {
                return list_with_letters(file, *request.proof, own);
            }
            return (request.printout ? dialect.print : dialect.list)(file, own);
        });
    tell_about(file.name, notes);
    if (!request.printout) {
        print_text(listing);
        return 0;
    }
    Printer printer(request.printer.setup(dialects_for(file, request.basic.allowed()).front().stock,
                                          host_decoder()));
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
