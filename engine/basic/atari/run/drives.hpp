#pragma once

#include "engine/basic/atari/run/console.hpp"
#include "engine/machines/atari/disk_drive.hpp"

namespace fanfold::atari {

/// A file as BASIC's OPEN names it.
struct FileSpec {
    bool on_cassette = false;
    std::string name;

    /// `C`, `C:`, `D:NAME` or `D1:NAME`. Throws Fault for anything else.
    static FileSpec parse(std::string_view typed);
};

/// Whole files on D: and C:, for a ported program. Every failure is a Fault.
class Drives {
public:
    Drives(Console& basic, const Media& media) : basic_(basic), disk_(media), tape_(media.tape) {}

    /// The files on the floppy, or nothing if D: is a folder.
    std::optional<std::vector<std::string>> floppy_names() const;
    bool exists(const std::string& name) const { return disk_.exists(name); }
    /// A file in the folder that is larger than `limit` is refused.
    Bytes read(const FileSpec& file, std::size_t limit);
    /// Refuses a bad name, or cues the tape, before there is anything to write.
    void open_for_writing(const FileSpec& file);
    void write(const FileSpec& file, ByteView bytes);

private:
    Console& basic_;
    DiskDrive disk_;
    std::function<Medium()> tape_;
};

} // namespace fanfold::atari
