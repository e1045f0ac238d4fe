#include "frontends/cli/commands.hpp"

int main(int argc, char** argv) {
    using namespace fanfold;
    std::vector<Command> commands;
    for (const Program& program : catalogue()) {
        commands.push_back(cli::program_command(program));
    }
    commands.push_back({.name = "make",
                        .summary = "Make puzzles to print, play or publish",
                        .examples = {"fanfold make wordsearch words.txt -o puzzle.pdf"}});
    commands.push_back(cli::make_wordsearch_command());
    commands.push_back(cli::make_crossword_command());
    commands.push_back(cli::make_maze_command());
    commands.push_back(cli::make_book_command());
    commands.push_back(cli::check_command());
    commands.push_back(cli::convert_command());
    commands.push_back(cli::list_command());
    commands.push_back(cli::compare_command());
    return run_command_line(cli::launcher_command(), commands, argc, argv);
}
