#include "frontends/browser/requests.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/printout/printed_pdf.hpp"
#include "engine/formats/printout/reprint.hpp"
#include "frontends/browser/page.hpp"
#include "frontends/common/desk/link.hpp"
#include "frontends/common/desk/opened_file.hpp"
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

/// The page is told its fields, and after a NUL the bytes of its file.
void offer_link(desk::ProgramSwitcher& switcher, const std::string& maze) {
    desk::Link link = maze.empty()
                          ? desk::link_to(switcher)
                          : desk::Link{{"mazed"},
                                       SharedFile{".DAT", switcher.environment().files->peek(
                                                              maze, desk::linked_file_limit)}};
    const desk::LinkFields fields = fields_of(link);
    const SharedFile file = link.file.value_or(SharedFile());
    tell_page("link", nlohmann::json::array({fields, ascii_lower(file.extension)}).dump() + '\0' +
                          file.bytes);
}

void follow_link(desk::ProgramSwitcher& switcher, const std::string& text) {
    // A bad option is the link's fault here, and no misuse of a command.
    try {
        const auto [fields, path] =
            nlohmann::json::parse(text).get<std::pair<desk::LinkFields, std::string>>();
        std::optional<SharedFile> file;
        if (!path.empty()) {
            file = {extension_of(path),
                    switcher.environment().files->peek(path, desk::linked_file_limit)};
        }
        follow(switcher, desk::read_link(fields, file));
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
        } else if (verb == "take") {
            take_files(switcher, split(subject, '\0'));
        } else if (verb == "link") {
            offer_link(switcher, subject);
        } else if (verb == "compare") {
            compare_recording(switcher, subject);
        } else {
            download_printout(switcher.environment(), subject, verb);
        }
    } catch (const Error& error) {
        switcher.desk().notify(error.what());
        if (verb != "follow" && verb != "take") {
            tell_page("report", error.what());
        }
    }
    if (verb == "follow" || verb == "take") {
        tell_page("taken");
    }
}

} // namespace fanfold::browser
