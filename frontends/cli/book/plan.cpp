#include "frontends/cli/book/plan.hpp"

#include "engine/base/error.hpp"
#include "engine/puzzles/wordsearch/maker/shape.hpp"
#include "frontends/cli/book/kinds.hpp"
#include "frontends/cli/commands.hpp"
#include "frontends/cli/pages/crossword_pages.hpp"
#include "frontends/cli/pages/language_option.hpp"
#include "frontends/common/run/option_values.hpp"
#include "frontends/system/text_decoder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

namespace fanfold::cli {
namespace {

using book::Section;
using book::Setting;
using Names = std::vector<std::string>;

constexpr std::string_view usual_answers_per_page = "6";
constexpr std::string_view large_answers_per_page = "2";

/// A maker's options that mean nothing in a book, and those that no one puzzle can choose.
const Names not_in_books = {"output", "format", "route"};
const Names only_at_top = {"paper", "answers-per-page", "key-only", "subtitle", "no-cover", "fold"};

struct BookKind {
    std::string name;
    std::string source; ///< The key that it must have, if any.
    std::vector<ProgramOption> options;
    std::vector<typeset::Sheets> (*make)(const Arguments&);
};

bool is_among(const Names& names, const std::string& name) {
    return std::ranges::find(names, name) != names.end();
}

const ProgramOption* option_named(const std::vector<ProgramOption>& options,
                                  const std::string& key) {
    const auto found = std::ranges::find(options, key, &ProgramOption::name);
    return found == options.end() || is_among(not_in_books, key) ? nullptr : &*found;
}

std::vector<typeset::Sheets> ready_crossword(const Arguments& arguments) {
    return {crossword_from_file(arguments, PageRequest(arguments, ".pdf"))};
}

std::vector<BookKind> book_kinds() {
    std::vector<BookKind> kinds = {
        {"wordsearch", "words", make_wordsearch_command().all_options(), wordsearch_for_book},
        {"crossword", "words", make_crossword_command().all_options(), crossword_for_book},
        {"crossword", "from", with_page_options({unused_option()}), ready_crossword},
        {"maze", "", make_maze_command().all_options(), maze_for_book}};
    for (BookKind& kind : kinds) {
        kind.options.push_back({"kind", "KIND"});
        if (!kind.source.empty()) {
            kind.options.push_back({kind.source, "FILE"});
        }
    }
    return kinds;
}

/// Line 0 is the command line.
[[noreturn]] void refuse(const Setting& setting, const std::string& why) {
    throw setting.line == 0 ? Error("--{}: {}", setting.key, why)
                            : Error("line {}: {}: {}", setting.line, setting.key, why);
}

[[noreturn]] void refuse_key(const Setting& setting, std::string_view what,
                             const std::vector<ProgramOption>& options, bool at_top) {
    Names keys;
    for (const ProgramOption& option : options) {
        if (!is_among(not_in_books, option.name) && !is_among(keys, option.name) &&
            (at_top || !is_among(only_at_top, option.name))) {
            keys.push_back(option.name);
        }
    }
    std::ranges::sort(keys);
    refuse(setting, fmt::format("{} has no such key. It has {}", what, join(keys, ", ")));
}

/// As the command line would give it. A flag that is false is nothing.
std::optional<std::string> checked_value(const Setting& setting, const ProgramOption& option) {
    const bool is_flag = setting.type == Setting::Type::Flag;
    if (option.value_name.empty()) {
        if (!is_flag) {
            refuse(setting, "it takes true or false, without quotes");
        }
        return setting.value == "true" ? std::optional<std::string>("yes") : std::nullopt;
    }
    const bool takes_any_text = option.choices.empty() && !option.range;
    if (takes_any_text && (is_flag || setting.value.find('\0') != std::string::npos)) {
        refuse(setting, "it takes text in quotes");
    }
    const std::string text = is_flag ? (setting.value == "true" ? "yes" : "no") : setting.value;
    std::optional<std::string> value = accepted_value(option, text);
    if (!value) {
        refuse(setting,
               fmt::format("it takes {}, not \"{}\"", accepted_values(option), setting.value));
    }
    return value;
}

/// Paths start from the book's folder, and `key = false` is --no-key.
Section normalised(Section section, const std::string& folder) {
    for (Setting& setting : section.settings) {
        const std::string& key = setting.key;
        if (setting.type == Setting::Type::Text &&
            (is_among({"words", "from", "avoid"}, key) ||
             (key == "shape" && !maker::shape_named(ascii_lower(setting.value))) ||
             (key == "language" && names_language_file(setting.value)))) {
            setting.value = std::filesystem::path(folder) / setting.value;
        } else if (key == "key" && setting.type == Setting::Type::Flag &&
                   setting.value == "false") {
            setting = {"no-key", setting.line, setting.type, "true"};
        }
    }
    return section;
}

bool exclude_each_other(const std::vector<ProgramOption>& options, const Setting& a,
                        const Setting& b) {
    const auto excludes = [&](const Setting& one, const Setting& other) {
        const ProgramOption* option = option_named(options, one.key);
        return option != nullptr && is_among(option->excludes, other.key);
    };
    const auto is_off = [](const Setting& setting) {
        return setting.type == Setting::Type::Flag && setting.value == "false";
    };
    return !is_off(a) && !is_off(b) && (excludes(a, b) || excludes(b, a));
}

/// Adds the keys of `general` that `options` has, unless the section has them or their opposites.
Section inheriting(Section section, const Section& general,
                   const std::vector<ProgramOption>& options) {
    const Section own = section;
    for (const Setting& setting : general.settings) {
        if (option_named(options, setting.key) != nullptr && own.find(setting.key) == nullptr &&
            std::ranges::none_of(own.settings, [&](const Setting& mine) {
                return exclude_each_other(options, mine, setting);
            })) {
            section.settings.push_back(setting);
        }
    }
    return section;
}

Arguments arguments_from(const Section& section, const std::vector<ProgramOption>& options) {
    Arguments arguments{.options = {{"format", "pdf"}}};
    for (const Setting& setting : section.settings) {
        for (const Setting& other : section.settings) {
            if (other.line <= setting.line && exclude_each_other(options, setting, other)) {
                refuse(setting, "it cannot be given with " + other.key);
            }
        }
        if (const auto value = checked_value(setting, *option_named(options, setting.key))) {
            arguments.options[setting.key] = *value;
        }
    }
    return arguments;
}

/// A crossword is made from words unless it has, or else inherits, only a file.
const BookKind& kind_of(const std::vector<BookKind>& kinds, const Section& own,
                        const Section& top) {
    const Setting* name = own.find("kind") != nullptr ? own.find("kind") : top.find("kind");
    if (name == nullptr) {
        refuse({"kind", own.line}, "this puzzle needs one: wordsearch, crossword or maze");
    }
    const auto is_named = [&](const BookKind& kind) {
        return equal_ignoring_case(kind.name, name->value);
    };
    for (const Section* section : {&own, &top}) {
        for (const BookKind& kind : kinds) {
            if (is_named(kind) && section->find(kind.source) != nullptr) {
                return kind;
            }
        }
    }
    const auto kind = std::ranges::find_if(kinds, is_named);
    if (kind == kinds.end()) {
        refuse(*name,
               fmt::format("it takes wordsearch, crossword or maze, not \"{}\"", name->value));
    }
    return *kind;
}

PlannedPuzzle plan_puzzle(const std::vector<BookKind>& kinds, const Section& own,
                          const Section& top) {
    const BookKind& kind = kind_of(kinds, own, top);
    for (const Setting& setting : own.settings) {
        if (is_among(only_at_top, setting.key)) {
            refuse(setting, "it is for the whole book, and goes above the first [[puzzle]]");
        }
        if (option_named(kind.options, setting.key) == nullptr) {
            refuse_key(setting,
                       fmt::format("a {}{}", kind.name,
                                   kind.source == "from" ? " from a file"
                                   : kind.source.empty() ? ""
                                                         : " made from words"),
                       kind.options, false);
        }
    }
    PlannedPuzzle puzzle{.make = kind.make, .section = inheriting(own, top, kind.options)};
    puzzle.arguments = arguments_from(puzzle.section, kind.options);
    if (!kind.source.empty() && !puzzle.arguments.has(kind.source)) {
        refuse({kind.source, own.line},
               fmt::format("a {} needs this key, to name its list", kind.name));
    }
    if (puzzle.arguments.has("words")) {
        puzzle.arguments.operands = {puzzle.arguments.text("words")};
    }
    return puzzle;
}

Section section_from(const Arguments& given) {
    Section section;
    for (const ProgramOption& option : with_page_options(book_options())) {
        if (given.has(option.name)) {
            section.settings.push_back(
                option.value_name.empty()
                    ? Setting{option.name, 0, Setting::Type::Flag, "true"}
                    : Setting{option.name, 0, Setting::Type::Text, given.text(option.name)});
        }
    }
    return section;
}

BookPlan plan_of(const book::BookFile& file, const Arguments& given, const std::string& folder) {
    const std::vector<BookKind> kinds = book_kinds();
    const std::vector<ProgramOption> own_options = with_page_options(book_options());
    std::vector<ProgramOption> any = own_options;
    for (const BookKind& kind : kinds) {
        any.insert(any.end(), kind.options.begin(), kind.options.end());
    }
    const Section file_top = normalised(file.top, folder);
    for (const Setting& setting : file_top.settings) {
        if (option_named(any, setting.key) == nullptr) {
            refuse_key(setting, "a book", any, true);
        }
    }
    Section top = inheriting(section_from(given), file_top, any);
    BookPlan plan{arguments_from(inheriting({}, top, own_options), own_options), top};
    plan.arguments.options.try_emplace("answers-per-page", plan.arguments.has("large-print")
                                                               ? large_answers_per_page
                                                               : usual_answers_per_page);
    std::uint32_t seed = first_seed_of(plan.arguments);
    plan.arguments.options["seed"] = std::to_string(seed);
    std::erase_if(top.settings, [](const Setting& setting) {
        return setting.key == "title" || setting.key == "seed";
    });

    std::size_t total = 0;
    for (const Section& section : file.puzzles) {
        PlannedPuzzle& puzzle =
            plan.puzzles.emplace_back(plan_puzzle(kinds, normalised(section, folder), top));
        if (given.has("no-key")) {
            puzzle.arguments.options["no-key"] = "yes"; // Even if the puzzle asks for its key.
        }
        const auto count = static_cast<std::uint32_t>(puzzle.arguments.number("count").value_or(1));
        total += count;
        if (total > book::puzzle_limit) {
            refuse(puzzle.section.find("count") != nullptr ? *puzzle.section.find("count")
                                                           : Setting{"[[puzzle]]", section.line},
                   fmt::format("a book holds at most {} puzzles", book::puzzle_limit));
        }
        seed = seed > UINT32_MAX - (count - 1) ? 0 : seed;
        puzzle.arguments.options.try_emplace("seed", std::to_string(seed));
        seed += count;
    }
    return plan;
}

} // namespace

std::vector<ProgramOption> book_options() {
    return {
        {"subtitle", "TEXT", "A line under the title on the cover"},
        {"no-cover", "", "Leave the cover out, and start with the first puzzle"},
        {"fold", "", "Put the pages two to a side, in the order for folding into a booklet"},
        seed_option("The first puzzle's seed; each of the others takes the next"),
    };
}

BookPlan plan_book(const std::string& path, ByteView bytes, const Arguments& given) {
    return in_place(path, [&] {
        return plan_of(book::read_book(decode_text(bytes, host_decoder())), given,
                       std::filesystem::path(path).parent_path());
    });
}

std::string describe_book(const std::string& path, ByteView bytes) {
    const BookPlan plan = plan_book(path, bytes, {});
    std::string lines;
    std::size_t total = 0;
    for (const auto& [make, arguments, section] : plan.puzzles) {
        total += arguments.number("count").value_or(1);
        lines += fmt::format("line {}: {}", section.line, arguments.text("kind"));
        for (const char* key : {"title", "words", "from", "count"}) {
            lines += arguments.has(key) ? fmt::format(", {} {}", key, arguments.text(key)) : "";
        }
        lines += '\n';
    }
    return fmt::format("{}: a book of {}\n{}", path, counted(total, "puzzle"), lines);
}

void blame(const Section& section, const std::string& complaint) {
    for (const Setting& setting : section.settings) {
        const std::string option = "--" + setting.key;
        if (complaint.starts_with(option + ' ')) {
            refuse(setting, "it" + complaint.substr(option.size()));
        }
        if (complaint.starts_with(option + ": ")) {
            refuse(setting, complaint.substr(option.size() + 2));
        }
        if (complaint.starts_with(setting.value + ": ")) {
            refuse(setting, complaint);
        }
    }
    for (const Setting& setting : section.settings) {
        if (complaint.find("--" + setting.key + ' ') != std::string::npos) {
            refuse(setting, complaint);
        }
    }
    refuse({"[[puzzle]]", section.line}, complaint);
}

} // namespace fanfold::cli
