#include "engine/basic/zx81/core/variable_area.hpp"

#include "engine/base/zx81_codes.hpp"
#include "engine/basic/zx81/core/number.hpp"
#include "engine/formats/zx81/tokens.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fanfold::zx81 {
namespace {

constexpr std::uint8_t letter_bits = 0x1F;
constexpr int value_size = number_size;
constexpr int counter_size = VariableArea::to_loop_line + 2;
/// How much of a long value is shown beside the listing.
constexpr int characters_described = 32;
constexpr int numbers_described = 6;

std::uint8_t first_byte(VariableArea::Kind kind, std::uint8_t letter) {
    return kind | (letter & letter_bits);
}

std::uint8_t first_letter(std::uint8_t kind_and_letter) {
    return (kind_and_letter & letter_bits) | ('A'_zx & ~letter_bits);
}

} // namespace

Address VariableArea::find(const Name& name) {
    constexpr std::uint8_t compared = 0x7F;
    const int wanted = first_byte(name.kind, name.letter) & compared;
    Address variable = memory_.word(address::vars);
    for (; (memory_[variable] & compared) != 0; variable = after(variable)) {
        if ((memory_[variable] & compared) == wanted &&
            (name.rest.empty() || has_rest(variable, name))) {
            return variable;
        }
        memory_.spend(cost::pass_variable);
    }
    return 0;
}

/// The ROM takes a space for the end of a name, and so finds HI when asked for HI SCORE.
bool VariableArea::has_rest(Address variable, const Name& name) const {
    const int length = value_of(variable) - variable - 1;
    if (length != std::ssize(name.rest) && std::ranges::count(name.word_ends, length) == 0) {
        return false;
    }
    return memory_.view(variable + 1, length - 1) == ByteView(name.rest).substr(0, length - 1) &&
           memory_[variable + length] == name.rest[length - 1] + inverse;
}

Address VariableArea::value_of(Address variable) const {
    return kind_at(variable) == LongNamed ? after(variable) - value_size : variable + 1;
}

Address VariableArea::after(Address variable) const {
    Address next = variable + 1;
    switch (kind_at(variable)) {
    case Scalar: next += value_size; break;
    case Counter: next += counter_size; break;
    case LongNamed:
        while (next < address::end_of_ram && memory_[next] < inverse) {
            ++next;
        }
        next += 1 + value_size;
        break;
    default: next += 2 + memory_.word(next);
    }
    if (next >= address::end_of_ram) {
        throw Crash();
    }
    return next;
}

/// Returns the place for `length` bytes after the first. What the work space held is still there.
Address VariableArea::append(const Name& name, int length) {
    memory_.require_room(1 + length);
    const Address variable = memory_.word(address::e_line) - 1;
    memory_[variable] = first_byte(name.kind, name.letter);
    memory_.set_word(address::e_line, variable + length + 2);
    memory_.empty_work_space();
    memory_.spend(2 * (cost::move_pointers + cost::move_byte * length));
    return variable + 1;
}

Address VariableArea::add_number(const Name& name, Number value) {
    const auto rest = static_cast<int>(name.rest.size());
    const Address at = append(name, rest + value_size) + rest;
    memory_.write(at - rest, name.rest);
    memory_[at - 1] |= rest > 0 ? inverse : 0;
    memory_.set_number(at, value);
    memory_[at + value_size] = Memory::end_of_variables;
    return at;
}

void VariableArea::add_text(const Name& name, ByteView text) {
    const auto length = static_cast<int>(text.size());
    const Address at = append(name, 2 + length);
    memory_.write(at + 2, text);
    memory_.set_word(at, length);
    memory_[at + 2 + length] = Memory::end_of_variables;
}

void VariableArea::add_array(const Name& name, const std::vector<int>& dimensions, int size) {
    const auto count = static_cast<int>(dimensions.size());
    const int length = 1 + 2 * count + size;
    Address at = memory_.word(address::e_line) - 1;
    memory_.open(at, header + length);
    memory_.fill(at, header + length, 0);
    memory_.spend(cost::move_byte * size);
    memory_[at] = first_byte(name.kind == Text ? TextArray : Array, name.letter);
    memory_.set_word(at + 1, length);
    memory_[at + header] = count;
    at += header + 1;
    for (const int dimension : dimensions) {
        memory_.set_word(std::exchange(at, at + 2), dimension);
    }
}

void VariableArea::make_counter(Address value) {
    if (kind_at(value - 1) != Counter) {
        memory_.open(value + value_size, counter_size - value_size);
        memory_[value - 1] |= Counter;
    }
}

void VariableArea::clear() {
    memory_[memory_.word(address::vars)] = Memory::end_of_variables;
    memory_.set_word(address::e_line, memory_.word(address::vars) + 1);
    memory_.empty_work_space();
}

std::vector<ProgramListing::Variable> VariableArea::describe() const {
    std::vector<ProgramListing::Variable> all;
    try {
        for (Address variable = memory_.word(address::vars);
             memory_[variable] >= Text && memory_[variable] != Memory::end_of_variables;
             variable = after(variable)) {
            all.push_back(describe(variable));
        }
    } catch (const Crash&) {
        all.push_back({"?", "The rest have been overwritten"});
    }
    return all;
}

ProgramListing::Variable VariableArea::describe(Address variable) const {
    const Kind kind = kind_at(variable);
    const Address end = after(variable);
    const bool is_text = kind == Text || kind == TextArray;
    std::string name = decode(Bytes(1, static_cast<char>(first_letter(memory_[variable]))));
    name += is_text ? "$" : "";
    const auto number = [this](Address at) { return decode(printed(memory_.number(at))); };
    switch (kind) {
    case Text: return {name, describe_values(variable + header, end, true)};
    case Counter:
        return {name, fmt::format("{} TO {} STEP {}", number(variable + 1),
                                  number(variable + 1 + to_limit), number(variable + 1 + to_step))};
    case Array:
    case TextArray: {
        std::vector<int> dimensions;
        Address at = variable + header + 1;
        for (int left = memory_[variable + header]; left > 0; --left, at += 2) {
            dimensions.push_back(memory_.word(at));
        }
        return {fmt::format("{}({})", name, fmt::join(dimensions, ",")),
                describe_values(at, end, is_text)};
    }
    default:
        return {name + decode(memory_.view(variable + 1, end - value_size - variable - 1)),
                number(end - value_size)};
    }
}

std::string VariableArea::describe_values(Address from, Address end, bool is_text) const {
    const int length =
        std::min(end - from, is_text ? characters_described : numbers_described * value_size);
    const std::string_view more = length < end - from ? "..." : "";
    if (is_text) {
        return fmt::format("\"{}\"{}", decode(memory_.view(from, length)), more);
    }
    std::vector<std::string> numbers;
    for (Address at = from; at < from + length; at += value_size) {
        numbers.push_back(decode(printed(memory_.number(at))));
    }
    return fmt::format("{}{}", fmt::join(numbers, ", "), more);
}

} // namespace fanfold::zx81
