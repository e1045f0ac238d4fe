#pragma once

#include "engine/base/bytes.hpp"

#include <map>
#include <vector>

// A ZX81's variables area.
namespace fanfold::zx81 {

/// The last subscript varies fastest. A number or a plain string has no dimensions.
struct Variable {
    std::vector<std::size_t> dimensions;
    /// Character codes, or numbers in their five-byte form.
    Bytes values;
};

/// By name: "AA" is a number, "R$" a string or an array of characters, "P()" one of numbers.
using Variables = std::map<std::string, Variable, std::less<>>;

/// Both take the area with its end marker. Reading throws Error if it is damaged.
Variables read_variables(ByteView area);
Bytes write_variables(const Variables& variables);

} // namespace fanfold::zx81
