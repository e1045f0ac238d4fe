#include "engine/base/code_page.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/dropfile/drop_file.hpp"
#include "engine/formats/maze/maze_file.hpp"
#include "engine/formats/maze/score_file.hpp"
#include "engine/formats/recording/recording.hpp"
#include "engine/formats/text/word_list.hpp"
#include "engine/formats/wordsearch/shape_text.hpp"
#include "engine/programs/crossword/files/crossword_file.hpp"
#include "frontends/system/desktop/text_decoder.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>

#include <map>

namespace fanfold::test {
namespace {

std::string with_line_ends(std::string_view text, const std::string& end) {
    return join(split_lines(text), end) + end;
}

Bytes in_utf16(std::string_view text, bool big_endian) {
    Bytes bytes;
    for (const char32_t c : to_utf32(text)) {
        bytes += little16(big_endian ? (c >> 8 | c << 8) : c);
    }
    return bytes;
}

std::map<std::string, Bytes> ways_to_save(std::string_view text) {
    const std::string plain = with_line_ends(text, "\n");
    const std::string dos = with_line_ends(text, "\r\n");
    return {{"LF", plain},
            {"CR LF", dos},
            {"CR", with_line_ends(text, "\r")},
            {"CR CR LF", with_line_ends(text, "\r\r\n")},
            {"no last line end", plain.substr(0, plain.size() - 1)},
            {"byte-order mark", "\uFEFF" + dos},
            {"UTF-16", in_utf16("\uFEFF" + dos, false)},
            {"UTF-16, big-endian", in_utf16("\uFEFF" + dos, true)},
            {"Ctrl-Z", dos + "\x1A\x1A"},
            {"trailing spaces", with_line_ends(text, " \t\n")},
            {"empty lines around", "\n\n" + plain + "\n \n"}};
}

std::string words_in(std::string_view name, ByteView bytes, Commas commas = Commas::Separate) {
    std::string text;
    for (const WordEntry& entry : read_word_list(name, bytes, {host_decoder(), commas}).entries) {
        text += entry.text + (entry.clue.empty() ? "" : "=" + entry.clue) + "|";
    }
    return text;
}

std::string notices_on(std::string_view name, ByteView bytes) {
    return join(read_word_list(name, bytes, {host_decoder(), Commas::Separate}).notices, "\n");
}

std::string keys_in(ByteView bytes) {
    const Recording recording = read_recording(bytes, host_decoder());
    std::string text = format_header(recording.header);
    for (const RecordedStep& step : recording.steps) {
        text += format_step(step.cues, step.rows);
    }
    return text;
}

crossword::Crossword ipuz_in(ByteView bytes) {
    crossword::Changes changes;
    return crossword::read_crossword("a.ipuz", bytes, changes, host_decoder()).puzzle;
}

template <typename Read>
void check_every_way(std::string_view text, Read read, bool has_decoder = true) {
    const auto clean = read(text);
    for (const auto& way : ways_to_save(text)) {
        INFO(way.first, ": ", std::string(text.substr(0, 30)));
        if (has_decoder || !way.first.starts_with("UTF-16")) {
            CHECK((read(way.second) == clean));
        } else {
            CHECK(has(error_from([&] { read(way.second); }), "save it as UTF-8"));
        }
    }
}

} // namespace

TEST_CASE("every text format reads the same however it was saved") {
    check_every_way("Café\nNew York\n", [](ByteView bytes) { return words_in("a.txt", bytes); });
    check_every_way("Word,Clue\nFig,\"soft, sweet\"\n",
                    [](ByteView bytes) { return words_in("a.csv", bytes); });
    check_every_way(slurp(data_path("saved/medium-7.DAT")), [](ByteView bytes) {
        return maze::write_maze(maze::read_maze(bytes, host_decoder()));
    });
    check_every_way("\"José\"\n150\n\"Ann\"\n162\n",
                    [](ByteView bytes) { return maze::read_scores(bytes, host_decoder()); });
    check_every_way(slurp(data_path("saved/crypsrch.rec")), keys_in);
    check_every_way(slurp(data_path("saved/crossword.ipuz")), ipuz_in);
    check_every_way(" ##\n#.##\n",
                    [](ByteView bytes) { return maker::read_shape(bytes, host_decoder()); });
    for (const std::string file : {"mystic/door32.sys", "wwiv/chain.txt", "synchronet-52/DOOR.SYS",
                                   "enigma-node1/DORINFO1.DEF"}) {
        const DropFormat format = drop_format_of(split(file, '/').back()).value();
        check_every_way(
            decode(CodePage::Ibm437, slurp(data_path("dropfiles/" + file))),
            [format](ByteView bytes) { return read_drop_file(format, bytes); }, false);
    }
}

TEST_CASE("a list gives its words however it was laid out") {
    const std::map<std::string, std::vector<std::string>> layouts = {
        {"a.txt",
         {"1 Fig\n2 Oak\n3 Yew", "1 - Fig\n2 - Oak\n3 - Yew", "Trees\n1: Fig\n2: Oak\n3: Yew",
          "a) Fig\nb) Oak\nc) Yew", "\uF0B7\tFig\n\uF0B7\tOak\n\uF0B7\tYew", "“Fig”\n“Oak”\n“Yew”",
          "Fig\n\tOak\n\tYew", "This week:\nFig\nOak\nYew", "Trees\n-----\n1. Fig\n2. Oak\n3. Yew",
          "# Fruit\n- Fig\n\n## Other\n- Oak\n- Yew", "```text\nFig\nOak\nYew\n```"}},
        {"a.csv",
         {"Word,\nFig,\nOak,\nYew,", "Fig;;\nOak;;\n;;\nYew;;", "Trees\n\nWORD\nFig\nOak\nYew",
          ",Word\n,Fig\n,Oak\n,Yew", "\tFig\n\tOak\n\tYew"}}};
    for (const auto& [name, texts] : layouts) {
        for (const std::string& text : texts) {
            CAPTURE(text);
            CHECK(words_in(name, text, Commas::Separate) == "Fig|Oak|Yew|");
            CHECK(words_in(name, text, Commas::AreText) == "Fig|Oak|Yew|");
        }
    }
}

TEST_CASE("a list gives its clues however they were set off") {
    for (const std::string text :
         {"Fig - soft, sweet\nOak - tall", "1. Fig: soft, sweet\n2. Oak: tall",
          "Fig – soft, sweet\nOak – tall", "Question;Answer\nsoft, sweet;Fig\ntall;Oak",
          "| Word | Clue |\n|---|:--|\n| Fig | soft, sweet |\n| Oak | tall |"}) {
        CAPTURE(text);
        CHECK(words_in("a.txt", text) == "Fig=soft, sweet|Oak=tall|");
    }
}

TEST_CASE("what only looks like a list's layout stays") {
    CHECK(words_in("a.txt", "1 cup\n3 eggs\n4 figs") == "1 cup|3 eggs|4 figs|");
    CHECK(words_in("a.txt", "Up\nAlien: Covenant\nJaws\n#1") == "Up|Alien: Covenant|Jaws|#1|");
    CHECK(words_in("a.csv", "A: B,film\nC: D,book") == "A: B=film|C: D=book|");
    CHECK(words_in("a.txt", "Or,a | b\nNor,c | d") == "Or=a | b|Nor=c | d|");
    CHECK(words_in("a.txt", "Word,Clue,Unit,\nFig,a,1,\nOak,b,2") == "Fig=a|Oak=b|");
    CHECK(words_in("a.txt", "4 for all\n5 go mad") == "4 for all|5 go mad|");
    CHECK(words_in("a.csv", "5\" nail,\"a, b\"\nscrew,c") == "5\" nail=a, b|screw=c|");
    CHECK(words_in("a.txt", "word, clue, grid") == "word|clue|grid|");
}

TEST_CASE("a doubtful word list is read with a notice that names the line") {
    CHECK(notices_on("a.txt", "Café\nOak\nYew\n").empty());
    CHECK(notices_on("a.txt", "Fig\n\nOak\n\nYew\n\nAsh").empty());
    CHECK(has(notices_on("a.txt", "Trees\n\nOak\nYew"), "line 1 is read as a word"));
    CHECK(has(notices_on("a.txt", "Trees:\nOak\nYew"), "line 1 is taken for a title"));
    CHECK(has(notices_on("a.txt", "Oak\rCaf\x8E\r"), "read as Windows-1252: \"CafŽ\""));
    CHECK(has(notices_on("a.txt", "\xEA\xEE\xF8\xEA\xE0"), "--encoding"));
    CHECK(has(notices_on("a.txt", "Caf\xE9\r\n"), "Windows-1252"));
    CHECK(has(notices_on("a.csv", "Word,Clue\nFig,soft, sweet"), "line 2 has more cells"));
    CHECK(has(error_from([] { words_in("a.csv", "Word,Clue\n"); }), "no words"));
}

TEST_CASE("a recording's own words may be in either case") {
    CHECK(keys_in("#Fanfold  CRYPSRCH\n#seed : 7\nKEYS: <Enter><GT><BUSY-3><CLOSE>") ==
          keys_in("# fanfold crypsrch\n# seed: 7\nkeys: <enter>><busy-3><close>"));
}

TEST_CASE("an ipuz file's whole numbers may have a point") {
    const crossword::Crossword puzzle = ipuz_in(R"({"kind": ["http://IPUZ.org/Crossword#1"],
        "dimensions": {"width": 2.0, "height": 1.0}, "puzzle": [[1.0, 0.0]],
        "clues": {"ACROSS": [[1.0, "Hello"]]}})");
    CHECK(puzzle.entries.at(0).clue == "Hello");
}

} // namespace fanfold::test
