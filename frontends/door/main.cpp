#include "frontends/door/door.hpp"
#include "frontends/door/redaction.hpp"
#include "frontends/system/command/process.hpp"

int main(int argc, char** argv) {
    using namespace fanfold;
    const std::vector<std::string> words = start_process(argc, argv);
    const std::size_t option_words = door::count_option_words(words);
    Command command = door::door_command();
    command.run = [&](const Arguments& arguments) {
        door::DoorRequest options;
        options.take(arguments);
        options.take_operands(std::span(words).subspan(option_words));
        door::with_paths_redacted(options, [&] {
            options.bulletin.empty() ? door::serve(options) : door::write_bulletin(options);
        });
        return 0;
    };
    return run_command_line(command, {}, std::span(words).first(option_words));
}
