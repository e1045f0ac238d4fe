#pragma once

#include "engine/formats/recording/recording.hpp"
#include "engine/programs/kept_work.hpp"
#include "frontends/common/run/common_options.hpp"

namespace fanfold {

/// A program, and all that the command line says about how to run it.
struct RunRequest {
    /// `disk_image` is what --disk named, if that is not a folder. Throws UsageError.
    RunRequest(const Program& to_run, Arguments given, std::string disk_image = "");

    /// Adds what a recording's opening comment says, where the command line is silent. Its paths
    /// are foreign, and are written only inside the disk.
    RunRequest with(const RecordingHeader& header) const;

    /// Goes on with kept work, under the options that it was kept with.
    RunRequest resuming(const Work& work) const;
    std::map<std::string, std::string> options_to_resume() const;
    RecordingHeader header(std::optional<std::uint32_t> seed) const;
    Occasion occasion() const;

    const Program* program;
    Arguments arguments;
    Settings settings;
    PrinterSetup printer_setup;
    /// What the user put in the drives before it started.
    Slots slots;
    /// The day of a recording, as in 2026-12-25, if its program looked at the clock.
    std::string date;
    std::optional<Work> resumed;
};

} // namespace fanfold
