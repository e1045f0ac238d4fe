#pragma once

#include "engine/programs/program.hpp"
#include "frontends/system/command/command_line.hpp"

// Each command is in a file of its own; main.cpp lists them.
namespace fanfold::cli {

Command launcher_command();
Command program_command(const Program& program);
Command make_maze_command();
Command make_wordsearch_command();
Command make_crossword_command();
Command make_book_command();
Command check_command();
Command convert_command();
Command list_command();
Command compare_command();

} // namespace fanfold::cli
