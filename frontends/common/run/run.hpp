#pragma once

#include "engine/devices/scripted_host.hpp"
#include "engine/programs/spooler.hpp"
#include "engine/programs/work_keeper.hpp"
#include "frontends/common/run/run_config.hpp"

namespace fanfold {

/// One run of a program under any front end.
class Run {
public:
    /// Reads the program's files, and changes none. Throws Error if it could not start, or if its
    /// printout, recording or screenshot could not be written later.
    Run(RunConfig config, Environment environment);

    /// Runs the program to its end or the end of its input. However it ends, the printout and
    /// the recording are saved. Messages go to `host` from now on.
    void play(Host& host);

    RecordingHeader header() const { return config_.header(seed_); }
    const RunConfig& config() const { return config_; }
    /// The puzzle, maze or listing that the program has in hand.
    std::optional<SharedFile> shared_file() const { return *share_ ? (*share_)() : std::nullopt; }
    Slots& slots() { return *slots_; }
    Printer& printer() { return printer_; }
    const Printer& printer() const { return printer_; }
    Printer& originals_printer() { return originals_printer_; }
    Spooler& spooler() { return spooler_; }
    Spooler& originals_spooler() { return originals_spooler_; }
    WorkKeeper& keeper() { return keeper_; }

private:
    Session session_on(Host& host);
    void require_room_for_recording() const;
    void save_recording(const Bytes& text) const;

    RunConfig config_;
    Environment environment_;
    /// It holds what is said before there is anyone to tell.
    ScriptedHost nobody_{{}, {}};
    Host* host_ = &nobody_;
    Notify notify_ = [this](std::string_view message) { host_->notify(message); };
    std::optional<std::uint32_t> seed_ = config_.seed;
    std::shared_ptr<Slots> slots_ = std::make_shared<Slots>(config_.slots);
    std::shared_ptr<ShareFile> share_ = std::make_shared<ShareFile>();
    Printer printer_{config_.printer.setup(config_.launch->paper(), environment_.decoder)};
    Spooler spooler_{printer_, config_.printout, environment_, notify_};
    Printer originals_printer_{printer_.setup()};
    /// As bytes, which is what `fanfold compare` reads best.
    Spooler originals_spooler_{originals_printer_, "", environment_, notify_, "original.prn"};
    WorkKeeper keeper_{*environment_.disk, environment_.spare_disk.get(), notify_};
};

} // namespace fanfold
