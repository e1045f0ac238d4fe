#include "engine/formats/text/other_formats.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"

#include <algorithm>
#include <array>

namespace fanfold {
namespace {

/// The statements that most lines of a ZX81, Atari or Microsoft BASIC program begin with.
constexpr auto statement_words = std::to_array<std::string_view>(
    {"?",        "CLEAR",  "CLOSE",    "CLS",  "COLOR", "DATA", "DIM",     "DRAWTO",   "END",
     "FAST",     "FOR",    "GET",      "GO",   "GOSUB", "GOTO", "GR",      "GRAPHICS", "IF",
     "INPUT",    "LET",    "LPRINT",   "NEXT", "ON",    "OPEN", "PAUSE",   "PLOT",     "POKE",
     "POSITION", "PRINT",  "PUT",      "RAND", "READ",  "REM",  "RESTORE", "RETURN",   "RUN",
     "SAVE",     "SCROLL", "SETCOLOR", "SLOW", "SOUND", "STOP", "TRAP",    "UNPLOT"});

/// Most of the first lines are a number and a statement. Numbered keywords alone are a word list.
bool is_basic_listing(std::string_view text) {
    constexpr std::size_t enough = 4 * kibibyte;
    int lines = 0;
    int statements = 0;
    bool looks_like_code = false;
    for (const std::string& written : split_lines(text.substr(0, enough))) {
        const std::string line = ascii_upper(trim(written)) + ' ';
        lines += line == " " || line.starts_with('#') ? 0 : 1;
        const std::size_t digits = line.find_first_not_of("0123456789");
        const std::string_view rest = trim(std::string_view(line).substr(digits));
        const std::string_view head = rest.substr(0, rest.find_first_of(" \":.#", 1));
        const bool assigns =
            !head.empty() && is_capital(head.front()) && head.find('=') != head.npos;
        if (digits > 0 && line[digits] != '\t' &&
            (assigns || std::ranges::find(statement_words, head) != statement_words.end())) {
            ++statements;
            const bool is_capitals = ascii_upper(written) == written;
            looks_like_code = looks_like_code || rest.find_first_of("\"0123456789") != rest.npos ||
                              (is_capitals && parse_integer(line.substr(0, digits)) > lines);
        }
    }
    return statements * 2 > lines && looks_like_code;
}

struct Sign {
    std::string_view format;
    std::string_view extension;
    /// Or else the file starts with, holds and ends with these.
    std::string_view start;
    std::string_view middle;
    std::string_view end;
};

constexpr auto unread_crosswords = std::to_array<Sign>({
    {"a Crossword Compiler (.jpz)", ".jpz", "<", "<crossword-compiler", ">"},
    {"an .xd", ".xd", "Title:", "\nA1. "},
    {"an Exolve", ".exolve", "", "exolve-begin"},
    {"an Across Lite text", "", "<ACROSS PUZZLE"},
});
constexpr auto other_files = std::to_array<Sign>({
    {"an Across Lite crossword (.puz)", "", "", "ACROSS&DOWN"},
    {"an .ipuz crossword", "", "{", "ipuz.org/"},
    {"a document, spreadsheet or archive", "", "PK\3\4"},
    {"a document or spreadsheet", "", "\xD0\xCF\x11\xE0"},
    {"a PDF document", "", "%PDF-"},
    {"a PNG image", "", "\x89PNG"},
    {"a JPEG image", "", "\xFF\xD8\xFF"},
    {"a GIF image", "", "GIF89a"},
    {"a gzip archive", "", "\x1F\x8B"},
    {"an RTF document", "", "{\\rtf"},
    {"XML", ".xml", "<?xml"},
    {"HTML", ".html", "<", "</", ">"},
    {"HTML", ".htm", "<", "<br", ">"},
    {"JSON", ".json", "{", "\"", "}"},
    {"JSON", "", "[", "\"", "]"},
});

std::string_view format_among(std::span<const Sign> signs, std::string_view name,
                              std::string_view text) {
    const auto found = std::ranges::find_if(signs, [&](const Sign& sign) {
        return (!sign.extension.empty() && extension_of(name) == sign.extension) ||
               (text.starts_with(sign.start) && text.ends_with(sign.end) &&
                text.find(sign.middle) != text.npos);
    });
    return found == signs.end() ? "" : found->format;
}

} // namespace

void refuse_other_formats(std::string_view name, ByteView contents) {
    const std::string_view text = trim(contents);
    if (const std::string_view format = format_among(unread_crosswords, name, text);
        !format.empty()) {
        throw Error("this is {} crossword, which Fanfold does not read; it reads .ipuz and .puz",
                    format);
    }
    if (const std::string_view format = format_among(other_files, name, text); !format.empty()) {
        throw Error("this is {}; to use its words, save it as plain text or CSV", format);
    }
    if (is_basic_listing(text)) {
        throw Error(
            "its numbered lines look like a BASIC listing, and Fanfold runs only the ZX81's "
            "BASIC and the Atari's. If they are words, add --separator none");
    }
}

} // namespace fanfold
