#pragma once

#include "engine/basic/atari/run/drives.hpp"
#include "engine/programs/wordfind/dialogue.hpp"

namespace fanfold::wordfind {

/// The subroutine behind NEW: asks where to write, then takes words until END.
class NewFile {
public:
    NewFile(Session& session, Dialogue& dialogue, atari::Drives& drives, int word_length)
        : session_(session), dialogue_(dialogue), drives_(drives), word_length_(word_length) {}

    /// `size` is the puzzle's, for going on with these words later. `resumed` may be null.
    void run(int size, const Work* resumed);

private:
    atari::FileSpec open();
    atari::FileSpec resume(const Work& work);
    void take_words();
    void take(const std::string& typed);
    void save(const atari::FileSpec& first_choice);

    Session& session_;
    Dialogue& dialogue_;
    atari::Drives& drives_;
    int word_length_;
    Words entries_;
};

} // namespace fanfold::wordfind
