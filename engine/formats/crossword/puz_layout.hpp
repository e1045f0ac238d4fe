#pragma once

#include "engine/base/bytes.hpp"

#include <vector>

namespace fanfold::crossword {

/// The parts of a .puz file, with their text still as stored.
struct PuzParts {
    enum Solution : std::uint16_t { Plain = 0, Absent = 2 }; ///< Any other is scrambled.
    enum Type : std::uint16_t { Normal = 0x0001, Diagramless = 0x0401 };

    Bytes version;
    std::uint8_t width = 0;
    std::uint8_t height = 0;
    std::uint16_t type = Normal;
    std::uint16_t solution_state = Plain;
    Bytes solution;
    Bytes progress;
    Bytes title;
    Bytes author;
    Bytes copyright;
    std::vector<Bytes> clues;
    Bytes notes;
    /// In the order stored, each with its four-letter name.
    std::vector<std::pair<Bytes, Bytes>> sections;

    /// Empty if there is none.
    ByteView section(std::string_view name) const;
};

/// Throws Error if the file is cut short or any checksum is wrong.
PuzParts unpack_puz(ByteView bytes);
Bytes pack_puz(const PuzParts& parts);

} // namespace fanfold::crossword
