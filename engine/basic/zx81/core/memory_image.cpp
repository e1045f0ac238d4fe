#include "engine/basic/zx81/core/memory_image.hpp"

#include "engine/base/error.hpp"
#include "engine/base/zx81_codes.hpp"
#include "engine/basic/zx81/core/memory.hpp"

namespace fanfold::zx81 {
namespace {

/// Where T_ADDR points when a real machine saves.
constexpr std::size_t save_in_syntax_table = 3213;

std::size_t word_at(ByteView image, Address variable) {
    return little16_at(image, variable - address::versn);
}

Bytes blank_display_file() {
    Bytes display(1, newline);
    for (int row = 0; row < 24; ++row) {
        display += Bytes(32, '\0') + char{newline};
    }
    return display;
}

Bytes system_variables(std::size_t display, std::size_t variables, std::size_t end,
                       std::size_t next_line) {
    using namespace address;
    using Values = std::initializer_list<std::pair<Address, std::size_t>>;
    Bytes bytes(program_address - first_saved_address, '\0');
    for (const auto& [variable, value] : Values{{d_file, display},
                                                {df_cc, display + 1},
                                                {vars, variables},
                                                {e_line, end},
                                                {ch_add, next_line - 1},
                                                {stkbot, end},
                                                {stkend, end},
                                                {mem, membot},
                                                {last_k, 0xFFFF},
                                                {nxtlin, next_line},
                                                {t_addr, save_in_syntax_table},
                                                {frames, 0xFFFF},
                                                {s_posn, 24 << 8 | 33}}) {
        bytes.replace(variable - versn, 2, little16(value));
    }
    for (const auto& [variable, value] : Values{{df_sz, 2},
                                                {debounce, 255},
                                                {margin, 55},
                                                {pr_cc, 188},
                                                {cdflag, 64},
                                                {membot - 1, newline}}) {
        bytes[variable - versn] = static_cast<char>(value);
    }
    return bytes;
}

/// From the address in one system variable up to that in another.
ByteView area_of(ByteView bytes, Address from, Address to) {
    const std::size_t first = word_at(bytes, from);
    return slice(bytes, first - first_saved_address, word_at(bytes, to) - first);
}

} // namespace

BasicProgram program_in(ByteView bytes) {
    require_size_within(bytes.size(), memory_image_size_limit, "a ZX81 tape");
    if (bytes.size() < address::e_line + 2 - address::versn) {
        throw Error("the tape is cut short: it has only {} bytes", bytes.size());
    }
    const std::optional<std::size_t> size = stated_size(bytes);
    if (!size) {
        throw Error("this is not a ZX81 tape: it does not start with the system variables");
    }
    if (bytes.size() < *size) {
        throw Error("the tape is cut short: it has {} of its {} bytes", bytes.size(), *size);
    }
    const std::size_t display = word_at(bytes, address::d_file);
    BasicProgram program{
        Bytes(bytes.substr(program_address - first_saved_address, display - program_address))};
    if (const std::size_t next = word_at(bytes, address::nxtlin);
        next >= program_address && next < display) {
        program.start = next - program_address;
    }
    return program;
}

std::optional<std::size_t> hidden_start(ByteView bytes) {
    // A byte as large as this cannot start a line's number, and so ends the program.
    constexpr std::uint8_t no_line = 64;
    const std::size_t next = word_at(bytes, address::nxtlin);
    const bool is_outside = next < program_address || next > word_at(bytes, address::d_file);
    const bool is_on_tape = next >= first_saved_address && next < word_at(bytes, address::e_line);
    return is_outside && is_on_tape && byte_at(bytes, next - first_saved_address) < no_line
               ? std::optional(next)
               : std::nullopt;
}

bool has_variables(ByteView bytes) {
    return area_of(bytes, address::vars, address::e_line).size() > 1;
}

MemoryImage read_memory_image(ByteView bytes) {
    MemoryImage image{program_in(bytes)};
    image.variables = with_error_context(
        fmt::format("the tape is damaged in its variables, from byte {}",
                    word_at(bytes, address::vars) - first_saved_address),
        [&] { return read_variables(area_of(bytes, address::vars, address::e_line)); });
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
