#include "engine/base/text.hpp"
#include "frontends/system/desktop/text_decoder.hpp"
#include "frontends/system/files/folder_disk.hpp"
#include "frontends/system/files/log_file.hpp"
#include "frontends/system/files/output_file.hpp"
#include "frontends/system/files/read_file.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>

#include <thread>

namespace fanfold::test {

TEST_CASE("a typed name never reaches a device, a hidden stream or another drive") {
    const TempFolder folder;
    FolderDisk disk(folder.path());
    disk.write("A.TXT", "plain");
    for (const char* name : {"CON", "prn", "NUL", "Com1", "LPT1.TXT", "AUX .BAS", "COM²", "CONIN$",
                             "sub\\nul.txt", "A.TXT:hidden", "A.TXT::$DATA", "A.TXT.", "A.TXT ",
                             "C:A.TXT", "A?.TXT", R"(\\.\NUL)", "//./pipe/a", R"(\\?\C:\a)"}) {
        CAPTURE(std::string(name));
        CHECK_FALSE(disk.exists(name));
        CHECK(has(error_from([&] { disk.write(name, "x"); }), "cannot be written"));
        CHECK_THROWS_AS(disk.require(name, mebibyte), Error);
        CHECK_THROWS_AS(disk.peek(name, mebibyte), Error);
        CHECK_THROWS_AS(disk.remove(name), Error);
    }
    disk.write("CONE.TXT", "fine");
    CHECK(names_in(folder.path()) == "A.TXT CONE.TXT");
    CHECK(slurp(folder / "A.TXT") == "plain");
}

TEST_CASE("a name may be in any script and any case, with either slash, but stays in the disk") {
    const TempFolder folder;
    std::filesystem::create_directories(folder / "диск/言葉 1");
    FolderDisk disk(folder / "ДИСК");
    disk.write("言葉 1\\Zoë.txt", "a\r\nb\n\x1A");
    CHECK(disk.require("言葉 1/ZOË.TXT", mebibyte) == "a\r\nb\n\x1A");
    CHECK(disk.list("言葉 1").at(0).name == "Zoë.txt");
    CHECK(disk.encloses(folder / "диск\\new.txt"));
    for (const std::string& outside :
         {std::string("..\\out.txt"), folder / "out.txt", std::string("\\out.txt")}) {
        CHECK(has(error_from([&] { disk.write(outside, "x"); }), "not a file on the disk"));
    }
}

TEST_CASE(
    "an input is not overwritten under another spelling, and a failed output leaves nothing") {
    const TempFolder folder;
    spill(folder / "Words.txt", "owl");
    read_file(folder / "Words.txt", mebibyte);
    CHECK_THROWS_AS(write_file(folder.path() + "\\.\\WORDS.TXT", "x"), UsageError);

    spill(folder / "old.pdf", "old");
    OutputFile(folder / "old.pdf").write(Bytes(mebibyte, 'x'));
    CHECK(slurp(folder / "old.pdf") == "old");
    write_file(folder / "old.pdf", "new");
    CHECK(slurp(folder / "old.pdf") == "new");
    CHECK(names_in(folder.path()) == "Words.txt old.pdf");
    CHECK(has(error_from([&] { write_file(folder / "none/a.pdf", "x"); }),
              "its folder does not exist"));
    CHECK(has(error_from([&] { write_file(folder.path(), "x"); }), "it is a folder"));
}

TEST_CASE("a lock keeps others out and leaves no file, while readers see whole files") {
    const TempFolder folder;
    FolderDisk disk(folder.path());
    std::shared_ptr<void> held = disk.try_lock("COUNT");
    CHECK(held);
    CHECK_FALSE(disk.try_lock("count"));
    held.reset();

    disk.write("COUNT", "");
    const auto add_some = [&folder] {
        FolderDisk own(folder.path());
        for (int times = 0; times < 10; ++times) {
            own.with_lock("COUNT", [&] { own.write("COUNT", own.peek("COUNT", mebibyte) + 'x'); });
            append_line(folder / "log", own.peek("COUNT", mebibyte).substr(0, 1));
        }
    };
    std::vector<std::jthread> others(4);
    std::ranges::generate(others, [&] { return std::jthread(add_some); });
    others.clear();
    CHECK(slurp(folder / "COUNT") == Bytes(40, 'x'));
    CHECK(split_lines(slurp(folder / "log")) == std::vector<std::string>(40, "x"));
    CHECK(names_in(folder.path()) == "COUNT log");
}

TEST_CASE("text is read as Windows programs save it") {
    CHECK(decode_text("Caf\xE9 \x80\r\n", host_decoder()) == "Café €\n");
    CHECK(decode_text(Bytes("\xFF\xFE\x16\x04\r\0\n\0", 8), host_decoder()) == "Ж\n");
    CHECK(decode_text("\x82", host_decoder(), "cp437") == "é");
    CHECK(decode_text("\x8E", host_decoder(), "macintosh") == "é");
}

} // namespace fanfold::test
