#pragma once

#include "engine/devices/disk.hpp"
#include "engine/formats/text/text_file.hpp"
#include "frontends/common/run/page_files.hpp"

namespace fanfold {

class WallClock;

/// The files that a user names for Fanfold to write. None may replace a file that the run has read.
/// Every failure is an Error.
class Outputs {
public:
    Outputs() = default;
    Outputs(const Outputs&) = delete;
    Outputs& operator=(const Outputs&) = delete;
    virtual ~Outputs() = default;

    /// Fails now as writing later would, so that no work is done in vain. It changes nothing.
    virtual void require_writable(const std::string& path) const = 0;
    /// The file that writing to `path` would replace, if there is one.
    virtual std::optional<Bytes> old_file(const std::string& path, std::size_t limit) const = 0;
    /// The first file goes to `path`, and any others are its later pages. Returns where they are.
    virtual std::string write(const std::string& path, std::span<const Bytes> files) = 0;
};

/// All that a front end gives a run, other than its Host.
struct Equipment {
    Disk& disk;       ///< The machine's own.
    Disk& files;      ///< For paths on the command line.
    Disk& spare_disk; ///< Where work goes when the disk will not take it.
    Outputs& outputs;
    PageExporter export_pages;
    /// For when no --seed is given.
    std::function<std::uint32_t()> fresh_seed;
    TextDecoder decoder;
    /// As in Session.
    WallClock* clock = nullptr;
    std::function<std::uint64_t()> secret_seed;

    /// The same, with other disks.
    Equipment on(Disk& own, Disk& paths, Disk& spare) const {
        return {own, paths, spare, outputs, export_pages, fresh_seed, decoder, clock, secret_seed};
    }
};

} // namespace fanfold
