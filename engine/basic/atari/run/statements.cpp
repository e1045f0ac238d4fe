#include "engine/basic/atari/run/costs.hpp"
#include "engine/basic/atari/run/interpreter.hpp"

// The statements that neither read nor write.
namespace fanfold::atari {
namespace {

constexpr int frame_size = 4;
/// Below a FOR's frame are its limit and its step.
constexpr int loop_size = 2 * Decimal::size;

} // namespace

bool Interpreter::execute(Statement statement) {
    using enum Statement;
    switch (statement) {
    case Rem:
    case Data: break;
    case Let:
    case ImpliedLet: tokens_.assign(); break;
    case If: branch(); break;
    case For: begin_loop(); break;
    case Next: repeat_loop(); break;
    case Gosub: push(0); [[fallthrough]];
    case Goto:
    case GoTo: go_to(tokens_.line_number()); break;
    case Return: return_from_subroutine(); break;
    case On: choose(); break;
    case Pop: pop(); break;
    case Trap: memory_.set_word(at::trap_line, tokens_.word()); break;
    case End: end_program(); break;
    case Stop: stop(); break;
    case Cont: resume(); break;
    case Clr: clear_variables(); break;
    case New:
        unsaved.let_go();
        workspace_.clear();
        line_ = workspace_.find(direct_line).address;
        start_program();
        break;
    case Com:
    case Dim:
        for (; !at_statement_end(); ++tokens_.position) {
            tokens_.dimension();
        }
        break;
    case Deg:
    case Rad: memory_[at::degrees] = statement == Deg ? 6 : 0; break;
    case Restore:
        data_item_ = 0;
        data_line_ = at_statement_end() ? 0 : tokens_.line_number();
        break;
    case Poke: {
        const int address = argument();
        computer_.poke(address, tokens_.byte());
        break;
    }
    case Color: memory_[at::plot_colour] = tokens_.word(); break;
    case Setcolor: set_colour(); break;
    case Sound: sound(); break;
    case Position: position(); break;
    case Bye:
    case Dos: throw LeftBasic();
    case SyntaxError: fail(Status::BadSyntax);
    default: return transfer(statement);
    }
    return true;
}

void Interpreter::go_to(int number) {
    const Workspace::Found found = workspace_.find(number);
    tokens_.spent += cost::line_skipped * found.lines_before;
    if (workspace_.number_of(found.address) != number) {
        throw Fault(Status::NoSuchLine, "there is no line {}", number);
    }
    begin_line(found.address);
}

void Interpreter::start_program() {
    memory_.set_word(at::stopped_line, 0);
    memory_[at::trap_line + 1] = 0xFF;
    memory_[at::degrees] = 0;
    computer_.silence();
    channels_.close_all();
    entering_.clear();
    clear_variables();
    begin_line(workspace_.start_of(Workspace::Lines));
    if (is_direct()) {
        end_program();
    }
}

void Interpreter::clear_variables() {
    workspace_.clear_variables();
    data_line_ = data_item_ = 0;
}

/// QUIRK: CONT goes on from the next line, whatever was left of the one that stopped.
void Interpreter::resume() {
    if (is_direct()) {
        begin_line(workspace_.find(memory_.word(at::stopped_line)).address);
        is_direct() ? end_program() : finish_line();
    }
}

void Interpreter::branch() {
    const bool holds = tokens_.number().digits >= decimal_one.digits;
    ++tokens_.position;
    if (!holds) {
        next_statement_ = line_ + workspace_.length_of(line_);
    } else if (!at_statement_end()) {
        go_to(tokens_.line_number());
    }
}

void Interpreter::choose() {
    int left = tokens_.byte();
    const bool calls = tokens_.next() == Token::Gosub;
    for (; left > 0 && !at_statement_end(); ++tokens_.position) {
        if (const int number = tokens_.line_number(); --left == 0) {
            if (calls) {
                push(0);
            }
            go_to(number);
        }
    }
}

void Interpreter::begin_loop() {
    const Byte variable = memory_[tokens_.position];
    tokens_.assign();
    // A loop on the same variable ends here, with all those inside it.
    for (int top = workspace_.start_of(Workspace::Top);
         top > workspace_.start_of(Workspace::Stack) && memory_[top - frame_size] != 0;) {
        const bool same = memory_[top - frame_size] == variable;
        top -= frame_size + loop_size;
        if (same) {
            memory_.set_word(Workspace::Top, top);
            break;
        }
    }
    ++tokens_.position;
    const Decimal limit = tokens_.number();
    const Decimal step = tokens_.accept(Token::Step) ? tokens_.number() : decimal_one;
    const int address = workspace_.start_of(Workspace::Top);
    workspace_.resize_before(Workspace::Top, loop_size);
    store_decimal(memory_, address, limit);
    store_decimal(memory_, address + Decimal::size, step);
    tokens_.spent += cost::stack_frame;
    push(variable);
}

void Interpreter::repeat_loop() {
    const Byte token = memory_[tokens_.position];
    std::optional<Frame> frame;
    do {
        frame = pop();
        if (!frame || frame->variable == 0) {
            fail(Status::NoFor);
        }
    } while (frame->variable != token);

    const int address = workspace_.start_of(Workspace::Top);
    const int counter = tokens_.place();
    const Decimal step = load_decimal(memory_, address + Decimal::size);
    const Decimal value = load_decimal(memory_, counter) + step;
    store_decimal(memory_, counter, value);
    const Decimal past = value - load_decimal(memory_, address);
    tokens_.spent += cost::next;
    if (past.is_zero() || past.is_negative() != step.is_negative()) {
        memory_.set_word(Workspace::Top, address + loop_size + frame_size);
        go_back_to(*frame, Statement::For, Statement::For);
    }
}

void Interpreter::return_from_subroutine() {
    std::optional<Frame> frame = pop();
    while (frame && frame->variable != 0) {
        frame = pop();
    }
    if (!frame) {
        fail(Status::NoGosub);
    }
    tokens_.spent += cost::stack_frame;
    go_back_to(*frame, Statement::Gosub, Statement::On);
}

void Interpreter::push(Byte variable) {
    const int address = workspace_.start_of(Workspace::Top);
    workspace_.resize_before(Workspace::Top, frame_size);
    memory_[address] = variable;
    memory_.set_word(address + 1, workspace_.number_of(line_));
    memory_[address + 3] = statement_ + 1 - line_;
    tokens_.spent += cost::stack_frame;
}

std::optional<Interpreter::Frame> Interpreter::pop() {
    const int address = workspace_.start_of(Workspace::Top) - frame_size;
    if (address < workspace_.start_of(Workspace::Stack)) {
        return std::nullopt;
    }
    const Frame frame{memory_[address], memory_.word(address + 1), memory_[address + 3]};
    memory_.set_word(Workspace::Top, std::max(0, address - (frame.variable == 0 ? 0 : loop_size)));
    return frame;
}

/// To the statement after the one that made the frame, which must still be there.
void Interpreter::go_back_to(const Frame& frame, Statement maker, Statement other_maker) {
    const Workspace::Found found = workspace_.find(frame.line_number);
    const auto there = static_cast<Statement>(memory_[found.address + frame.offset]);
    if (workspace_.number_of(found.address) != frame.line_number ||
        (there != maker && there != other_maker)) {
        fail(Status::LineDeleted);
    }
    tokens_.spent += cost::line_skipped * found.lines_before;
    line_ = found.address;
    next_statement_ = line_ + memory_[line_ + frame.offset - 1];
}

void Interpreter::set_colour() {
    constexpr int registers = 5;
    const int number = tokens_.byte();
    if (number >= registers) {
        fail(Status::BadValue);
    }
    ++tokens_.position;
    const int hue = argument();
    memory_[at::colours + number] = hue * 16 + argument();
}

void Interpreter::sound() {
    const int voice = tokens_.byte();
    if (voice >= Computer::voices) {
        fail(Status::BadValue);
    }
    ++tokens_.position;
    computer_.poke(Computer::first_sound_register + 2 * voice, argument());
    const int distortion = argument();
    computer_.poke(Computer::first_sound_register + 2 * voice + 1, distortion * 16 + argument());
}

void Interpreter::position() {
    memory_.set_word(at::cursor + 1, argument());
    memory_[at::cursor] = tokens_.byte();
    ++tokens_.position;
}

int Interpreter::argument() {
    const int value = tokens_.word();
    ++tokens_.position;
    return value;
}

} // namespace fanfold::atari
