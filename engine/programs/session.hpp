#pragma once

#include "engine/base/options.hpp"
#include "engine/devices/host.hpp"
#include "engine/programs/environment.hpp"

#include <utility>

namespace fanfold {

class Spooler;
class WorkKeeper;
struct Work;

/// The images in a machine's drives, by path. The user may change them while a program runs. One
/// that is not set is as the options say, and an empty one has been ejected.
struct Slots {
    std::optional<Argument> floppy;
    std::optional<Argument> tape;

    /// How many files have gone by on the tape at `path`. Any other tape is at its start.
    std::size_t& position_of(const std::string& path) {
        position = std::exchange(wound, path) == path ? position : 0;
        return position;
    }
    std::string wound;
    std::size_t position = 0;
};

/// What one run leaves unfinished may be offered to the next, unless that would spoil a recording.
enum class RunMode { Live, Recorded, Replayed };

/// The puzzle, maze or listing in hand, as its program would save it.
struct SharedFile {
    std::string extension;
    Bytes bytes;
};
/// It is called while the program waits.
using ShareFile = std::function<std::optional<SharedFile>()>;

/// One run of a program.
struct Session {
    Host& host;
    const Environment& environment;
    Printer& printer;
    /// --seed, or else a number taken from the clock when first asked for.
    std::function<std::uint32_t()> seed;
    bool strict = false;
    RunMode mode = RunMode::Live;
    std::shared_ptr<Slots> slots = std::make_shared<Slots>();
    /// Each of these may be null: a printer for an original listing that runs beside the port, the
    /// keeper of unsaved work, kept work to go on with, and what saves the printout.
    Printer* originals_printer = nullptr;
    WorkKeeper* keeper = nullptr;
    const Work* resumed = nullptr;
    Spooler* spooler = nullptr;
    /// Use Sharing.
    std::shared_ptr<ShareFile> share = std::make_shared<ShareFile>();

    /// The same run under another host.
    Session on(Host& other) const {
        return {other, environment,       printer, seed,    strict,  mode,
                slots, originals_printer, keeper,  resumed, spooler, share};
    }

    Disk& disk() const { return *environment.disk; }
    const TextDecoder& decoder() const { return environment.decoder; }

    /// For that path, and for any file that goes beside it.
    Disk& files_for(const Argument& path) const {
        return path.is_foreign ? *environment.foreign_files : *environment.files;
    }

    /// Where a file named on the command line is: it is a path, or else a name on the disk.
    Disk& home_of(const Argument& name) const {
        return !files_for(name).exists(name.text) && disk().exists(name.text) ? disk()
                                                                              : files_for(name);
    }
};

/// For as long as it lives, this is what a link to the run carries.
class Sharing {
public:
    Sharing(const Session& session, ShareFile share)
        : slot_(*session.share), outer_(std::exchange(slot_, std::move(share))) {}
    Sharing(const Sharing&) = delete;
    Sharing& operator=(const Sharing&) = delete;
    ~Sharing() { slot_ = std::move(outer_); }

private:
    ShareFile& slot_;
    ShareFile outer_;
};

} // namespace fanfold
