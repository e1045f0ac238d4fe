#include "frontends/replay/run.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "frontends/files/output_file.hpp"
#include "frontends/files/user_folders.hpp"
#include "frontends/replay/recorder.hpp"

namespace fanfold {

Run::Run(RunRequest request, const paper::Spooler::Notify& notify)
    : request_(std::move(request)), seed_(request_.arguments.seed()),
      disk_(prepare_disk_folder(request_.disk_folder)), spare_disk_(spare_folder()),
      printer_(request_.printer_setup),
      spooler_(printer_, request_.arguments.text("printer"), {&disk_, &spare_disk_}, notify) {
    const Arguments& arguments = request_.arguments;
    if (arguments.has("screenshot") && extension_of(arguments.text("screenshot")) != ".png") {
        throw UsageError("{}: a screenshot's name must end in .png", arguments.text("screenshot"));
    }
    for (const char* option : {"record", "screenshot"}) {
        if (arguments.has(option)) {
            require_writable(arguments.text(option));
        }
    }
}

void Run::play(Host& host) {
    Recorder recorder(host);
    Session session{is_recorded() ? recorder : host,
                    disk_,
                    files_,
                    printer_,
                    request_.settings,
                    [this] { return *(seed_ = seed_ ? *seed_ : seed_from_clock()); },
                    &spare_disk_};
    std::exception_ptr failure;
    try {
        program().run(session);
    } catch (const EndOfInput&) {
        // The usual way for a program to be left.
    } catch (const std::exception&) {
        failure = std::current_exception();
    }
    spooler_.save();
    if (is_recorded()) {
        const std::string path = request_.arguments.text("record");
        write_file(path, format_header(header()) + recorder.finish());
        host.notify("Recorded to " + path);
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace fanfold
