#pragma once

#include "engine/basic/zx81/run/peripherals.hpp"
#include "engine/basic/zx81/text/program_file.hpp"
#include "engine/formats/zx81/tape_file.hpp"
#include "engine/machines/models.hpp"
#include "engine/programs/files/program_source.hpp"
#include "engine/programs/session.hpp"

namespace fanfold::zx81 {

/// A tape or a listing, with any bad lines. What the user should know of it goes to the host.
ProgramFile open_program(const Session& session, const Argument& path, const ProgramSource& source);

/// --model.
Option model_option(const Edition*& edition);
const Model* model_of(const Edition& edition);

/// The session's disk as the cassette recorder, and its printer as the ZX Printer.
class SessionPeripherals : public Peripherals {
public:
    /// `tape` is the one that the command line named.
    SessionPeripherals(const Session& session, std::optional<ProgramFile> tape,
                       std::string notation)
        : session_(session), last_(std::move(tape)), notation_(std::move(notation)) {}

    void print(ByteView row) override;
    bool save(const std::string& name, ByteView image) override;
    /// LOAD "" takes the next program on the tape in the recorder, or else on the one last used, or
    /// else the first on the disk. A name may be a file's, or a program's on one of those tapes.
    std::optional<Bytes> load(const std::string& name) override;
    std::vector<ProgramListing::Line> bad_lines() const override {
        return last_ ? last_->bad_lines : std::vector<ProgramListing::Line>();
    }
    std::int64_t bytes_added() const override { return session_.disk().bytes_added(); }
    void notify(std::string_view message) override { session_.host.notify(message); }

private:
    std::optional<std::string> file_for(const std::string& name) const;
    ProgramFile read(const Disk& disk, const std::string& name) const;
    ProgramFile find(const std::string& name);

    const Session& session_;
    /// What was last loaded or saved.
    std::optional<ProgramFile> last_;
    std::string notation_;
};

} // namespace fanfold::zx81
