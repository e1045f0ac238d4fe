#include "frontends/common/run/run.hpp"

#include "frontends/common/recording/recorder.hpp"
#include "frontends/common/run/scratch_disk.hpp"

namespace fanfold {

Run::Run(RunConfig config, Environment environment)
    : config_(std::move(config)), environment_(std::move(environment)) {
    if (config_.screenshot) {
        environment_.outputs->require_writable(*config_.screenshot);
    }
    if (config_.record) {
        require_room_for_recording();
    }
    if (config_.mode() == RunMode::Recorded && config_.program->reads_clock) {
        config_.date = environment_.clock->now().day();
    }
    if (config_.mode() != RunMode::Live) {
        environment_.clock =
            std::make_shared<StoppedClock>(config_.date.value_or(default_script_day));
        environment_.secret_seed = nullptr;
    }
    // The folder round a disk image is no part of the disk.
    environment_.foreign_files = std::make_shared<ForeignFiles>(
        *environment_.files, config_.disk_image.empty() ? environment_.disk.get() : nullptr,
        notify_);
    slots_->floppy = slots_->floppy.value_or(config_.disk_image);
    keeper_.leaves_notes = config_.mode() != RunMode::Replayed;
    keeper_.program = config_.program->command;
    keeper_.options = config_.options_to_resume();
    config_.launch->load(session_on(nobody_));
}

void Run::play(Host& host) {
    host_ = &host;
    std::ranges::for_each(nobody_.notices, notify_);
    environment_.disk->begin_run();
    environment_.files->begin_run();
    Recorder recorder(host);
    Session session = session_on(config_.record ? recorder : host);
    const std::exception_ptr failure = exception_of([&] {
        try {
            config_.launch->run(session);
        } catch (const EndOfInput&) {
            // The usual way for a program to be left.
        }
    });
    printer_.flush();
    originals_printer_.flush();
    spooler_.save();
    originals_spooler_.save();
    std::vector<std::string> warnings = environment_.missing_type(spooler_.printer());
    // A program that prints jobs of its own has told of each.
    if (&spooler_.printer() == &printer_) {
        std::ranges::copy(printer_.warnings(), std::back_inserter(warnings));
    }
    std::ranges::copy(originals_printer_.warnings(), std::back_inserter(warnings));
    for (const std::string& warning : warnings) {
        host.notify("The printout: " + warning);
    }
    if (config_.record) {
        save_recording(format_header(header()) + recorder.finish());
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

Session Run::session_on(Host& host) {
    const auto seed = [this] { return seed_ ? *seed_ : seed_.emplace(environment_.fresh_seed()); };
    return {host,           environment_,
            printer_,       seed,
            config_.strict, config_.mode(),
            slots_,         &originals_printer_,
            &keeper_,       config_.resumed ? &*config_.resumed : nullptr,
            &spooler_,      share_};
}

/// `--record words.txt` is a likely slip for the program's own argument.
void Run::require_room_for_recording() const {
    const std::string& path = config_.record.value();
    environment_.outputs->require_writable(path);
    if (failure_of([&] {
            const Bytes old =
                environment_.outputs->old_file(path, recording_size_limit).value_or("");
            read_recording(old.empty() ? "keys:" : old, environment_.decoder);
        })) {
        throw UsageError("--record {}: that file is not a recording, and a recording replaces "
                         "only another",
                         path);
    }
}

/// The program may have made or read a file of that name meanwhile.
void Run::save_recording(const Bytes& text) const {
    const std::optional<std::string> cause = failure_of([&] {
        require_room_for_recording();
        notify_("Recorded to " + environment_.outputs->write(*config_.record, {&text, 1}));
    });
    if (cause) {
        Disk& disk = *environment_.disk;
        const std::string name = with_error_context(*cause, [&] {
            return write_numbered(disk, "recording", ".rec", {&text, 1});
        });
        throw Error("{}. The recording is in {}", *cause, disk.path_of(name));
    }
}

} // namespace fanfold
