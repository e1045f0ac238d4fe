#pragma once

#include "engine/devices/printer.hpp"
#include "engine/machines/dos/video.hpp"
#include "engine/machines/machine.hpp"

#include <deque>

namespace fanfold::dos {

/// The CON device: scrolling text, the BIOS's type-ahead buffer, Ctrl-S and Ctrl-P.
class Console : public Machine {
public:
    static constexpr std::size_t type_ahead_limit = 15;

    Console(Host& host, Printer& printer);

    void clear();
    /// UTF-8, shown in code page 437. A line feed starts a new line.
    void print(std::string_view text, Style style = text_mode.plain);
    void print_line(std::string_view text = "", Style style = text_mode.plain);

    /// Lets time pass as the program works. Keys pile up meanwhile, and Ctrl-S holds it here.
    void work_for(Milliseconds time);

    /// One key, not echoed.
    Event read_key();
    /// An edited line of at most `limit` characters, ended by Enter.
    std::string read_line(std::size_t limit);

private:
    void put(char32_t glyph, Style style);
    void new_line();
    void show_input(std::u32string_view text, int& start, std::size_t position);

    Printer& printer_;
    Point cursor_;
    std::deque<Event> type_ahead_;
    bool echo_to_printer_ = false;
};

} // namespace fanfold::dos
