// Opened files and links, which both come to the one disk.
#include "engine/base/assets.hpp"
#include "frontends/common/desk/link.hpp"
#include "tests/support/at_menu.hpp"

#include <fstream>

using namespace fanfold;
using namespace fanfold::test;

namespace {

struct OneDisk : AtMenu {
    std::string outside(const std::string& name, ByteView bytes) {
        std::ofstream(folder / name, std::ios::binary) << bytes;
        return folder / name;
    }
    Bytes on_disk(std::string_view name) const { return environment.disk->require(name, mebibyte); }
};

} // namespace

TEST_CASE_FIXTURE(OneDisk, "a list goes to the lit program, and is then in the others' lists") {
    type("2");
    drop(outside("nato.txt", "alfa\nbravo\n"));
    see_status("choose nato.txt");
    type("20<enter>");
    see("ON D: NATO.TXT ANIMALS.TXT");
    type("D:NATO.TXT<enter>");
    see("TITLE?");
    press(12);
    type("3<right><enter>");
    see("bravo");
    go("");
}

TEST_CASE_FIXTURE(OneDisk, "an opened listing is on D:, and a new one of that name replaces it") {
    drop(outside("TABLE.BAS", "10 DIM A$(1):? 6*7\n"));
    see("42");
    then([this] { outside("TABLE.BAS", "10 DIM A$(1):? 6*8\n"); });
    drop(folder / "TABLE.BAS");
    see_status("The disk's earlier TABLE.BAS is now TABLE.BAS.1.BAK");
    type("NEW<enter><shift-home>ENTER\"D:TABLE.BAS\"<enter>RUN<enter>");
    see("48");
    go("atari");
    CHECK(has(on_disk("TABLE.BAS.1.BAK"), "6*7"));
}

TEST_CASE_FIXTURE(OneDisk, "a maze never takes another's place, and brings its scores") {
    const Bytes sample = on_disk("MAZE#1.DAT");
    outside("MAZE#1.BST", "\"Zed\"\r\n999\r\n");
    for (int time = 0; time < 2; ++time) {
        drop(outside("MAZE#1.DAT", slurp(data_path("saved/medium-7.DAT"))));
        see("Welcome to MAZE#1-2");
        see("Zed, 999");
    }
    go("");
    CHECK(on_disk("MAZE#1.DAT") == sample);
}

TEST_CASE_FIXTURE(OneDisk, "a file that will not open is not copied") {
    drop(outside("COFFEE.P", "rubbish"));
    go("");
    CHECK(on_disk("COFFEE.P") != "rubbish");
}

TEST_CASE_FIXTURE(OneDisk,
                  "the user's files come first and the newest of those, but not when recorded") {
    using namespace std::chrono_literals;
    Disk& disk = *environment.disk;
    for (const auto& [name, age] : {std::pair{"BOLD.TXT", 2h}, {"ZNEW.TXT", 1h}}) {
        disk.write(name, "word\n");
        std::filesystem::last_write_time(disk.path_of(name),
                                         std::filesystem::file_time_type::clock::now() - age);
    }
    type("20<enter>");
    see("ON D: ZNEW.TXT BOLD.TXT ANIMALS.TXT");
    go("wordfind");
    arguments.options["record"] = folder / "a.rec";
    type("20<enter>");
    see("ON D: ANIMALS.TXT BOLD.TXT");
    go("wordfind");
}

TEST_CASE_FIXTURE(OneDisk, "a link cannot plant a file that no program opens") {
    desk::Desk desk(surface, fonts, environment, {});
    desk::ProgramSwitcher switcher(desk, {});
    for (const char* extension : {".top", ".rec", ".rom", ".bak", ".exe", ".html"}) {
        CHECK(has(failure_of([&] {
                      follow(switcher, {{"wordsearch"}, SharedFile{extension, "CAT\n"}});
                  }).value_or(""),
                  "which no program opens"));
    }
    CHECK(environment.disk->list("").size() == assets_in("disk").size());
}
