#pragma once

#include "engine/basic/zx81/run/evaluator.hpp"

namespace fanfold::zx81 {

/// Carries out one line. It throws the ROM's reports.
class Statements {
public:
    /// What a line leaves for the machine to do.
    enum class FollowUp { Nothing, Input, Pause, New, Save, Load };

    Statements(Memory& memory, Display& display, HeldKeys& keys, Peripherals& peripherals)
        : memory_(memory), display_(display), line_(memory, display, keys, peripherals) {}

    FollowUp run(Address text);

    Type input_type() const { return input_.type(); }
    /// Gives INPUT's variable the value of the expression at `text`.
    void finish_input(Address text);
    /// For FollowUp::Save and FollowUp::Load.
    const std::string& tape_name() const { return tape_name_; }

private:
    FollowUp obey(std::uint8_t command);
    Place target();
    int word();
    int optional_word();
    std::pair<Number, Number> pair();

    void go_to(int number);
    void begin_loop();
    void skip_loop(std::uint8_t letter);
    void end_loop();
    bool has_passed_limit(Address value);
    void dimension();
    void print();
    void print_item();
    void list();
    void poke();
    void input();
    void name_tape();

    Memory& memory_;
    Display& display_;
    Evaluator line_;
    VariableArea variables_{memory_};
    Place input_;
    std::string tape_name_;
};

} // namespace fanfold::zx81
