#pragma once

#include "engine/machines/atari/screen_editor.hpp"
#include "engine/machines/machine.hpp"

namespace fanfold::atari {

/// An Atari 800 in GRAPHICS 0, as a BASIC program sees it.
class Basic : public Machine {
public:
    /// The Atari has neither of these characters, so their keys stand for two of its own.
    static constexpr char32_t caps_key = '`';
    static constexpr char32_t inverse_key = '~';

    explicit Basic(Host& host);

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

private:
    Event read_key();
    void type(const Event& event);
    bool edit(const Event& event);
    void type_glyph(char32_t glyph);

    ScreenEditor editor_;
    std::optional<Event> waiting_key_;
    bool capitals_lock_ = true;
    bool escaped_ = false;
    Style typing_style_ = graphics_0.plain;
};

} // namespace fanfold::atari
