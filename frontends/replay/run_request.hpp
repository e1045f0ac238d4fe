#pragma once

#include "engine/formats/recording/recording.hpp"
#include "frontends/arguments/command.hpp"

namespace fanfold {

/// --paper, --pitch and --lpi, and the switches that they set.
const std::vector<ProgramOption>& printer_options();
PrinterSetup printer_setup_of(const Arguments& arguments, Stock usual_stock);

/// A program, and all that the command line says about how to run it.
struct RunRequest {
    /// Throws UsageError.
    RunRequest(const Program& to_run, Arguments given);

    /// The options that every program has.
    static const std::vector<ProgramOption>& common_options();

    /// Adds what a recording's opening comment says, where the command line is silent. It can
    /// name no file to write.
    RunRequest with(const RecordingHeader& header) const;
    RecordingHeader header(std::optional<std::uint32_t> seed) const;

    const Program* program;
    Arguments arguments;
    Settings settings;
    PrinterSetup printer_setup;
    std::string disk_folder; ///< Empty for the default.
};

} // namespace fanfold
