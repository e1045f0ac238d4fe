#include "frontends/browser/requests.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/printout/printed_pdf.hpp"
#include "engine/formats/printout/reprint.hpp"
#include "frontends/browser/link.hpp"
#include "frontends/browser/page.hpp"
#include "frontends/common/recording/replay.hpp"
#include "frontends/common/run/scratch_disk.hpp"

#include <nlohmann/json.hpp>

namespace fanfold::browser {
namespace {

void download_printout(const Environment& environment, const std::string& path,
                       const std::string& extension) {
    const Bytes bytes = environment.files->peek(path, printed_pdf_limit);
    const std::optional<Printer> printer = with_error_context(path, [&] {
        return extension_of(path) == ".pdf" ? printer_in_pdf(bytes)
                                            : printout::reprint_unknown(bytes).printer;
    });
    if (!printer || printer->paper().pages.empty()) {
        throw Error("{}: nothing is printed on it", path);
    }
    const std::string stem = file_name_of(path.substr(0, path.rfind('.')));
    std::size_t page = 0;
    for (const Bytes& file : printout_files(stem + extension, *printer, environment.export_pages)) {
        download(page_path(stem + extension, ++page), file);
    }
}

/// As `fanfold --compare`, but with nothing written.
void compare_recording(desk::ProgramSwitcher& switcher, const std::string& path) {
    const Environment& environment = switcher.environment();
    const Bytes bytes = environment.files->peek(path, recording_size_limit);
    const Recording recording =
        with_error_context(path, [&] { return read_recording(bytes, environment.decoder); });
    const Program* program =
        with_error_context(path, [&] { return &switcher.program_of(recording); });
    std::string report;
    replay({*program, {.options = {{"compare", path}}}}, recording,
           scratch_environment(environment),
           {[&](std::string_view text) { report += text; },
            [&](std::string_view line) { report.append(line) += '\n'; }});
    tell_page("report", report);
}

void offer_link(desk::ProgramSwitcher& switcher, const std::string& maze) {
    const Run* run = switcher.running();
    const RecordingHeader header = !maze.empty()    ? RecordingHeader{"mazed", {{"argument", maze}}}
                                   : run != nullptr ? run->header()
                                                    : switcher.config_again().header(std::nullopt);
    tell_page("link",
              link_to(header, *switcher.environment().disk, switcher.environment().decoder));
}

void follow_link(desk::ProgramSwitcher& switcher, const std::string& fields) {
    // A bad option is the link's fault here, and no misuse of a command.
    try {
        switcher.start(config_of(nlohmann::json::parse(fields).get<LinkFields>(),
                                 *switcher.environment().files, uploads_folder),
                       true);
    } catch (const Error& error) {
        throw Error("The link cannot be followed: {}", error.what());
    } catch (const nlohmann::json::exception&) {
        throw Error("The link cannot be followed: it is not text");
    }
}

} // namespace

void answer(desk::ProgramSwitcher& switcher, const std::string& request) {
    const std::string verb = request.substr(0, request.find(' '));
    const std::string subject = request.substr(verb.size() + 1);
    try {
        if (verb == "say") {
            switcher.desk().notify(subject);
        } else if (verb == "follow") {
            follow_link(switcher, subject);
        } else if (verb == "link") {
            offer_link(switcher, subject);
        } else if (verb == "compare") {
            compare_recording(switcher, subject);
        } else {
            download_printout(switcher.environment(), subject, verb);
        }
    } catch (const Error& error) {
        switcher.desk().notify(error.what());
        if (verb != "follow") {
            tell_page("report", error.what());
        }
    }
}

} // namespace fanfold::browser
