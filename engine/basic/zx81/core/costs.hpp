#pragma once

#include "engine/basic/zx81/core/five_bytes.hpp"

namespace fanfold::zx81 {

/// Of the processor's clock, at 3.25 MHz.
using Cycles = std::int64_t;

// What the ROM takes for each piece of work. The figures were fitted to its times in an emulator;
// roms_notes/zx81.md says how closely.
namespace cost {

constexpr Cycles per_millisecond = 3250;

constexpr Cycles move_byte = 22;
constexpr Cycles move_pointers = 1800;

constexpr Cycles line = 620;
constexpr Cycles pass_line = 260;
constexpr Cycles read_code = 120;
constexpr Cycles expression = 630;
constexpr Cycles literal = 1300;
constexpr Cycles quoted = 960;
constexpr Cycles name = 580;
constexpr Cycles name_letter = 170;
constexpr Cycles pass_variable = 300;
constexpr Cycles fetch_variable = 1100;
constexpr Cycles subscript = 1400;
constexpr Cycles element = 1300;
constexpr Cycles slice = 990;
constexpr Cycles slice_bound = 450;
constexpr Cycles assign_number = 440;
constexpr Cycles assign_text = 470;

constexpr Cycles operation = 1200;
constexpr Cycles compare_texts = 3300;
constexpr Cycles compare_character = 120;
constexpr Cycles join_texts = 2100;

constexpr Cycles put_character = 350;
constexpr Cycles fetch_character = 20;
constexpr Cycles list_character = 240;
constexpr Cycles pass_keyword = 100;
constexpr Cycles clear_cell = 320;
constexpr Cycles locate = 220;
constexpr Cycles search_display = 25;
constexpr Cycles print_at = 1300;
constexpr Cycles print_tab = 480;
constexpr Cycles print_text = 45;
/// The printer's own pace: COPY takes about 12 seconds.
constexpr Cycles print_row = 12'000 * per_millisecond / 22;
/// Ours. A real tape takes from half a minute to seven minutes.
constexpr Cycles use_tape = 1000 * per_millisecond;

Cycles of_statement(std::uint8_t command);
Cycles of_function(std::uint8_t function, Number argument);
Cycles of_operator(std::uint8_t sign, Number left, Number right);
Cycles of_sum(Number left, Number right);
/// Working out a number's digits, for PRINT or STR$.
Cycles of_digits(Number value);
/// VAL's syntax check, which reads each number from its digits.
Cycles of_checking(ByteView codes);

} // namespace cost
} // namespace fanfold::zx81
