#pragma once

#include "engine/basic/zx81/run/display.hpp"
#include "engine/basic/zx81/text/syntax.hpp"
#include "engine/devices/program_listing.hpp"
#include "engine/machines/zx81/keyboard.hpp"

#include <map>

namespace fanfold::zx81 {

/// The line being typed at the bottom of the screen, and the automatic listing above it.
class Editor {
public:
    /// What a key led to. A command or an answer then lies checked in the work space, at E_LINE.
    enum class Entry { Nothing, Refused, ProgramLine, Command, Answer };

    Editor(Memory& memory, Display& display, Peripherals& peripherals)
        : memory_(memory), display_(display), peripherals_(peripherals) {}

    /// An empty line, which is not shown until the next key, so that a report stays in view.
    void clear();
    void show_listing();
    void begin_input(Type type);
    /// Takes INPUT's line off the screen, and goes back to where PRINT had got to.
    void end_input();
    bool is_input() const { return input_.has_value(); }

    Entry press(Key key);
    /// A character of a paste, in which keywords are spelled out.
    Entry paste(char32_t c);
    bool is_empty() const { return line_.empty() && !input_; }
    /// Rubs out the whole line.
    void abandon_line();

    /// Lines from a listing or a paste that could not be entered, until their numbers are.
    std::map<int, ProgramListing::Line> bad_lines;

private:
    Mode mode() const;
    void insert(ByteView codes);
    void move_listing_cursor(bool down);
    void edit_current_line();
    void note_refusal(const std::string& text, const std::string& cause);
    std::string place_paste(bool is_whole);

    Entry enter();
    Entry enter_answer();
    void store_line(int number, ByteView codes);
    void put_in_work_space(ByteView codes);

    bool list_from_top();
    int number_at(Memory::LineSearch found) const;
    void clear_area();
    void show_line();
    void print_line();

    Memory& memory_;
    Display& display_;
    Peripherals& peripherals_;

    Bytes line_;
    std::size_t cursor_ = 0;
    std::optional<std::size_t> fault_;
    /// Function or Graphics. Otherwise the mode follows from what has been typed.
    std::optional<Mode> chosen_mode_;
    std::optional<Type> input_;
    int print_position_ = 0;

    /// The text of the line being pasted, and how many codes before the cursor stand for it.
    std::string pasted_;
    std::size_t pasted_codes_ = 0;
    bool paste_was_refused_ = false;
};

} // namespace fanfold::zx81
