#pragma once

#include "engine/machines/atari/drives.hpp"
#include "engine/programs/program.hpp"

// What the user has put in an Atari's drives.
namespace fanfold {

inline ProgramOption cassette_option() {
    return {"cassette", "FILE", "The .cas image in C:, instead of TAPE.CAS on the disk"};
}

inline atari::Media atari_media(const Session& session) {
    const auto floppy = [session]() -> std::optional<atari::Medium> {
        const std::string path = session.slots->floppy_path(session.settings);
        return path.empty() ? std::nullopt
                            : std::optional(atari::Medium{session.files_for(path), path});
    };
    const auto tape = [session] {
        const std::string path = session.slots->tape_path(session.settings);
        return path.empty() ? atari::Medium{session.disk, "TAPE.CAS"}
                            : atari::Medium{session.files_for(path), path};
    };
    return {session.disk, floppy, tape, session.decoder};
}

} // namespace fanfold
