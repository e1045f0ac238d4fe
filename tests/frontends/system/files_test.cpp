#include "frontends/system/files/folder_disk.hpp"
#include "frontends/system/files/output_file.hpp"
#include "frontends/system/files/read_file.hpp"
#include "frontends/system/files/user_folders.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>
#include <sys/stat.h>

namespace fanfold::test {

namespace fs = std::filesystem;

TEST_CASE("an output file replaces the old one only when committed, and leaves no litter") {
    const TempFolder folder;
    spill(folder / "a.txt", "old");
    fs::permissions(folder / "a.txt", fs::perms::owner_read | fs::perms::owner_write);
    OutputFile(folder / "a.txt").write(Bytes(mebibyte, 'x'));
    CHECK(slurp(folder / "a.txt") == "old");
    write_file(folder / "a.txt", "new");
    CHECK(slurp(folder / "a.txt") == "new");
    CHECK((fs::status(folder / "a.txt").permissions() & fs::perms::others_read) == fs::perms::none);
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("writing through a link keeps the link") {
    const TempFolder folder;
    spill(folder / "real", "old");
    fs::create_symlink("real", folder / "link");
    write_file(folder / "link", "new");
    CHECK(slurp(folder / "real") == "new");
}

TEST_CASE("failures name the file and the cause") {
    const TempFolder folder;
    CHECK(error_from([&] { write_file(folder / "no/a", ""); }) ==
          folder / "no/a: cannot be written: its folder does not exist");
    CHECK(has(error_from([&] { write_file(folder.path(), ""); }), "it is a folder"));
    CHECK(has(error_from([] { write_file("/dev/full", "x"); }), "the disk is full"));
    CHECK_THROWS_AS(write_file("/dev/full", "x"), DiskFullError);
    CHECK(has(error_from([&] { read_file(folder.path(), 9); }), "it is a folder"));
    CHECK(error_from([] { read_file("/dev/zero", mebibyte); }) ==
          "/dev/zero: too large: the limit for this kind of file is 1 MiB");
}

TEST_CASE("a typed name is found in either case, then as a host path") {
    const TempFolder folder;
    spill(folder / "disk/Lists/Words.txt", "inside");
    spill(folder / "outside.txt", "outside");
    FolderDisk disk(folder / "disk");
    CHECK(disk.require("LISTS/WORDS.TXT", 99) == "inside");
    CHECK(disk.require(folder / "outside.txt", 99) == "outside");
    CHECK_FALSE(disk.read("missing", 99));
    disk.write("lists/words.TXT", "changed");
    CHECK(slurp(folder / "disk/Lists/Words.txt") == "changed");
    REQUIRE(disk.list("").size() == 1);
    CHECK(disk.list("").front().is_folder);
}

TEST_CASE("a typed name may lack accents or have quotes, but replaces no accented file") {
    const TempFolder folder;
    spill(folder / "Wo\u0308rter für mich.txt", "words");
    FolderDisk disk(folder.path());
    CHECK(disk.require("WÖRTER FÜR MICH.TXT", 99) == "words");
    CHECK(disk.require("'" + folder / "Worter fur mich.txt'", 99) == "words");
    disk.write("Worter fur mich.txt", "other");
    CHECK(slurp(folder / "Wo\u0308rter für mich.txt") == "words");
}

TEST_CASE("a typed name never writes outside the disk, or waits on a pipe") {
    const TempFolder folder;
    spill(folder / "outside.txt", "safe");
    fs::create_directory(folder / "disk");
    fs::create_symlink(folder / "outside.txt", folder / "disk/link");
    mkfifo((folder / "disk/pipe").c_str(), 0600);
    FolderDisk disk(folder / "disk");
    for (const std::string& name :
         std::vector<std::string>{"../outside.txt", folder / "outside.txt", "link", "pipe"}) {
        CHECK(has(error_from([&] { disk.write(name, "x"); }), "not a file on the disk"));
    }
    CHECK(slurp(folder / "outside.txt") == "safe");
    CHECK(has(error_from([&] { disk.read("pipe", 9); }), "not an ordinary file"));
}

TEST_CASE("a new disk gets the samples, and an existing folder is left alone") {
    const TempFolder folder;
    CHECK(fs::is_empty(prepare_disk_folder(folder.path())));
    CHECK(fs::exists(prepare_disk_folder(folder / "new") / "ANIMALS.TXT"));
}

} // namespace fanfold::test
