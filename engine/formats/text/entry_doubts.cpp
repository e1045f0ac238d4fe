#include "engine/formats/text/entry_doubts.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/text/parsed_table.hpp"
#include "engine/puzzles/making/letters.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace fanfold {
namespace {

constexpr std::string_view ordinary_punctuation = " -‐‑–—'’‘ʼ\"“”„«».…,;:!?¡¿·・׳״־，、،；؛";
constexpr auto signs_of_several = std::to_array<std::string_view>(
    {",", ";", "，", "、", "،", "；", "؛", "  ", " - ", " – ", "—", ": "});

/// "Saint Vincent and the Grenadines" has this many, and few names have more.
constexpr std::ptrdiff_t max_spaces_in_a_name = 4;

std::ptrdiff_t spaces_in(const WordEntry& entry) {
    return std::ranges::count(entry.text, ' ');
}

bool loses_something(const std::string& text, const std::string& spelling) {
    const auto kept = [](const std::string& from) {
        return std::ranges::count_if(
            maker::characters_of(from, {.strip_accents = true}), [](const std::string& c) {
                return ordinary_punctuation.find(c) == ordinary_punctuation.npos;
            });
    };
    return kept(spelling) < kept(text);
}

/// As in "apple 2. pear".
bool has_list_number(std::string_view text) {
    const std::size_t stop = text.find(". ", 1);
    return stop != text.npos && is_digit(text[stop - 1]);
}

} // namespace

std::string letters_and_digits(const std::string& entry) {
    return join(maker::letters_of(entry, {}), "");
}

std::vector<std::string> all_notices(const WordList& list, const GridSpelling& spell) {
    // One "New York City" or "7 Up" is a name. A list of them may be rows of a table.
    const auto is_phrase = [&list](const WordEntry& entry) {
        return spaces_in(entry) > (is_digit(entry.text.front()) && !list.keeps_numbers ? 0 : 1);
    };
    const bool has_phrases =
        std::ranges::count_if(list.entries, is_phrase) * 2 > std::ssize(list.entries);
    std::vector<std::string> notices = list.notices;
    for (const WordEntry& entry : list.entries) {
        const std::string& text = entry.text;
        if (std::ranges::all_of(text, is_ascii_letter)) {
            continue;
        }
        const auto holds = [&text](std::string_view sign) { return text.find(sign) != text.npos; };
        const bool is_several =
            !list.lines_are_whole &&
            (spaces_in(entry) > (has_phrases ? 0 : max_spaces_in_a_name) || has_list_number(text) ||
             std::ranges::any_of(signs_of_several, holds));
        const std::string spelling = spell(text);
        if (!spelling.empty() && (is_several || loses_something(text, spelling))) {
            notices.push_back(fmt::format(
                "line {}: {} becomes {:.100}. {}", entry.line, in_quotes({&text, 1}), spelling,
                is_several ? "Say what parts its words with --separator; if it is one entry, add "
                             "--separator none"
                           : "If that is wrong, edit it, or set a note apart with --separator"));
        }
    }
    return notices;
}

} // namespace fanfold
