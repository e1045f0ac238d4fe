#include "engine/machines/dos/video.hpp"
#include "engine/machines/host_page.hpp"
#include "tests/support/window_run.hpp"

#include <doctest/doctest.h>

#include <csignal>

namespace fanfold::test {

TEST_CASE("a run typed into the real window replays to the same screens and printout") {
    const TempFolder folder;
    WindowRun window(
        {"crypsrch", "--record", folder / "run.rec", "--printer", folder / "live.prn"});
    window.expect("PRESS ANY KEY");
    // The title page's blue, give or take the scan lines and the mask.
    CHECK(eventually([&] { return (window.pixel({80, 380}) & 0xE0E080) == 0x80; }));
    window.type(" 12\n10\nPets & Co.\nkcat\nhamsteq");
    window.press("BackSpace r Return Return n n");
    window.expect("tentative solution");
    window.type("nann1\n1\n");
    REQUIRE(eventually([&] { return has(window.process->err(), "Recorded to"); }));
    window.xdotool({"keydown", "Return"});
    CHECK(window.process->wait() == 0);

    const std::string printed = slurp(folder / "live.prn");
    CHECK(has(printed, "Pets & Co."));
    CHECK(has(printed, "HAMSTER"));
    const Outcome again =
        run_fanfold({"--compare", folder / "run.rec", "--printer", folder / "again.prn"});
    CHECK_MESSAGE(again.status == 0, again.out, again.err);
    CHECK(slurp(folder / "again.prn") == printed);
}

TEST_CASE("closing halfway keeps the printout and the typed words") {
    const TempFolder folder;
    WindowRun window({"crypsrch", "--disk", folder.path()});
    window.expect("PRESS ANY KEY");
    window.type(" 9\n9\nHalf\nkowl\n\nnn");
    window.expect("tentative solution");
    window.type("y");
    window.expect("Accept, Reposition");
    window.process->signal(SIGTERM);
    CHECK(window.process->wait() == 128 + SIGTERM);
    CHECK(has(run({"pdftotext", folder / "printout1.pdf", "-"}).out, "Half"));
    CHECK(slurp(folder / "RESCUE1.TXT") == "OWL\r\n");
    CHECK(has(window.process->err(), folder / "printout1.pdf"));
}

TEST_CASE("losing the display keeps the typed words") {
    const TempFolder folder;
    WindowRun window({"crypsrch", "--disk", folder.path()});
    window.expect("PRESS ANY KEY");
    window.type(" 9\n9\nHalf\nkowl\n");
    window.expect("Word 2:");
    window.kill_server();
    CHECK(window.process->wait() == 1);
    CHECK(slurp(folder / "RESCUE1.TXT") == "OWL\r\n");
    CHECK(has(window.process->err(), "display was lost"));
}

TEST_CASE("a German keyboard types what its keys say, and no sound device is no error") {
    WindowRun window({"crypsrch"}, {"SDL_AUDIODRIVER=none"});
    REQUIRE(run(window.on_display({"setxkbmap", "de"})).status == 0);
    window.expect("PRESS ANY KEY");
    window.type(" 9\n9\n");
    // By position: a US keyboard's Y, semicolon and Shift-2, and then AltGr with Q.
    window.press("29 47 50+11 108+24");
    window.expect("Heading: zö\"@");
    // A full line beeps.
    window.type(std::string(70, 'x') + "\n");
    window.expect("Keyboard or");
    CHECK(window.process->err().empty());
}

TEST_CASE("on a French keyboard, Alt with a digit is the ZX81's SHIFT with it") {
    WindowRun window({"zx81"});
    REQUIRE(run(window.on_display({"setxkbmap", "fr"})).status == 0);
    window.expect("K");
    // By position: P, and then Alt with the key of the 3.
    window.press("33 64+12");
    window.expect("PRINT THEN");
}

TEST_CASE("Ctrl-V and Shift-Insert paste the clipboard, and the middle button what is selected") {
    WindowRun window({"crypsrch"});
    window.expect("PRESS ANY KEY");
    window.click(dos::text_mode, {5, 23});
    window.type("9\n9\n");
    const Process copied(
        window.on_display({"sh", "-c", "printf owl | exec xclip -quiet -selection clipboard"}));
    const Process selected(window.on_display({"sh", "-c", "printf cat | exec xclip -quiet"}));
    REQUIRE(eventually([&] {
        return run(window.on_display({"xclip", "-o"})).out == "cat" &&
               run(window.on_display({"xclip", "-o", "-selection", "clipboard"})).out == "owl";
    }));
    window.press("ctrl+v");
    window.xdotool({"click", "2"});
    window.press("shift+Insert");
    window.expect("Heading: owlcatowl");
}

TEST_CASE("the launcher is worked by mouse, and the paper comes out beside the screen") {
    WindowRun window({});
    window.expect("F A N F O L D");
    window.click(host_page::mode, {50, 18});
    window.click(host_page::mode, {5, 19});
    window.expect("Primary version");
    constexpr Point on_the_paper{820, 680};
    window.type(" 9\n9\nOwls\nkowl\n\nnn");
    window.expect("tentative solution");
    CHECK((window.pixel(on_the_paper) >> 16) < 0x20);
    window.type("y");
    CHECK(eventually([&] { return window.pixel(on_the_paper) >> 16 > 0xF0; }));
    window.press("F12");
    window.expect("F A N F O L D");
}

} // namespace fanfold::test
