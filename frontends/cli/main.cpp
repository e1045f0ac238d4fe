#include "frontends/cli/commands.hpp"
#include "frontends/cli/disk_inputs.hpp"
#include "frontends/system/command/process.hpp"
#include "frontends/system/files/progress_line.hpp"

namespace {

fanfold::Command with_progress(const std::string& activity, fanfold::Command command) {
    command.run = [activity, run = command.run](const fanfold::Arguments& arguments) {
        const fanfold::ProgressLine progress(activity);
        return run(arguments);
    };
    return command;
}

} // namespace

int main(int argc, char** argv) {
    using namespace fanfold;
    std::vector<Command> commands;
    for (const Program& program : catalogue()) {
        commands.push_back(cli::program_command(program));
    }
    commands.push_back({.name = "make",
                        .summary = "Make puzzles to print, play or publish",
                        .examples = {"fanfold make wordsearch words.txt -o puzzle.pdf"}});
    commands.push_back(
        cli::with_disk_inputs(with_progress("Reading the words", cli::make_wordsearch_command())));
    commands.push_back(
        cli::with_disk_inputs(with_progress("Reading the words", cli::make_crossword_command())));
    commands.push_back(with_progress("Making the maze", cli::make_maze_command()));
    commands.push_back(with_progress("Reading the book", cli::make_book_command()));
    commands.push_back(cli::with_disk_inputs(with_progress("Checking", cli::check_command())));
    commands.push_back(cli::with_disk_inputs(with_progress("Converting", cli::convert_command())));
    commands.push_back(cli::with_disk_inputs(with_progress("Reading", cli::list_command())));
    commands.push_back(cli::with_disk_inputs(cli::compare_command(), 2));
    return run_command_line(cli::launcher_command(), commands, start_process(argc, argv));
}
