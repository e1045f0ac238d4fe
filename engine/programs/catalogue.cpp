#include "engine/programs/catalogue.hpp"

#include "engine/base/error.hpp"
#include "engine/programs/atari/atari.hpp"
#include "engine/programs/program.hpp"

namespace fanfold {

const std::vector<Program>& catalogue() {
    static const std::vector<Program> programs = {
        crypsrch::program(),
        wordfind::program(),
        wordsearch::program(),
        crossword::program(),
        maze_editor::mazed_with_editor(),
        zx81::program(),
        atari::program(),
        printer::program(),
    };
    return programs;
}

std::span<const Program> catalogue_for(const Environment& environment) {
    return std::span(catalogue()).first(catalogue().size() - (environment.watch ? 0 : 1));
}

const Program& program_named(std::string_view command) {
    for (const Program& program : catalogue()) {
        if (program.command == command) {
            return program;
        }
    }
    throw UsageError("there is no program named {}", command);
}

} // namespace fanfold
