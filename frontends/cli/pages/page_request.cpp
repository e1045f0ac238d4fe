#include "frontends/cli/pages/page_request.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/puzzles/making/watcher.hpp"
#include "frontends/system/desktop/text_decoder.hpp"
#include "frontends/system/files/host_clock.hpp"
#include "frontends/system/files/output_file.hpp"
#include "frontends/system/files/read_file.hpp"

#include <map>
#include <sstream>

namespace fanfold::cli {
namespace {

constexpr std::size_t instructions_limit = 500;
constexpr int max_answers_per_page = 16;
constexpr double min_page_side = 4 * 72;
constexpr double max_page_side = 24 * 72;
constexpr NumberRange font_sizes{6, 48}; ///< In points.

bool names_language_file(std::string_view value) {
    return value.find_first_of("./") != std::string_view::npos;
}

Language language_named(const std::string& name) {
    if (names_language_file(name)) {
        const Bytes bytes = read_file(name, language_file_limit);
        return with_error_context(
            name, [&] { return Language::read(decode_text(bytes, host_decoder())); });
    }
    const std::optional<Language> language = Language::built_in(name);
    if (!language) {
        refuse_value("language",
                     join(Language::built_in_codes(), ", ") +
                         ", or a language file such as swedish.txt",
                     name);
    }
    return *language;
}

void tell_unused_in_html(const Request& request) {
    constexpr std::string_view type = "the browser chooses the type, and can zoom";
    constexpr auto reasons = std::to_array<std::pair<const char*, std::string_view>>({
        {"paper", "the browser asks for the paper when it prints"},
        {"answers-per-page", "each key is printed on a sheet of its own"},
        {"no-answer-lines", "the page has none"},
        {"look", type},
        {"font", type},
        {"font-size", type},
        {"large-print", type},
    });
    for (const auto& [option, reason] : reasons) {
        if (request.was_given(option)) {
            tell(fmt::format("--{} does nothing in HTML: {}", option, reason));
        }
    }
}

} // namespace

Option line_option(const std::string& name, std::string value_name, std::string help,
                   std::size_t limit, std::optional<std::string>& field) {
    const auto set = [name, limit, &field](const Argument& given) {
        if (!is_valid_utf8(given.text)) {
            refuse_option(name, "is not UTF-8 text");
        }
        std::u32string text = to_utf32(composed(given.text));
        if (text.size() > limit) {
            refuse_option(name, fmt::format("is longer than the limit of {} characters", limit));
        }
        std::ranges::replace_if(text, is_control, ' ');
        field = trim(to_utf8(text));
    };
    return {name, std::move(value_name), std::move(help), set};
}

Option size_option(const std::string& word, std::string help, NumberRange range,
                   std::optional<Size>& field) {
    const auto set = [word, range, &field](const Argument& given) {
        const std::vector<std::string> sides = split(ascii_lower(given.text), 'x');
        const auto side = [&](std::size_t at) {
            const std::int64_t cells =
                sides.size() == 1 || sides.size() == 2
                    ? parse_integer(sides[std::min(at, sides.size() - 1)]).value_or(0)
                    : 0;
            if (cells < range.min || cells > range.max) {
                refuse_value("size",
                             fmt::format("\"{}\", or a width and height from {} to {} as in 15x12",
                                         word, range.min, range.max),
                             given.text);
            }
            return static_cast<int>(cells);
        };
        field = equal_ignoring_case(given.text, word) ? Size() : Size{side(0), side(1)};
    };
    return {"size", "WxH|" + word, std::move(help), set};
}

Option paper_option(print::PageSize& field) {
    const auto set = [&field](const Argument& given) {
        static const std::map<std::string, print::PageSize> named = {
            {"letter", print::letter_page},
            {"a4", print::a4_page},
            {"a5", print::a5_page},
            {"half-letter", print::half_letter_page}};
        const std::string text = ascii_lower(given.text);
        std::istringstream parts(text);
        char by = 0;
        std::string unit;
        const bool is_size =
            parts >> field.width >> by >> field.height >> unit && by == 'x' && parts.eof();
        const double points = !is_size ? 0 : unit == "in" ? 72 : unit == "mm" ? 72 / 25.4 : 0;
        field = named.contains(text) ? named.at(text)
                                     : print::PageSize{field.width * points, field.height * points};
        if (std::min(field.width, field.height) < min_page_side ||
            std::max(field.width, field.height) > max_page_side) {
            refuse_value("paper",
                         "letter, a4, a5, half-letter, or a size such as 6x9in or 148x210mm, from "
                         "4 to 24 inches a side",
                         given.text);
        }
    };
    return {"paper", "SIZE",
            "The size of the pages: letter, a4, a5, half-letter, or such as 6x9in or 148x210mm",
            set};
}

Option effort_option(int& field) {
    return number_option("effort", "N", "Search N times as long before giving up on a size",
                         {1, maker::effort_limit}, field);
}

Options PageRequest::page_options() {
    Option language = text_option(
        "language", "CODE|FILE",
        fmt::format(
            "The language of the page's headings and letters: {}, or a language file of your own",
            join(Language::built_in_codes(), ", ")),
        language_);
    language.names_file = names_language_file;
    return in_group(
        "Options for the page",
        {
            line_option("title", "TEXT", "The heading", title_limit, title),
            line_option("instructions", "TEXT", "Your own line under the heading",
                        instructions_limit, instructions),
            flag_option("name-line", "Add a line for a name and a date", style.name_line),
            language,
            flag_option("key", "Add the answer key", asks_for_key),
            flag_option("no-key", "Leave the answer key out", no_key)
                .excluding({"key", "key-only"}),
            flag_option("key-only", "Write only the answer key", key_only),
            number_option("answers-per-page", "N", "Put this many keys on each page at the back",
                          {1, max_answers_per_page}, answers_per_page),
            paper_option(style.paper),
            choice_option("look", "LOOK", "Use clean type, or the 9-pin printer's",
                          {{"clean", false}, {"dot-matrix", true}}, style.dot_matrix),
            flag_option("large-print",
                        fmt::format("Use type of {} points, or down to {} if that saves a page",
                                    typeset::large_print_size, typeset::min_large_print),
                        style.large_print),
            number_option("font-size", "POINTS",
                          "The size of the words or clues; by default whatever fills the page",
                          font_sizes, style.font_size),
            line_option("font", "FAMILY", "Any installed font; by default DejaVu", title_limit,
                        font_),
        });
}

Options PageRequest::output_options(std::string help, const std::vector<std::string>& formats) {
    Option file = path_option("output", std::move(help), output);
    file.letter = 'o';
    const auto set_format = [this, formats](const Argument& given) {
        format = '.' + formats[checked_choice("format", formats, given.text)];
    };
    return {file,
            {"format", "FORMAT", "The format, where the file's name does not say", set_format,
             formats}};
}

Option PageRequest::count_option(std::int64_t max) {
    return number_option<std::int64_t>(
        "count", "N", "Make a numbered series of N different puzzles", {1, max}, count);
}

std::string PageRequest::format_among(const std::vector<std::string>& formats) const {
    std::string extension = format.empty() ? extension_of(output) : format;
    extension = extension == ".htm" ? ".html" : extension == ".jsonl" ? ".json" : extension;
    if (extension.empty()) {
        return '.' + formats.front();
    }
    if (std::ranges::find(formats, extension.substr(1)) == formats.end()) {
        throw UsageError(
            "{}: the name's ending chooses the format, and must be one of {}; or add --format",
            output, join(formats, ", "));
    }
    return extension;
}

void PageRequest::settle(std::string chosen_format) {
    format = std::move(chosen_format);
    const bool has_key = format == ".pdf" || format == ".html" || asks_for_key || answers_per_page;
    parts = key_only             ? maker::Parts::Key
            : has_key && !no_key ? maker::Parts::PuzzleAndKey
                                 : maker::Parts::Puzzle;
    style.language = with_error_key("language", [this] { return language_named(language_); });
    style.font = font_.value_or("");
    if (style.dot_matrix && font_) {
        refuse_because("font", "the dot-matrix printer has only one font");
    }
    if (page_format_of(format) && count > page_count_limit) {
        refuse_because("count",
                       fmt::format("a book of pages holds at most {} puzzles", page_count_limit));
    }
    for (const char* option :
         {"name-line", "answers-per-page", "paper", "look", "large-print", "font-size", "font"}) {
        tell_if_only_for_pages(option);
    }
    if (format == ".html") {
        tell_unused_in_html(*this);
    }
}

std::uint32_t PageRequest::first_seed() {
    const std::int64_t last_start = UINT32_MAX - (count - 1);
    if (seed > last_start) {
        with_error_key("count", [] {
            throw UsageError(
                "each puzzle takes the next seed, and --count would pass the last one");
        });
    }
    return seed ? *seed : seed.emplace(seed_from_clock() % (last_start + 1));
}

void PageRequest::require_writable() const {
    const bool is_text = format == ".txt" || format == ".html" || format == ".ipuz";
    if (output == "-" && !is_text && is_terminal(StandardOutput)) {
        throw UsageError("a terminal cannot show {}: add -o FILE", format.substr(1));
    }
    fanfold::require_writable(output);
}

void PageRequest::tell_if_only_for_pages(const std::string& option) const {
    if (was_given(option) && !page_format_of(format) && format != ".html") {
        tell(fmt::format("--{} does nothing in a {} file: it is for .pdf, .svg and .png", option,
                         format));
    }
}

std::string PageRequest::numbered(const std::string& heading, std::int64_t index) const {
    return count > 1 ? fmt::format("{} {}", heading, index + 1) : heading;
}

typeset::PuzzlePages PageRequest::with_headings(typeset::PuzzlePages sheets,
                                                std::int64_t index) const {
    typeset::PuzzlePage& puzzle = sheets.puzzle;
    puzzle.title = numbered(title.value_or(puzzle.title), index);
    puzzle.instructions = instructions.value_or(puzzle.instructions);
    if (sheets.key) {
        sheets.key->title = puzzle.title;
        sheets.key->note = puzzle.note;
        sheets.key->seed = puzzle.seed;
    }
    return sheets;
}

} // namespace fanfold::cli
