#pragma once

#include "engine/machines/atari/keyboard.hpp"
#include "engine/machines/atari/screen_editor.hpp"
#include "engine/machines/atari/video.hpp"
#include "engine/machines/machine.hpp"

namespace fanfold::atari {

/// An Atari 800 in GRAPHICS 0, in BASIC's verbs, for a program that is ported to C++.
class Console : public Machine {
public:
    /// Whatever waits for a key throws this if it is BREAK.
    struct Break {};

    explicit Console(Host& host);

    /// UTF-8, with stand-ins for what the machine lacks. A line feed is an end of line.
    void print(std::string_view text, Style style = graphics_0.plain);
    void print_line(std::string_view text = "");

    /// INPUT: a question mark, then the screen editor until Return.
    std::string input();
    /// The report of an untrapped error.
    void report_error(int number, int line);

    /// Opening C: buzzes, then waits for a key. A character is kept for the next INPUT, so that
    /// pasted text loses nothing.
    void cue_cassette(int buzzes);

    /// The screen and the keyboard's locks, for a Computer to carry on from.
    const Memory& memory() const { return memory_; }

private:
    Event read_key();
    void type(Event event);

    Memory memory_;
    ScreenEditor editor_{memory_, ScreenEditor::Replies::Forgiving};
    Keyboard keyboard_{memory_};
    std::optional<Event> waiting_key_;
    bool escaped_ = false;
};

} // namespace fanfold::atari
