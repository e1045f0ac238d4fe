#pragma once

#include "engine/base/text_file.hpp"
#include "engine/devices/disk.hpp"
#include "engine/devices/signal.hpp"

namespace fanfold::atari {

/// A host file that stands for a tape or a floppy.
struct Medium {
    Disk& disk;
    std::string name;
    /// Of a tape: which of its files comes next. If this is null, it is always the first.
    std::size_t* position = nullptr;

    /// Nothing if there is no such file. Throws Fault if it cannot be read.
    std::optional<Bytes> load(std::size_t limit) const;
    /// Keeps what it replaces, and returns what to tell the user. Throws Fault.
    std::string save(ByteView bytes, Change change = Change::Replace) const;

    /// Runs `work` while no other Fanfold changes it. Throws Fault.
    void with_lock(const std::function<void()>& work) const;
};

/// What is in the drives. The user may change a floppy or a tape at any time.
struct Media {
    Disk& folder; ///< D:, unless there is a floppy.
    std::function<std::optional<Medium>()> floppy;
    std::function<Medium()> tape;
    TextDecoder decoder; ///< For the modern text files among them.
};

struct TapeFile {
    Bytes contents;
    Signal signal;
};

/// The next file on the tape that is `wanted`, if any is, after which the tape has wound on. After
/// the last it is wound back. Throws Fault if there is no tape, or it is damaged.
TapeFile read_tape(const Medium& tape, bool (*wanted)(ByteView contents) = nullptr);

/// Records the tape `image` over the next file. Returns what to tell the user. Throws Fault.
std::string record_on(const Medium& tape, const Bytes& image);

} // namespace fanfold::atari
