#pragma once

#include "engine/basic/zx81/core/report.hpp"
#include "engine/basic/zx81/text/syntax.hpp"
#include "engine/devices/line_edit.hpp"
#include "engine/machines/machine.hpp"
#include "engine/machines/zx81/edition.hpp"
#include "engine/machines/zx81/video.hpp"

namespace fanfold::zx81 {

constexpr int columns = television.size.width;
/// PRINT has the rows above this one. The last two are for INPUT and reports.
constexpr int print_rows = 22;

/// A ZX81 with 16K, in BASIC's verbs, for a program that is ported to C++. Text is UTF-8 in the
/// machine's characters.
class Console : public Machine {
public:
    /// Quotes included. With the cursor and a syntax marker, it fills the rows that PRINT has.
    static constexpr std::size_t input_limit = print_rows * columns - 2;

    explicit Console(Host& host) : Machine(host, television) {}

    void cls() { screen().clear(); }
    /// Runs on into the rows below. False if the screen was full before the text ended.
    bool print_at(int row, int column, std::string_view text, Style style = plain);
    void clear_rows(int first, int last);

    /// The next new press of a key that the ZX81 has: a capital, a sign or a key:: value.
    char32_t wait_key();
    /// SPACE, shifted or not.
    static bool is_break(char32_t key) { return key == ' ' || key == U'£'; }

    /// INPUT. An expression that is more than a plain value is asked for again.
    std::string input_text();
    double input_number();

    /// Shows the report and waits for any key.
    void stop(Report report);

    /// For work that takes the British machine this long in SLOW.
    void work_for(Milliseconds time) { pause(time * edition->slow_percent / british.slow_percent); }

    const Edition* edition = &british;
    /// Whether a held RUBOUT or cursor key repeats. On the real machine no key does.
    bool editing_keys_repeat = false;

private:
    char32_t next_key(bool editing_may_repeat);
    std::u32string edit_line(Type type);
    void show_input(const LineEdit& line, std::optional<std::size_t> fault, int& top_row);
};

} // namespace fanfold::zx81
