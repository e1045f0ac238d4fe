#include "engine/basic/zx81/core/variables.hpp"

#include "engine/base/error.hpp"
#include "engine/base/zx81_codes.hpp"
#include "engine/basic/zx81/core/five_bytes.hpp"
#include "engine/basic/zx81/core/variable_area.hpp"

namespace fanfold::zx81 {
namespace {

using Kind = VariableArea::Kind;

constexpr std::uint8_t first_letter_bits = 0x1F;
/// A FOR variable's value is followed by its limit, its step and a line number.
constexpr std::size_t loop_state_size = 2 * number_size + 2;

Variable read_array(ByteView body, std::size_t element_size) {
    Variable array;
    const std::size_t rank = byte_at(body, 0);
    std::size_t size = element_size;
    for (std::size_t index = 0; index < rank && size <= body.size(); ++index) {
        array.dimensions.push_back(little16_at(body, 1 + 2 * index));
        size *= array.dimensions.back();
    }
    if (size == 0 || body.size() != 1 + 2 * rank + size) {
        throw Error("an array's length does not match its dimensions");
    }
    array.values = body.substr(1 + 2 * rank);
    return array;
}

/// Adds the variable that `rest` starts with, and removes it from there.
void read_variable(ByteView& rest, Variables& variables) {
    const auto take = [&](std::size_t length) {
        const ByteView taken = slice(rest, 0, length);
        rest.remove_prefix(length);
        return taken;
    };
    const auto take_counted = [&] { return take(little16_at(take(2), 0)); };

    const std::uint8_t first = byte_at(take(1), 0);
    std::string name = decode(Bytes(1, static_cast<char>(0x20 | (first & first_letter_bits))));
    switch (first & ~first_letter_bits) {
    case Kind::Text: variables[name + '$'] = {.values = Bytes(take_counted())}; break;
    case Kind::TextArray: variables[name + '$'] = read_array(take_counted(), 1); break;
    case Kind::Array: variables[name + "()"] = read_array(take_counted(), number_size); break;
    case Kind::LongNamed:
        for (bool last = false; !last; name += decode(take(1))) {
            last = byte_at(rest, 0) >= inverse;
        }
        [[fallthrough]];
    case Kind::Scalar: variables[name] = {.values = Bytes(take(number_size))}; break;
    case Kind::Counter:
        variables[name] = {.values = Bytes(take(number_size))};
        take(loop_state_size);
        break;
    default: throw Error("a variable is of no known kind");
    }
}

Bytes write_variable(std::string_view name, const Variable& variable) {
    Bytes codes = encode(name);
    const auto first = [&](Kind kind) {
        return Bytes(1, static_cast<char>(kind | (codes[0] & first_letter_bits)));
    };
    if (!variable.dimensions.empty()) {
        Bytes body(1, static_cast<char>(variable.dimensions.size()));
        for (const std::size_t dimension : variable.dimensions) {
            body += little16(dimension);
        }
        body += variable.values;
        return first(name.ends_with('$') ? Kind::TextArray : Kind::Array) + little16(body.size()) +
               body;
    }
    if (name.ends_with('$')) {
        return first(Kind::Text) + little16(variable.values.size()) + variable.values;
    }
    if (name.size() == 1) {
        return first(Kind::Scalar) + variable.values;
    }
    codes.back() = static_cast<char>(codes.back() | inverse);
    return first(Kind::LongNamed) + codes.substr(1) + variable.values;
}

} // namespace

Variables read_variables(ByteView area) {
    Variables variables;
    while (byte_at(area, 0) != Memory::end_of_variables) {
        read_variable(area, variables);
    }
    return variables;
}

Bytes write_variables(const Variables& variables) {
    Bytes area;
    for (const auto& [name, variable] : variables) {
        area += write_variable(name, variable);
    }
    return area + static_cast<char>(Memory::end_of_variables);
}

} // namespace fanfold::zx81
