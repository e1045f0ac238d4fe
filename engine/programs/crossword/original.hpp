#pragma once

#include "engine/machines/zx81/edition.hpp"
#include "engine/programs/crossword/files/tape.hpp"
#include "engine/programs/files/program_source.hpp"
#include "engine/programs/program.hpp"

// The user's own copy of the original listing: shown while the port runs, or run beside it.
namespace fanfold::crossword {

/// Whether a tape or a text listing holds the original program.
bool is_original(const std::string& name, ByteView bytes);

class Original {
public:
    /// The port, given where to say which lines it is reproducing.
    using Port = std::function<void(Session&, std::optional<ProgramListing::Range>& lines)>;

    /// --beside and --listing, and how to read and run them.
    Options options();
    /// Both start with the same puzzle: the one in `tape`, which came from `name`, or else the one
    /// on the original's own. Throws Error.
    void load(const Session& session, std::optional<Tape>& tape, const std::string& name);
    /// Runs the port, with the original if the options name one.
    void run(Session& session, const Port& port) const;

    const zx81::Edition* edition = &zx81::british;
    /// Its --file is for the puzzle's own tape, if one is named.
    ProgramSource source;

private:
    const Argument& path() const { return beside_.text.empty() ? listing_ : beside_; }

    Argument beside_;
    Argument listing_;
    Bytes image_;
};

} // namespace fanfold::crossword
