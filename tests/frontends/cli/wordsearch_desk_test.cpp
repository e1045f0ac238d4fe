#include "engine/formats/wordsearch/amiga_save.hpp"
#include "engine/machines/amiga/look.hpp"
#include "tests/support/virtual_terminal.hpp"
#include "tests/support/window_run.hpp"
#include "tests/support/workbench.hpp"

#include <doctest/doctest.h>

namespace fanfold::test {
namespace {

constexpr const VideoMode& mode = amiga::workbench_1_3.mode;

void pick_in(WindowRun& window, int menu, int item, std::optional<int> sub_item = std::nullopt) {
    window.point_at(mode, {70, 23});
    window.xdotool({"mousedown", "3"});
    for (Point cell : way_to(menu, item, sub_item)) {
        // In a window, items are ten pixels apart and not eight.
        cell.y = cell.y == 0 ? 0 : (10 * cell.y + 3) / 8;
        window.point_at(mode, cell);
    }
    window.xdotool({"mouseup", "3"});
}

TEST_CASE("A1 A4 A5 A6: a puzzle is made, saved, opened and printed with a real mouse") {
    const TempFolder disk;
    const TempFolder out;
    WindowRun window({"wordsearch", "--seed", "1", "--disk", disk.path(), "--printer",
                      out / "paper.prn", "--record", out / "run.rec"});
    window.expect("Enter Width of Puzzle");
    window.type("7\n2\n");
    window.click(mode, {5, 4});
    window.type("BLITTER\nCOPPER");
    pick_in(window, 1, 2, 4); // Without Right, words this long can only run east.
    pick_in(window, 1, 1, 0);
    window.expect("│BLITTER");
    pick_in(window, 2, 2, 1);
    window.expect("RETTILB");

    pick_in(window, 0, 3);
    window.expect("Drawer");
    window.type("0.ws\n");
    pick_in(window, 0, 0);
    CHECK(eventually([&] { return !has(window.text(), "COPPER"); }));
    const AmigaSave saved = read_amiga_save(slurp(disk / "0.ws"));
    CHECK(saved.words == std::vector<std::u32string>{U"", U"BLITTER", U"COPPER"});
    CHECK(saved.view == 2);

    pick_in(window, 0, 1);
    window.expect("0.ws");
    window.click(mode, {21, 7});
    window.click(mode, {23, 25});
    window.expect("RETTILB");
    pick_in(window, 0, 4, 1);
    window.press("ctrl+w");
    window.press("ctrl+e");
    CHECK(eventually([&] {
        window.press("Return"); // The paper stays in view after the program has ended.
        return window.process->has_ended();
    }));
    CHECK(window.process->wait() == 0);

    const Bytes paper = slurp(out / "paper.prn");
    CHECK(paper.ends_with("\r\n  BLITTER\r\n  COPPER\r\n"));
    CHECK(has(paper, "RETTILB\r\n"));
    CHECK(has(slurp(out / "run.rec"), "<right-press:70,23>"));
}

TEST_CASE("A4: the mouse works the menus in a terminal, and its recording replays") {
    const TempFolder folder;
    TerminalRun terminal({executable("fanfold"), "wordsearch", "--terminal", "--video", "ntsc",
                          "--seed", "1", "--disk", folder.path(), "--record", folder / "run.rec"});
    terminal.expect("Enter Width of Puzzle");
    terminal.type("\r\rguru");
    // SGR reports count from 1: the right button down, dragged and up.
    terminal.type("\x1B[<2;41;1M\x1B[<34;41;7M");
    terminal.expect("Uppercase All");
    terminal.type("\x1B[<2;41;7m");
    terminal.expect("GURU");
    terminal.type("\x05");
    terminal.expect("Discard");
    terminal.type("\t\r");
    REQUIRE(terminal.wait() == 0);

    const Outcome again = run_fanfold(
        {"wordsearch", "--seed", "1", "--disk", folder.path(), "--compare", folder / "run.rec"});
    CHECK_MESSAGE(again.status == 0, again.out, again.err);
}

TEST_CASE("check describes a saved puzzle, or says what is wrong with it") {
    const Outcome whole = run_fanfold({"check", data_path("saved/wordsearch.ws")});
    CHECK(has(whole.out, "a WordSearch puzzle of 8 by 5, with 3 words"));
    const TempFolder folder;
    spill(folder / "cut", "2 1 0 1 255\nCAT\nCC");
    const Outcome cut = run_fanfold({"check", folder / "cut"});
    CHECK(cut.status == 1);
    CHECK(has(cut.err, "cut: the saved puzzle is cut short"));
}

} // namespace
} // namespace fanfold::test
