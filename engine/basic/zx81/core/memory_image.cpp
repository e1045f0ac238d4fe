#include "engine/basic/zx81/core/memory_image.hpp"

#include "engine/base/error.hpp"
#include "engine/base/zx81_codes.hpp"

namespace fanfold::zx81 {
namespace {

// Where two of the system variables point when a real machine saves.
constexpr std::size_t calculator_memory = 16477;
constexpr std::size_t save_in_syntax_table = 3213;

/// The system variables, by their names in the manual and their offsets in the file.
enum Offset : std::size_t {
    DFile = 3,
    DfCc = 5,
    Vars = 7,
    ELine = 11,
    ChAdd = 13,
    StkBot = 17,
    StkEnd = 19,
    Mem = 22,
    DfSz = 25,
    LastK = 28,
    Debounce = 30,
    Margin = 31,
    NxtLin = 32,
    TAddr = 39,
    Frames = 43,
    PrCc = 47,
    SPosn = 48,
    CdFlag = 50,
    PrBuffEnd = 83,
};

Bytes blank_display_file() {
    Bytes display(1, newline);
    for (int row = 0; row < 24; ++row) {
        display += Bytes(32, '\0') + char{newline};
    }
    return display;
}

Bytes system_variables(std::size_t display, std::size_t variables, std::size_t end,
                       std::size_t next_line) {
    using Values = std::initializer_list<std::pair<Offset, std::size_t>>;
    Bytes bytes(program_address - first_saved_address, '\0');
    for (const auto& [offset, value] : Values{{DFile, display},
                                              {DfCc, display + 1},
                                              {Vars, variables},
                                              {ELine, end},
                                              {ChAdd, next_line - 1},
                                              {StkBot, end},
                                              {StkEnd, end},
                                              {Mem, calculator_memory},
                                              {LastK, 0xFFFF},
                                              {NxtLin, next_line},
                                              {TAddr, save_in_syntax_table},
                                              {Frames, 0xFFFF},
                                              {SPosn, 24 << 8 | 33}}) {
        bytes.replace(offset, 2, little16(value));
    }
    for (const auto& [offset, value] : Values{{DfSz, 2},
                                              {Debounce, 255},
                                              {Margin, 55},
                                              {PrCc, 188},
                                              {CdFlag, 64},
                                              {PrBuffEnd, newline}}) {
        bytes[offset] = static_cast<char>(value);
    }
    return bytes;
}

/// From the address in one system variable up to that in another.
ByteView area_of(ByteView bytes, Offset from, Offset to) {
    const std::size_t first = little16_at(bytes, from);
    return slice(bytes, first - first_saved_address, little16_at(bytes, to) - first);
}

} // namespace

BasicProgram program_in(ByteView bytes) {
    require_size_within(bytes.size(), memory_image_size_limit, "a ZX81 tape");
    if (bytes.size() < ELine + 2) {
        throw Error("the tape is cut short: it has only {} bytes", bytes.size());
    }
    const std::optional<std::size_t> size = stated_size(bytes);
    if (!size) {
        throw Error("this is not a ZX81 tape: it does not start with the system variables");
    }
    if (bytes.size() < *size) {
        throw Error("the tape is cut short: it has {} of its {} bytes", bytes.size(), *size);
    }
    const std::size_t display = little16_at(bytes, DFile);
    BasicProgram program{
        Bytes(bytes.substr(program_address - first_saved_address, display - program_address))};
    if (const std::size_t next = little16_at(bytes, NxtLin);
        next >= program_address && next < display) {
        program.start = next - program_address;
    }
    return program;
}

std::optional<std::size_t> hidden_start(ByteView bytes) {
    // A byte as large as this cannot start a line's number, and so ends the program.
    constexpr std::uint8_t no_line = 64;
    const std::size_t next = little16_at(bytes, NxtLin);
    const bool is_outside = next < program_address || next > little16_at(bytes, DFile);
    const bool is_on_tape = next >= first_saved_address && next < little16_at(bytes, ELine);
    return is_outside && is_on_tape && byte_at(bytes, next - first_saved_address) < no_line
               ? std::optional(next)
               : std::nullopt;
}

bool has_variables(ByteView bytes) {
    return area_of(bytes, Vars, ELine).size() > 1;
}

MemoryImage read_memory_image(ByteView bytes) {
    MemoryImage image{program_in(bytes)};
    image.variables =
        with_error_context(fmt::format("the tape is damaged in its variables, from byte {}",
                                       little16_at(bytes, Vars) - first_saved_address),
                           [&] { return read_variables(area_of(bytes, Vars, ELine)); });
    return image;
}

Bytes write_memory_image(const MemoryImage& image) {
    const auto& [lines, start] = image.program;
    const Bytes display_file = blank_display_file();
    const Bytes variables_area = write_variables(image.variables);
    const std::size_t display = program_address + lines.size();
    const std::size_t variables = display + display_file.size();
    return system_variables(display, variables, variables + variables_area.size(),
                            program_address + start.value_or(lines.size())) +
           lines + display_file + variables_area;
}

} // namespace fanfold::zx81
