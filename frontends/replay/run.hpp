#pragma once

#include "frontends/files/folder_disk.hpp"
#include "frontends/paper/spooler.hpp"
#include "frontends/replay/run_request.hpp"

namespace fanfold {

/// One run of a program on the host's files, under any front end.
class Run {
public:
    /// Throws Error now if the printout, recording or screenshot could not be written later.
    Run(RunRequest request, const paper::Spooler::Notify& notify);

    /// Runs the program to its end or the end of its input. However it ends, the printout and
    /// the recording are saved.
    void play(Host& host);

    RecordingHeader header() const { return request_.header(seed_); }
    bool is_recorded() const { return request_.arguments.has("record"); }
    const Program& program() const { return *request_.program; }
    Disk& disk() { return disk_; }
    Printer& printer() { return printer_; }
    paper::Spooler& spooler() { return spooler_; }

private:
    RunRequest request_;
    std::optional<std::uint32_t> seed_;
    FolderDisk disk_;
    FolderDisk spare_disk_;
    HostFiles files_;
    Printer printer_;
    paper::Spooler spooler_;
};

} // namespace fanfold
