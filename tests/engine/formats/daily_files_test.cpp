#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/maze/daily_files.hpp"
#include "engine/formats/maze/maze_file.hpp"
#include "engine/formats/maze/score_file.hpp"
#include "engine/formats/maze/welcome_file.hpp"
#include "engine/machines/dos/video.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/virtual_terminal.hpp"

#include <doctest/doctest.h>

namespace fanfold::test {
namespace {

constexpr Month december = std::chrono::year(2026) / 12;

std::string row_of(const Matrix<Cell>& picture, int y) {
    std::u32string row;
    for (const Cell& cell : picture.row(y)) {
        row += cell.glyph;
    }
    return to_utf8(row.substr(0, row.find_last_not_of(' ') + 1));
}

} // namespace

TEST_CASE("a table that a sysop has edited reads like a clean one") {
    const auto [table, damage] = maze::read_daily_table(
        "\uFEFF; mine\r\n\r\n  2026-12-01   7  152 41300   \"Ann  Lee\" \r\n"
        "2026-12-02 8 left \"ANN LEE\"\n2026-12-02 1 started \"Ren\x82\"\x1A",
        december);
    CHECK(damage.empty());
    CHECK(maze::write_daily_table(table).ends_with("\n2026-12-01 7 152 41300 \"Ann Lee\"\n"
                                                   "2026-12-02 8 left \"Ann Lee\"\n"
                                                   "2026-12-02 1 started \"René\"\n"));
}

TEST_CASE("each kind of bad line in a table is counted, and costs only itself") {
    for (const char* bad :
         {"2026-12-32 1 9 9 \"B\"", "2026-11-30 1 9 9 \"B\"", "2026-12-01 0 9 9 \"B\"",
          "2026-12-01 1 0 9 \"B\"", "2026-12-01 1 9 -9 \"B\"", "2026-12-01 1 9 \"B\"",
          "2026-12-01 1 9 9 \"B", "2026-12-01 1 9 9 \" \"", "2026-12-01 1 9999999999 9 \"B\"",
          "2026-12-01 1 9 9 \"B\"2026-12-01 1 9 9 \"D\"", "2026-12-01 1 1 1 \"a\""}) {
        const auto [table, damage] = maze::read_daily_table(
            fmt::format("2026-12-01 1 9 9 \"A\"\n{}\n2026-12-01 1 8 9 \"C\"\n", bad), december);
        CHECK_MESSAGE(damage == "line 2 makes no sense", bad);
        CHECK(table.ranking().ten_best.size() == 2);
    }
    CHECK(maze::read_daily_table("a\nb\nc", december).damage ==
          "line 1 makes no sense, nor do 2 more");
}

TEST_CASE("the board's files read the same with any line ends") {
    const auto ended_by = [](const char* name, const std::string& end) {
        return join(split_lines(slurp(data_path(fmt::format("saved/board/{}", name)))), end) + end;
    };
    const auto contents = [&](const std::string& end) {
        return write_daily_table(
                   maze::read_daily_table(ended_by("DAILY-2026-12.TAB", end), december).value) +
               write_daily_seeds(maze::read_daily_seeds(ended_by(".daily-seeds", end)).value) +
               write_play_counts(maze::read_play_counts(ended_by("PLAYS.TAB", end)).value);
    };
    CHECK(has(contents("\n"), "\"Ann\""));
    for (const char* end : {"\r", "\r\n", "\r\r\n"}) {
        CHECK(contents(end) == contents("\n"));
    }
}

TEST_CASE("the saved ghost walks the saved maze") {
    const maze::Maze maze = maze::read_maze(slurp(data_path("saved/medium-7.DAT")));
    const maze::Ghost ghost = maze::read_ghost(slurp(data_path("saved/medium-7.RUN")));
    CHECK(ghost.name == "Émile");
    CHECK(route_of(ghost, maze).size() == maze::shortest_route(maze).size());
}

TEST_CASE("a welcome screen is drawn as libvterm draws it") {
    const std::string art = "junk\x1b[2J\x1b[H\x1b(B\x1b[?7h░▒▓\x1b[5Cfar\r\n\ttab\x1b[4;70H" +
                            std::string(25, 'w') +
                            "\x1b[2Aup\x1b[3Bdown\x1b[6Dback\x1b[1;2H\x1b[Kz";
    VirtualTerminal terminal;
    terminal.feed(art);
    const Matrix<Cell> picture = maze::read_welcome(art);
    REQUIRE(picture.height() == 6);
    for (int y = 0; y < picture.height(); ++y) {
        CHECK(row_of(picture, y) == terminal.row(y));
    }
}

TEST_CASE("a welcome screen has the PC's colours and characters, and no SAUCE record") {
    const Matrix<Cell> picture = maze::read_welcome(
        "\x1b[1;33;44m\xDB\x1b[31m\x03\x1b[0;7m\x82\x1b[m\x1b[6n\a.\r\n\r\n\x1ASAUCE00");
    REQUIRE(picture.height() == 1);
    CHECK(row_of(picture, 0) == "█♥é.");
    CHECK(picture[{0, 0}].style == Style{dos::Yellow, dos::Blue});
    CHECK(picture[{1, 0}].style == Style{dos::LightRed, dos::Blue});
    CHECK(picture[{2, 0}].style == Style{dos::Black, dos::Grey});
    CHECK(picture[{3, 0}].style == Style{dos::Grey, dos::Black});
    CHECK(maze::read_welcome(Bytes(80, '=') + "\r\nnext").height() == 2);
    CHECK(error_from([] { maze::read_welcome("\x1b[2J \r\n"); }) == "it draws nothing");
    CHECK(has(error_from([] { maze::read_welcome("\x1b[38;5;9mx"); }), "16 colours"));
    CHECK(has(error_from([] { maze::read_welcome("\xFF\xFE" + little16('x')); }), "UTF-16"));
}

TEST_CASE("a welcome screen's row that was erased in colour shows, until the screen is cleared") {
    const std::string blue_bar = "x\n\x1b[44m\x1b[K\x1b[m";
    const Matrix<Cell> with_bar = maze::read_welcome(blue_bar);
    REQUIRE(with_bar.height() == 2);
    CHECK(with_bar[{79, 1}].style.paper == dos::Blue);
    CHECK(maze::read_welcome(blue_bar + "\x1b[2J\n\ny")[{79, 1}].style.paper == dos::Black);
}

} // namespace fanfold::test
