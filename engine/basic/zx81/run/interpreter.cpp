#include "engine/basic/zx81/run/interpreter.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/basic/zx81/text/listing_text.hpp"
#include "engine/devices/disk.hpp"
#include "engine/formats/zx81/tokens.hpp"

#include <algorithm>

namespace fanfold::zx81 {
namespace {

using basic::MachineTime;

/// FRAMES has this bit set while it only counts, and in a PAUSE that never ends.
constexpr int endless_frames = 0x8000;
/// A PAUSE of two minutes or more is meant to be ended by a key.
constexpr int frames_that_wait = 6000;
/// FAST blanks the picture at once, but a flash at every key would be unpleasant.
constexpr Milliseconds time_to_go_dark{300};
bool may_repeat(Key key) {
    return (key.code() >= token::Up && key.code() <= token::Right) || key.code() == token::Rubout;
}

} // namespace

/// A report stops the program, and a crash restarts the machine.
template <typename Work>
void Interpreter::guarded(Work work) {
    try {
        try {
            work();
        } catch (const Report& report) {
            stop(report.code);
        }
    } catch (const Report&) {
        recover();
    } catch (const Crash&) {
        recover();
    }
}

Interpreter::Interpreter(Peripherals& peripherals, std::uint32_t seed, const Edition& edition)
    : peripherals_(peripherals), memory_(edition), seed_(seed) {
    restart(address::end_of_ram);
}

void Interpreter::require_room_for(ByteView image) {
    if (!std::make_unique<Memory>()->can_load(image)) {
        throw Error("the program takes {} bytes, which is too many for a ZX81 with 16K",
                    image.size());
    }
}

void Interpreter::load(ByteView image, bool run) {
    require_room_for(image);
    guarded([&] {
        editor_.clear();
        memory_.set_word(address::ppc, Memory::command_line);
        insert_tape(image);
        if (!run) {
            memory_.set_word(address::nxtlin, memory_.word(address::d_file));
        } else if (!memory_.is_line(memory_.word(address::nxtlin))) {
            variables_.clear();
            display_.clear_printer();
            display_.clear_rows(Display::height);
            memory_[address::df_sz] = Memory::default_lower_rows;
            memory_.set_word(address::nxtlin, address::program);
        }
        finish_line();
    });
    pass_time();
}

void Interpreter::note_edit() {
    unsaved.note(copy(), outline());
}

basic::UnsavedProgram::Copy Interpreter::copy() const {
    // A program may POKE E_LINE to anything, and still run.
    const Address end =
        std::clamp(memory_.word(address::e_line), address::versn, address::end_of_ram);
    return {Bytes(memory_.view(address::versn, end - address::versn)), outline().size() / 2};
}

/// The lines' numbers alone, since programs keep data in a REM.
Bytes Interpreter::outline() const {
    Bytes numbers;
    try {
        for (Address line = address::program; memory_.is_line(line);
             line = memory_.line_after(line)) {
            numbers += memory_.view(line, 2);
        }
    } catch (const Crash&) {
        return "";
    }
    return numbers;
}

Interpreter::State Interpreter::state() const {
    if (task_ == Task::Typing) {
        return State::Waiting;
    }
    const bool is_idle = task_ == Task::Pause ? memory_.word(address::frames) >= frames_that_wait &&
                                                    keys_.is_steady()
                                              : idle_watch_.is_idle(now_);
    return is_idle ? State::Idle : State::Running;
}

void Interpreter::take(const Event& event) {
    const std::optional<Key> key = key_of(event);
    guarded([&] {
        if (event.released) {
            if (key) {
                keys_.release(*key);
            }
        } else if (event.key == key::escape) {
            interrupt();
        } else if (event.key == key::tab && task_ == Task::Typing && !event.held) {
            press(key_of({.key = key::enter, .alt = true}).value(), false);
        } else if (event.key == key::del && event.shift && task_ == Task::Typing) {
            editor_.abandon_line();
        } else if (event.pasted && task_ == Task::Typing) {
            act_on(editor_.paste(event.key));
        } else if (key && !event.held) {
            press(*key, event.pressed);
        } else if (key && editing_keys_repeat && task_ == Task::Typing && may_repeat(*key)) {
            press(*key, false);
        }
    });
    if (key && !event.held) {
        idle_watch_.reset();
    }
    pass_time();
}

void Interpreter::interrupt() {
    if (task_ != Task::Typing) {
        press(key_of({' '}).value(), false);
        idle_watch_.reset();
    } else if (editor_.is_input()) {
        editor_.end_input();
        stop(Report::Break);
    }
}

void Interpreter::press(Key key, bool held) {
    if (task_ != Task::Typing) {
        keys_.press(key, held);
        return;
    }
    act_on(editor_.press(key));
    if (task_ != Task::Typing) {
        keys_.start_with(key, held);
    }
}

void Interpreter::act_on(Editor::Entry entry) {
    switch (entry) {
    case Editor::Entry::ProgramLine:
        memory_.set_word(address::nxtlin, memory_.word(address::d_file));
        note_edit();
        return;
    case Editor::Entry::Command:
        memory_.set_word(address::ppc, Memory::command_line);
        memory_.set_word(address::nxtlin, memory_.word(address::d_file));
        task_ = Task::Command;
        added_before_command_ = peripherals_.bytes_added();
        break;
    case Editor::Entry::Answer: task_ = Task::Answer; break;
    default: return;
    }
    text_ = memory_.word(address::e_line);
    display_.after_space = false;
    lit_at_ = now_;
}

MachineTime Interpreter::step() {
    const bool was_pausing = task_ == Task::Pause;
    guarded([&] { was_pausing ? pause_for_a_frame() : run_line(); });
    const MachineTime time = pass_time(was_pausing);
    if (keys_.take_looked()) {
        if (keys_.is_steady()) {
            idle_watch_.look(display_.picture(), now_);
        } else {
            idle_watch_.reset();
        }
    }
    if (!typed_ahead_.empty()) {
        for (const Key key : std::exchange(typed_ahead_, {})) {
            guarded([&] { press(key, false); });
        }
        pass_time();
    }
    return time;
}

void Interpreter::run_line() {
    if (task_ == Task::Line && keys_.is_breaking()) {
        throw Report{Report::Break};
    }
    memory_[address::err_nr] = Memory::no_report;
    memory_.is_running = true;
    if (task_ == Task::Answer) {
        statements_.finish_input(text_);
        finish_line();
        return;
    }
    switch (statements_.run(text_)) {
    case Statements::FollowUp::Nothing: finish_line(); break;
    case Statements::FollowUp::Input:
        memory_.empty_work_space();
        editor_.begin_input(statements_.input_type());
        wait(true);
        break;
    case Statements::FollowUp::Pause:
        presses_before_pause_ = keys_.presses();
        task_ = Task::Pause;
        break;
    case Statements::FollowUp::New: restart(memory_.word(address::ramtop)); break;
    case Statements::FollowUp::Save: save_to_tape(); break;
    case Statements::FollowUp::Load: load_from_tape(); break;
    }
}

void Interpreter::pause_for_a_frame() {
    const bool is_ended = keys_.presses() != presses_before_pause_ || keys_.is_breaking();
    if (is_ended) {
        keys_.look();
    }
    if (is_ended || memory_.word(address::frames) == 0) {
        memory_[address::frames + 1] = 255;
        finish_line();
    }
}

void Interpreter::finish_line() {
    display_.to_printer = false;
    memory_.empty_work_space();
    const Address line = memory_.word(address::nxtlin);
    // A program can POKE a report of its own.
    if (const std::uint8_t poked = memory_[address::err_nr]; poked < inverse) {
        stop(static_cast<Report::Code>(glyphs[('1'_zx + poked) % glyphs.size()]));
    } else if (!memory_.is_line(line)) {
        stop(Report::Finished);
    } else {
        memory_.set_word(address::ppc, memory_.line_number(line));
        memory_.set_word(address::nxtlin, memory_.line_after(line));
        text_ = line + Memory::line_header;
        task_ = Task::Line;
    }
}

void Interpreter::stop(Report::Code code) {
    const int line = memory_.word(address::ppc);
    if (code != Report::Finished) {
        memory_.set_word(address::oldppc, code == Report::Stop ? line + 1 : line);
    }
    memory_.is_running = false;
    memory_.empty_work_space();
    display_.finish_printing();
    editor_.clear();
    display_.locate(1);
    display_.put(code_of(code).value_or('?'_zx));
    display_.put('/'_zx);
    display_.print_line_number(line == Memory::command_line ? 0 : line, false);
    // Keys meant for a game must not wipe its report.
    wait(!keys_.is_watched());
}

void Interpreter::wait(bool keeps_keys_typed_ahead) {
    unsaved.check(outline());
    task_ = Task::Typing;
    idle_watch_.reset();
    typed_ahead_ = keys_.finish();
    typed_ahead_.resize(keeps_keys_typed_ahead ? typed_ahead_.size() : 0);
}

void Interpreter::restart(Address ramtop) {
    /// The smallest ZX81 had this much.
    constexpr int min_memory = 1024;
    unsaved.let_go();
    editor_.bad_lines.clear();
    memory_.clear(std::clamp(ramtop, address::ram + min_memory, address::end_of_ram));
    memory_.set_word(address::frames, static_cast<int>(seed_ | endless_frames));
    display_.clear_printer();
    editor_.clear();
    editor_.show_listing();
    wait(true);
}

void Interpreter::recover() {
    peripherals_.notify("BASIC's own memory was full or had been overwritten, which would crash a "
                        "real ZX81. The machine has been switched off and on");
    restart(address::end_of_ram);
}

void Interpreter::insert_tape(ByteView image) {
    unsaved.let_go();
    memory_.load(image);
    editor_.bad_lines.clear();
    for (const Line& line : peripherals_.bad_lines()) {
        if (line.number > 0) {
            editor_.bad_lines[line.number] = line;
        }
    }
    // A tape brings its own count of frames, and with it would bring the same game every time.
    memory_.set_word(address::frames,
                     static_cast<int>((memory_.word(address::frames) + seed_) | endless_frames));
}

/// Here and in LOAD, a failure is the BREAK with which one gave up on a real tape.
void Interpreter::save_to_tape() {
    memory_.spend_at_any_speed(cost::use_tape);
    if (peripherals_.bytes_added() - added_before_command_ > Disk::max_bytes_added) {
        peripherals_.notify(fmt::format("The program was stopped: it had added {} MiB to the disk",
                                        Disk::max_bytes_added / mebibyte));
        throw Report{Report::Break};
    }
    if (!peripherals_.save(statements_.tape_name(), memory_.image())) {
        throw Report{Report::Break};
    }
    unsaved.check(outline());
    unsaved.mark_saved();
    if (!editor_.bad_lines.empty()) {
        peripherals_.notify(fmt::format("The tape is without the {} still to be mended",
                                        counted(editor_.bad_lines.size(), "line")));
    }
    finish_line();
}

void Interpreter::load_from_tape() {
    memory_.spend_at_any_speed(cost::use_tape);
    const std::optional<Bytes> image = peripherals_.load(statements_.tape_name());
    if (!image) {
        throw Report{Report::Break};
    }
    if (!memory_.can_load(*image)) {
        throw Report{Report::OutOfMemory};
    }
    insert_tape(*image);
    finish_line();
}

/// Turns the cycles spent into time, in which the keys move and FRAMES counts down.
MachineTime Interpreter::pass_time(bool is_pausing) {
    const MachineTime frame_time = memory_.edition.frame_time;
    const bool has_picture = memory_.is_slow() || is_pausing;
    const Cycles cycles =
        memory_.take_cycles() * (memory_.is_slow() ? memory_.edition.slow_percent : 100);
    const MachineTime time =
        is_pausing ? frame_time : MachineTime(1 + cycles * 10 / cost::per_millisecond);
    now_ += time;
    keys_.advance_to(now_);
    if (has_picture || state() != State::Running) {
        lit_at_ = now_;
    }
    if (!has_picture || (task_ == Task::Pause && !is_pausing)) {
        next_frame_ = now_ + frame_time;
    }
    for (; next_frame_ <= now_; next_frame_ += frame_time) {
        const int frames = memory_.word(address::frames) - 1;
        const bool wraps = frames == endless_frames;
        memory_.set_word(address::frames, wraps ? 0xFFFF : frames);
    }
    return time;
}

const Screen& Interpreter::screen() {
    if (display_.picture() != drawn_picture_) {
        drawn_picture_ = display_.picture();
        display_.draw(screen_);
    }
    return screen_;
}

bool Interpreter::is_dark() const {
    return now_ - lit_at_ > time_to_go_dark && state() == State::Running;
}

std::vector<Interpreter::Line> Interpreter::lines() const {
    std::vector<Line> all;
    try {
        for (Address line = address::program; memory_.is_line(line);
             line = memory_.line_after(line)) {
            const int length = std::max(0, memory_.word(line + 2) - 1);
            all.push_back({memory_.line_number(line),
                           line_text(memory_.view(line + Memory::line_header, length))});
        }
    } catch (const Crash&) {
        // The lines before the damage are still worth showing.
    }
    for (const auto& [number, line] : editor_.bad_lines) {
        all.insert(std::ranges::find_if(
                       all, [&bad = line](const Line& good) { return good.number > bad.number; }),
                   line);
    }
    return all;
}

ProgramListing::Paste Interpreter::read_paste(std::string_view text) const {
    return task_ == Task::Typing && editor_.is_empty() ? in_own_notation(text, notation)
                                                       : Paste{std::string(text)};
}

std::optional<int> Interpreter::running_line() const {
    const int line = memory_.word(address::ppc);
    const bool runs = task_ != Task::Typing || editor_.is_input();
    return runs && line != Memory::command_line ? std::optional(line) : std::nullopt;
}

} // namespace fanfold::zx81
