#pragma once

#include "engine/basic/atari/run/drives.hpp"
#include "engine/programs/files/program_source.hpp"
#include "engine/programs/program.hpp"

// What the user has put in an Atari's drives.

namespace fanfold {

/// A program for the Atari, whose --cassette goes into the recorder unless another tape has.
class AtariLaunch : public Launch {
public:
    Options options() override {
        return {path_option("cassette", "The .cas image in C:, instead of TAPE.CAS on the disk",
                            cassette_),
                source.file_option(), source.notation_option("atari")};
    }

    void load(const Session& session) override {
        session.slots->tape = session.slots->tape.value_or(cassette_);
    }

    ProgramSource source;

private:
    Argument cassette_;
};

inline atari::Media atari_media(const Session& session) {
    const auto medium = [session](const std::optional<Argument>& slot) {
        return slot && !slot->text.empty()
                   ? std::optional(atari::Medium{session.files_for(*slot), slot->text})
                   : std::nullopt;
    };
    return {session.disk(), [=] { return medium(session.slots->floppy); },
            [=] {
                atari::Medium tape =
                    medium(session.slots->tape).value_or(atari::Medium{session.disk(), "TAPE.CAS"});
                tape.position = &session.slots->position_of(tape.name);
                return tape;
            },
            session.decoder()};
}

} // namespace fanfold
