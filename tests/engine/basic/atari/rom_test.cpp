#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/basic/atari/text/program_media.hpp"
#include "engine/formats/atari/dos2_disk.hpp"
#include "tests/support/atari_basic.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>

// Every expected value in the rom-* files came from BASIC revision C on the XL operating system.
namespace fanfold::test {
namespace {

std::string rom_file(const std::string& name) {
    return slurp(data_path("atari/basic/" + name));
}

std::string refusal(ByteView file) {
    try {
        atari::read_program_in(file);
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

} // namespace

TEST_CASE_FIXTURE(AtariBasic, "expressions have the ROM's value to the last digit, or its error") {
    const std::vector<std::string> cases = split_lines(rom_file("rom-numbers.txt"));
    REQUIRE(cases.size() > 1000);
    constexpr std::size_t batch = 200;
    for (std::size_t first = 0; first + batch <= cases.size(); first += batch) {
        std::string listing = "1 OPEN #1,8,0,\"P:\":GOTO 10\n"
                              "2 ? #1;\"ERROR \";PEEK(195):GOTO PEEK(186)+256*PEEK(187)+1\n";
        for (std::size_t index = 0; index < batch; ++index) {
            const std::vector<std::string> parts = split(cases[first + index], '\t');
            listing += fmt::format("{} TRAP 2:{}:X={}:? #1;STR$(X);\" \";X\n", 10 + index, parts[0],
                                   parts[1]);
        }
        const std::vector<std::string> results =
            split_lines(run(listing + "210 END").printer.received());
        REQUIRE(results.size() == batch);
        for (std::size_t index = 0; index < batch; ++index) {
            CHECK_MESSAGE(results[index] == split(cases[first + index], '\t')[2],
                          cases[first + index]);
        }
    }
}

TEST_CASE_FIXTURE(AtariBasic, "lines are tokenised, marked and listed as the ROM does it") {
    disk.write("IN.LST", rom_file("rom-syntax.txt"));
    press("ENTER\"D:IN.LST\"<enter>LIST\"D:OUT.LST\"<enter>SAVE<space>\"D:OUT.BAS\"<enter>");
    CHECK(disk.require("OUT.LST", mebibyte) == rom_file("rom-syntax.lst"));
    CHECK(disk.require("OUT.BAS", mebibyte) == rom_file("rom-syntax.bas"));
}

TEST_CASE_FIXTURE(AtariBasic, "programs and the screen editor show the ROM's screens") {
    // A case is a listing, which may be empty, a line of keys, and the 24 rows that they led to.
    std::string listing;
    std::vector<std::string> rows;
    int screens_checked = 0;
    for (const std::string& line : split_lines(rom_file("rom-screens.txt"))) {
        if (line.starts_with("keys: ")) {
            disk.write("P.LST", listing);
            press((listing.empty() ? "" : "E.\"D:P.LST\"<enter>") +
                  ("<shift-home>" + line.substr(6)));
            listing.clear();
            rows.clear();
        } else if (line.starts_with('|')) {
            rows.push_back(line.substr(1));
            if (rows.size() == 24) {
                CHECK(text() == join(rows, "\n") + '\n');
                ++screens_checked;
            }
        } else {
            listing += line + '\n';
        }
    }
    CHECK(screens_checked >= 20);
}

TEST_CASE("a program goes through text and ATASCII, and comes back the same") {
    const Bytes saved = slurp(data_path("saved/atari.bas"));
    const std::string text = "10 DIM A$(9),B(2):A$=\"{~HI}♣\":B(1)=1.5\n20 ? A$;B(1)*2\n";
    for (const char* name : {"saved/atari.bas", "saved/atari.lst", "saved/atari.cas"}) {
        CHECK(atari::text_listing(atari::read_program_in(slurp(data_path(name))).saved) == text);
    }
    CHECK(atari::read_program(text).saved == atari::read_program(saved).saved);
    std::vector<std::string> notices;
    CHECK(atari::atascii_listing(saved, notices) == slurp(data_path("saved/atari.lst")));

    Bytes every_character = "10 REM ";
    for (int code = 0; code < 256; ++code) {
        every_character += code == 0x9B  ? ""
                           : code == 128 ? "\x9B"
                                           "20 REM \x80"
                                         : Bytes(1, static_cast<char>(code));
    }
    const Bytes program = atari::read_program(every_character + '\x9B').saved;
    CHECK(atari::read_program(atari::text_listing(program)).saved == program);
}

TEST_CASE("a listing as people save it is read, and what was odd is told") {
    const auto [saved, notices, has_errors, has_slips] = atari::read_program(
        "\xEF\xBB\xBFNEW\r\n\r\n 10 print \"Hi}\"\r\n20 PRINT “A”\r\n30 A=\r\n");
    CHECK(atari::text_listing(saved).starts_with("10 PRINT \"Hi↰\"\n20 PRINT \"A\"\n30 ERROR-"));
    CHECK(has_errors);
    CHECK(atari::read_program(atari::text_listing(saved)).saved == saved);
    REQUIRE(notices.size() == 4);
    CHECK(has(notices[0], "stand in for some that the Atari lacks: the file's line 4"));
    CHECK(has(notices[1], "line number: the file's line 1"));
    CHECK(has(notices[2], "capitals: line 10"));
    CHECK(has(notices[3], "syntax error"));
    CHECK(has(atari::read_program("10 ? 1\n20 ? \"漢\"\n").notices.back(),
              "line 20 (line 2 of the file): the Atari has no character"));
    CHECK(has(refusal("40000 END"), "at most 32767"));
    CHECK(has(refusal("cat\ndog\n"), "no line in it starts with a number"));
    CHECK(has(refusal(Bytes(atari::listing_size_limit + 1, '1')), "a listing"));
}

TEST_CASE("each syntax error of a listing is quoted from where BASIC marks it") {
    CHECK(atari::read_program("10 END\n20 PRINT 1+*2\n30 A=\n").notices.back() ==
          "there is a syntax error in lines 20, 30\n  line 20 (line 2 of the file): it is marked "
          "at *2\n  line 30 (line 3 of the file): it is marked at the end");
}

TEST_CASE("text is known for a listing in small letters too, but not by remarks alone") {
    CHECK(atari::is_text_listing("10 print \"Hello\"\n20 end\n"));
    CHECK_FALSE(atari::is_text_listing("1 ... (8)\n9 ... (8)\n10 ... (6)\n"));
    CHECK_FALSE(atari::is_text_listing("1 print\n2 paper\n3 ribbon\n"));
}

TEST_CASE("a damaged or protected file, or another dialect, is named as such") {
    const Bytes good = atari::read_program("10 AB=1\n20 END\n").saved;
    const std::size_t end_statement = good.size() - 5;
    const auto changed = [&](std::size_t offset, char byte) {
        return Bytes(good).replace(offset, 1, 1, byte);
    };
    CHECK(has(refusal(good.substr(0, good.size() - 4)), "cut short"));
    CHECK(has(refusal(changed(end_statement, '\x40')), "line 20: this is not Atari BASIC, but"));
    CHECK(has(refusal(changed(end_statement - 1, '\x7F')), "line 20: the program is damaged"));
    CHECK(has(refusal(changed(end_statement - 2, '\0')), "wrong length"));

    const auto [saved, notices, has_errors, has_slips] = atari::read_program(changed(14, '\x1B'));
    CHECK(has(notices.at(0), "protected"));
    CHECK(atari::text_listing(saved) == "10 V0=1\n20 END \n");
}

TEST_CASE("check says beforehand what a listing needs") {
    const auto lacks = [](std::string_view listing) {
        return join(atari::unsupported_features(atari::read_program(listing).saved), "\n");
    };
    CHECK(lacks("10 GRAPHICS 2+16:POKE 752,1:POKE 756,152:GRAPHICS 8:GRAPHICS M").empty());
    CHECK(has(lacks("10 ? USR(1)\n20 A=USR(2):B=USR(3)"),
              "USR, which runs machine code, in lines 10, 20"));
    CHECK(has(lacks("10 POKE 54279,A"), "player-missile graphics"));
}

TEST_CASE("a disk with too small a header is read, and a MyDOS folder is named") {
    CHECK(atari::Dos2Disk(slurp(data_path("atari/hdr720.atr"))).read("PETS.DAT") ==
          "OTTER\233BADGER\233HERON\233");
    CHECK(atari::Dos2Disk(slurp(data_path("atari/mydos-subdir.atr"))).folders() ==
          std::vector<std::string>{"LISTS"});
}

} // namespace fanfold::test
