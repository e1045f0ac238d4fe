#pragma once

#include "engine/formats/recording/recording.hpp"
#include "engine/programs/program.hpp"

#include <map>

namespace fanfold::launcher {

/// Plays a program's built-in recording to a person, at a typist's pace, on a disk of its own.
/// Any key or click ends it. Returns whether it ran to its end.
bool demonstrate(const Program& program, Host& host, Printer& printer);

/// The same for any recording. `run` runs its program on the host that it is given.
bool perform(const Recording& recording, Host& audience, const std::function<void(Host&)>& run);

using Frames = std::vector<std::shared_ptr<const Screen>>;

/// The screens of the built-in recording, made by running the program now with these options,
/// starting from the one marked `# preview`. There is always at least one.
Frames preview_frames(const Program& program, const Arguments& chosen);

/// Keeps each preview that it has made, since making one takes long enough to be felt.
class Previews {
public:
    const Frames& frames_of(const Program& program, const Arguments& picked);

private:
    /// By the command and its options.
    std::map<std::string, Frames> made_;
};

} // namespace fanfold::launcher
