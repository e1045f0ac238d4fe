#include "engine/basic/zx81/run/statements.hpp"

#include "engine/basic/zx81/core/number.hpp"
#include "engine/formats/zx81/tokens.hpp"

namespace fanfold::zx81 {
namespace {

/// The ROM refuses to go to this line or any higher.
constexpr int first_impossible_line = 0xF000;

/// AT and PLOT take no notice of a sign.
int coordinate(Number value) {
    return to_byte(abs(value));
}

} // namespace

Statements::FollowUp Statements::run(Address text) {
    line_.start(text);
    memory_.spend(cost::line);
    while (line_.accept(token::If)) {
        const bool holds = !line_.number().is_zero();
        line_.expect(token::Then);
        memory_.spend(cost::of_statement(token::If));
        if (!holds) {
            return FollowUp::Nothing;
        }
    }
    return line_.next() == newline ? FollowUp::Nothing : obey(line_.take());
}

Statements::FollowUp Statements::obey(std::uint8_t command) {
    memory_.spend(cost::of_statement(command));
    display_.to_printer = command == token::Lprint || command == token::Llist;
    switch (command) {
    case token::Let: {
        const Place place = target();
        line_.expect('='_zx);
        line_.assign(place, line_.expression(place.type()));
        break;
    }
    case token::For: begin_loop(); break;
    case token::Next: end_loop(); break;
    case token::Goto: go_to(word()); break;
    case token::Gosub: {
        const Number number = line_.number();
        memory_.push_return(memory_.word(address::ppc) + 1);
        go_to(to_word(number));
        memory_.require_room(2);
        break;
    }
    case token::Return: go_to(memory_.pop_return()); break;
    case token::Cont: go_to(memory_.word(address::oldppc)); break;
    case token::Run: go_to(optional_word()); [[fallthrough]];
    case token::Clear: variables_.clear(); break;
    case token::Dim: dimension(); break;
    case token::Print:
    case token::Lprint: print(); break;
    case token::List:
    case token::Llist: list(); break;
    case token::Plot:
    case token::Unplot: {
        const auto [x, y] = pair();
        display_.plot(coordinate(x), coordinate(y), command == token::Plot);
        break;
    }
    case token::Cls: display_.clear_rows(Display::height); break;
    case token::Scroll: display_.scroll(); break;
    case token::Copy: display_.copy(); break;
    case token::Poke: poke(); break;
    case token::Rand: {
        const int seed = optional_word();
        memory_.set_word(address::seed, seed != 0 ? seed : memory_.word(address::frames));
        break;
    }
    case token::Slow:
    case token::Fast: memory_.set_slow(command == token::Slow); break;
    case token::Rem: break;
    case token::Stop: throw Report{Report::Stop};
    case token::Input: input(); return FollowUp::Input;
    case token::Pause: memory_.set_word(address::frames, word()); return FollowUp::Pause;
    case token::New: return FollowUp::New;
    case token::Load: name_tape(); return FollowUp::Load;
    case token::Save:
        name_tape();
        if (tape_name_.empty()) {
            throw Report{Report::EmptyName};
        }
        return FollowUp::Save;
    default: throw Report{Report::InvalidExpression};
    }
    return FollowUp::Nothing;
}

/// Programs PEEK these two system variables to learn where a variable is.
Place Statements::target() {
    const Address name = memory_.word(address::ch_add);
    Place place = line_.place();
    const bool is_text = place.type() == Type::Text;
    memory_.set_word(address::dest, place.at == 0 ? name : place.at - (is_text ? 0 : 1));
    if (is_text) {
        memory_.set_word(address::strlen, place.length);
    }
    return place;
}

int Statements::word() {
    return to_word(line_.number());
}

int Statements::optional_word() {
    return line_.next() == newline ? 0 : word();
}

std::pair<Number, Number> Statements::pair() {
    const Number first = line_.number();
    line_.expect(','_zx);
    memory_.stack_values(1);
    const Number second = line_.number();
    memory_.stack_values(-1);
    return {first, second};
}

void Statements::go_to(int number) {
    if ((number & 0xFFFF) >= first_impossible_line) {
        throw Report{Report::IntegerOutOfRange};
    }
    memory_.set_word(address::nxtlin, memory_.find_line(number).line);
}

void Statements::begin_loop() {
    const Place counter = target();
    if (counter.name.kind != VariableArea::Scalar) {
        throw Report{Report::InvalidExpression};
    }
    line_.expect('='_zx);
    const Number first = line_.number();
    line_.expect(token::To);
    memory_.stack_values(1);
    const Number limit = line_.number();
    memory_.stack_values(1);
    const Number step = line_.accept(token::Step) ? line_.number() : Number::whole(1);
    memory_.stack_values(-2);

    const Address value = line_.assign(counter, {first});
    variables_.make_counter(value);
    memory_.set_number(value + VariableArea::to_limit, limit);
    memory_.set_number(value + VariableArea::to_step, step);
    memory_.set_word(value + VariableArea::to_loop_line, memory_.word(address::ppc) + 1);
    if (has_passed_limit(value) && memory_.word(address::ppc) != Memory::command_line) {
        skip_loop(counter.name.letter);
    }
}

/// To after the next line that starts with the counter's NEXT, or else to the program's end.
void Statements::skip_loop(std::uint8_t letter) {
    Address line = memory_.word(address::nxtlin);
    for (bool found = false; !found && memory_.is_line(line); line = memory_.line_after(line)) {
        line_.start(line + Memory::line_header);
        found = line_.accept(token::Next) && line_.next() == letter;
        memory_.spend(2 * cost::pass_line);
    }
    memory_.set_word(address::nxtlin, line);
}

void Statements::end_loop() {
    const Address value = target().at;
    if (value == 0) {
        throw Report{Report::UnknownVariable};
    }
    if (variables_.kind_at(value - 1) != VariableArea::Counter) {
        throw Report{Report::NextWithoutFor};
    }
    const Number count = memory_.number(value);
    const Number step = memory_.number(value + VariableArea::to_step);
    memory_.spend(cost::of_sum(count, step));
    memory_.set_number(value, count + step);
    if (!has_passed_limit(value)) {
        go_to(memory_.word(value + VariableArea::to_loop_line));
    }
}

bool Statements::has_passed_limit(Address value) {
    const Number count = memory_.number(value);
    const Number limit = memory_.number(value + VariableArea::to_limit);
    memory_.spend(cost::of_sum(count, -limit));
    return memory_.number(value + VariableArea::to_step).is_negative() ? limit > count
                                                                       : count > limit;
}

void Statements::dimension() {
    const VariableArea::Name name = line_.name();
    if (name.kind == VariableArea::LongNamed) {
        throw Report{Report::InvalidExpression};
    }
    line_.expect('('_zx);
    if (const Address old = variables_.find(name)) {
        variables_.remove(old);
    }
    std::vector<int> dimensions;
    std::int64_t size = name.kind == VariableArea::Text ? 1 : number_size;
    do {
        // The ROM sets only the high byte of its limit. The low is left over from CH_ADD.
        const int limit = Memory::size + memory_[address::ch_add];
        dimensions.push_back(word());
        if (dimensions.back() == 0 || dimensions.back() > limit) {
            throw Report{Report::SubscriptOutOfRange};
        }
        size *= dimensions.back();
        if (size > 0xFFFF) {
            throw Report{Report::OutOfMemory};
        }
        memory_.spend(cost::subscript);
    } while (line_.accept(','_zx));
    line_.expect(')'_zx);
    variables_.add_array(name, dimensions, static_cast<int>(size));
}

void Statements::print() {
    bool ends_row = true;
    bool after_item = false;
    while (line_.next() != newline) {
        const std::uint8_t code = line_.next();
        ends_row = code != ','_zx && code != ';'_zx;
        if (ends_row && after_item) {
            break;
        }
        if (ends_row) {
            print_item();
        } else if (line_.take() == ','_zx) {
            display_.next_field();
        }
        after_item = ends_row;
    }
    if (ends_row) {
        display_.put(newline);
    }
}

void Statements::print_item() {
    if (line_.accept(token::At)) {
        const auto [row, column] = pair();
        memory_.spend(cost::print_at);
        display_.print_at(coordinate(row), coordinate(column));
    } else if (line_.accept(token::Tab)) {
        memory_.spend(cost::print_tab);
        display_.tab(to_byte(line_.number()));
    } else if (const Value value = line_.expression(); value.type == Type::Text) {
        memory_.spend(cost::print_text);
        display_.print_text(line_.text_of(value));
    } else {
        display_.print_number(value.number);
    }
}

void Statements::list() {
    const int first = optional_word() % Memory::size;
    memory_.set_word(address::e_ppc, first);
    for (Address line = memory_.find_line(first).line; memory_.is_line(line);) {
        line = display_.list_line(line);
    }
}

void Statements::poke() {
    const auto [place, value] = pair();
    const int size = coordinate(value);
    if (const Address at = to_word(place); (at & address::ram) != 0) {
        memory_[at] = value.is_negative() ? -size : size;
    }
}

void Statements::input() {
    input_ = target();
    if (memory_.word(address::ppc) == Memory::command_line) {
        throw Report{Report::InputAsCommand};
    }
}

void Statements::finish_input(Address text) {
    if (input_.at != 0) { // The variables move if the typing fills out short rows of the screen.
        input_.at = memory_.word(address::dest) + (input_type() == Type::Text ? 0 : 1);
    }
    line_.start(text);
    if (line_.next() == token::Stop) {
        throw Report{Report::Break};
    }
    line_.assign(input_, line_.expression(input_type()));
}

/// The ROM marks the end of the name by inverting its last character, wherever that is kept.
void Statements::name_tape() {
    const Value name = line_.expression(Type::Text);
    tape_name_ = decode(line_.text_of(name));
    if (name.length > 0) {
        memory_[name.start + name.length - 1] |= inverse;
    }
}

} // namespace fanfold::zx81
