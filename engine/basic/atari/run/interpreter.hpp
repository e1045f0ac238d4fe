#pragma once

#include "engine/basic/atari/run/evaluator.hpp"
#include "engine/basic/idle_watch.hpp"
#include "engine/basic/interpreter.hpp"
#include "engine/formats/atari/fault.hpp"

namespace fanfold::atari {

/// BYE or DOS has left BASIC. Interpreter::step throws it.
struct LeftBasic : std::exception {
    const char* what() const noexcept override { return "the program has left BASIC"; }
};

/// Atari BASIC revision C, on an 800XL of its own. It never blocks.
class Interpreter : public basic::Interpreter {
public:
    /// It starts by showing READY.
    explicit Interpreter(Peripherals peripherals);

    /// Before the first step: `program` is as SAVE writes it. Throws Fault if it is not whole.
    void load(ByteView program);
    /// Before the first step: types RUN.
    void run();
    /// Before the first step: READY follows what a ported program left on the screen.
    void carry_on_from(const Memory& earlier) { computer_.carry_on_from(earlier); }

    /// The program now counts as typed, and not saved.
    void note_edit();
    basic::UnsavedProgram::Copy copy() const;

    /// Closes every file, as END does, so that what was written to them is kept.
    void switch_off() { channels_.close_all(); }

    /// Of what is pasted or ENTERed. If it is empty, each listing shows its own.
    std::string notation;

    State state() const override;
    void take(const Event& event) override;
    basic::MachineTime step() override;
    std::vector<PendingSignal> take_signals() override { return channels_.take_signals(); }
    bool starts_line() const override;
    const Screen& screen() override { return computer_.screen(); }
    bool take_picture_change() override { return computer_.take_picture_change(); }

    std::vector<Line> lines() const override;
    std::vector<std::string> proofreaders() const override;
    std::optional<int> running_line() const override;
    std::vector<Variable> variables() const override;
    Paste read_paste(std::string_view text) const override;

private:
    enum class Phase { Greeting, Prompt, Running, Listing };

    /// The channels that BASIC opens for itself: for GRAPHICS, and for LPRINT, LIST, SAVE and LOAD.
    static constexpr int screen_channel = 6;
    static constexpr int basic_channel = 7;

    /// A GOSUB or a FOR, on the stack.
    struct Frame {
        Byte variable = 0; ///< A FOR's token, or zero.
        int line_number = 0;
        int offset = 0; ///< Of the statement's name within its line.
    };

    // interpreter.cpp: the prompt, and going from one statement to the next.
    void work_or_report();
    void work();
    void read_command();
    void enter_line(ByteView text, bool was_typed = false);
    Bytes outline() const;
    void mark_saved();
    void run_line();
    void begin_line(int line);
    void finish_line();
    void ready();
    void end_program();
    void stop();
    void report(const Fault& fault);
    void note_stop();
    void say_where_stopped();
    void write(ByteView text);
    bool is_direct() const { return workspace_.number_of(line_) >= direct_line; }

    // pasting.cpp: a pasted line is entered whole, though the screen could not hold it.
    void note_key_at_prompt(const Event& event);
    void enter_reply(const Bytes& on_screen);

    // listing_view.cpp. `variable` is the address of its eight bytes.
    Variable describe(const std::string& name, int variable) const;

    // statements.cpp. A statement that returns false is waiting for a key, and is run again.
    bool execute(Statement statement);
    bool at_statement_end() const { return tokens_.position + 1 >= tokens_.statement_end; }
    void go_to(int number);
    void start_program();
    void clear_variables();
    void resume();
    void branch();
    void choose();
    void begin_loop();
    void repeat_loop();
    void return_from_subroutine();
    void push(Byte variable);
    std::optional<Frame> pop();
    void go_back_to(const Frame& frame, Statement maker, Statement other_maker);
    void set_colour();
    void sound();
    void position();
    /// The next of several numbers that have commas between.
    int argument();

    // transfers.cpp: statements that read and write.
    bool transfer(Statement statement);
    bool transfer_program(Statement statement);
    bool graphics();
    int channel_number(bool may_be_editor = false);
    void print();
    void print_comma(int& column, int& next_stop);
    bool input();
    void read();
    Text find_data();
    bool take_value(bool is_data, ByteView text, int address, std::size_t& offset);
    bool get(int channel);
    void store_whole(int value);
    bool open_or_command(int code);
    bool open_own_file(int mode, ByteView name, int detail = 0);
    void close_own_file();
    std::optional<Bytes> read_own_file(ByteView name);
    bool begin_listing();
    void list_line();
    bool save(ByteView name, int detail);
    bool load_file(ByteView name);
    bool enter();

    Computer computer_;
    Memory& memory_ = computer_.memory;
    Channels& channels_ = computer_.channels;
    Workspace workspace_{memory_};
    Evaluator tokens_{computer_, workspace_};
    basic::IdleWatch idle_;

    Phase phase_ = Phase::Greeting;
    bool is_waiting_ = false;
    /// Addresses of the current line and statement, and of the statement to come.
    int line_ = 0;
    int statement_ = 0;
    int next_statement_ = 0;

    /// The channel to which PRINT and LIST write.
    int output_ = 0;
    /// Whether channel 7 is open for one of BASIC's own statements.
    bool owns_channel_ = false;
    /// The lines of an ENTER that are still to come, the next last.
    std::vector<Bytes> entering_;

    /// The line so far, unless some of it was typed.
    std::optional<std::string> pasted_ = "";
    int data_line_ = 0;
    int data_item_ = 0;
    /// The variable that a waiting INPUT has asked for.
    std::optional<int> asked_at_;
    int list_from_ = 0;
    int list_to_ = 0;
    bool lists_all_ = false;
};

} // namespace fanfold::atari
