#include "engine/formats/text/word_list.hpp"
#include "frontends/system/desktop/text_decoder.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>

namespace fanfold::test {
namespace {

using namespace std::string_view_literals;

std::string listed(ByteView bytes, Commas commas = Commas::Separate,
                   std::string_view name = "list.txt") {
    std::string text;
    for (const WordEntry& entry : read_word_list(name, bytes, {host_decoder(), commas}).entries) {
        text += entry.text + (entry.clue.empty() ? "" : "=" + entry.clue) + "|";
    }
    return text;
}

std::string refusal(ByteView bytes) {
    return error_from([&] { listed(bytes); });
}

} // namespace

TEST_CASE("a word list reads the same however it was saved") {
    for (const ByteView saved : {
             "Café\nOwl\n"sv,
             "Café\r\nOwl"sv,
             "Café\rOwl\r"sv,
             "\xEF\xBB\xBF"
             "Café\r\n\r\n  Owl \t\r\n\x1A junk\0"sv,
             "Caf\xE9\r\nOwl\r\n\x1A"sv,
             "Cafe\u0301\u00A0\nO\u00ADwl\u200B\n"sv,
             "\xFF\xFE"
             "C\0a\0f\0\xE9\0\r\0\n\0O\0w\0l\0"sv,
             "\xFE\xFF\0C\0a\0f\0\xE9\0\n\0O\0w\0l\x1A"sv,
             "1. Café\n2)\tOwl\n"sv,
             "• Café\n- Owl\n"sv,
             "\"Café\"\n\"Owl\"\n"sv,
         }) {
        CAPTURE(saved);
        CHECK(listed(saved, Commas::AreText) == "Café|Owl|");
        CHECK(listed(saved, Commas::Separate) == "Café|Owl|");
    }
}

TEST_CASE("the whole file decides its encoding, and half a UTF-16 letter is no Ctrl-Z") {
    CHECK(listed(std::string(100'000, '\n') + "Café") == "Café|");
    CHECK(listed("\xFF\xFE\x1A\x04\x3E\x04\x42\x04") == "Кот|");
    CHECK(listed("\xFF\xFE\0\0o\0\0\0x\0\0\0"sv) == "ox|");
    CHECK(listed("Wait\x85\n") == "Wait…|");
    CHECK(has(refusal("o\0w\0l\0"sv), "--encoding"));
    CHECK(has(refusal("Oak\ncr\x8Fme"), "line 2: this is not Windows-1252 text"));
}

TEST_CASE("a list has remarks only where its reading was a choice") {
    const auto remarks = [](ByteView bytes) {
        return read_word_list("a.csv", bytes, {host_decoder()}).remarks;
    };
    CHECK(remarks("Caf\xE9\nH2O (water)\n").empty());
    CHECK(
        remarks("Trees:\nFig,a\nOak,b\n") ==
        std::vector<std::string>{"line 1 is taken for a title, and left out",
                                 "there is no header row: each line is read as a word and a clue"});
}

TEST_CASE("an ATASCII file is a word list") {
    CHECK(listed("ATARI\x9B\xC4ISK\x9B") == "ATARI|DISK|");
}

TEST_CASE("a spreadsheet gives words and clues") {
    for (const ByteView saved : {
             "Word,Clue\nFig,\"soft, sweet\"\nOak,\n"sv,
             "\"Word\";\"Clue\"\r\n\"Fig\";\"soft, sweet\"\r\n;\r\n\"Oak\"\r\n"sv,
             "Week 3,,\n\n#,HINT,word\n1,\"soft,\nsweet\",Fig\n2,,Oak\n"sv,
             "sep=;\nWord;Clue\nFig;soft, sweet\nOak\n"sv,
             "Word\tClue\nFig\tsoft, sweet\nOak\t\n"sv,
         }) {
        CAPTURE(saved);
        CHECK(listed(saved, Commas::AreText) == "Fig=soft, sweet|Oak|");
    }
    CHECK(listed("1,Fig,fruit\n2,Oak,tree\n") == "Fig=fruit|Oak=tree|");
}

TEST_CASE("commas separate only where the caller or the file says so") {
    CHECK(listed("cat, dog,hen,\n") == "cat|dog|hen|");
    CHECK(listed("cat, dog,\nhen, pig,\n\ncow\n") == "cat|dog|hen|pig|cow|");
    CHECK(listed("cat,\ndog,\nhen\n") == "cat|dog|hen|");
    CHECK(listed("cat, dog\n", Commas::AreText) == "cat, dog|");
    CHECK(listed("Paris\nWashington, D.C.\nRome\n") == "Paris|Washington, D.C.|Rome|");
    CHECK(listed("Word\nExcel\n") == "Word|Excel|");
    CHECK(listed("Word\nExcel\n", Commas::Separate, "A.CSV") == "Excel|");
}

TEST_CASE("what only looks like a list marker or a quote stays") {
    CHECK(listed("3.14\n-ISH\n\"WEIRD\" AL\n7 UP\n") == "3.14|-ISH|\"WEIRD\" AL|7 UP|");
}

TEST_CASE("a file that is no word list is refused by name, place and cause") {
    CHECK(refusal(" \r\n\x1A") == "list.txt: there are no words in it");
    CHECK(has(refusal("a\nb\x01"), "list.txt: line 2: this is not a text file"));
    CHECK(has(refusal("a,b\nc,\x1B[0md\ne,f\ng,h\n"), "line 2: this is not a text file"));
    CHECK(has(refusal("PK\3\4"), "save it as plain text or CSV"));
    CHECK(has(refusal("a,b,c\nd,e,f\n"), "line 1: 3 cells"));
    CHECK(has(refusal(std::string(1001, 'a')), "limit of 1000"));
    CHECK(has(refusal(std::string(word_list_size_limit + 1, 'a')), "4 MiB"));
}

} // namespace fanfold::test
