#include "engine/base/text.hpp"
#include "tests/support/process.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace fanfold::test {
namespace {

using namespace std::string_literals;

struct Captures {
    Outcome convert(const std::string& source, const std::string& target,
                    Command options = {}) const {
        options.insert(options.begin(), {"convert", source, folder / target});
        return run_fanfold(options);
    }
    std::string text_of(const std::string& name, const Command& options = {}) const {
        REQUIRE(convert(sample(name), "out.txt", options).status == 0);
        return slurp(folder / "out.txt");
    }
    static std::string sample(const std::string& name) {
        return data_path("faults/printer/" + name);
    }
    std::string file_of(std::string_view bytes, const std::string& name = "in.prn") const {
        spill(folder / name, bytes);
        return folder / name;
    }
    /// One point of out.pdf, as poppler draws it.
    std::string colour_at(double x, double y) const {
        const auto tenths = [](double points) { return std::to_string(std::lround(points * 10)); };
        const std::string picture = run({"pdftoppm", "-r", "720", "-x", tenths(x), "-y", tenths(y),
                                         "-W", "1", "-H", "1", folder / "out.pdf"})
                                        .out;
        return picture.substr(picture.size() - 3);
    }

    TempFolder folder;
};

const std::string black(3, '\0');
const std::string white(3, '\xFF');

} // namespace

TEST_CASE_FIXTURE(Captures, "no parameter or picture prints as text, and no text is swallowed") {
    CHECK(text_of("esc-amp.prn") == "AB\n");
    CHECK(text_of("esc-b.prn") == "AB\n");
    CHECK(text_of("esc-D.prn") == "AB\nSECOND LINE OF THE TEXT\nTHIRD LINE IS HERE\n");
    CHECK(text_of("escp2.prn") == "A\nB\nCD" + std::string(11, ' ') + "E\n");
    CHECK(text_of("img24.prn") == "Before\n\nAfter\n");
    CHECK(text_of("tabs.prn") == "Item                Qty                 Price\n"
                                 "          Indented\n");
    CHECK(text_of("vt.prn") == "ONE\nTWO\n");
}

TEST_CASE_FIXTURE(Captures, "--line-end settles a capture's lines, and a notice names it") {
    for (const std::string end : {"atari", "cr"}) {
        CHECK(text_of(end + ".prn", {"--line-end", end}) == "FIRST LINE\nSECOND LINE\nTHIRD\n");
        CHECK(has(convert(sample(end + ".prn"), "out.txt").err, "add --line-end " + end));
    }
    CHECK_FALSE(has(convert(sample("cr.prn"), "out.txt", {"--line-end", "crlf"}).err, "line-end"));
    // Neither a picture's bytes nor its carriage returns are line ends.
    const std::string dump = file_of("\x1BK\2\0\x9B\x9B\r\x1BJ\x18\x1BK\1\0\x9B\r"s);
    CHECK_FALSE(has(convert(dump, "out.pdf").err, "line-end"));
}

TEST_CASE_FIXTURE(Captures, "graphics are drawn, and a stream with no ink is an error") {
    CHECK(has(convert(sample("img8.prn"), "out.pdf").err, "Printed 1 page"));
    // Its columns are FF and 81 by turns. The first is at 18.3 points, and the top pin at 3.
    CHECK(colour_at(18.3, 6) == black);
    CHECK(colour_at(19.5, 6) == white);
    CHECK(colour_at(19.5, 10) == black);
    CHECK(has(convert(sample("img8.prn"), "out.txt").err, "leaves out the graphics"));

    const Outcome blank = convert(file_of("\x1B@\r\n\f"), "blank.pdf");
    CHECK(blank.status == 1);
    CHECK(has(blank.err, "in.prn: nothing is printed in it"));
}

TEST_CASE_FIXTURE(Captures, "every style and user-defined character can be searched for, once") {
    const std::string source = file_of(
        "plain \033Ebold\033F \0334slanted\0335 \033-1under lined\033-0\r\n\016wide words\r\n"
        "\033p1Will it fill\033p0\r\ntwice\r\033Etwice\033F\r\n\033&\0aa\x8B"s +
        "\xFF\0\xFF\0\xFF\0\xFF\0\xFF\0\xFF\033%1banana\r\n"s);
    for (const char* look : {"plain", "green-bar"}) {
        REQUIRE(convert(source, "out.pdf", {"--stationery", look}).status == 0);
        CHECK(run({"pdftotext", "-raw", folder / "out.pdf", "-"}).out ==
              "plain bold slanted under lined\nwide words\nWill it fill\ntwice\nbanana\n\f");
    }
}

TEST_CASE_FIXTURE(Captures, "--stationery adds the strips, holes and bars") {
    REQUIRE(convert(file_of("A"), "out.pdf", {"--stationery", "green-bar"}).status == 0);
    CHECK(has(run({"pdfinfo", folder / "out.pdf"}).out, "684 x 792 pts"));
    const auto level = [&](double x, double y, int channel) {
        return static_cast<unsigned char>(colour_at(x, y)[channel]);
    };
    CHECK(level(18, 54, 1) < 64);
    CHECK(level(18, 36, 1) > 224);
    CHECK(level(300, 18, 1) > level(300, 18, 0));
    CHECK(level(300, 54, 1) <= level(300, 54, 0));
}

TEST_CASE_FIXTURE(Captures, "compare sees styles and dots, and says when text cannot") {
    const auto compare = [&](std::string_view a, std::string_view b, const char* name = "b.prn") {
        return run_fanfold({"compare", file_of(a), file_of(b, name)});
    };
    CHECK(has(compare("\016AB\033EC\n", "\016ABC\n").out,
              R"(column 3: A has emphasized double-width "C"; B has double-width "C")"));
    CHECK(compare("\033E\0334A\n", "\033!\110A\n").status == 0);
    CHECK(has(compare("\033K\1\0a\n"s, "\033K\1\0b\n"s).out, "the graphics have other dots"));
    const Outcome flat = compare("\033EA\n", "A\n", "b.txt");
    CHECK(flat.status == 0);
    CHECK(has(flat.err, "styles of type do not count"));
}

TEST_CASE_FIXTURE(Captures, "Atari BASIC can send any code, and 155 within one is a number") {
    const std::string listing = file_of("10 LPRINT CHR$(27);\"E\";CHR$(14);\"BIG\"\n"
                                        "20 OPEN #1,8,0,\"P:\":? #1;CHR$(27);\"K\";\n"
                                        "30 PUT #1,2:PUT #1,0:PUT #1,155:PUT #1,255:? #1\n",
                                        "a.txt");
    REQUIRE(run_fanfold({"atari", listing, "--replay", file_of("keys:\n", "keys.rec"), "--printer",
                         folder / "out.prn"})
                .status == 0);
    CHECK(slurp(folder / "out.prn") == "\033E\016BIG\r\n\033K\2\0\x9B\xFF\r\n"s);
}

} // namespace fanfold::test
