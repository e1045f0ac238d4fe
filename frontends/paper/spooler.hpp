#pragma once

#include "engine/devices/disk.hpp"
#include "engine/devices/printer.hpp"

#include <functional>

namespace fanfold::paper {

/// Keeps a file up to date with a printer's paper, somewhere, whatever goes wrong.
class Spooler {
public:
    using Notify = std::function<void(std::string_view)>;

    /// With no `path`, the printout is a new numbered PDF on the first of `disks` that takes it.
    /// They also stand in if `path` fails later; one that is unwritable now is an Error at once.
    Spooler(const Printer& printer, std::string path, std::vector<Disk*> disks, Notify notify);

    bool is_behind() const;
    /// Saves if anything is new, and says where. It reports failures and does not throw them.
    void save();
    /// Whether the printout is not where it was asked for.
    bool has_failed() const { return failed_; }

private:
    bool try_saving(const std::function<void()>& work);
    void write(const std::string& path);

    const Printer& printer_;
    std::string path_;
    std::vector<Disk*> disks_;
    Notify notify_;
    std::size_t saved_bytes_ = 0;
    PrinterSetup saved_setup_;
    bool failed_ = false;
};

/// Calls `write` with the path of a new file STEMn.EXT on the disk, which no other run can take.
void write_numbered(Disk& disk, std::string_view stem, std::string_view extension,
                    const std::function<void(const std::string& path)>& write);

} // namespace fanfold::paper
