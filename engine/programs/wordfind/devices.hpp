#pragma once

#include "engine/machines/atari/basic.hpp"
#include "engine/programs/session.hpp"

namespace fanfold::wordfind {

/// A file as BASIC's OPEN names it.
struct FileSpec {
    bool on_cassette = false;
    std::string name;

    /// `C`, `C:`, `D:NAME` or `D1:NAME`. Throws Fault for anything else.
    static FileSpec parse(std::string_view typed);
};

/// D: is the disk folder or an .atr image, and C: a .cas image. Every failure is a Fault.
class Devices {
public:
    Devices(Session& session, atari::Basic& basic) : session_(session), basic_(basic) {}

    /// The word files on D:. None if it cannot be read; opening a file will say why.
    std::vector<std::string> directory(std::size_t most) const;

    /// Gives `file` the extension that was left off, if any.
    Bytes read(FileSpec& file);
    /// Refuses a bad name, or cues the tape, before any word is typed.
    void open_for_writing(const FileSpec& file);
    void write(const FileSpec& file, ByteView bytes);

private:
    /// A host file that stands for a tape or a floppy.
    struct Medium {
        Disk& disk;
        std::string name;

        std::optional<Bytes> load(std::size_t limit) const;
    };

    Medium tape() const;
    Medium floppy() const { return {session_.files, session_.settings.disk_image}; }
    bool has_floppy() const { return !session_.settings.disk_image.empty(); }

    Bytes read_tape();
    Bytes read_floppy(std::string& name) const;
    Bytes read_folder(std::string& name) const;
    void write_floppy(const std::string& name, ByteView bytes) const;

    Session& session_;
    atari::Basic& basic_;
};

} // namespace fanfold::wordfind
