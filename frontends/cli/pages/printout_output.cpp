#include "frontends/cli/pages/printout_output.hpp"

#include "frontends/print/printout.hpp"
#include "frontends/system/console.hpp"
#include "frontends/system/host_outputs.hpp"

#include <fmt/format.h>

namespace fanfold::cli {

void write_printout(const std::string& path, const Printer& printer) {
    const std::string files =
        write_document(path, printout_files(path, printer, print::export_pages));
    tell(fmt::format("Printed {} to {}", amount_of(printer.paper()), files));
}

} // namespace fanfold::cli
