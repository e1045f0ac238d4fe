#pragma once

#include "engine/programs/wordfind/devices.hpp"
#include "engine/programs/wordfind/dialogue.hpp"

namespace fanfold::wordfind {

/// The subroutine behind NEW: asks where to write, then takes words until END.
class NewFile {
public:
    NewFile(Session& session, Dialogue& dialogue, Devices& devices, int word_length)
        : session_(session), dialogue_(dialogue), devices_(devices), word_length_(word_length) {}

    void run();

private:
    FileSpec open();
    void take_words();
    void take(const std::string& typed);
    void save(const FileSpec& first_choice);
    void rescue();

    Session& session_;
    Dialogue& dialogue_;
    Devices& devices_;
    int word_length_;
    Words entries_;
    bool rescued_ = false;
};

} // namespace fanfold::wordfind
