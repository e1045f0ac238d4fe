#include "engine/base/random.hpp"
#include "engine/formats/atari/cassette.hpp"
#include "engine/formats/atari/dos2_disk.hpp"
#include "engine/programs/catalogue.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/play.hpp"
#include "tests/support/replies.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

namespace fanfold::test {
namespace {

const Bytes cat_and_dog = "CAT\x9B"
                          "DOG\x9B";

struct Drives : Play {
    Drives() : Play(wordfind::program()) {
        add_samples(disk);
        for (const std::string name : {"WORDS.ATR", "WORDS.CAS"}) {
            files.write(name, slurp(data_path("atari/" + name)));
        }
    }

    /// The last screen.
    std::string after(std::string_view text) { return unwrapped(press(replies(text)).text()); }

    Bytes printout_from(const std::string& file) {
        press(replies("20|" + file + "|T|D|1|N|"));
        REQUIRE(unwrapped(text()).ends_with("READY"));
        return printer.received();
    }

    Bytes on_disk(std::string_view name) const { return disk.require(name, mebibyte); }
    Bytes on_host(std::string_view name) const { return files.require(name, mebibyte); }

    /// By default the report is shown, `reason` is on the status line, and `question` is asked
    /// again.
    void check_error(std::string_view text, int number, std::string_view reason,
                     std::string_view question) {
        const std::string report = fmt::format("\n\n  ERROR-   {} AT LINE ", number);
        settings.strict = false;
        const std::string screen = after(text);
        CHECK_MESSAGE(has(this->text(), report), screen);
        CHECK_MESSAGE(has(screens.back().warning, reason), screens.back().warning);
        CHECK_FALSE(has(screen, reason));
        CHECK_MESSAGE(screen.ends_with(question), screen);
        CHECK_FALSE(ended);

        settings.strict = true;
        CHECK_FALSE(has(after(text), reason));
        CHECK(has(this->text(), report));
        CHECK(has(notices, reason));
        // The report stays up to be read.
        CHECK_FALSE(ended);
        after(std::string(text) + 'X');
        CHECK(has(this->text(), report));
        CHECK(ended);
    }
};

constexpr std::string_view file_question = "WORD FILE?";
constexpr std::string_view write_question = "WRITE TO (D:NAME OR C)?";

} // namespace

TEST_CASE_FIXTURE(Drives, "the dialogue follows the article's order") {
    CHECK(has(after("15|D:WORDS.DAT|HI|X|EASY|2|I|N|"),
              "WORD FILE?D:WORDS.DAT TITLE?HI DIFFICULT OR EASY (D/E)?X DIFFICULT OR "
              "EASY (D/E)?EASY HOW MANY COPIES (1-99)?2 DIFFERENT OR IDENTICAL (D/I)?I "
              "CHEAT SHEETS (Y/N)?N"));
    CHECK(unwrapped(text()).ends_with("READY"));
    CHECK(unwrapped(screens[0].text()).ends_with("PUZZLE SIZE (10-30)?"));
    CHECK(has(screens[1].text(), "WORDS.DAT"));
    CHECK(after("15|D:WORDS|HI|E|1|").ends_with("(1-99)?1 CHEAT SHEETS (Y/N)?"));
}

TEST_CASE_FIXTURE(Drives, "W13: folder, text file, tape and disk image give one puzzle") {
    const Bytes expected = printout_from("D:WORDS.DAT");
    CHECK(has(expected, "FOURTY"));
    disk.write("PC.TXT", "\xEF\xBB\xBF" + slurp(data_path("wordlists/atari26.txt")) + "\r\n\x1A");
    CHECK(printout_from("d1:pc") == expected);

    settings.options["cassette"] = "WORDS.CAS";
    CHECK(printout_from("C|") == expected);
    CHECK(std::ranges::count(sounds, Sound::Beep) == 1);
    CHECK(printout_from("C:") == expected);

    settings.disk_image = "WORDS.ATR";
    disk.write("WORDS.DAT", cat_and_dog);
    CHECK(printout_from("D:WORDS.DAT") == expected);
}

TEST_CASE_FIXTURE(Drives, "W8 W13: NEW writes ATASCII, refuses *, and asks for the file again") {
    const std::string screen = after("20|NEW|D:MINE|CAT|A*B||`Hot dog, too|ABCDEFGHIJKLMNOP|end|");
    CHECK(on_disk("MINE") == "CAT\x9BHot dog,too\x9B"
                             "ABCDEFGHIJKLMN\x9B");
    CHECK(has(notices, "Refused: a word cannot hold *"));
    CHECK(has(notices, "Cut to 14 characters: ABCDEFGHIJKLMN"));
    CHECK(screen.ends_with(file_question));
}

TEST_CASE_FIXTURE(Drives, "W13: NEW records a tape, with two buzzes, that C: reads") {
    CHECK(has(printout_from("NEW|C||CAT|DOG|END|C:|"), "CAT            DOG"));
    CHECK(std::ranges::count(sounds, Sound::Beep) == 2 + 1);
    CHECK(atari::read_cassette(on_disk("TAPE.CAS")) == cat_and_dog);
}

TEST_CASE_FIXTURE(Drives, "W13: NEW adds to a disk image, or makes one") {
    for (const std::string image : {"WORDS.ATR", "FRESH.ATR"}) {
        settings.disk_image = image;
        CHECK(has(printout_from("NEW|D:PETS.DAT|CAT|DOG|END|D:PETS"), "CAT            DOG"));
        CHECK(atari::Dos2Disk(on_host(image)).read("PETS.DAT") == cat_and_dog);
    }
    CHECK(atari::Dos2Disk(on_host("WORDS.ATR")).read("WORDS.DAT") == on_disk("WORDS.DAT"));
}

TEST_CASE_FIXTURE(Drives, "W13: what NEW replaces is kept, even under --strict") {
    settings.strict = true;
    settings.options["cassette"] = "WORDS.CAS";
    after("20|NEW|D:WORDS.DAT|CAT|END|NEW|C||CAT|END|");
    CHECK(on_disk("WORDS.DAT.1.BAK") == slurp(data_path("atari/WORDS.DAT")));
    CHECK(on_host("WORDS.CAS.1.BAK") == slurp(data_path("atari/WORDS.CAS")));
    settings.disk_image = "WORDS.ATR";
    after("20|NEW|D:WORDS.DAT|CAT|END|");
    CHECK((on_host("WORDS.ATR.1.BAK") == slurp(data_path("atari/WORDS.ATR"))));
}

TEST_CASE_FIXTURE(Drives, "W14: a bad number is error 8, or 3 if it is out of range") {
    check_error("TEN|", 8, "from 10 to 30", "PUZZLE SIZE (10-30)?");
    check_error("|", 8, "from 10 to 30", "PUZZLE SIZE (10-30)?");
    check_error("9|", 3, "from 10 to 30", "PUZZLE SIZE (10-30)?");
    check_error("31|", 3, "from 10 to 30", "PUZZLE SIZE (10-30)?");
    check_error("20|D:WORDS.DAT|T|E|0|", 3, "from 1 to 99", "COPIES (1-99)?");
}

TEST_CASE_FIXTURE(Drives, "W14: a file that is missing, empty or damaged is reported") {
    check_error("20|WORDS.DAT|", 130, "Put D: before", file_question);
    check_error("20|D:|", 165, "must follow D:", file_question);
    check_error("20|D:NONE|", 170, "no file NONE", file_question);
    check_error("20|C||", 138, "no such tape", file_question);
    for (const char* empty : {"", "\r\n", "\x9B", ",\x9B", "**\n"}) {
        disk.write("EMPTY", empty);
        check_error("20|D:EMPTY|", 136, "EMPTY: there are no words in it", file_question);
    }
    disk.write("HUGE", Bytes(100'001, '\x9B'));
    check_error("20|D:HUGE|", 136, "HUGE: more entries than the limit", file_question);
    check_error("20|NEW|D:X|END|", 136, "No words were typed", file_question);

    settings.options["cassette"] = "WORDS.CAS";
    files.write("WORDS.CAS", on_host("WORDS.CAS").replace(200, 1, "?"));
    check_error("20|C||", 143, "WORDS.CAS: record 2 is damaged", file_question);

    settings.disk_image = "WORDS.ATR";
    check_error("20|D:NONE|", 170, "WORDS.ATR: there is no file NONE", file_question);
    check_error("20|NEW|D:MY WORDS|", 165, "not a DOS 2 name", write_question);
    files.write("WORDS.ATR", on_host("WORDS.ATR").substr(0, 1000));
    check_error("20|D:WORDS.DAT|", 144, "WORDS.ATR: cut short", file_question);
}

TEST_CASE_FIXTURE(Drives, "W14: typed words outlive a full disk") {
    atari::Dos2Disk full(on_host("WORDS.ATR"));
    full.write("BIG", Bytes(705 * 125, 'x'));
    files.write("WORDS.ATR", full.atr());
    settings.disk_image = "WORDS.ATR";
    check_error("20|NEW|D:PETS|CAT|DOG|END|", 162, "the disk is full", write_question);
    CHECK(on_disk("RESCUE1.TXT") == "CAT\r\nDOG\r\n");
    CHECK((on_host("WORDS.ATR") == full.atr()));

    settings = {.options = {{"cassette", "PETS.CAS"}}};
    disk.full = true;
    CHECK(has(after("20|NEW|D:PETS|CAT|DOG|END|C||"), "ERROR- 162"));
    CHECK(atari::read_cassette(on_host("PETS.CAS")) == cat_and_dog);
}

TEST_CASE_FIXTURE(Drives, "closing the window during NEW keeps the words") {
    close_window = true;
    after("20|NEW|D:PETS|CAT|DOG|EM");
    CHECK(on_disk("RESCUE1.TXT") == "CAT\r\nDOG\r\n");
    after("20|NEW|D:PETS|CAT|END|");
    CHECK_FALSE(disk.exists("RESCUE2.TXT"));
}

TEST_CASE_FIXTURE(Drives, "random replies never crash WORD FIND") {
    constexpr auto keys = std::to_array<std::string_view>(
        {"12|", "D:WORDS.DAT|", "D:A|", "NEW|", "END|", "C|", "|", "E|", "2|", "Y|", "é,*", "<up>",
         "<ctrl-a>", "<right-press:1,1>"});
    Random random(800);
    int finished = 0;
    for (int run = 0; run < 40; ++run) {
        settings.strict = run % 4 == 0;
        std::string text = "12|";
        for (int key = 0; key < 100; ++key) {
            text += random.pick(keys);
        }
        finished += after(text).ends_with("READY") ? 1 : 0;
    }
    CHECK(finished > 0);
}

} // namespace fanfold::test
