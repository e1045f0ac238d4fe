#pragma once

#include "engine/base/bytes.hpp"

#include <vector>

// Sinclair BASIC as a ZX81 keeps it in memory.
namespace fanfold::zx81 {

/// Views into a program area.
struct ProgramLine {
    int number;
    /// Without the number, the length and the last byte, which should be NEWLINE.
    ByteView statement;
    /// With them.
    ByteView bytes;
};

/// The whole lines that an area starts with. One that has been POKEd may have bytes left over.
std::vector<ProgramLine> lines_of(ByteView program);
Bytes program_line(int number, ByteView statement);

/// A statement as it is stored, with its value after each number that has none yet. Throws
/// Report::Overflow.
Bytes with_values(ByteView typed);

enum class Values { All, ThoseThatMatchTheirDigits };
Bytes without_values(ByteView stored, Values dropped);

/// Whether a program area has any line that is not a REM.
bool has_statements(ByteView program);

/// The numbers of the lines that call machine code, with USR.
std::vector<int> lines_using_usr(ByteView program);
/// The same in words, to follow "Needs".
std::string machine_code_needed(ByteView program);

} // namespace fanfold::zx81
