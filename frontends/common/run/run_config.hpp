#pragma once

#include "engine/formats/recording/recording.hpp"
#include "engine/programs/kept_work.hpp"
#include "engine/programs/program.hpp"
#include "frontends/common/run/printer_options.hpp"

namespace fanfold {

/// The options that every program takes.
struct RunOptions : Request {
    Options options() override;

    bool terminal = false;
    bool strict = false;
    std::optional<std::uint32_t> seed;
    std::string disk;
    std::optional<std::string> rom;
    std::optional<std::string> record;
    std::optional<std::string> replay;
    std::optional<std::string> compare;
    std::optional<std::string> screenshot;
    std::string printout;
    PrinterOptions printer;
};

/// A program, and how to run it once. Making one checks every option, and throws UsageError.
struct RunConfig : RunOptions {
    /// `image` is what --disk named, if that is not a folder.
    RunConfig(const Program& to_run, Arguments arguments, std::string image = "");

    /// Adds what a recording's opening comment or a link says, where this is silent.
    RunConfig with(const RecordingHeader& header) const;
    RecordingHeader header(std::optional<std::uint32_t> seed_used) const;

    /// Goes on with kept work, under the options that it was kept with.
    RunConfig resuming(const Work& work) const;
    std::map<std::string, std::string> options_to_resume() const;

    RunMode mode() const;

    const Program* program;
    /// As they were typed, for the menu to change and a recording to repeat.
    Arguments given;
    std::string disk_image;
    std::shared_ptr<Launch> launch;
    /// What the user put in the drives before it started.
    Slots slots;
    /// The day of a recording, if its program looks at the clock.
    std::optional<Day> date;
    std::optional<Work> resumed;
};

} // namespace fanfold
