#include "engine/base/text.hpp"
#include "engine/formats/recording/recording.hpp"
#include "tests/support/process.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>
#include <unistd.h>

#include <filesystem>
#include <map>
#include <set>

namespace fanfold::test {
namespace {

/// The files that the command lines name.
void furnish(const TempFolder& folder) {
    constexpr std::size_t letter_a = 38 * std::size_t{8};
    std::filesystem::copy(data_path("saved"), folder.path());
    spill(folder / "keys.rec", "keys:\n");
    spill(folder / "words.csv", "Word,Clue\nHeron,It wades\nNewt,It swims\nOtter,It dives\n");
    spill(folder / "shape.txt", " #####\n#######\n#######\n#######\n#######\n #####\n");
    spill(folder / "tape.rec", "keys:\nkeys: 12<enter>C:<enter><enter>\n");
    spill(folder / "maze.rec", "keys:\nkeys: <enter>\n");
    spill(folder / "odd.txt", "Zoë\nAnt\n");
    spill(folder / "nested.txt", "Train\nRain\n");
    spill(folder / "letter.txt", "Q\nX\nE\n");
    spill(folder / "avoid.txt", "TOAD\n");
    spill(folder / "letters.rom", std::string(512, '\0').replace(letter_a, 1, "\1"));
    spill(folder / "dorinfo1.def", "BBS\r\nSYS\r\nOP\r\nCOM0\r\n2400 BAUD,N,8,1\r\n0\r\nANN\r\n"
                                   "OTHER\r\nTOWN\r\n1\r\n10\r\n30\r\n-1\r\n");
}

/// The lines of a file of commands, after its heading.
std::vector<std::string> lines_in(std::string_view name) {
    const std::vector<std::string> lines = split_lines(slurp(data_path(name)));
    return {lines.begin() + 1, lines.end()};
}

Outcome run_in(const TempFolder& folder, const std::string& line) {
    Command command = split(line, ' ');
    command.front() = executable(command.front());
    Process process(command, "", [&folder] {
        if (chdir(folder.path().c_str()) != 0) {
            _exit(EXIT_FAILURE);
        }
    });
    return {process.wait(), process.out(), process.err()};
}

/// All that a command line says and leaves behind, but for a recording's echo of its options.
std::string result_of(const std::string& line) {
    const TempFolder folder;
    furnish(folder);
    const Outcome outcome = run_in(folder, line);
    std::string result;
    for (const std::string& said : split_lines(outcome.out + outcome.err)) {
        // Where it went is in a temporary folder.
        result += said.starts_with("# ") || said.starts_with("Printed") ? "" : said + '\n';
    }
    for (const std::string& name : split(names_in(folder.path()), ' ')) {
        // A PDF holds the time at which it was made.
        const bool is_read =
            !name.ends_with(".pdf") && std::filesystem::is_regular_file(folder / name);
        result += name + (is_read ? slurp(folder / name) : "");
    }
    return result.substr(0, result.starts_with("%PDF") ? 4 : result.size());
}

std::set<std::string> options_in(std::string_view name) {
    std::set<std::string> options;
    for (const std::string& word : split(join(lines_in(name), " "), ' ')) {
        if (word.starts_with("--")) {
            options.insert(word);
        }
    }
    return options;
}

/// A printout may lie elsewhere on its page than it did, and be the same puzzle.
std::string without_margins(std::string_view printout) {
    std::string rows;
    for (const std::string& row : split_lines(printout)) {
        rows += trim(row).empty() ? "" : std::string(trim(row)) + '\n';
    }
    return rows;
}

} // namespace

TEST_CASE("every command, option and choice of release 1.0.0 ends as it did then") {
    const std::vector<std::string> lines = lines_in("released/commands.txt");
    REQUIRE(lines.size() > 250);
    for (const std::string& line : lines) {
        const TempFolder folder;
        furnish(folder);
        const Outcome outcome = run_in(folder, line.substr(2));
        CHECK_MESSAGE(outcome.status == line.front() - '0', line, "\n", outcome.err);
    }
}

TEST_CASE("each of its options and choices has an effect") {
    for (const std::string& line : lines_in("released/effects.txt")) {
        const std::vector<std::string> parts = split(line, '|');
        const std::string command(trim(parts.front()));
        const std::string first = command + ' ' + std::string(trim(parts.at(1)));
        REQUIRE_MESSAGE(result_of(first) == result_of(first), first, " does not repeat");
        std::map<std::string, std::string> given_by{{result_of(command), "nothing more"}};
        for (const std::string& more : std::span(parts).subspan(1)) {
            const auto [other, is_new] =
                given_by.emplace(result_of(command + ' ' + std::string(trim(more))), more);
            CHECK_MESSAGE(is_new, command, more, " does the same as ", other->second);
        }
    }

    // These change only where or how long it runs. Their own tests use a terminal or a clock.
    std::set<std::string> tried = {"--terminal", "--threads", "--effort", "--idle", "--baud"};
    tried.merge(options_in("released/effects.txt"));
    for (const std::string& option : options_in("released/commands.txt")) {
        CHECK_MESSAGE((tried.contains(option) || option == "--nonesuch"), option);
    }
}

TEST_CASE("a seed gives the puzzle that it gave in releases 1.0.0 and 1.1.0") {
    const std::vector<std::string> lines = lines_in("released/seeds/commands.txt");
    REQUIRE(lines.size() > 10);
    for (const std::string& line : lines) {
        CAPTURE(line);
        const TempFolder folder;
        std::filesystem::copy(data_path("released/seeds"), folder.path());
        const std::string written = folder / split(line, ' ').back();
        const std::string expected = slurp(written);
        std::filesystem::remove(written);
        CHECK(run_in(folder, "fanfold " + line).status == 0);
        if (has(line, "--printer")) {
            CHECK(without_margins(slurp(written)) == without_margins(expected));
        } else {
            CHECK(slurp(written) == expected);
        }
    }
}

TEST_CASE("and the same practice mazes and crossword") {
    CHECK(has(run_fanfold({"--compare", data_path("released/seeds/crossword-7.rec")}).err,
              "4 screens matched"));

    const std::string path = data_path("released/seeds/mazed-7.rec");
    const Recording then = read_recording(slurp(path));
    const Recording now = read_recording(run_fanfold({"--replay", path}).out);
    REQUIRE(now.steps.size() == 4);
    for (std::size_t step = 1; step < now.steps.size(); ++step) {
        // The rows above and below the maze name the keys, which have grown in number.
        for (std::size_t row = 2; row < 22; ++row) {
            CHECK(now.steps[step].rows.at(row) == then.steps.at(step).rows.at(row));
        }
    }
}

TEST_CASE("a word search's JSON has every field that release 1.0.0 wrote, of the same type") {
    const auto released = nlohmann::json::parse(slurp(data_path("saved/months.json"))).flatten();
    const auto today = nlohmann::json::parse(
                           run_fanfold({"make", "wordsearch", data_path("wordlists/months12.txt"),
                                        "--seed", "1", "--size", "12", "--format", "json"})
                               .out)
                           .flatten();
    for (const auto& [path, value] : released.items()) {
        CHECK_MESSAGE((today.contains(path) && today[path].type() == value.type()), path);
    }
}

} // namespace fanfold::test
