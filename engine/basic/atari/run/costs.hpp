#pragma once

// What the real machine's work takes, in microseconds, with its GRAPHICS 0 picture on.
// roms_notes/atari.md says how these were measured.
namespace fanfold::atari::cost {

constexpr int line = 60;
constexpr int statement = 130;
constexpr int expression = 280;
constexpr int operand = 400;
constexpr int operation = 800;
constexpr int assignment = 420;
constexpr int to_whole = 100;
constexpr int whole_place = 650;
constexpr int element = 1750;
constexpr int slice = 800;
constexpr int byte_moved = 20;
constexpr int byte_compared = 160;
constexpr int data_byte_skipped = 60;
constexpr int line_skipped = 70;
constexpr int stack_frame = 250;
constexpr int next = 1900;
/// Multiplying adds once for each unit of each digit, and dividing subtracts.
constexpr int product = 1350;
constexpr int quotient = 4600;
constexpr int digit_unit = 170;
constexpr int quotient_unit = 116;
constexpr int function = 350;
constexpr int from_whole = 1400;
constexpr int random = 11400;
constexpr int series = 115'000;
constexpr int wave = 77'000;
constexpr int root = 105'000;
constexpr int number_text = 1200;
constexpr int character = 1300;
constexpr int point_drawn = 600;
constexpr int point_filled = 720;
constexpr int screen_moved = 12'500;
constexpr int key = 1000;
constexpr int reply_character = 250;

/// With no picture, the processor has more time.
constexpr int dark_percent = 70;

} // namespace fanfold::atari::cost
