#include "engine/base/random.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/maze/maze_file.hpp"
#include "engine/formats/maze_draft/inspection.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>

namespace fanfold::test {
namespace {

using namespace maze;

std::vector<std::string> faults_in(const std::vector<std::string>& rows) {
    std::vector<std::string> texts;
    for (const Fault& fault : inspect(read_draft(maze_file(rows))).faults) {
        texts.push_back(fault.text);
    }
    return texts;
}

bool game_takes(ByteView bytes) {
    try {
        read_maze(bytes);
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

TEST_CASE("a draft shows all of its faults, from the top") {
    std::vector<std::string> rows = corridor_rows();
    CHECK(faults_in(rows).empty());
    rows[0][4] = ' ';
    rows[2][9] = '#';
    rows[3].resize(60);
    rows[4] += "**";
    rows[5][65] = ' ';
    rows[10][0] = '*';
    rows.pop_back();
    CHECK(faults_in(rows) ==
          std::vector<std::string>{
              "Row 1, column 5: this row must be solid wall",
              "Row 3, column 10: # is neither wall nor floor", "Row 4 lacks 6 squares. + adds one",
              "Row 5 has 2 squares too many. - cuts one",
              "Row 6, column 66: there can be only one entrance",
              "No exit: the left wall needs a gap",
              "Row 11, column 66: there can be only one entrance", "Row 20 is missing"});
    rows = corridor_rows();
    rows[10][20] = '*';
    CHECK(faults_in(rows) ==
          std::vector<std::string>{"Row 11, column 22: no route leads nearer to the exit"});
}

TEST_CASE("a draft keeps its squares when quotes are missing, or a row's number follows") {
    std::string bare;
    std::string numbered;
    for (const std::string& row : corridor_rows()) {
        bare += row + '\n';
        numbered += "  “" + row + "” 7\r\n\r\n";
    }
    for (const std::string& file : {bare, numbered}) {
        CHECK(read_draft(file).rows[10].badly_quoted);
        CHECK(write_draft(read_draft(file)) == maze_file());
    }
}

TEST_CASE("a damaged maze has no fault just when the game takes it, and loses nothing in a draft") {
    const std::string sound = slurp(data_path("saved/medium-7.DAT"));
    Random random(66);
    int taken = 0;
    constexpr int rounds = 300;
    for (int round = 0; round < rounds; ++round) {
        std::string file = sound;
        for (int slips = 1 + random.below(3); slips > 0; --slips) {
            file.replace(random.below(static_cast<int>(file.size())), random.below(4) == 0 ? 2 : 1,
                         1, random.pick(std::string_view("***   \"\nx")));
        }
        const Draft draft = read_draft(file);
        const Bytes written = write_draft(draft);
        REQUIRE(write_draft(read_draft(written)) == written);
        REQUIRE(inspect(draft).faults.empty() == game_takes(written));
        taken += game_takes(written) ? 1 : 0;
    }
    CHECK(taken > 20);
    CHECK(taken < rounds - 20);
}

} // namespace fanfold::test
