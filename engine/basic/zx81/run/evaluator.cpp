#include "engine/basic/zx81/run/evaluator.hpp"

#include "engine/basic/zx81/core/literal.hpp"
#include "engine/basic/zx81/core/number.hpp"
#include "engine/basic/zx81/core/priorities.hpp"

#include <algorithm>

// Reading a line. What its operators and functions do is in operations.cpp.
namespace fanfold::zx81 {
namespace {

void require_sense(bool holds) {
    if (!holds) {
        throw Report{Report::InvalidExpression};
    }
}

void require_in_range(bool holds) {
    if (!holds) {
        throw Report{Report::SubscriptOutOfRange};
    }
}

} // namespace

void Evaluator::start(Address at) {
    depth_ = 0;
    skip_spaces(at);
}

void Evaluator::skip_spaces(Address from) {
    while (memory_[from] == ' '_zx && from < address::end_of_ram) {
        ++from;
    }
    // Past the end, a line with no NEWLINE would go round for ever.
    require_sense(from < 2 * address::end_of_ram - 1);
    memory_.set_word(address::ch_add, from);
}

std::uint8_t Evaluator::take() {
    const Address at = memory_.word(address::ch_add);
    const std::uint8_t code = memory_[at];
    skip_spaces(at + 1);
    memory_.spend(cost::read_code);
    return code;
}

void Evaluator::expect(std::uint8_t code) {
    require_sense(accept(code));
}

Value Evaluator::expression() {
    memory_.spend(cost::expression);
    const Value value = tighter_than(priority::none);
    if (next() == ' '_zx) {
        take();
    }
    return value;
}

Value Evaluator::expression(Type type) {
    const Value value = expression();
    require_sense(value.type == type);
    return value;
}

Value Evaluator::tighter_than(int floor) {
    if (++depth_ > nesting_limit) {
        throw Report{Report::OutOfMemory};
    }
    Value left = operand();
    for (int priority = 0; (priority = priority_of(next())) > floor;) {
        const std::uint8_t sign = take();
        memory_.stack_values(1);
        const Value right = tighter_than(priority);
        memory_.stack_values(-1);
        left = operate(sign, left, right);
    }
    --depth_;
    return left;
}

Value Evaluator::operand() {
    const std::uint8_t code = next();
    if (code == '-'_zx || (code >= token::Code && code <= token::Not)) {
        take();
        const Value argument = tighter_than(priority_of_prefix(code));
        require_sense(argument.type == (takes_text(code) ? Type::Text : Type::Number));
        return call(code, argument);
    }
    const Value value = primary();
    if (value.type == Type::Number || next() != '('_zx) {
        return value;
    }
    Place part{.at = value.start, .length = value.length};
    slices(part);
    return text_at(part.at, part.length);
}

Value Evaluator::primary() {
    const std::uint8_t code = next();
    if (is_letter_code(code)) {
        return variable();
    }
    if (is_digit_code(code) || code == '.'_zx) {
        return literal();
    }
    if (code == '"'_zx) {
        return quoted();
    }
    take();
    if (code == '('_zx) {
        const Value value = expression();
        require_sense(next() == ')'_zx);
        // As in the syntax check, a space after the bracket ends the expression.
        memory_.set_word(address::ch_add, memory_.word(address::ch_add) + 1);
        return value;
    }
    require_sense(code >= token::Rnd && code <= token::Pi);
    return call(code, {});
}

Value Evaluator::literal() {
    const Address first = memory_.word(address::ch_add);
    Address at = first;
    for (; memory_[at] != number_marker; ++at) {
        require_sense(memory_[at] != newline && at < address::end_of_ram);
    }
    memory_.spend(cost::literal + cost::read_code * (at - first));
    skip_spaces(at + 1 + int{number_size});
    return {memory_.number(at + 1)};
}

Value Evaluator::quoted() {
    const Address first = memory_.word(address::ch_add) + 1;
    Address at = first;
    for (; memory_[at] != '"'_zx; ++at) {
        require_sense(memory_[at] != newline && at < address::end_of_ram);
    }
    memory_.spend(cost::quoted + cost::read_code * (at - first));
    skip_spaces(at + 1);
    return text_at(first, at - first);
}

Value Evaluator::variable() {
    const Place found = place();
    if (found.at == 0) {
        throw Report{Report::UnknownVariable};
    }
    memory_.spend(cost::fetch_variable);
    return found.type() == Type::Text ? text_at(found.at, found.length)
                                      : Value{memory_.number(found.at)};
}

VariableArea::Name Evaluator::name() {
    require_sense(is_letter_code(next()));
    VariableArea::Name name{VariableArea::Scalar, take()};
    if (accept('$'_zx)) {
        name.kind = VariableArea::Text;
    } else if (next() == '('_zx) {
        name.kind = VariableArea::Array;
    } else if (is_name_code(next())) {
        name.kind = VariableArea::LongNamed;
        while (is_name_code(next())) {
            if (memory_[memory_.word(address::ch_add) + 1] == ' '_zx) {
                name.word_ends.push_back(static_cast<int>(name.rest.size()) + 1);
            }
            name.rest += static_cast<char>(take());
            memory_.spend(cost::name_letter);
        }
    }
    memory_.spend(cost::name);
    return name;
}

Place Evaluator::place() {
    Place place{name()};
    const Address variable = variables_.find(place.name);
    if (variable == 0) {
        if (next() == '('_zx) {
            throw Report{Report::UnknownVariable};
        }
        return place;
    }
    switch (variables_.kind_at(variable)) {
    case VariableArea::Array:
    case VariableArea::TextArray: subscript(place, variable); break;
    case VariableArea::Text:
        place.at = variable + VariableArea::header;
        place.length = memory_.word(variable + 1);
        break;
    default: place.at = variables_.value_of(variable);
    }
    if (place.type() == Type::Text) {
        slices(place);
    }
    return place;
}

/// The last dimension of a text array is the length of its rows, and takes a slice or nothing.
void Evaluator::subscript(Place& place, Address array) {
    const bool is_text = place.type() == Type::Text;
    const int dimensions = memory_[array + VariableArea::header];
    const Address limits = array + VariableArea::header + 1;
    const int subscripts = dimensions - (is_text ? 1 : 0);
    int index = 0;
    for (int done = 0; done < subscripts; ++done) {
        require_in_range(accept(done == 0 ? '('_zx : ','_zx));
        const int limit = memory_.word(limits + 2 * done);
        const int chosen = to_word(number());
        require_in_range(chosen >= 1 && chosen <= limit);
        index = (index * limit + chosen - 1) % Memory::size;
        memory_.spend(cost::subscript);
    }
    place.length = is_text ? memory_.word(limits + 2 * subscripts) : int{number_size};
    place.at = limits + 2 * dimensions + index * place.length;
    place.is_fixed = true;
    if (subscripts == 0) {
        return;
    }
    memory_.spend(cost::element);
    if (is_text && accept(','_zx)) {
        slice(place);
    } else {
        require_in_range(accept(')'_zx));
    }
}

void Evaluator::slices(Place& place) {
    while (accept('('_zx)) {
        slice(place);
    }
}

/// From after the opening bracket. A slice that runs backwards is empty, wherever it lies.
void Evaluator::slice(Place& place) {
    int first = 1;
    int last = place.length;
    if (next() != ')'_zx) {
        const auto bound = [this] {
            memory_.spend(cost::slice_bound);
            return to_word(number());
        };
        if (next() != token::To) {
            first = bound();
        }
        if (!accept(token::To)) {
            last = first;
        } else if (next() != ')'_zx) {
            last = bound();
        }
    }
    expect(')'_zx);
    require_in_range(last < first || (first >= 1 && last <= place.length));
    memory_.spend(cost::slice);
    place.at += last < first ? 0 : first - 1;
    place.length = std::max(0, last - first + 1);
    place.is_fixed = true;
}

Address Evaluator::assign(const Place& place, Value value) {
    if (value.type == Type::Number) {
        memory_.spend(cost::assign_number);
        if (place.at == 0) {
            return variables_.add_number(place.name, value.number);
        }
        memory_.set_number(place.at, value.number);
    } else if (place.is_fixed) {
        memory_.reserve(place.length);
        const int kept = std::min<int>(place.length, value.length);
        memory_.write(place.at, text_of(value).substr(0, kept));
        memory_.fill(place.at + kept, place.length - kept, ' '_zx);
        memory_.spend(cost::assign_text + cost::move_byte * (place.length + kept));
    } else {
        memory_.spend(cost::assign_text);
        variables_.add_text(place.name, text_of(value));
        if (place.at != 0) {
            variables_.remove(place.at - VariableArea::header);
        }
    }
    return place.at;
}

} // namespace fanfold::zx81
