#pragma once

#include "engine/base/text_file.hpp"
#include "engine/devices/screen.hpp"
#include "engine/devices/wall_clock.hpp"
#include "engine/formats/printout/page_files.hpp"

namespace fanfold {

/// The files that a user names for Fanfold to write. None may replace a file that the run has read.
class Outputs {
public:
    virtual ~Outputs() = default;

    /// Fails now as writing later would, so that no work is done in vain. It changes nothing.
    virtual void require_writable(const std::string& path) const = 0;
    /// The file that writing to `path` would replace, if there is one.
    virtual std::optional<Bytes> old_file(const std::string& path, std::size_t limit) const = 0;
    /// The first file goes to `path`, and any others are its later pages. Returns where they are.
    virtual std::string write(const std::string& path, std::span<const Bytes> files) = 0;
};

/// Where another program is printing to. It is only ever read.
class PrintSource {
public:
    struct Arrival {
        Bytes bytes;
        /// They are the first of a file that is new, or has been emptied or replaced.
        bool is_new_file = false;
    };

    virtual ~PrintSource() = default;

    /// Some of what is waiting, if anything is. It returns at once.
    virtual Arrival read() = 0;
    /// Since it last gave anything.
    virtual std::chrono::milliseconds quiet_time() const = 0;
    /// As in "the folder captures", or "LPT.PRN, which does not exist yet".
    virtual std::string description() const = 0;
    /// Only standard input and other pipes with no name do.
    virtual bool has_ended() const = 0;
};

/// All that a platform gives Fanfold, other than a screen and keys. A program needs only the first
/// part. Every failure is an Error.
struct Environment {
    /// The machine's own, for names typed in a program. Writes stay inside it.
    std::shared_ptr<Disk> disk;
    /// For paths that the user gave, which may be anywhere, and for those that a stranger did.
    std::shared_ptr<Disk> files = disk;
    std::shared_ptr<Disk> foreign_files = disk;
    TextDecoder decoder;
    std::shared_ptr<WallClock> clock = std::make_shared<StoppedClock>(default_script_day);
    /// A new number each time, which nobody can foresee. A recording has none.
    std::function<std::uint64_t()> secret_seed;
    PageExporter export_pages;
    /// Messages about characters that those pages could not draw.
    std::vector<std::string> (*missing_type)(const Printer&) = [](const Printer&) {
        return std::vector<std::string>();
    };

    /// For when no --seed is given.
    std::function<std::uint32_t()> fresh_seed;
    /// Where work goes when the disk will not take it.
    std::shared_ptr<Disk> spare_disk;
    std::shared_ptr<Outputs> outputs;
    /// The folder of preferences and ROMs.
    std::function<std::shared_ptr<Disk>()> configuration;
    /// A folder as a machine's disk. Null if `path` is no folder.
    std::function<std::shared_ptr<Disk>(const std::string& path)> open_folder;
    std::function<Bytes(Matrix<Rgb>)> export_png;
    /// To a real printer, and to the user's own viewer. Each returns what to tell the user.
    std::function<std::string(ByteView pdf)> print;
    std::function<std::string(const std::string& path)> open_outside;
    /// Whether that can show a folder.
    bool has_file_manager = false;
    /// Opens a file, a folder, a pipe or `-`. With no path it is the disk's folder of captures. It
    /// refuses one that would take in `printout`. It is null where no other program can print.
    std::function<std::unique_ptr<PrintSource>(const std::string& path,
                                               const std::string& printout)>
        watch;
    /// `path` as seen from `folder`, with no `.` or `..` in it.
    std::function<std::string(const std::string& folder, const std::string& path)> path_from;
    /// The status line shows this as `~`.
    std::string home_folder;
    std::string working_folder;
};

} // namespace fanfold
