#include "engine/base/text.hpp"
#include "tests/support/process.hpp"

#include <doctest/doctest.h>
#include <unistd.h>

#include <filesystem>

namespace fanfold::test {
namespace {

/// The files that the command lines name.
void furnish(const TempFolder& folder) {
    constexpr std::size_t letter_a = 38 * std::size_t{8};
    std::filesystem::copy(data_path("saved"), folder.path());
    spill(folder / "keys.rec", "keys:\n");
    spill(folder / "words.csv", "Word,Clue\nHeron,It wades\nNewt,It swims\nOtter,It dives\n");
    spill(folder / "avoid.txt", "TOAD\n");
    spill(folder / "letters.rom", std::string(512, '\0').replace(letter_a, 1, "\1"));
    spill(folder / "dorinfo1.def", "BBS\r\nSYS\r\nOP\r\nCOM0\r\n2400 BAUD,N,8,1\r\n0\r\nANN\r\n"
                                   "OTHER\r\nTOWN\r\n1\r\n10\r\n30\r\n-1\r\n");
}

} // namespace

TEST_CASE("every command, option and choice of release 1.0.0 ends as it did then") {
    const std::vector<std::string> lines = split_lines(slurp(data_path("released/commands.txt")));
    REQUIRE(lines.size() > 250);
    for (const std::string& line : std::span(lines).subspan(1)) {
        const TempFolder folder;
        furnish(folder);
        Command command = split(line.substr(2), ' ');
        command.front() = executable(command.front());
        Process process(command, "", [&folder] {
            if (chdir(folder.path().c_str()) != 0) {
                _exit(EXIT_FAILURE);
            }
        });
        const int status = process.wait();
        CHECK_MESSAGE(status == line.front() - '0', line, "\n", process.err());
    }
}

} // namespace fanfold::test
