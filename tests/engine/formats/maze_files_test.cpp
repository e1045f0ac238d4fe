#include "engine/base/random.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/maze/maze_file.hpp"
#include "engine/formats/maze/score_file.hpp"
#include "frontends/system/desktop/text_decoder.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>

namespace fanfold::test {
namespace {

using namespace maze;

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string refusal_of(const std::string& file) {
    return error_from([&] { read_maze(file); });
}

/// Rows and columns from 1.
std::string refusal_with(int row, int column, std::string_view square) {
    std::vector<std::string> rows = corridor_rows();
    rows[row - 1].replace(column - 1, 1, square);
    return refusal_of(maze_file(rows));
}

} // namespace

TEST_CASE("M3: a maze is 20 quoted rows of 66, entered on the right and left on the left") {
    const Maze read = read_maze(maze_file());
    CHECK(read.entrance == Point{65, 10});
    CHECK(read.is_exit({0, 10}));
    CHECK(read.is_floor({50, 9}));
    CHECK_FALSE(read.is_floor({51, 9}));
    CHECK(write_maze(read) == maze_file());
}

TEST_CASE("M10: a maze loads however an editor saved it") {
    const std::string file = maze_file();
    std::string utf16 = "\xFF\xFE";
    for (const char c : file) {
        utf16 += {c, '\0'};
    }
    for (const std::string& variant : {
             replaced(file, "\r\n", "\n"),
             replaced(file, "\r\n", "\r"),
             replaced(file, "\r\n", "  \r\n\r\n"),
             replaced(replaced(file, "\"\r", "”\r"), "\"", "“"),
             replaced(file, " ", "\u00A0"),
             replaced(file, "\"       ", "\"\t"),
             file + "\x1A",
             file + "\r\n \r\n",
             file.substr(0, file.size() - 2),
             "\xEF\xBB\xBF" + file,
             utf16,
         }) {
        CHECK(read_maze(variant, host_decoder()) == read_maze(file));
        CHECK(looks_like_maze("mine", variant));
    }
    CHECK_FALSE(looks_like_maze("WORDS.DAT", "* APPLE\n* PEAR\n"));
    CHECK(looks_like_maze("doors/maze#9.dat", ""));
}

TEST_CASE("M10: a broken maze is refused with its row, column and rule") {
    CHECK(refusal_with(3, 5, "").starts_with("row 3, column 66: wrong width"));
    CHECK(refusal_with(3, 5, "**").starts_with("row 3, column 67: wrong width"));
    CHECK(refusal_with(4, 7, "#") == "row 4, column 7: a square is * or a space, not #");
    CHECK(refusal_with(1, 9, " ") == "row 1, column 9: the first and last rows are solid wall");
    CHECK(refusal_with(20, 2, " ").starts_with("row 20, column 2: the first and last"));
    CHECK(has(refusal_with(11, 66, "*"), "column 66: no entrance"));
    CHECK(has(refusal_with(11, 1, "*"), "column 1: no exit"));
    CHECK(refusal_with(15, 66, " ").starts_with("row 15, column 66: a second entrance"));
    CHECK(refusal_with(11, 30, "*").starts_with("row 11, column 31: no route"));

    const std::string file = maze_file();
    CHECK(refusal_of(file.substr(1)).starts_with("row 1, column 1: missing quote"));
    CHECK(
        refusal_of(std::string(file).erase(137, 1)).starts_with("row 2, column 67: missing quote"));
    CHECK(has(refusal_of(file.substr(70)), "a maze has 20, not 19"));
    CHECK(has(refusal_of(file + file), "row 21, column 1: too many rows"));
    CHECK(has(refusal_of(""), "too few rows"));
    CHECK(has(refusal_of(std::string(maze_file_limit + 1, '*')), "limit"));
}

TEST_CASE("M7: a score is a quoted name and the moves on two CR LF lines, in code page 437") {
    CHECK(write_scores(Ranking{{"John Doe", 10000}}) == "\"John Doe\"\r\n10000\r\n");
    CHECK(write_scores(Ranking{{"René", 7}}) == "\"Ren\x82\"\r\n7\r\n");
    CHECK(best_file_of("a.b/MAZE#15.DAT") == "a.b/MAZE#15.BST");
    CHECK(best_file_of("maze#15.dat") == "maze#15.bst");
    CHECK(ranking_file_of("MINE") == "MINE.TOP");
}

TEST_CASE("M7: a score file reads as BASIC, COPY CON or an editor left it") {
    for (const std::string& file :
         {slurp(data_path("mazes/gwbasic-style.BST")), std::string("\"John Doe\"\n 10000 "),
          std::string("\xEF\xBB\xBFJohn Doe\r\n\r\n10000\r\n\r\n"),
          std::string("\"John Doe\",10000\r\n")}) {
        CHECK(read_scores(file) == Ranking{{"John Doe", 10000}});
    }
    CHECK(error_from([] { read_scores("\"A\"\r\n"); }) == "line 2: the moves are missing");
    CHECK(error_from([] { read_scores(""); }) == "line 1: the name is missing");
    for (const char* moves : {"lots", "0", "-4", "99999999999", "12 34"}) {
        CHECK(has(error_from([&] { read_scores(fmt::format("\"A\"\n{}\n", moves)); }), "line 2"));
    }
}

TEST_CASE("any scores read back as written, and so does a saved file") {
    Random random(1991);
    for (int round = 0; round < 300; ++round) {
        Ranking scores(1 + random.below(10));
        for (Score& score : scores) {
            std::u32string name(random.below(5), ' ');
            for (char32_t& c : name) {
                c = random.pick(std::u32string_view(U"a1 ,\"\r\u001Aé├⌐¢Ж漢“"));
            }
            score = {clean_name(to_utf8(name)), 1 + random.below(max_moves)};
        }
        REQUIRE(read_scores(write_scores(scores)) == scores);
    }
    CHECK(read_scores(slurp(data_path("saved/medium-7.TOP"))) ==
          Ranking{{"Renée", 150}, {"Night Owl", 162}});
}

} // namespace fanfold::test
