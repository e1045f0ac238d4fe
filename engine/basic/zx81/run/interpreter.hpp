#pragma once

#include "engine/basic/idle_watch.hpp"
#include "engine/basic/zx81/run/editor.hpp"
#include "engine/basic/zx81/run/statements.hpp"
#include "engine/machines/zx81/video.hpp"

namespace fanfold::zx81 {

/// A ZX81 with 16K, running Sinclair BASIC. It starts at the K cursor.
class Interpreter : public basic::Interpreter {
public:
    /// `seed` stands for how long the machine has been on, which is where RAND gets its own.
    Interpreter(Peripherals& peripherals, std::uint32_t seed, const Edition& edition = british);

    /// Loads a tape's memory image. With `run`, it starts where the tape says, or else as by RUN.
    void load(ByteView image, bool run);
    /// Throws Error, as `load` would, if it does not fit.
    static void require_room_for(ByteView image);
    /// The program now counts as typed, and not saved.
    void note_edit();
    basic::UnsavedProgram::Copy copy() const;

    /// Whether a held RUBOUT or cursor key repeats. On the real machine no key does.
    bool editing_keys_repeat = false;
    /// Of what is pasted. If it is empty, each paste shows its own.
    std::string notation;

    State state() const override;
    /// Esc is BREAK, even in INPUT. Tab is FUNCTION, since a terminal cannot send Alt with Enter.
    /// Shift-Delete rubs out the line.
    void take(const Event& event) override;
    basic::MachineTime step() override;
    bool starts_line() const override { return task_ == Task::Line; }
    const Screen& screen() override;
    bool is_dark() const override;

    std::vector<Line> lines() const override;
    std::optional<int> running_line() const override;
    std::vector<Variable> variables() const override { return variables_.describe(); }
    Paste read_paste(std::string_view text) const override;

private:
    enum class Task { Typing, Command, Answer, Line, Pause };

    template <typename Work>
    void guarded(Work work);
    void interrupt();
    void press(Key key, bool held);
    void act_on(Editor::Entry entry);

    Bytes outline() const;
    void run_line();
    void pause_for_a_frame();
    void finish_line();
    void stop(Report::Code code);
    void wait(bool keeps_keys_typed_ahead);
    void restart(Address ramtop);
    void recover();
    void insert_tape(ByteView image);
    void save_to_tape();
    void load_from_tape();
    basic::MachineTime pass_time(bool is_pausing = false);

    Peripherals& peripherals_;
    Memory memory_;
    Display display_{memory_, peripherals_};
    HeldKeys keys_;
    VariableArea variables_{memory_};
    Statements statements_{memory_, display_, keys_, peripherals_};
    Editor editor_{memory_, display_, peripherals_};
    basic::IdleWatch idle_watch_;

    Task task_ = Task::Typing;
    /// The text of the line that the next step runs.
    Address text_ = 0;
    int presses_before_pause_ = 0;
    std::int64_t added_before_command_ = 0;
    std::vector<Key> typed_ahead_;
    std::uint32_t seed_;

    basic::MachineTime now_{};
    basic::MachineTime next_frame_{};
    /// When the picture was last on the television.
    basic::MachineTime lit_at_{};
    Screen screen_{television};
    Bytes drawn_picture_;
};

} // namespace fanfold::zx81
