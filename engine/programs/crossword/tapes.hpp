#pragma once

#include "engine/programs/crossword/computer.hpp"
#include "engine/programs/crossword/files/tape.hpp"
#include "engine/programs/files/program_source.hpp"
#include "engine/programs/session.hpp"

// Loading and saving, which on the real machine were the cassette recorder's business.
namespace fanfold::crossword {

std::vector<std::string> crosswords_on(const Disk& disk);

/// A file of any crossword format, made playable. The user is told what that changed.
Tape load_tape(const Session& session, const Disk& disk, const std::string& name);
Tape load_tape(const Session& session, const Argument& path, const ProgramSource& source);

/// Offers the crosswords on the disk. Nothing if the user goes back to the menu.
std::optional<Tape> choose_tape(Computer& computer, const Session& session);

/// As XWORD.P or, if that is a different tape, XWORD1.P and so on.
void save_tape(Computer& computer, const Session& session, const Tape& tape);

} // namespace fanfold::crossword
