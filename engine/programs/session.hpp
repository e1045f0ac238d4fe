#pragma once

#include "engine/base/error.hpp"
#include "engine/devices/disk.hpp"
#include "engine/devices/host.hpp"
#include "engine/devices/printer.hpp"
#include "engine/formats/text/text_file.hpp"

#include <map>
#include <memory>
#include <set>

namespace fanfold {

class WallClock;
class WorkKeeper;
struct Work;

/// What the user chose, on the command line or in the launcher.
struct Settings {
    bool strict = false;
    std::vector<std::string> arguments;
    /// The program's own options, by name without dashes. A flag's value is "yes".
    std::map<std::string, std::string> options;
    /// The path that --disk gave, when that is an image file and not a folder.
    std::string disk_image;
    /// Those of the arguments and values that a recording or a link gave, and not the user.
    std::set<std::string> foreign_paths;

    std::string option(const std::string& name, std::string_view fallback = "") const;
    bool flag(const std::string& name) const { return option(name) == "yes"; }
};

/// The images that have been put in a machine's drives, by path. The user may change them while a
/// program runs. One that is not set is as the settings say, and an empty one has been ejected.
struct Slots {
    std::optional<std::string> floppy;
    std::optional<std::string> tape;

    std::string floppy_path(const Settings& usual) const {
        return floppy.value_or(usual.disk_image);
    }
    std::string tape_path(const Settings& usual) const {
        return tape.value_or(usual.option("cassette"));
    }
};

/// What one run leaves unfinished may be offered to the next, unless that would spoil a recording.
enum class Occasion { Live, Recorded, Replayed };

/// One run of a program: its surroundings.
struct Session {
    Host& host;
    /// For names typed in the program. Writes stay inside it.
    Disk& disk;
    /// For paths that the user gave, which may be anywhere. Programs ask `files_for`.
    Disk& files;
    Printer& printer;
    Settings settings;
    /// --seed, or else a number taken from the clock when first asked for.
    std::function<std::uint32_t()> seed;
    /// Null where unsaved work is not kept.
    WorkKeeper* keeper = nullptr;
    TextDecoder decoder;
    Occasion occasion = Occasion::Live;
    /// For an original listing that runs beside the port, where the front end has a second one.
    Printer* originals_printer = nullptr;
    std::shared_ptr<Slots> slots = std::make_shared<Slots>();
    /// Null where there is none. In a recording it stands still.
    WallClock* clock = nullptr;
    /// A new number each time, which nobody can foresee. A recording has none.
    std::function<std::uint64_t()> secret_seed;

    /// Stands in for `files` for the settings' foreign paths.
    Disk* foreign_files = nullptr;
    /// Kept work to go on with, if any.
    const Work* resumed = nullptr;
    /// Saves a printer's pages on the disk as a PDF or pictures, and returns what to tell the user.
    std::function<std::string(const std::string& name, const Printer&)> save_pages;

    /// The same surroundings under another host.
    Session on(Host& other) const {
        return {other,       disk,          files,    printer,           settings, seed,
                keeper,      decoder,       occasion, originals_printer, slots,    clock,
                secret_seed, foreign_files, resumed,  save_pages};
    }

    /// For a path in the settings or the slots, and for any file that goes beside it.
    Disk& files_for(std::string_view path) const {
        return settings.foreign_paths.contains(std::string(path)) ? *foreign_files : files;
    }

    /// Where a file named on the command line is: it is a path, or else a name on the disk.
    Disk& home_of(std::string_view name) const {
        return !files_for(name).exists(name) && disk.exists(name) ? disk : files_for(name);
    }

    /// Writes to the disk, keeping any file that it replaces, and tells the user where. A name that
    /// promises pages, as X.PDF does, is refused.
    void save(std::string_view name, ByteView bytes) const;

    /// The same, but such a name gets the pages that `print` makes.
    void save_printout(const std::string& name, ByteView bytes,
                       const std::function<void(Printer&)>& print) const;
};

} // namespace fanfold
