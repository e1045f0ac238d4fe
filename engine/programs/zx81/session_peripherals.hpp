#pragma once

#include "engine/basic/zx81/run/peripherals.hpp"
#include "engine/formats/zx81/tape_file.hpp"
#include "engine/programs/session.hpp"

namespace fanfold::zx81 {

/// The program in a tape or a listing. What the user should know of it goes to the host.
TapeProgram load_program(const Session& session, const Disk& disk, const std::string& name);
/// The session's disk as the cassette recorder, and its printer as the ZX Printer.
class SessionPeripherals : public Peripherals {
public:
    /// `tape` is the one that the command line named.
    SessionPeripherals(const Session& session, std::optional<TapeProgram> tape)
        : session_(session), last_tape_(std::move(tape)) {}

    void print(ByteView row) override;
    bool save(const std::string& name, ByteView image) override;
    /// LOAD "" takes the tape in the recorder, or else the one last used, or else the first on the
    /// disk.
    std::optional<Bytes> load(const std::string& name) override;
    std::int64_t bytes_added() const override { return session_.disk().bytes_added(); }
    void notify(std::string_view message) override { session_.host.notify(message); }

private:
    std::string file_for(const std::string& name) const;

    const Session& session_;
    std::optional<TapeProgram> last_tape_;
};

} // namespace fanfold::zx81
