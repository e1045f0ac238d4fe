#include "frontends/cli/pages/page_output.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "frontends/common/paper/pins.hpp"
#include "frontends/print/printout.hpp"
#include "frontends/system/files/console.hpp"
#include "frontends/system/files/progress_line.hpp"

#include <algorithm>

namespace fanfold::cli {
namespace {

typeset::Binding numbered_if(bool is_series, typeset::Binding binding) {
    binding.numbers_first_page = is_series;
    return binding;
}

} // namespace

PageOutput::PageOutput(const PageRequest& request, const std::string& title,
                       typeset::Binding binding)
    : request_(request), files_(request.output, request.format != ".pdf"),
      writer_(page_format_of(request.format).value_or(PageFormat::Pdf), title),
      document_(writer_, request.style, numbered_if(request.count > 1, std::move(binding))) {
    request.require_writable();
}

void PageOutput::add(const typeset::PuzzlePages& sheets) {
    if (request_.has_puzzles()) {
        show_progress();
        document_.add(sheets.puzzle);
        files_.add(writer_.take_files());
    }
    if (request_.has_keys() && sheets.key) {
        keys_.push_back(*sheets.key);
    }
}

void PageOutput::show_progress() const {
    ProgressLine::say(fmt::format("Setting page {}", document_.page_count() + 1));
}

std::string PageOutput::finish() {
    for (std::span<const typeset::PuzzlePage> rest = keys_; !rest.empty();) {
        show_progress();
        const std::size_t count = std::min(request_.answers_per_page.value_or(1), rest.size());
        if (request_.answers_per_page.value_or(1) == 1) {
            document_.add(rest.front());
        } else {
            document_.add_answers(rest.first(count));
        }
        rest = rest.subspan(count);
        files_.add(writer_.take_files());
    }
    if (document_.page_count() == 0) {
        throw Error("there is no solution, so --key-only has nothing to write");
    }
    ProgressLine::say("Writing the pages");
    document_.finish();
    std::ranges::for_each(writer_.warnings(), tell);
    files_.add(writer_.finish());
    return files_.finish();
}

void write_printout(const std::string& path, const Printer& printer) {
    ProgressLine::say("Drawing " + amount_of(printer.paper()));
    const std::string files =
        write_document(path, printout_files(path, printer, print::export_pages));
    if (page_format_of(extension_of(path))) {
        tell_about(path, paper::missing_type(printer));
    }
    tell(fmt::format("Printed {} to {}", amount_of(printer.paper()), files));
}

} // namespace fanfold::cli
