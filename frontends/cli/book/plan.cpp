#include "frontends/cli/book/plan.hpp"

#include "engine/base/text.hpp"
#include "frontends/cli/book/inserts.hpp"
#include "frontends/cli/pages/crossword_pages.hpp"
#include "frontends/cli/pages/maze_pages.hpp"
#include "frontends/cli/wordsearch/request.hpp"
#include "frontends/system/desktop/text_decoder.hpp"

#include <filesystem>
#include <set>

namespace fanfold::cli {
namespace {

using book::Section;
using book::Setting;
using Names = std::set<std::string>;

constexpr std::size_t default_answers_per_page = 6;
constexpr std::size_t large_answers_per_page = 2;

/// A maker's options that mean nothing in a book, and those that no one puzzle can choose.
const Names not_in_books = {"output", "format", "route"};
const Names only_at_top = {"paper", "answers-per-page", "key-only", "subtitle",
                           "logo",  "no-cover",         "fold"};

struct BookKind {
    std::string_view name;
    std::string_view source; ///< The key that it must have, if any.
    std::string_view description;
    std::unique_ptr<PageRequest> (*make)();
};

template <typename Kind>
std::unique_ptr<PageRequest> new_request() {
    return std::make_unique<Kind>();
}

constexpr std::array book_kinds = {
    BookKind{"wordsearch", "words", "a wordsearch made from words", new_request<WordSearchRequest>},
    BookKind{"crossword", "words", "a crossword made from words", new_crossword_request},
    BookKind{"crossword", "from", "a crossword from a file", new_request<CrosswordPages>},
    BookKind{"maze", "", "a maze", new_request<MazeRequest>},
    BookKind{"text", "from", "a page of text", new_text_request},
    BookKind{"printout", "from", "a printout", new_printout_request}};
constexpr std::string_view kind_names = "wordsearch, crossword, maze, text or printout";

/// Line 0 is the command line.
[[noreturn]] void refuse(const Setting& setting, const std::string& why) {
    throw setting.line == 0 ? Error("--{}: {}", setting.key, why)
                            : Error("line {}: {}: {}", setting.line, setting.key, why);
}

/// Its options, and the keys that stand for its command and its operand.
Options keys_of(PageRequest& request, std::string_view source) {
    Options keys = request.options();
    std::erase_if(keys, [](const Option& option) { return not_in_books.contains(option.name); });
    keys.push_back({"kind", "KIND", "", [](const Argument&) {}});
    if (source == "words") {
        request.operands.resize(1);
        keys.push_back(path_option("words", "", request.operands.front()));
    }
    return keys;
}

void require_known(const Section& section, std::string_view what, const Options& keys,
                   bool at_top) {
    for (const Setting& setting : section.settings) {
        if (!at_top && only_at_top.contains(setting.key)) {
            refuse(setting, "it is for the whole book, and goes above the first [[puzzle]]");
        }
        if (find_option(keys, setting.key) != nullptr) {
            continue;
        }
        Names known;
        for (const Option& option : keys) {
            if (at_top || !only_at_top.contains(option.name)) {
                known.insert(option.name);
            }
        }
        refuse(setting, fmt::format("{} has no such key. It has {}", what,
                                    join(std::vector(known.begin(), known.end()), ", ")));
    }
}

void take_setting(Request& request, const Option& option, const Setting& setting) {
    const bool is_flag = setting.type == Setting::Type::Flag;
    if (option.value_name.empty() && !is_flag) {
        refuse_option(option.name, "takes true or false, without quotes");
    }
    if (!option.value_name.empty() && option.choices.empty() &&
        (is_flag || setting.value.find('\0') != std::string::npos)) {
        refuse_option(option.name,
                      option.value_name == "N" ? "takes a whole number" : "takes text in quotes");
    }
    if (!is_flag || setting.value == "true" || !option.value_name.empty()) {
        request.take(option, !is_flag ? setting.value : setting.value == "true" ? "yes" : "no");
    }
}

/// Gives the request each section's keys in turn, less those that an earlier section has overruled.
/// Returns those that it took. Paths in the file start from `folder`.
Section take_sections(Request& request, const Options& keys,
                      std::initializer_list<const Section*> sections, const std::string& folder) {
    Section taken{(*sections.begin())->line};
    for (const Section* section : sections) {
        std::vector<Setting> settings = section->settings;
        std::erase_if(settings, [&](const Setting& setting) {
            const Option* option = find_option(keys, setting.key);
            return option == nullptr || taken.find(setting.key) != nullptr ||
                   request.rival_of(*option);
        });
        for (Setting& setting : settings) {
            const Option& option = *find_option(keys, setting.key);
            if (setting.line > 0 && option.names_file != nullptr &&
                option.names_file(setting.value)) {
                setting.value = (std::filesystem::path(folder) / setting.value).string();
            }
            taken.settings.push_back(setting);
            in_section(taken, [&] { take_setting(request, option, setting); });
        }
    }
    return taken;
}

/// A crossword is made from words unless it has, or else inherits, only a file.
const BookKind& book_kind_of(const Section& own, const Section& top) {
    const Setting* name = own.find("kind") != nullptr ? own.find("kind") : top.find("kind");
    if (name == nullptr) {
        refuse({"kind", own.line}, fmt::format("this puzzle needs one: {}", kind_names));
    }
    const auto is_named = [&](const BookKind& kind) {
        return equal_ignoring_case(kind.name, name->value);
    };
    for (const Section* section : {&own, &top}) {
        for (const BookKind& kind : book_kinds) {
            if (is_named(kind) && (kind.source.empty() || section->find(kind.source) != nullptr)) {
                return kind;
            }
        }
    }
    const auto first = std::ranges::find_if(book_kinds, is_named);
    if (first == book_kinds.end()) {
        refuse(*name, fmt::format("it takes {}, not \"{}\"", kind_names, name->value));
    }
    return *first;
}

/// `key = false` is --no-key.
void read_false_key(Section& section) {
    for (Setting& setting : section.settings) {
        if (setting.key == "key" && setting.type == Setting::Type::Flag &&
            setting.value == "false") {
            setting = {"no-key", setting.line, setting.type, "true"};
        }
    }
}

void require_needed_keys(const PlannedPuzzle& puzzle, const BookKind& kind, int line) {
    if (kind.source == "words" && puzzle.section.find("words") == nullptr) {
        refuse({"words", line}, fmt::format("a {} needs this key, to name its list", kind.name));
    }
    for (const std::string key : {"from", "title"}) {
        if (!puzzle.request->is_made() && puzzle.section.find(key) == nullptr) {
            refuse({key, line}, fmt::format("{} needs this key", kind.description));
        }
    }
}

BookPlan plan_of(book::BookFile file, const Arguments& given, const std::string& folder) {
    BookPlan plan;
    const Options own_keys = keys_of(plan.book, "");
    Options any_keys = own_keys;
    for (const BookKind& kind : book_kinds) {
        any_keys = any_keys + keys_of(*kind.make(), kind.source);
    }
    read_false_key(file.top);
    require_known(file.top, "a book", any_keys, true);
    Section typed;
    for (const auto& [name, value] : given.options) {
        const Option* option = find_option(own_keys, name);
        const bool is_flag = option != nullptr && option->value_name.empty();
        typed.settings.push_back({name, 0, is_flag ? Setting::Type::Flag : Setting::Type::Text,
                                  is_flag ? "true" : value.text});
    }
    plan.top = take_sections(plan.book, own_keys, {&typed, &file.top}, folder);
    plan.book.answers_per_page = plan.book.answers_per_page.value_or(
        plan.book.style.large_print ? large_answers_per_page : default_answers_per_page);
    for (Section* top : {&typed, &file.top}) {
        std::erase_if(top->settings, [](const Setting& setting) {
            return setting.key == "title" || setting.key == "seed";
        });
    }

    std::uint32_t seed = plan.book.first_seed();
    std::size_t total = 0;
    for (Section& own : file.puzzles) {
        read_false_key(own);
        const BookKind& kind = book_kind_of(own, file.top);
        PlannedPuzzle& puzzle = plan.puzzles.emplace_back(PlannedPuzzle{kind.make()});
        PageRequest& request = *puzzle.request;
        const Options keys = keys_of(request, kind.source);
        require_known(own, kind.description, keys, false);
        puzzle.section = take_sections(request, keys, {&own, &typed, &file.top}, folder);
        require_needed_keys(puzzle, kind, own.line);
        request.no_key |= typed.find("no-key") != nullptr; // Even if the puzzle asks for its key.
        total += request.count;
        if (total > book::puzzle_limit) {
            const Setting* count = puzzle.section.find("count");
            refuse(count != nullptr ? *count : Setting{"[[puzzle]]", own.line},
                   fmt::format("a book holds at most {} puzzles", book::puzzle_limit));
        }
        seed = seed > UINT32_MAX - (request.count - 1) ? 0 : seed;
        request.seed = request.seed.value_or(seed);
        seed += request.is_made() ? request.count : 0;
    }
    return plan;
}

} // namespace

Options BookRequest::options() {
    return output_options("Write to a .pdf, or to a .svg or .png for each page", formats) +
           Options{
               line_option("subtitle", "TEXT", "A line under the title on the cover", title_limit,
                           subtitle),
               path_option("logo", "A .png to go above the title on the cover", logo),
               flag_option("no-cover", "Leave the cover out, and start with the first puzzle",
                           no_cover),
               flag_option("fold",
                           "Put the pages two to a side, in the order for folding into a booklet",
                           fold),
               seed_option("The first puzzle's seed; each of the others takes the next", seed),
           } +
           page_options();
}

BookPlan plan_book(const std::string& path, ByteView bytes, const Arguments& given) {
    return with_error_context(path, [&] {
        return plan_of(book::read_book(decode_text(bytes, host_decoder())), given,
                       std::filesystem::path(path).parent_path().string());
    });
}

std::string describe_book(const std::string& path, ByteView bytes) {
    const BookPlan plan = plan_book(path, bytes, {});
    std::string lines;
    std::size_t total = 0;
    for (const auto& [request, section] : plan.puzzles) {
        total += request->count;
        lines += fmt::format("line {}: {}", section.line, section.find("kind")->value);
        for (const char* key : {"title", "words", "from", "count"}) {
            const Setting* setting = section.find(key);
            lines += setting != nullptr ? fmt::format(", {} {}", key, setting->value) : "";
        }
        lines += '\n';
    }
    return fmt::format("{}: a book of {}\n{}", path, counted(total, "puzzle"), lines);
}

void in_section(const Section& section, const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        const Setting* setting = section.find(error.key);
        refuse(setting != nullptr ? *setting : Setting{"[[puzzle]]", section.line},
               setting != nullptr && !error.cause.empty() ? error.cause : error.what());
    }
}

} // namespace fanfold::cli
