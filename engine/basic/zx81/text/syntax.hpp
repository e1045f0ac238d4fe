#pragma once

#include "engine/base/bytes.hpp"

#include <optional>

// The check that the ROM makes of whatever is entered. Lines are in the machine's codes as they
// were typed: no line number, no hidden values and no final NEWLINE.
namespace fanfold::zx81 {

enum class Type { Number, Text };

/// Brackets, functions and signs inside one another. The ROM's only limit is its memory.
constexpr int nesting_limit = 400;

struct CheckedLine {
    /// The index of the code before which the ROM would put its inverse S.
    std::optional<std::size_t> fault;
    /// Whether the fault is a number past 1.7E38.
    bool overflowed = false;
    /// With no fault: the line as it is stored, each number followed by its hidden value.
    Bytes codes;
};

CheckedLine check_statement(ByteView line);
/// As for INPUT and VAL.
CheckedLine check_expression(ByteView line, Type type);

} // namespace fanfold::zx81
