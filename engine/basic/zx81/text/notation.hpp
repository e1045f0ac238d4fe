#pragma once

#include "engine/base/bytes.hpp"
#include "engine/basic/zx81/text/notations.hpp"

#include <optional>
#include <vector>

// One statement as text, and as the codes that typing it would make. docs/zx81-listings.md
// describes the notation.
namespace fanfold::zx81 {

/// What is wrong with a line of text, and at which of its characters, from 0.
struct Misprint {
    std::size_t place;
    std::string cause;
};

struct TypedStatement {
    /// Numbers are only their digits, unless the text spells out their values.
    Bytes codes;
    /// For each code, the character that it came from.
    std::vector<std::size_t> places;
    /// The first, if there are any. The codes are then the nearest that could be typed.
    std::optional<Misprint> misprint;
    /// The kinds of escape that it has.
    unsigned forms = 0;
};

/// It does not check the syntax.
TypedStatement read_statement(std::u32string_view text, const Notation& notation = notations()[0]);

/// The codes of an ordinary statement read back from this.
std::string statement_text(ByteView codes);

/// Any codes, as numbers in braces.
std::string bytes_text(ByteView codes);

} // namespace fanfold::zx81
