#pragma once

#include "engine/programs/work_keeper.hpp"
#include "frontends/common/run/run_request.hpp"
#include "frontends/common/run/spooler.hpp"

namespace fanfold {

/// One run of a program under any front end.
class Run {
public:
    /// Throws Error now if the printout, recording or screenshot could not be written later.
    Run(RunRequest request, const Equipment& equipment, const Notify& notify);

    /// Runs the program to its end or the end of its input. However it ends, the printout and
    /// the recording are saved.
    void play(Host& host);

    RecordingHeader header() const { return request_.header(seed_); }
    bool is_recorded() const { return request_.arguments.has("record"); }
    const Program& program() const { return *request_.program; }
    const RunRequest& request() const { return request_; }
    Slots& slots() { return *slots_; }
    Printer& printer() { return printer_; }
    Printer& originals_printer() { return originals_printer_; }
    Spooler& spooler() { return spooler_; }
    WorkKeeper& keeper() { return keeper_; }

private:
    std::string save_pages(const std::string& name, const Printer& pages) const;
    void save_recording(const Bytes& text, Host& host) const;

    RunRequest request_;
    std::optional<std::uint32_t> seed_;
    std::shared_ptr<Slots> slots_ = std::make_shared<Slots>(request_.slots);
    const Equipment& equipment_;
    Printer printer_;
    Spooler spooler_;
    Printer originals_printer_;
    Spooler originals_spooler_;
    WorkKeeper keeper_;
};

} // namespace fanfold
