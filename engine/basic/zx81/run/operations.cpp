#include "engine/basic/zx81/core/character_table.hpp"
#include "engine/basic/zx81/core/number.hpp"
#include "engine/basic/zx81/core/priorities.hpp"
#include "engine/basic/zx81/run/evaluator.hpp"

#include <fmt/core.h>

#include <algorithm>

// What the evaluator's operators and functions do.
namespace fanfold::zx81 {
namespace {

Value truth(bool holds) {
    return {holds ? Number::whole(1) : Number()};
}

template <typename Operand>
Value compare(std::uint8_t sign, Operand left, Operand right) {
    switch (sign) {
    case '<'_zx: return truth(left < right);
    case '>'_zx: return truth(left > right);
    case token::AtMost: return truth(left <= right);
    case token::AtLeast: return truth(left >= right);
    case token::Unequal: return truth(!(left == right));
    default: return truth(left == right);
    }
}

Value calculate(std::uint8_t sign, Number left, Number right) {
    switch (sign) {
    case '+'_zx: return {left + right};
    case '-'_zx: return {left - right};
    case '*'_zx: return {left * right};
    case '/'_zx: return {left / right};
    case token::Power: return {power(left, right)};
    case token::Or: return right.is_zero() ? Value{left} : truth(true);
    default: return compare(sign, left, right);
    }
}

Number calculate(std::uint8_t function, Number x) {
    switch (function) {
    case token::Sin: return sin(x);
    case token::Cos: return cos(x);
    case token::Tan: return tan(x);
    case token::Asn: return asn(x);
    case token::Acs: return acs(x);
    case token::Atn: return atn(x);
    case token::Ln: return ln(x);
    case token::Exp: return exp(x);
    case token::Int: return floor(x);
    case token::Sqr: return sqr(x);
    case token::Sgn: return sgn(x);
    case token::Abs: return abs(x);
    case token::Not: return truth(x.is_zero()).number;
    case token::Pi: return pi;
    default: return -x;
    }
}

} // namespace

Value Evaluator::operate(std::uint8_t sign, Value left, Value right) {
    if (sign == token::And && right.type == Type::Number) {
        memory_.spend(cost::operation);
        return right.number.is_zero() ? Value{.start = left.start, .type = left.type} : left;
    }
    if (left.type == Type::Number && right.type == Type::Number) {
        memory_.spend(cost::of_operator(sign, left.number, right.number));
        return calculate(sign, left.number, right.number);
    }
    if (left.type != right.type || (sign != '+'_zx && priority_of(sign) != priority::comparison)) {
        throw Report{Report::InvalidExpression};
    }
    if (sign == '+'_zx) {
        return join_texts(left, right);
    }
    const ByteView a = text_of(left);
    const ByteView b = text_of(right);
    const auto alike = static_cast<int>(std::ranges::mismatch(a, b).in1 - a.begin());
    memory_.spend(cost::compare_texts + cost::compare_character * alike);
    return compare(sign, a, b);
}

Value Evaluator::join_texts(Value left, Value right) {
    const Address start = memory_.reserve(left.length + right.length);
    memory_.write(start, text_of(left));
    memory_.write(start + left.length, text_of(right));
    memory_.spend(cost::join_texts);
    return text_at(start, left.length + right.length);
}

Value Evaluator::call(std::uint8_t function, Value argument) {
    const Number x = argument.number;
    memory_.spend(cost::of_function(function, x));
    switch (function) {
    case token::Code: return {Number::whole(argument.length == 0 ? 0 : memory_[argument.start])};
    case token::Len: return {Number::whole(argument.length)};
    case token::Val: return {evaluate_text(argument)};
    case token::Peek: return {Number::whole(peek(to_word(x)))};
    case token::Str: return digits_of(x);
    case token::Chr: return new_text(Bytes(1, static_cast<char>(to_byte(x))));
    case token::Inkey: return key_down();
    case token::Rnd: {
        auto seed = static_cast<std::uint16_t>(memory_.word(address::seed));
        const Number random = rnd(seed);
        memory_.set_word(address::seed, seed);
        return {random};
    }
    case token::Usr:
        peripherals_.notify(fmt::format("{} needs machine code (USR {}), which Fanfold cannot run",
                                        line_in_words(), to_word(x)));
        throw Report{Report::Stop};
    default: return {calculate(function, x)};
    }
}

Number Evaluator::evaluate_text(Value text) {
    const CheckedLine line = check_expression(text_of(text), Type::Number);
    if (line.fault) {
        throw Report{line.overflowed ? Report::Overflow : Report::InvalidExpression};
    }
    memory_.spend(cost::of_checking(text_of(text)));
    const Address resume = memory_.word(address::ch_add);
    skip_spaces(new_text(line.codes + char{newline}).start);
    const Number value = number();
    memory_.set_word(address::ch_add, resume);
    return value;
}

Value Evaluator::new_text(ByteView codes) {
    const Address start = memory_.reserve(static_cast<int>(codes.size()));
    memory_.write(start, codes);
    return text_at(start, static_cast<int>(codes.size()));
}

/// The ROM's STR$ is its PRINT turned aside, which within LPRINT goes to the printer after all.
Value Evaluator::digits_of(Number value) {
    if (display_.to_printer) {
        display_.print_number(value);
        return new_text("");
    }
    const Bytes codes = printed(value);
    display_.after_space = false;
    memory_.spend(cost::of_digits(value) +
                  (cost::put_character + cost::move_pointers) * static_cast<int>(codes.size()));
    memory_.reserve(1);
    return new_text(codes);
}

Value Evaluator::key_down() {
    const std::optional<Key> key = keys_.look();
    return key ? new_text(Bytes(1, static_cast<char>(key->code()))) : text_at(address::ram, 0);
}

/// The RAM answers again in the top quarter of the addresses, and the ROM in all the rest.
std::uint8_t Evaluator::peek(Address at) {
    constexpr Address rom_size = 8192;
    if (at == address::last_k || at == address::last_k + 1) {
        const std::optional<Key> key = keys_.look();
        memory_.set_word(address::last_k, key && memory_.is_slow() ? key->signal() : 0xFFFF);
    }
    if ((at & address::ram) != 0) {
        return memory_[at];
    }
    const ByteView shapes = character_table();
    if (const int index = at % rom_size + static_cast<int>(shapes.size()) - rom_size; index >= 0) {
        return shapes[index];
    }
    if (!std::exchange(has_read_rom_, true)) {
        peripherals_.notify(fmt::format("{} reads the ROM (PEEK {}). Fanfold has none, and gives 0",
                                        line_in_words(), at));
    }
    return 0;
}

std::string Evaluator::line_in_words() const {
    const int line = memory_.word(address::ppc);
    return line == Memory::command_line ? "This command" : fmt::format("Line {}", line);
}

} // namespace fanfold::zx81
