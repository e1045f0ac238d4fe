#include "engine/basic/zx81/core/program_area.hpp"

#include "engine/base/zx81_codes.hpp"
#include "engine/basic/zx81/core/literal.hpp"
#include "engine/formats/zx81/tokens.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace fanfold::zx81 {
namespace {

/// A line's number and length.
constexpr std::size_t line_header_size = 4;
constexpr std::size_t stored_value_size = 1 + number_size;

/// A string, a remark, a name, a number with any value, or else one code.
struct Piece {
    ByteView codes;
    /// Only a number has these.
    ByteView digits;
};

std::size_t digits_length(ByteView codes) {
    try {
        return read_literal(codes).length;
    } catch (const Report&) {
        return std::min(codes.find(char{number_marker}), codes.size());
    }
}

Piece first_piece(ByteView codes) {
    const std::uint8_t first = byte_at(codes, 0);
    if (starts_literal(first)) {
        const std::size_t length = digits_length(codes);
        const bool has_value = codes.substr(length).starts_with(char{number_marker});
        return {codes.substr(0, length + (has_value ? stored_value_size : 0)),
                codes.substr(0, length)};
    }
    if (is_letter_code(first)) {
        const auto in_name = [](std::uint8_t code) { return code == 0 || is_name_code(code); };
        return {{codes.begin(), std::ranges::find_if_not(codes, in_name)}};
    }
    switch (first) {
    case token::Rem: return {codes};
    case '"'_zx: return {codes.substr(0, std::min(codes.find('"'_zx, 1), codes.size()) + 1)};
    case number_marker: return {codes.substr(0, stored_value_size)};
    default: return {codes.substr(0, 1)};
    }
}

std::vector<Piece> pieces_of(ByteView codes) {
    std::vector<Piece> pieces;
    for (; !codes.empty(); codes.remove_prefix(pieces.back().codes.size())) {
        pieces.push_back(first_piece(codes));
    }
    return pieces;
}

Bytes with_value(ByteView digits) {
    return Bytes(digits) + char{number_marker} + read_literal(digits).value.bytes();
}

bool matches_its_digits(const Piece& number) {
    try {
        return number.codes == with_value(number.digits);
    } catch (const Report&) {
        return false;
    }
}

} // namespace

std::vector<ProgramLine> lines_of(ByteView program) {
    std::vector<ProgramLine> lines;
    while (program.size() > line_header_size) {
        const std::size_t length = little16_at(program, 2);
        if (length == 0 || line_header_size + length > program.size()) {
            break;
        }
        lines.push_back({byte_at(program, 0) << 8 | byte_at(program, 1),
                         program.substr(line_header_size, length - 1),
                         program.substr(0, line_header_size + length)});
        program.remove_prefix(line_header_size + length);
    }
    return lines;
}

Bytes program_line(int number, ByteView statement) {
    return Bytes{static_cast<char>(number >> 8), static_cast<char>(number)} +
           little16(statement.size() + 1) + Bytes(statement) + char{newline};
}

Bytes with_values(ByteView typed) {
    Bytes stored;
    for (const auto& [codes, digits] : pieces_of(typed)) {
        stored += codes == digits ? with_value(digits) : codes;
    }
    return stored;
}

Bytes without_values(ByteView stored, Values dropped) {
    Bytes typed;
    for (const Piece& piece : pieces_of(stored)) {
        const bool drops =
            !piece.digits.empty() && (dropped == Values::All || matches_its_digits(piece));
        typed += drops ? piece.digits : piece.codes;
    }
    return typed;
}

bool has_statements(ByteView program) {
    return std::ranges::any_of(lines_of(program), [](const ProgramLine& line) {
        return !line.statement.starts_with(static_cast<char>(token::Rem));
    });
}

std::vector<int> lines_using_usr(ByteView program) {
    const Bytes usr(1, static_cast<char>(token::Usr));
    std::vector<int> numbers;
    for (const ProgramLine& line : lines_of(program)) {
        if (std::ranges::count(pieces_of(line.statement), usr, &Piece::codes) > 0) {
            numbers.push_back(line.number);
        }
    }
    return numbers;
}

std::string machine_code_needed(ByteView program) {
    const std::vector<int> numbers = lines_using_usr(program);
    if (numbers.empty()) {
        return "no machine code";
    }
    return fmt::format("machine code, which Fanfold does not run: USR is in line{} {}",
                       numbers.size() > 1 ? "s" : "", fmt::join(numbers, ", "));
}

} // namespace fanfold::zx81
