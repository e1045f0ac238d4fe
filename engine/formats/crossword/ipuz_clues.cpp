#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/crossword/ipuz_parts.hpp"
#include "engine/formats/crossword/markup.hpp"

#include <tuple>

namespace fanfold::crossword::ipuz {
namespace {

/// A direction may carry a label, as in "Across:Orizzontali".
Way way_named(std::string_view direction) {
    for (const Way way : ways) {
        if (equal_ignoring_case(direction.substr(0, direction.find(':')), name_of(way))) {
            return way;
        }
    }
    throw Error("it has clues in the direction \"{:.40}\", and Fanfold knows only Across and Down",
                printable(direction));
}

/// The runs of digits and of letters, in capitals and without accents.
std::vector<std::string> words_and_numbers(std::string_view text) {
    std::vector<std::string> runs;
    char before = ' ';
    for (const char c : ascii_upper(to_ascii(text))) {
        if (is_digit(c) ? !is_digit(before) : is_capital(c) && !is_capital(before)) {
            runs.emplace_back();
        }
        if (is_digit(c) || is_capital(c)) {
            runs.back() += c;
        }
        before = c;
    }
    return runs;
}

struct Clue {
    Way way;
    const Json* json;
    /// Its own, and those of any answers that continue it: "5/9" has two.
    std::vector<std::string> labels;
    std::string text;

    Clue(Way its_way, const Json& clue) : way(its_way), json(&clue) {
        text = text_of(clue.is_array() ? element(clue, 1) : bare_or_member(clue, "clue"));
        std::string label = text_of(clue.is_array() ? element(clue, 0) : member(clue, "number"));
        for (const Json& number : member(clue, "numbers")) {
            label += ',' + text_of(number);
        }
        label = label.empty() ? text_of(member(clue, "label")) : label;
        require_length_within(label, text_limit, "a clue's number");
        std::ranges::replace_if(
            label, [](char c) { return c == '/' || c == '&'; }, ',');
        for (const std::string& part : split(label, ',')) {
            if (!trim(part).empty()) {
                labels.emplace_back(trim(part));
            }
        }
    }

    const Json& cells() const { return member(*json, "cells"); }
    std::string name() const {
        return printable(labels.empty()
                             ? fmt::format("the {} clue \"{:.40}\"", name_of(way), text)
                             : fmt::format("the clue for {:.40} {}", labels[0], name_of(way)));
    }
};

/// Files count a clue's cells from 1 or from 0, and a few give the row before the column.
struct Axes {
    int origin = 1;
    bool row_first = false;

    Point place_of(const Json& cell) const {
        const auto along = [&](std::size_t index) {
            const std::int64_t value = parse_integer(text_of(element(cell, index))).value_or(-1);
            return static_cast<int>(std::clamp<std::int64_t>(value, -1, side_limit + 1)) - origin;
        };
        return row_first ? Point{along(1), along(0)} : Point{along(0), along(1)};
    }
};

class ClueReader {
public:
    explicit ClueReader(Reading& reading)
        : reading_(reading), puzzle_(reading.puzzle), changes_(reading.changes) {
        for (const Point at : places_in(puzzle_.grid.size())) {
            if (puzzle_.grid[at].is_white() && !reading.labels[at].empty()) {
                labelled_.emplace(reading.labels[at], at);
            }
        }
        for (const Way way : ways) {
            Matrix<Entry*>& through = through_[static_cast<int>(way)];
            through = Matrix<Entry*>(puzzle_.grid.size());
            for (Entry& entry : puzzle_.entries) {
                for (int index = 0; entry.way == way && index < entry.length; ++index) {
                    through[entry.square(index)] = &entry;
                }
            }
        }
    }

    void read() {
        list_clues();
        require_no_code_numbers();
        for (const Axes axes : {Axes{0, false}, Axes{1, true}, Axes{0, true}}) {
            axes_ = fit_of(axes) > fit_of(axes_) ? axes : axes_;
        }
        std::vector<const Clue*> unplaced;
        for (const Clue& clue : clues_) {
            if (clue.labels.empty() && clue.cells().empty()) {
                unplaced.push_back(&clue);
            } else {
                place(clue);
            }
        }
        for (const Way way : ways) {
            place_in_order(unplaced, way);
        }
        for (const auto& [first, later, part] : links_) {
            later->clue = later->clue.empty() ? "See " + first->name() : later->clue;
            later->clue +=
                part > 0 && later->clue.starts_with("See ") ? fmt::format(", part {}", part) : "";
            note(changes_, "answers that continue a linked clue now refer to it with \"See\"");
        }
        account_for_numbers();
    }

private:
    void list_clues() {
        const Json& lists = member(reading_.root, "clues");
        for (const auto& [direction, list] : lists.items()) {
            if (!list.is_array() && !list.is_null()) {
                throw Error("it has no \"clues\" in lists by direction");
            }
            for (const Json& clue : list) {
                clues_.emplace_back(way_named(direction), clue);
            }
        }
        if (clues_.size() > 2 * puzzle_.grid.values().size()) {
            throw Error("it has more clues than its squares could answer");
        }
    }

    bool has_standard_numbering() const {
        const Matrix<int> numbers = puzzle_.numbers();
        return std::ranges::all_of(places_in(numbers.size()), [&](Point at) {
            return !puzzle_.grid[at].is_white() ||
                   reading_.labels[at] == (numbers[at] == 0 ? "" : std::to_string(numbers[at]));
        });
    }

    void require_no_code_numbers() const {
        const bool repeats = std::ranges::any_of(
            labelled_, [&](const auto& square) { return labelled_.count(square.first) > 1; });
        const bool everywhere = std::ssize(labelled_) ==
                                std::ranges::count_if(puzzle_.grid.values(), &Square::is_white);
        const bool looks_coded = clues_.empty() ? repeats || everywhere : repeats && everywhere;
        if (reading_.is_of_kind("code") || (looks_coded && !has_standard_numbering())) {
            throw Error("it is a codeword, whose numbers stand for letters, and Fanfold numbers "
                        "only the squares where answers start");
        }
        if (!member(reading_.root, "clues").is_object()) {
            throw Error("it has no \"clues\"");
        }
    }

    Entry* entry_through(Point at, Way way) const {
        return puzzle_.grid.contains(at) ? through_[static_cast<int>(way)][at] : nullptr;
    }

    /// The whole entries that the clue's cells make up, in order; none if they are anything else.
    std::vector<Entry*> entries_in_cells(const Clue& clue, Axes axes) const {
        std::vector<Entry*> entries;
        const auto place = [&](std::size_t index) {
            return axes.place_of(element(clue.cells(), index));
        };
        for (std::size_t next = 0; next < clue.cells().size();) {
            const Way way = next == 0                            ? clue.way
                            : place(next + 1).y == place(next).y ? Way::Across
                                                                 : Way::Down;
            Entry* entry = entry_through(place(next), way);
            for (int index = 0; entry != nullptr && index < entry->length; ++index) {
                entry = place(next++) == entry->square(index) ? entry : nullptr;
            }
            if (entry == nullptr) {
                return {};
            }
            entries.push_back(entry);
        }
        return entries;
    }

    /// A point for each clue whose cells are entries, and another if its number is there too.
    int fit_of(Axes axes) const {
        int points = 0;
        for (const Clue& clue : clues_) {
            if (const std::vector<Entry*> entries = entries_in_cells(clue, axes);
                !entries.empty()) {
                const std::string& label = reading_.labels[entries[0]->start];
                points += !clue.labels.empty() && clue.labels[0] == label ? 2 : 1;
            }
        }
        return points;
    }

    /// A label such as "2-3" starts with that of its first square.
    std::optional<Point> square_labelled(const std::string& label) const {
        for (const std::string& name : {label, label.substr(0, label.find_first_of("- "))}) {
            if (labelled_.count(name) > 1) {
                throw Error("several squares have the number {:.40}, so its clue has no one place",
                            printable(name));
            }
            if (labelled_.contains(name)) {
                return labelled_.find(name)->second;
            }
            if (reading_.marks.contains(name)) {
                return reading_.marks.at(name);
            }
        }
        return std::nullopt;
    }

    Entry* entry_labelled(const std::string& label, Way way) const {
        const std::optional<Point> at = square_labelled(label);
        Entry* entry = at ? entry_through(*at, way) : nullptr;
        return entry != nullptr && entry->start == at ? entry : nullptr;
    }

    bool is_for_one_square(const Clue& clue) const {
        const std::optional<Point> at = clue.cells().empty()
                                            ? square_labelled(clue.labels[0])
                                            : axes_.place_of(element(clue.cells(), 0));
        return clue.cells().size() <= 1 && at && puzzle_.grid.contains(*at) &&
               puzzle_.grid[*at].is_white() && entry_through(*at, clue.way) == nullptr;
    }

    void place(const Clue& clue) {
        if (is_for_one_square(clue)) {
            note(changes_, fmt::format("{}, \"{:.80}\", was dropped: its answer is a single square",
                                       clue.name(), printable(clue.text)));
            return;
        }
        std::vector<Entry*> entries = entries_in_cells(clue, axes_);
        if (entries.empty() && !clue.cells().empty()) {
            throw Error("{} has an answer that bends, runs backwards or is only part of a run of "
                        "squares, and Fanfold knows only whole, straight answers",
                        clue.name());
        }
        if (entries.empty()) {
            for (const std::string& label : clue.labels) {
                Entry* entry = entry_labelled(label, clue.way);
                const Way other = clue.way == Way::Across ? Way::Down : Way::Across;
                entries.push_back(
                    entry != nullptr || entries.empty() ? entry : entry_labelled(label, other));
            }
        }
        for (const Json& link : member(*clue.json, "continued")) {
            const Way way = way_named(text_of(member(link, "direction"), name_of(clue.way)));
            entries.push_back(entry_labelled(text_of(member(link, "number")), way));
        }
        if (std::ranges::count(entries, nullptr) > 0) {
            throw Error("{} names a square where no answer starts", clue.name());
        }
        Entry* first = entries[0];
        give(clue, *first);
        std::erase(entries, first);
        // No other format has the order of three parts or more, so their clues must say it.
        for (std::size_t index = 0; index < entries.size(); ++index) {
            links_.emplace_back(first, entries[index], entries.size() > 1 ? index + 2 : 0);
        }
    }

    void place_in_order(std::vector<const Clue*> clues, Way way) {
        std::erase_if(clues, [&](const Clue* clue) { return clue->way != way; });
        std::vector<Entry*> entries;
        for (Entry& entry : puzzle_.entries) {
            if (entry.way == way && !clued_.contains(&entry)) {
                entries.push_back(&entry);
            }
        }
        if (!clues.empty() && clues.size() != entries.size()) {
            throw Error("it has {} {} clues than answers, and no numbers to place them by",
                        clues.size() > entries.size() ? "more" : "fewer", name_of(way));
        }
        for (std::size_t index = 0; index < clues.size(); ++index) {
            if (!answer_agrees(*clues[index], *entries[index])) {
                throw Error("its clues have no numbers and are not in the grid's order, as in a "
                            "jigsaw crossword");
            }
            give(*clues[index], *entries[index]);
            note(changes_, "clues with no number were given to the answers in order");
        }
    }

    /// That of a linked clue goes on beyond its first entry.
    bool answer_agrees(const Clue& clue, const Entry& entry) const {
        const std::string answer =
            join(words_and_numbers(text_of(member(*clue.json, "answer"))), "");
        return answer.empty() ||
               answer.starts_with(join(words_and_numbers(puzzle_.answer_of(entry)), ""));
    }

    void give(const Clue& clue, Entry& entry) {
        if (!clued_.insert(&entry).second) {
            throw Error("it has two clues for {}", entry.name());
        }
        entry.clue = from_markup(clue.text, changes_);
        entry.enumeration = text_of(member(*clue.json, "enumeration"));
        entry.hides_enumeration =
            !entry.enumeration.empty() && member(reading_.root, "showenumerations") == false;
        reading_.note_unread(*clue.json,
                             "number numbers label clue enumeration answer continued cells");
        if (!answer_agrees(clue, entry)) {
            note(changes_,
                 fmt::format(
                     "the answer given with the clue for {} is not the grid's, and was dropped",
                     entry.name()));
        }
        if (!clue.labels.empty() && clue.labels[0] != std::to_string(entry.number)) {
            old_numbers_.insert(clue.labels[0]);
        }
    }

    /// Every format but this one numbers a grid by rule, so the file's own numbers cannot stay.
    void account_for_numbers() {
        if (old_numbers_.empty() && has_standard_numbering()) {
            return;
        }
        note(changes_, "the squares and clues were renumbered in the usual way");
        require_no_old_number("the note", puzzle_.notes);
        for (const Clue& clue : clues_) {
            require_no_old_number(clue.name(), clue.text);
        }
    }

    /// Knows "See 5", "5-Down", "5- and 9-Down" and "5d".
    void require_no_old_number(std::string_view what, std::string_view text) const {
        const std::vector<std::string> words = words_and_numbers(text);
        const auto is_among = [](const std::string& word, std::string_view names) {
            return names.find(' ' + word + ' ') != names.npos;
        };
        const bool refers = std::ranges::any_of(
            words, [&](const std::string& word) { return is_among(word, " SEE ACROSS DOWN "); });
        for (std::size_t index = 0; index < words.size(); ++index) {
            if (is_digit(words[index][0]) && old_numbers_.contains(words[index]) &&
                (refers ||
                 (index + 1 < words.size() && is_among(words[index + 1], " A AC D DN ")))) {
                throw Error("it has a numbering of its own, which Fanfold cannot keep, and {} "
                            "refers to the number {}",
                            what, words[index]);
            }
        }
    }

    Reading& reading_;
    Crossword& puzzle_;
    Changes& changes_;
    std::multimap<std::string, Point> labelled_;
    /// For each way, the entry that passes through each square.
    std::array<Matrix<Entry*>, 2> through_;
    std::vector<Clue> clues_;
    Axes axes_;
    std::set<const Entry*> clued_;
    std::vector<std::tuple<const Entry*, Entry*, std::size_t>> links_;
    std::set<std::string> old_numbers_;
};

} // namespace

void read_clues(Reading& reading) {
    // Crossword Nexus's marks for clues that the solver must match to the answers.
    const Json& fake = member(reading.root, "fakeclues");
    if (fake == true || equal_ignoring_case(text_of(fake), "true") || fake == 1 ||
        !member(reading.root, "fakecluegroups").empty()) {
        throw Error("its clues are not tied to their squares (\"fakeclues\"), as in a jigsaw "
                    "crossword, and Fanfold gives every clue a number");
    }
    ClueReader(reading).read();
}

} // namespace fanfold::crossword::ipuz
