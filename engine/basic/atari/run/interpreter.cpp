#include "engine/basic/atari/run/interpreter.hpp"

#include "engine/basic/atari/run/costs.hpp"
#include "engine/basic/atari/text/lister.hpp"
#include "engine/basic/atari/text/tokeniser.hpp"
#include "engine/machines/atari/unsupported.hpp"

#include <utility>

namespace fanfold::atari {
namespace {

/// No line has so high a number.
constexpr int no_trap = 0x8000;

} // namespace

Interpreter::Interpreter(Peripherals peripherals) : computer_(std::move(peripherals)) {
    memory_.set_word(at::trap_line, no_trap);
    line_ = workspace_.find(direct_line).address;
    computer_.editor.take_work();
}

void Interpreter::load(ByteView program) {
    workspace_.load(program);
    line_ = workspace_.find(direct_line).address;
}

void Interpreter::run() {
    write("\233READY\233RUN\233");
    enter_line("RUN");
    computer_.editor.take_work();
}

void Interpreter::note_edit() {
    unsaved.note(copy(), outline());
}

basic::UnsavedProgram::Copy Interpreter::copy() const {
    return {workspace_.saved(), workspace_.lines().size()};
}

/// The lines, and what never changes about the tables before them.
Bytes Interpreter::outline() const {
    using enum Workspace::Table;
    const int first = workspace_.start_of(Lines);
    return little16(workspace_.start_of(Names)) +
           little16(workspace_.start_of(Values) - workspace_.start_of(NamesEnd)) +
           memory_.read(first, workspace_.end_of_lines() - first);
}

void Interpreter::mark_saved() {
    unsaved.check(outline());
    unsaved.mark_saved();
}

Interpreter::State Interpreter::state() const {
    if (is_waiting_) {
        return computer_.has_input() ? State::Running : State::Waiting;
    }
    return idle_.is_idle(computer_.now()) ? State::Idle : State::Running;
}

void Interpreter::take(const Event& event) {
    if (phase_ == Phase::Prompt) {
        note_key_at_prompt(event);
    }
    computer_.take(event, is_waiting_);
    idle_.reset();
}

basic::MachineTime Interpreter::step() {
    const int looks = computer_.empty_looks();
    try {
        work_or_report();
    } catch (const Fault& fault) {
        // POKEs have left no screen on which to report it. The real machine would hang.
        computer_.editor.reset();
        report(fault);
    }
    const ScreenEditor::Work drawing = computer_.editor.take_work();
    const basic::MachineTime spent{cost::line + std::exchange(tokens_.spent, 0) +
                                   std::int64_t{drawing.screens_moved} * cost::screen_moved +
                                   std::int64_t{drawing.points_drawn} * cost::point_drawn +
                                   std::int64_t{drawing.points_filled} * cost::point_filled};
    const int percent = memory_[at::display_control] == 0
                            ? cost::dark_percent
                            : graphics_modes[Pane(memory_, false).mode()].percent_of_time;
    const basic::MachineTime time = spent * percent / 100;
    computer_.pass(time);
    if (phase_ != Phase::Running || is_waiting_) {
        idle_.reset();
    } else if (computer_.empty_looks() != looks) {
        idle_.look(computer_.outward_state(), computer_.now());
    }
    return time;
}

bool Interpreter::starts_line() const {
    return phase_ == Phase::Running && !is_waiting_ && !is_direct() &&
           next_statement_ == line_ + line_header_size;
}

void Interpreter::work_or_report() {
    try {
        work();
    } catch (const Fault& fault) {
        report(fault);
    } catch (const UnsupportedFeature& lack) {
        computer_.notify(fmt::format("The program cannot go on: {}{}", lack.what(),
                                     computer_.take_emulator_advice()));
        stop();
    }
}

void Interpreter::work() {
    if (std::exchange(is_waiting_, false)) {
        computer_.feed_keyboard();
        tokens_.spent += cost::key;
    }
    if (computer_.is_broken() && phase_ != Phase::Listing) {
        computer_.clear_break();
        channels_.abandon_line();
        entering_.clear();
        if (phase_ == Phase::Running) {
            stop();
        }
        return;
    }
    switch (phase_) {
    case Phase::Greeting: ready(); break;
    case Phase::Prompt: read_command(); break;
    case Phase::Running: run_line(); break;
    case Phase::Listing: list_line(); break;
    }
}

void Interpreter::read_command() {
    if (!entering_.empty()) {
        const Bytes line = std::move(entering_.back());
        entering_.pop_back();
        // ENTER takes no time, as if the disk were very fast.
        enter_line(line);
        if (entering_.empty() && line.empty()) {
            ready();
        }
    } else if (const std::optional<Bytes> line = channels_.get_line(0)) {
        channels_.reads_screen() ? enter_line(*line) : enter_reply(*line);
    } else {
        is_waiting_ = true;
    }
}

void Interpreter::enter_line(ByteView text, bool was_typed) {
    line_ = workspace_.find(direct_line).address;
    const TokenisedLine line = tokenise(text, workspace_.variable_names());
    if (line.number() == direct_line && line.bytes.size() == line_header_size) {
        return;
    }
    for (const Bytes& name : line.new_variables) {
        workspace_.add_variable(name);
        line_ = workspace_.find(direct_line).address;
    }
    const bool is_edit = line.number() != direct_line && (was_typed || unsaved.copy());
    if (is_edit) {
        unsaved.check(outline());
    }
    workspace_.store(line.bytes);
    if (is_edit) {
        note_edit();
    }
    line_ = workspace_.find(line.number()).address;
    if (line.has_error) {
        write(listed_line(memory_, line_, {}));
    } else if (line.number() == direct_line) {
        begin_line(line_);
        phase_ = Phase::Running;
    }
}

/// Or as much of it as comes before a jump.
void Interpreter::run_line() {
    const int line = line_;
    const int end = line + workspace_.length_of(line);
    while (next_statement_ < end) {
        statement_ = next_statement_;
        const int following = next_statement_ = tokens_.statement_end = line + memory_[statement_];
        tokens_.position = statement_ + 2;
        tokens_.spent += cost::statement;
        if (following <= statement_) {
            throw UnsupportedFeature("the line is damaged: a statement in it has no length");
        }
        if (!execute(static_cast<Statement>(memory_[statement_ + 1]))) {
            next_statement_ = statement_;
            is_waiting_ = true;
            return;
        }
        if (phase_ != Phase::Running || line_ != line || next_statement_ < following) {
            return;
        }
    }
    finish_line();
}

void Interpreter::begin_line(int line) {
    line_ = line;
    next_statement_ = line + line_header_size;
}

void Interpreter::finish_line() {
    if (is_direct()) {
        ready();
        return;
    }
    begin_line(workspace_.line_after(line_));
    if (is_direct()) {
        end_program();
    }
}

void Interpreter::ready() {
    phase_ = Phase::Prompt;
    output_ = 0;
    write("\233READY\233");
}

void Interpreter::end_program() {
    note_stop();
    entering_.clear();
    computer_.silence();
    channels_.close_all();
    ready();
}

void Interpreter::stop() {
    note_stop();
    try {
        write("\233STOPPED ");
        say_where_stopped();
    } catch (const Fault& fault) {
        report(fault);
    }
}

void Interpreter::report(const Fault& fault) {
    int number = static_cast<int>(fault.status);
    std::string cause = fault.what();
    memory_[at::show_controls] = 0;
    note_stop();
    if (const int trap = memory_.word(at::trap_line); trap < no_trap) {
        memory_[at::trap_line + 1] = no_trap >> 8;
        memory_[at::error_number] = number;
        try {
            go_to(trap);
            phase_ = Phase::Running;
            return;
        } catch (const Error& error) {
            number = static_cast<int>(Status::NoSuchLine);
            cause = error.what();
        }
    }
    try {
        write("\233");
    } catch (const Fault&) {
        // The cursor was off the screen, and has now gone home.
        number = static_cast<int>(Status::CursorOutside);
        write("\233");
    }
    write(fmt::format("{} {}", statement_names.back(), number));
    say_where_stopped();
    computer_.notify(fmt::format("Error {}: {}", number, cause));
}

void Interpreter::note_stop() {
    if (!is_direct()) {
        memory_.set_word(at::stopped_line, workspace_.number_of(line_));
    }
    phase_ = Phase::Prompt;
    output_ = 0;
    asked_at_.reset();
    entering_.clear();
    if (std::exchange(owns_channel_, false)) {
        channels_.discard(basic_channel);
    }
}

void Interpreter::say_where_stopped() {
    write(is_direct() ? "" : fmt::format(" AT LINE {}", workspace_.number_of(line_)));
    write("\233");
}

void Interpreter::write(ByteView text) {
    for (const Byte atascii : text) {
        tokens_.spent += cost::character;
        channels_.put(output_, atascii);
    }
}

} // namespace fanfold::atari
