#include "engine/formats/crossword/puz.hpp"

#include "engine/base/code_page.hpp"
#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/crossword/markup.hpp"
#include "engine/formats/crossword/puz_layout.hpp"

#include <map>
#include <set>

namespace fanfold::crossword {
namespace {

constexpr char block = '.';
constexpr char hidden_block = ':';
constexpr char unfilled = '-';
constexpr char filler = 'X';
constexpr std::uint8_t circle_bit = 0x80;
constexpr std::size_t rebus_limit = 100; // A key has two digits.

/// Version 1 is nominally Latin-1 and version 2 UTF-8, but files of both circulate with either,
/// and with Windows' quotes and dashes.
std::string decoded(ByteView stored) {
    return is_valid_utf8(stored) ? std::string(stored) : decode(CodePage::Windows1252, stored);
}

/// The format has no markup, so a tag that stands alone, as in "<b>, in HTML", is text.
std::string without_markup(const std::string& text, Changes& changes) {
    const auto has = [&](const char* part) { return text.find(part) != text.npos; };
    return has("</") || has("<br") || (has("&") && has(";")) ? from_markup(text, changes) : text;
}

/// Mac Roman keeps its accents where Windows-1252 has signs, and its quotes where that has
/// capitals: naïve comes out as "na•ve", and it’s as "itÕs". The mistake outlives a conversion.
bool looks_misread(const std::string& word) {
    constexpr std::u32string_view signs = U"€‚ƒ„†‡ˆ‰‹•˜™›§¾¿\x81\x8D\x8F\x90\x9D";
    constexpr std::u32string_view capitals = U"ŠŒŽŸÐÑÒÓÔÕ";
    const std::u32string text = U' ' + to_utf32(word) + U' ';
    for (std::size_t at = 1; at + 1 < text.size(); ++at) {
        const char32_t before = text[at - 1];
        if ((signs.find(text[at]) != signs.npos && is_ascii_letter(before) &&
             is_ascii_letter(text[at + 1])) ||
            (capitals.find(text[at]) != capitals.npos && before != ascii_upper(before))) {
            return true;
        }
    }
    return false;
}

/// Quotes the first word in doubt. Bytes 128 to 159 are not Latin-1, so their meaning is a guess.
void note_doubtful_encoding(ByteView stored, Changes& changes) {
    const std::string opening = "the text may be in another encoding";
    if (std::ranges::any_of(changes, [&](const auto& old) { return old.starts_with(opening); })) {
        return;
    }
    const bool is_utf8 = is_valid_utf8(stored);
    const auto is_guess = [&](std::uint8_t byte) {
        return !is_utf8 && byte >= 0x80 && byte < 0xA0;
    };
    for (const Bytes& part : split(stored, ' ')) {
        const std::string word = is_utf8 ? part : decode(CodePage::Windows1252, part);
        if (looks_misread(word) || std::ranges::any_of(part, is_guess)) {
            changes.push_back(
                printable(fmt::format("{}: if \"{:.40}\" is wrong, convert the file with "
                                      "--encoding, as in --encoding macintosh",
                                      opening, word)));
            return;
        }
    }
}

std::string text_of(const PuzParts& parts, ByteView stored, const Recoder& recode,
                    Changes& changes) {
    std::string text = decoded(stored);
    if (recode) {
        text = recode(text);
    } else {
        note_doubtful_encoding(stored, changes);
    }
    if (!recode && parts.version < "2" && text != decode(CodePage::Windows1252, stored)) {
        note(changes, "text was read as UTF-8, although this version of the format has Latin-1");
    }
    std::string plain = without_markup(text, changes);
    if (plain != text) {
        note(changes, "HTML in the text was decoded");
    }
    return plain;
}

/// The format has no field for a letter count, so setters end the clue with it. Brackets that do
/// not add up to the answer's length are something else, such as a year.
void set_clue(Entry& entry, const std::string& text) {
    entry.clue = text;
    const std::size_t open = text.rfind(" (");
    if (open == text.npos || !text.ends_with(')')) {
        return;
    }
    const std::string inside = text.substr(open + 2, text.size() - open - 3);
    std::string spaced = inside;
    std::ranges::replace_if(
        spaced, [](char c) { return c == ',' || c == '-'; }, ' ');
    std::int64_t letters = 0;
    for (const std::string& part : split(spaced, ' ')) {
        const auto count = part.empty() ? 0 : parse_integer(part);
        if (!count || *count > entry.length) {
            return;
        }
        letters += *count;
    }
    if (letters == entry.length) {
        entry.clue = text.substr(0, open);
        entry.enumeration = inside;
    }
}

/// By the number that stands for each in the GRBS section.
std::map<std::int64_t, std::string> rebus_table(const PuzParts& parts) {
    std::map<std::int64_t, std::string> table;
    for (const std::string& item : split(decoded(parts.section("RTBL")), ';')) {
        const std::size_t colon = item.find(':');
        const auto key = parse_integer(item.substr(0, colon));
        if (key && *key < 255 && colon != item.npos) {
            table[*key + 1] = item.substr(colon + 1);
            require_length_within(table[*key + 1], answer_limit, "a rebus");
        }
    }
    return table;
}

Squares read_grid(const PuzParts& parts, bool colon_is_letter) {
    const auto rebuses = rebus_table(parts);
    const ByteView flags = parts.section("GEXT");
    const ByteView rebus_numbers = parts.section("GRBS");
    const auto section_byte = [](ByteView section, std::size_t index) {
        return index < section.size() ? byte_at(section, index) : std::uint8_t{0};
    };
    Squares grid({parts.width, parts.height});
    for (std::size_t index = 0; index < parts.solution.size(); ++index) {
        Square& square = grid.values()[index];
        const char letter = parts.solution[index];
        if (letter == block || (letter == hidden_block && !colon_is_letter)) {
            const bool is_black = letter == block || parts.type == PuzParts::Diagramless;
            square.kind = is_black ? Square::Kind::Black : Square::Kind::Missing;
            continue;
        }
        square.circled = (section_byte(flags, index) & circle_bit) != 0;
        const std::uint8_t key = section_byte(rebus_numbers, index);
        if (key != 0 && !rebuses.contains(key)) {
            throw Error("a square is marked as rebus {}, which the RTBL section lacks", key - 1);
        }
        if (parts.solution_state == PuzParts::Plain) {
            square.answer =
                trim(key != 0 ? rebuses.at(key) : decode(CodePage::Windows1252, {&letter, 1}));
        }
    }
    return grid;
}

/// A colon is a square outside the puzzle, unless the clues fit only a grid in which it is a
/// letter.
Squares read_grid(const PuzParts& parts, Changes& changes) {
    Squares shaped = read_grid(parts, false);
    Squares lettered = read_grid(parts, true);
    if (shaped == lettered || parts.type == PuzParts::Diagramless ||
        find_entries(lettered).size() != parts.clues.size()) {
        return shaped;
    }
    if (find_entries(shaped).size() != parts.clues.size()) {
        return lettered;
    }
    note(changes, "a colon in the grid was taken for a square outside the puzzle");
    return shaped;
}

/// A prize puzzle may claim a solution, and have one sign in every square.
void drop_false_solution(Crossword& puzzle, Changes& changes) {
    std::set<std::string> answers;
    for (const Square& square : puzzle.grid.values()) {
        answers.insert(square.answer);
    }
    answers.erase("");
    const std::string only =
        answers.size() == 1 && puzzle.entries.size() > 1 ? *answers.begin() : "";
    if (only == "-" || only == "?") {
        for (Square& square : puzzle.grid.values()) {
            square.answer.clear();
        }
        note(changes, fmt::format("every answer is {}, so the puzzle has no solution", only));
    } else if (only == "X") {
        note(changes, "every answer is X, so the true solution may have been withheld");
    }
}

bool is_beyond_latin1(char32_t c) {
    return c > 0xFF || (c >= 0x80 && c < 0xA0);
}

/// Other stand-ins may change the sense, as = does for ≠.
bool has_plain_form(char32_t c) {
    const bool is_punctuation = (c >= 0x2000 && c <= 0x206F) ||
                                std::u32string_view(U"ʼ−€™").find(c) != std::u32string_view::npos;
    return is_punctuation && ascii_stand_in(c) != "?";
}

/// Many readers garble version 2.0, so punctuation is made plain to avoid it.
Bytes choose_version(const Crossword& puzzle, Changes& changes) {
    std::string text = puzzle.title + puzzle.author + puzzle.copyright + puzzle.notes;
    for (const Entry& entry : puzzle.entries) {
        text += entry.full_clue();
    }
    std::set<std::string> folded;
    std::set<std::string> needed;
    for (const char32_t c : to_utf32(composed(text))) {
        if (is_beyond_latin1(c)) {
            (has_plain_form(c) ? folded : needed).insert(to_utf8(c));
        }
    }
    for (const Square& square : puzzle.grid.values()) {
        if (std::ranges::any_of(to_utf32(square.answer), is_beyond_latin1)) {
            needed.insert(square.answer);
        }
    }
    const auto listed = [](const std::set<std::string>& all) {
        constexpr std::size_t max_listed = 8;
        return printable(join_first(std::vector(all.begin(), all.end()), max_listed));
    };
    if (!needed.empty()) {
        changes.push_back(fmt::format("it is version 2.0 for the sake of {}, and many apps garble "
                                      "that version; an .ipuz is safer",
                                      listed(needed)));
    } else if (!folded.empty()) {
        changes.push_back("plain punctuation stands in for " + listed(folded));
    }
    return needed.empty() ? "1.3" : "2.0";
}

Bytes stored(const PuzParts& parts, std::string text) {
    std::ranges::replace(text, '\0', ' ');
    return parts.version >= "2" ? text : encode(CodePage::Latin1, text);
}

/// Text that would be read back as markup is escaped.
Bytes stored_text(const PuzParts& parts, const std::string& text) {
    Changes ignored;
    return stored(parts, without_markup(text, ignored) == text ? text : to_markup(text));
}

/// Adds `answer` to the table if it is new, and returns its number for the GRBS section.
char rebus_number(std::vector<Bytes>& table, const Bytes& answer) {
    if (std::ranges::count(table, answer) == 0) {
        table.push_back(answer);
    }
    if (table.size() > rebus_limit || answer.find(';') != answer.npos) {
        throw Error("a .puz file holds at most {} different rebus squares, and none with a "
                    "semicolon",
                    rebus_limit);
    }
    return static_cast<char>(std::ranges::find(table, answer) - table.begin() + 1);
}

void write_grid(const Crossword& puzzle, PuzParts& parts) {
    std::vector<Bytes> rebuses;
    Bytes rebus_numbers;
    Bytes circles;
    for (const Square& square : puzzle.grid.values()) {
        const Bytes answer = parts.solution_state == PuzParts::Plain && square.is_white()
                                 ? stored(parts, square.answer)
                                 : Bytes{filler};
        // A full stop or a colon would read as a block, so they too go in the rebus table.
        const bool is_plain = answer.size() == 1 && answer[0] != block && answer[0] != hidden_block;
        const char letter = is_plain || is_capital(answer[0]) ? answer[0] : filler;
        parts.solution += square.is_white() ? letter : block;
        parts.progress += square.is_white() ? unfilled : block;
        rebus_numbers += is_plain ? '\0' : rebus_number(rebuses, answer);
        circles += static_cast<char>(square.circled ? circle_bit : 0);
    }
    if (!rebuses.empty()) {
        Bytes table;
        for (std::size_t key = 0; key < rebuses.size(); ++key) {
            table += fmt::format("{:2}:{};", key, rebuses[key]);
        }
        parts.sections = {{"GRBS", rebus_numbers}, {"RTBL", table}};
    }
    if (puzzle.has_circles()) {
        parts.sections.emplace_back("GEXT", circles);
    }
}

} // namespace

Crossword read_puz(ByteView bytes, Changes& changes, const Recoder& recode) {
    require_size_within(bytes.size(), puz_size_limit, "a .puz file");
    const PuzParts parts = unpack_puz(bytes);
    require_within_limits(parts.width, parts.height);
    if (parts.solution_state != PuzParts::Plain && parts.solution_state != PuzParts::Absent) {
        throw Error("the solution is scrambled, and Fanfold cannot unlock it; unlock it with its "
                    "key in another program first");
    }
    Crossword puzzle{.title = text_of(parts, parts.title, recode, changes),
                     .author = text_of(parts, parts.author, recode, changes),
                     .copyright = text_of(parts, parts.copyright, recode, changes),
                     .notes = text_of(parts, parts.notes, recode, changes),
                     .grid = read_grid(parts, changes)};
    for (Square& square : puzzle.grid.values()) {
        square.answer = recode ? recode(square.answer) : square.answer;
    }
    puzzle.entries = find_entries(puzzle.grid);
    if (puzzle.entries.size() != parts.clues.size()) {
        throw Error("the grid has {}, but there are {}", counted(puzzle.entries.size(), "answer"),
                    counted(parts.clues.size(), "clue"));
    }
    for (std::size_t index = 0; index < parts.clues.size(); ++index) {
        set_clue(puzzle.entries[index], text_of(parts, parts.clues[index], recode, changes));
    }
    drop_false_solution(puzzle, changes);
    if (parts.type == PuzParts::Diagramless) {
        changes.emplace_back("the puzzle is diagramless, but its black squares are now shown");
    }
    if (parts.progress.find_first_not_of(Bytes{block, hidden_block, unfilled}) != Bytes::npos) {
        changes.emplace_back("the letters that a solver had filled in were dropped");
    }
    if (const ByteView timer = parts.section("LTIM"); !timer.empty() && timer[0] != '0') {
        changes.emplace_back("the solver's time was dropped");
    }
    return puzzle;
}

Bytes write_puz(const Crossword& puzzle, Changes& changes) {
    if (puzzle.has_bars()) {
        throw Error("the grid has bars between squares, which a .puz file cannot hold");
    }
    PuzParts parts{.version = choose_version(puzzle, changes),
                   .width = static_cast<std::uint8_t>(puzzle.grid.width()),
                   .height = static_cast<std::uint8_t>(puzzle.grid.height()),
                   .solution_state = puzzle.has_solution() ? PuzParts::Plain : PuzParts::Absent};
    write_grid(puzzle, parts);
    parts.title = stored_text(parts, puzzle.title);
    parts.author = stored_text(parts, puzzle.author);
    parts.copyright = stored_text(parts, puzzle.copyright);
    parts.notes = stored_text(parts, puzzle.notes);
    for (const Entry& entry : puzzle.entries) {
        parts.clues.push_back(stored_text(parts, entry.full_clue()));
    }

    const auto has_answer = [](const Square& square) { return !square.answer.empty(); };
    if (puzzle.shows_enumerations()) {
        changes.emplace_back("letter counts now end their clues, in brackets");
    }
    if (puzzle.hides_enumerations()) {
        changes.emplace_back("hidden letter counts were dropped");
    }
    if (puzzle.has_missing_squares()) {
        changes.emplace_back("squares outside the grid's shape are now black");
    }
    if (!puzzle.has_solution() && std::ranges::any_of(puzzle.grid.values(), has_answer)) {
        changes.emplace_back("the solution is incomplete, so it was dropped");
    }
    return pack_puz(parts);
}

} // namespace fanfold::crossword
