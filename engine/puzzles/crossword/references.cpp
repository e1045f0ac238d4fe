#include "engine/puzzles/crossword/references.hpp"

#include "engine/base/ranges.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fanfold::crossword {
namespace {

/// Reads a clue in capitals, from some place in it.
struct ClueCursor {
    std::string_view clue;
    std::size_t at = 0;

    bool is_in_word() const {
        return at < clue.size() && (is_capital(clue[at]) || is_digit(clue[at]));
    }
    void pass(std::string_view marks) {
        at = std::min(clue.find_first_not_of(marks, at), clue.size());
    }
    std::string_view take(std::string_view characters) {
        const std::size_t start = at;
        pass(characters);
        return clue.substr(start, at - start);
    }
    std::string_view take_digits() { return take("0123456789"); }
    std::string_view take_word() { return take("ABCDEFGHIJKLMNOPQRSTUVWXYZ"); }
};

struct Mention {
    std::string_view number;
    std::optional<Way> way;
    std::size_t end = 0;
};

/// A lone letter counts only after SEE, since 3D is seldom a reference.
std::optional<Way> way_named(std::string_view word, bool after_see) {
    if (word == "ACROSS" || word == "AC" || (after_see && word == "A")) {
        return Way::Across;
    }
    const bool is_down = word == "DOWN" || word == "DN" || (after_see && word == "D");
    return is_down ? std::optional(Way::Down) : std::nullopt;
}

/// A list such as "17-, 20- AND 23-ACROSS", as far as its first direction.
std::vector<Mention> take_mentions(ClueCursor& cursor, bool after_see) {
    std::vector<Mention> mentions;
    for (ClueCursor next = cursor; next.is_in_word() && is_digit(next.clue[next.at]);) {
        Mention& mention = mentions.emplace_back(Mention{next.take_digits()});
        next.pass("-");
        cursor = next;
        next.pass(" ");
        mention.way = way_named(next.take_word(), after_see);
        cursor = mention.way ? next : cursor;
        mention.end = cursor.at;
        if (mention.way) {
            break;
        }
        next = cursor;
        next.pass(" ,/+");
        if (const std::string_view word = next.take_word();
            !word.empty() && word != "AND" && word != "OR") {
            break;
        }
        next.pass(" ");
    }
    return mentions;
}

/// What to put after each, or nothing unless they all name answers.
std::vector<std::string> squares_of(const std::vector<Mention>& mentions, const Crossword& puzzle) {
    std::vector<std::string> squares;
    for (const Mention& mention : mentions) {
        const auto entry = std::ranges::find_if(puzzle.entries, [&](const Entry& candidate) {
            return std::to_string(candidate.number) == mention.number &&
                   mention.way.value_or(candidate.way) == candidate.way;
        });
        if (entry == puzzle.entries.end()) {
            return {};
        }
        squares.push_back(fmt::format(" ({},{})", to_utf8(row_labels[entry->start.y]),
                                      to_utf8(column_labels[entry->start.x])));
    }
    return squares;
}

std::string with_squares(std::string_view clue, const Crossword& puzzle) {
    std::string result;
    std::size_t copied = 0;
    bool after_see = false;
    for (ClueCursor cursor{clue}; cursor.at < clue.size();) {
        if (!cursor.is_in_word()) {
            after_see &= clue[cursor.at] != '(';
            ++cursor.at;
            continue;
        }
        if (!is_digit(clue[cursor.at])) {
            const std::string_view word = cursor.take_word();
            after_see = word == "SEE" || (after_see && word == "AND");
            continue;
        }
        // Not the end of 2.5, $5 or B52.
        const bool stands_alone =
            cursor.at == 0 || std::string_view(" (\"/,").find(clue[cursor.at - 1]) != clue.npos;
        const std::vector<Mention> mentions = take_mentions(cursor, after_see);
        ClueCursor next = cursor;
        next.pass(" ");
        // "SEE 5" is a reference, and "SEE 5 STARS" is not.
        if (!stands_alone || !(mentions.back().way || (after_see && !next.is_in_word()))) {
            continue;
        }
        const std::vector<std::string> squares = squares_of(mentions, puzzle);
        for (std::size_t index = 0; index < squares.size(); ++index) {
            const std::size_t end = mentions[index].end;
            result += clue.substr(copied, end - copied);
            result += clue.substr(end).starts_with(squares[index]) ? "" : squares[index];
            copied = end;
        }
    }
    return result.append(clue.substr(copied));
}

/// Whether its clue begins as "SEE 5" or "SEE 5 ACROSS" does.
bool continues(const Entry& entry, const Entry& first) {
    ClueCursor cursor{entry.clue};
    const bool sees = cursor.take_word() == "SEE";
    cursor.pass(" ");
    const std::vector<Mention> mentions = take_mentions(cursor, true);
    return sees && mentions.size() == 1 && mentions[0].number == std::to_string(first.number) &&
           mentions[0].way.value_or(first.way) == first.way;
}

/// 0 if its clue does not say.
std::int64_t part_number(const Entry* entry) {
    constexpr std::string_view mark = ", PART ";
    const std::size_t at = entry->clue.rfind(mark);
    return at == mark.npos ? 0 : parse_integer(entry->clue.substr(at + mark.size())).value_or(0);
}

} // namespace

std::vector<const Entry*> linked_entries(const Crossword& puzzle, const Entry& first) {
    std::int64_t letters = 0;
    for (ClueCursor count{first.enumeration}; count.at < count.clue.size(); ++count.at) {
        letters += parse_integer(count.take_digits()).value_or(0);
    }
    std::vector parts{&first};
    for (const Entry& entry : puzzle.entries) {
        if (&entry != &first && continues(entry, first)) {
            parts.push_back(&entry);
            letters -= entry.length;
        }
    }
    std::ranges::stable_sort(std::span(parts).subspan(1), {}, part_number);
    return letters == first.length ? parts : std::vector{&first};
}

std::string describe_parts(std::span<const Entry* const> parts) {
    const auto places = vector_of(parts.subspan(1), [&](const Entry* part) {
        return fmt::format("{} {} from {},{}", part->length, ascii_lower(name_of(part->way)),
                           to_utf8(row_labels[part->start.y]),
                           to_utf8(column_labels[part->start.x]));
    });
    const bool is_in_order = parts.size() == 2 || part_number(parts[1]) > 0;
    return fmt::format("{} letters go here, then {}{}", parts[0]->length,
                       join(places, is_in_order ? ", then " : " and "),
                       is_in_order ? "" : ", in some order");
}

bool is_whole_answer(const Crossword& puzzle, std::vector<const Entry*> parts, std::string typed) {
    std::erase_if(typed, [](char c) { return c == ' ' || c == '-' || c == ','; });
    const auto begins = [&](const Entry* part) {
        return typed.starts_with(puzzle.answer_of(*part));
    };
    // The longest first, since one part may begin as another does.
    const bool is_in_order = part_number(parts.back()) > 0;
    if (!is_in_order) {
        std::ranges::stable_sort(std::span(parts).subspan(1), std::greater{}, &Entry::length);
    }
    if (parts.size() == 1 || !begins(parts.front())) {
        return false;
    }
    for (auto next = parts.begin(); next != parts.end() && begins(*next);
         next = is_in_order ? parts.begin() : std::ranges::find_if(parts, begins)) {
        typed.erase(0, puzzle.answer_of(**next).size());
        parts.erase(next);
    }
    return parts.empty() && typed.empty();
}

void locate_references(Crossword& puzzle, Changes& changes) {
    for (Entry& entry : puzzle.entries) {
        if (std::string clue = with_squares(entry.clue, puzzle); clue != entry.clue) {
            entry.clue = std::move(clue);
            note(changes, "a clue that names another now gives its line and column too");
        }
    }
}

} // namespace fanfold::crossword
