#include "tests/support/errors.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/workbench.hpp"

#include <doctest/doctest.h>

namespace fanfold::test {
namespace {

enum ProjectItem { New, Open, Save, SaveAs, Print, Redirect };

constexpr ByteView cat = "2 1 0 1 255\nCAT\nCC XAA YTT Z";

std::string project(ProjectItem item, std::optional<int> sub_item = std::nullopt) {
    return pick(0, item, sub_item);
}

Bytes file(const Disk& disk, std::string_view name) {
    return disk.require(name, mebibyte);
}

TEST_CASE("A2: a saved file on the command line opens with no question, and Save goes back to it") {
    Workbench bench;
    bench.files.write("some dir/cat", cat);
    bench.settings.arguments = {"some dir/cat"};
    bench.press("S<amiga-s>");
    CHECK_FALSE(has(bench.all_text(), "Enter"));
    CHECK(bench.letters() == "CAT");
    CHECK(file(bench.files, "some dir/cat") == "2 1 0 1 255\nCATS\nCC XAA YTT Z");

    bench.settings.arguments = {"missing"};
    CHECK(error_from([&] { bench.press(""); }) == "missing: there is no such file");
}

TEST_CASE("A2: a word list on the command line is made into a puzzle") {
    Workbench bench({2, 2});
    bench.files.write("list.txt", "AA\r\nAA\r\n");
    bench.settings.arguments = {"list.txt"};
    CHECK(bench.use("").words() == "AA/AA");
    CHECK(has(bench.letters(), "A"));
}

TEST_CASE("A5 A16: Save As, New and Open lose nothing, in either mode") {
    for (const bool strict : {false, true}) {
        Workbench bench({7, 5});
        bench.settings.strict = strict;
        const std::string make = click({1, 3}) + "Café<enter><enter>NEW AGE<amiga-n><enter>" +
                                 std::string(49, 'L') + pick(2, 2, 5) + pick(1, 2, 0) + "<amiga-p>";
        bench.use(make + project(SaveAs) + "mine<enter>");
        const std::string letters = bench.letters();
        CHECK(file(bench.disk, "mine").starts_with("6 4 3 6 254\nCaf\xE9\n\nNEW AGE\nLLL"));
        CHECK(has(bench.notices, "Saved mine"));

        bench.use(click({1, 12}) + "OLD" + project(SaveAs) + "old<enter><amiga-o>mine<enter>" +
                  "<amiga-p>" + project(SaveAs) + "again<enter>");
        CHECK(bench.words() == "Café//NEW AGE/" + std::string(22, 'L'));
        CHECK(bench.letters() == letters);
        CHECK(file(bench.disk, "again") == file(bench.disk, "mine"));
        CHECK(bench.use("<amiga-o>mine<enter><esc><tab><tab>d").shown({36, 8, 6, 1}) == "✓ +Y-X");
    }
}

TEST_CASE("A5 A16: Save asks for a name once; New forgets it, and keeps the size") {
    Workbench bench({4, 3});
    bench.use("OX<amiga-s>ox<enter>EN<amiga-s>" + project(New));
    CHECK(bench.words().empty());
    CHECK(file(bench.disk, "ox").starts_with("3 2 0 1 255\nOXEN\n"));
    bench.use("<amiga-o>ox<enter>" + project(New) + "<amiga-s>empty<enter>");
    CHECK(file(bench.disk, "empty").starts_with("3 2 -1 1 255\n "));
}

TEST_CASE("A5: Save As keeps a copy of a file that it replaces") {
    Workbench bench;
    bench.disk.write("PETS", "DOG\n");
    bench.use("<amiga-s>PETS<enter>");
    CHECK(file(bench.disk, "PETS.1.BAK") == "DOG\n");
}

TEST_CASE("A5: the sample puzzle opens") {
    Workbench bench;
    add_samples(bench.disk);
    bench.settings.arguments = {"amiga.ws"};
    bench.press("");
    CHECK(has(bench.words(), "WORKBENCH"));
    CHECK_FALSE(bench.letters().empty());
}

TEST_CASE("the launcher offers the saved puzzles and the word lists, and each opens") {
    Workbench bench({20, 20});
    add_samples(bench.disk);
    const std::vector<Variant> variants = bench.program.variants(bench.disk);
    REQUIRE(variants.size() > 2);
    CHECK(variants[1].argument == "AMIGA.WS");
    for (const Variant& variant : std::span(variants).subspan(2)) {
        bench.settings.arguments = {variant.argument};
        CHECK_MESSAGE(!bench.use("").letters().empty(), variant.argument);
    }
}

TEST_CASE("a bad file is refused in a requester, and the open puzzle is untouched") {
    const std::vector<std::array<std::string, 3>> cases = {
        {"cut", Bytes(cat.substr(0, 20)), "cut: the saved puzzle is cut short"},
        {"other.ws", "HELLO\n", "other.ws: line 1: a saved puzzle starts"},
        {"binary", "\x7F\x45LF\1\2", "binary: line 1: this is not a text file"},
        {"greek", "ONE\nλόγος\n", "greek: line 2: the word has a character"},
        {"prose", std::string(50, 'x'), "prose: line 1: a word is longer"},
        {"empty", "", "empty: there are no words"},
        {"huge", Bytes(9 * mebibyte, 'A'), "limit"}};
    for (const auto& [name, bytes, message] : cases) {
        Workbench bench;
        bench.disk.write("cat", cat);
        bench.disk.write(name, bytes);
        bench.use("<amiga-o>cat<enter>\n<amiga-o>" + name + "<enter>\n<enter>\n<amiga-s>");
        CHECK_MESSAGE(has(bench.screens[3].text(), message), bench.screens[3].text());
        CHECK(bench.screens[4].differences_from(bench.screens[2]).empty());
        CHECK(bench.notices == "Saved cat");
    }
    CHECK(has(Workbench().use("<amiga-o>nothing<enter>").text(), "nothing: there is no such file"));
}

TEST_CASE("a file that cannot be written says so, and the words stay unsaved") {
    Workbench bench;
    bench.disk.full = true;
    CHECK(has(bench.use("OX<amiga-s>ox<enter>").text(), "ox: cannot be written: the disk is full"));
    CHECK_FALSE(bench.use("OX<ctrl-e><enter>ox<enter><enter>").ended);
    CHECK(has(bench.use(project(Redirect, 0) + "<amiga-d>out<enter>").text(), "cannot be written"));
}

TEST_CASE("opening a plain word list loads its words, and Save does not write over it") {
    Workbench bench;
    bench.disk.write("list.csv", "Word;Clue\r\nCaf\xE9;Coffee\r\nTea;Leaves\r\n");
    CHECK(bench.use("<amiga-o>list.csv<enter>").words() == "Café/Tea");
    CHECK(has(bench.use("<amiga-o>list.csv<enter><amiga-s>").text(), "Save As"));
    bench.disk.write("long", slurp(data_path("wordlists/dict100.txt")));
    CHECK(has(bench.use("<amiga-o>long<enter>").text(), "only the first 50 of its 100 words"));
}

TEST_CASE("A6: the list and the display print as plain lines, to paper, a file or the clipboard") {
    Workbench bench;
    bench.disk.write("cat", cat);
    const std::string open = "<amiga-o>cat<enter><enter><enter>été";
    bench.use(open + project(Print, 0) + project(Print, 1));
    CHECK(bench.printer.received() == "\r\n\r\n\r\n  CAT\r\n\r\n  \x82t\x82\r\n  CAT\r\n     \r\n");

    bench.use(open + project(Redirect, 0) + "<amiga-w>list<enter><amiga-d>key<enter>");
    CHECK(file(bench.disk, "list") == "CAT\n\n\xE9t\xE9\n");
    CHECK(file(bench.disk, "key") == "CAT\n   \n");
    CHECK(bench.printer.received().empty());

    CHECK(bench.use(open + project(Redirect, 1) + "<amiga-w>").clipboard == "CAT\n\nété\n");
    bench.use(open + project(Redirect, 1) + project(Redirect, 1) + "<amiga-w>");
    CHECK(bench.clipboard.empty());
    bench.settings.strict = true;
    CHECK(bench.use(open + project(Redirect, 1) + "<amiga-w>").clipboard.empty());
    CHECK(bench.printer.received() == "CAT\r\n");
}

TEST_CASE("A16: closing, New and Open ask about unsaved words, unless --strict") {
    Workbench bench;
    for (const std::string& keys : {click({1, 2}), project(New), project(Open)}) {
        CHECK(has(bench.use("OX" + keys).text(), "The word list has not been saved."));
        CHECK(bench.use("OX" + keys + "<esc>").words() == "OX");
        CHECK_FALSE(bench.ended);
    }
    CHECK(bench.use("OX<ctrl-e><right><enter>").ended);
    CHECK(bench.disk.list("").empty());
    CHECK_FALSE(bench.use("OX<ctrl-e><enter><esc>").ended);
    CHECK(bench.use("OX<ctrl-e><enter>ox<enter>").ended);
    CHECK(has(file(bench.disk, "ox"), "\nOX\n"));
    bench.settings.strict = true;
    CHECK(bench.use("<down>OX" + click({1, 2})).ended);
}

TEST_CASE("A16: unsaved words are kept when the host's window is closed") {
    Workbench bench;
    bench.close_window = true;
    bench.use("OX<amiga-s>ox<enter>");
    CHECK_FALSE(bench.disk.exists("RESCUE1.WS"));
    bench.use("OX<enter>YAK<esc>");
    CHECK(has(bench.notices, "RESCUE1.WS"));
    CHECK(bench.use("<amiga-o>RESCUE1.WS<enter>").words() == "OX/YAK");
}

} // namespace
} // namespace fanfold::test
