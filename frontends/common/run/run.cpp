#include "frontends/common/run/run.hpp"

#include "engine/base/error.hpp"
#include "engine/devices/wall_clock.hpp"
#include "engine/programs/word_files.hpp"
#include "frontends/common/recording/recorder.hpp"
#include "frontends/common/run/scratch_disk.hpp"

namespace fanfold {
namespace {

/// `--record words.txt` is a likely slip for the program's own argument.
void require_room_for_recording(const Equipment& equipment, const std::string& path) {
    equipment.outputs.require_writable(path);
    try {
        if (const std::optional<Bytes> old = equipment.outputs.old_file(path, recording_size_limit);
            old && !old->empty()) {
            read_recording(*old, equipment.decoder);
        }
    } catch (const Error&) {
        throw UsageError("--record {}: that file is not a recording, and a recording replaces "
                         "only another",
                         path);
    }
}

} // namespace

Run::Run(RunRequest request, const Equipment& equipment, const Notify& notify)
    : request_(std::move(request)), seed_(request_.arguments.seed()), equipment_(equipment),
      printer_(request_.printer_setup),
      spooler_(printer_, request_.arguments.text("printer"), equipment, notify),
      originals_printer_(request_.printer_setup),
      // As bytes, which is what `fanfold compare` reads best.
      originals_spooler_(originals_printer_, "", equipment, notify, "original.prn"),
      keeper_(equipment.disk, &equipment.spare_disk, notify) {
    keeper_.leaves_notes = request_.occasion() != Occasion::Replayed;
    keeper_.program = program().command;
    keeper_.options = request_.options_to_resume();
    list_options_of(request_.settings.options, equipment.decoder); // It throws if one is wrong.
    const Arguments& arguments = request_.arguments;
    if (arguments.has("screenshot")) {
        equipment.outputs.require_writable(arguments.text("screenshot"));
    }
    if (is_recorded()) {
        require_room_for_recording(equipment, arguments.text("record"));
    }
    if (request_.occasion() == Occasion::Recorded && program().reads_clock &&
        equipment.clock != nullptr) {
        request_.date = iso_text(equipment.clock->now().day());
    }
}

void Run::play(Host& host) {
    Recorder recorder(host);
    Session session{is_recorded() ? recorder : host,
                    equipment_.disk,
                    equipment_.files,
                    printer_,
                    request_.settings,
                    [this] { return seed_ ? *seed_ : seed_.emplace(equipment_.fresh_seed()); },
                    &keeper_,
                    equipment_.decoder,
                    request_.occasion(),
                    &originals_printer_};
    session.slots = slots_;
    session.resumed = request_.resumed ? &*request_.resumed : nullptr;
    session.save_pages = std::bind_front(&Run::save_pages, this);
    // The folder round a disk image is no part of the disk.
    ForeignFiles foreign_files(equipment_.files,
                               session.settings.disk_image.empty() ? &session.disk : nullptr, host);
    session.foreign_files = &foreign_files;
    for (const std::string& name : request_.settings.foreign_paths) {
        session.settings.foreign_paths.insert(session.disk.path_of(name));
    }
    equipment_.disk.begin_run();
    equipment_.files.begin_run();
    std::optional<StoppedClock> recorded_clock;
    if (session.occasion == Occasion::Live) {
        session.clock = equipment_.clock;
        session.secret_seed = equipment_.secret_seed;
    } else if (const std::optional<Day> day = parse_day(request_.date)) {
        session.clock = &recorded_clock.emplace(*day);
    }
    std::exception_ptr failure;
    try {
        program().run(session);
    } catch (const EndOfInput&) {
        // The usual way for a program to be left.
    } catch (const std::exception&) {
        failure = std::current_exception();
    }
    spooler_.save();
    originals_spooler_.save();
    for (const Printer* printer : {&printer_, &originals_printer_}) {
        for (const std::string& warning : printer->warnings()) {
            host.notify("The printout: " + warning);
        }
    }
    if (is_recorded()) {
        save_recording(format_header(header()) + recorder.finish(), host);
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

std::string Run::save_pages(const std::string& name, const Printer& pages) const {
    const std::vector<Bytes> files = printout_files(name, pages, equipment_.export_pages);
    std::vector<std::string> news;
    news.reserve(files.size());
    for (const Bytes& file : files) {
        news.push_back(equipment_.disk.save(page_path(name, news.size() + 1), file));
    }
    return join(news, ". ");
}

/// The program may have made or read a file of that name meanwhile.
void Run::save_recording(const Bytes& text, Host& host) const {
    const std::string path = request_.arguments.text("record");
    try {
        require_room_for_recording(equipment_, path);
        host.notify("Recorded to " + equipment_.outputs.write(path, {&text, 1}));
    } catch (const Error& error) {
        Disk& disk = equipment_.disk;
        const std::string name = in_place(error.what(), [&] {
            return write_numbered(disk, "recording", ".rec", {&text, 1});
        });
        throw Error("{}. The recording is in {}", error.what(), disk.path_of(name));
    }
}

} // namespace fanfold
