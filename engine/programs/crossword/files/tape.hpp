#pragma once

#include "engine/basic/zx81/core/memory_image.hpp"
#include "engine/formats/zx81/tape_file.hpp"
#include "engine/puzzles/crossword/crossword.hpp"

// A crossword as a .p file: in the original program's variables, beside a program that plays it.
namespace fanfold::crossword {

struct Tape {
    Crossword puzzle;
    /// Nothing if the tape came with no program, or with only REM lines.
    std::optional<zx81::BasicProgram> program;
    /// The bytes that it was read from, if they were a tape's.
    std::optional<zx81::TapeProgram> recording;
};

/// What the original saves itself as.
constexpr std::string_view name_on_tape = "XWORD";

Tape read_tape(ByteView bytes, Changes& changes);

/// The puzzle is one that is fit for the ZX81. A tape with no program gets our solver.
Bytes write_tape(Tape tape, Changes& changes);

} // namespace fanfold::crossword
