#include "frontends/cli/pages/page_options.hpp"

#include "engine/base/error.hpp"
#include "engine/base/unicode.hpp"
#include "engine/puzzles/making/watcher.hpp"
#include "frontends/cli/pages/language_option.hpp"
#include "frontends/system/console.hpp"
#include "frontends/system/host_clock.hpp"
#include "frontends/system/output_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace fanfold::cli {
namespace {

constexpr int most_answers_per_page = 16;
constexpr NumberRange font_sizes{6, 48}; ///< In points.

maker::Parts parts_of(const Arguments& arguments, const std::string& format) {
    using maker::Parts;
    if (arguments.has("key-only")) {
        return Parts::Key;
    }
    const bool usual = (format == ".pdf" || format == ".html") && !arguments.has("no-key");
    const bool asked =
        arguments.has("key") || arguments.has("bare-key") || arguments.has("answers-per-page");
    return usual || (asked && !arguments.has("no-key")) ? Parts::PuzzleAndKey : Parts::Puzzle;
}

print::PageSize paper_named(const std::string& name) {
    return name == "a4"            ? print::a4_page
           : name == "a5"          ? print::a5_page
           : name == "half-letter" ? print::half_letter_page
                                   : print::letter_page;
}

typeset::Style style_of(const Arguments& arguments) {
    typeset::Style style{.paper = paper_named(arguments.text("paper")),
                         .dot_matrix = arguments.text("look") == "dot-matrix",
                         .font = typed_text(arguments, "font", title_limit),
                         .font_size = arguments.number("font-size"),
                         .large_print = arguments.has("large-print"),
                         .name_line = arguments.has("name-line"),
                         .answer_lines = !arguments.has("no-answer-lines"),
                         .language = language_of(arguments)};
    if (style.dot_matrix && arguments.has("font")) {
        throw UsageError("--font: the dot-matrix printer has only one font");
    }
    return style;
}

void tell_unused_in_html(const Arguments& arguments) {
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
        if (arguments.has(option)) {
            tell(fmt::format("--{} does nothing in HTML: {}", option, reason));
        }
    }
}

} // namespace

OptionGroup page_group() {
    return {
        "Options for the page",
        {
            {"title", "TEXT", "The heading"},
            {"instructions", "TEXT", "Your own line under the heading"},
            {"name-line", "", "Add a line for a name and a date"},
            language_option(),
            {"key", "", "Add the answer key"},
            {.name = "no-key", .help = "Leave the answer key out", .excludes = {"key", "key-only"}},
            {"key-only", "", "Write only the answer key"},
            number_option("answers-per-page", "N", "Put this many keys on each page at the back",
                          {1, most_answers_per_page}),
            {"paper", "SIZE", "The size of the pages", {"letter", "a4", "a5", "half-letter"}},
            {"look", "LOOK", "Use clean type, or the 9-pin printer's", {"clean", "dot-matrix"}},
            {"large-print", "",
             fmt::format("Use type of {} points, or down to {} if that saves a page",
                         typeset::large_print_size, typeset::least_large_print)},
            number_option("font-size", "POINTS",
                          "The size of the words or clues; by default whatever fills the page",
                          font_sizes),
            {"font", "FAMILY", "Any installed font; by default DejaVu"},
        }};
}

std::vector<ProgramOption> with_page_options(std::vector<ProgramOption> own) {
    std::ranges::copy(page_group().options, std::back_inserter(own));
    return own;
}

ProgramOption output_option(std::string help) {
    return {"output", "FILE", std::move(help), {}, 'o'};
}

ProgramOption format_option(const std::vector<std::string>& formats) {
    return {"format", "FORMAT", "The format, where the file's name does not say", formats};
}

ProgramOption count_option(std::int64_t most) {
    return number_option("count", "N", "Make a numbered series of N different puzzles", {1, most});
}

ProgramOption effort_option() {
    return number_option("effort", "N", "Search N times as long before giving up on a size",
                         {1, maker::effort_limit});
}

std::string typed_text(const Arguments& arguments, const std::string& name, std::size_t limit) {
    if (!is_valid_utf8(arguments.text(name))) {
        throw UsageError("--{} is not UTF-8 text", name);
    }
    std::u32string text = to_utf32(composed(arguments.text(name)));
    if (text.size() > limit) {
        throw UsageError("--{} is longer than the limit of {} characters", name, limit);
    }
    std::ranges::replace_if(text, is_control, ' ');
    return std::string(trim(to_utf8(text)));
}

std::string format_of(const Arguments& arguments, const std::vector<std::string>& formats) {
    const std::string output = arguments.text("output", "-");
    if (arguments.has("format")) {
        return '.' + arguments.text("format");
    }
    std::string extension = extension_of(output);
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

Size size_of(const std::string& text, std::string_view word, NumberRange range) {
    const std::vector<std::string> sides = split(ascii_lower(text), 'x');
    const auto side = [&](std::size_t at) {
        const std::int64_t cells =
            sides.size() == 1 || sides.size() == 2
                ? parse_integer(sides[std::min(at, sides.size() - 1)]).value_or(0)
                : 0;
        if (cells < range.least || cells > range.most) {
            throw UsageError("--size takes \"{}\", or a width and height from {} to {} as in "
                             "15x12, not \"{}\"",
                             word, range.least, range.most, text);
        }
        return static_cast<int>(cells);
    };
    return {side(0), side(1)};
}

std::uint32_t first_seed_of(const Arguments& arguments) {
    const std::int64_t last_start = UINT32_MAX - (arguments.number("count").value_or(1) - 1);
    if (arguments.seed() > last_start) {
        throw UsageError("each puzzle takes the next seed, and --count would pass the last one");
    }
    return arguments.seed().value_or(seed_from_clock() % (last_start + 1));
}

PageRequest::PageRequest(const Arguments& arguments, std::string chosen_format)
    : output(arguments.text("output", "-")), format(std::move(chosen_format)),
      count(arguments.number("count").value_or(1)), parts(parts_of(arguments, format)),
      answers_per_page(arguments.number("answers-per-page").value_or(1)),
      style(style_of(arguments)) {
    if (page_format_of(format) && count > page_count_limit) {
        throw UsageError("--count: a book of pages holds at most {} puzzles", page_count_limit);
    }
    if (arguments.has("title")) {
        title = typed_text(arguments, "title", title_limit);
    }
    if (arguments.has("instructions")) {
        instructions = typed_text(arguments, "instructions", instructions_limit);
    }
    for (const char* option :
         {"name-line", "answers-per-page", "paper", "look", "large-print", "font-size", "font"}) {
        tell_if_only_for_pages(arguments, option);
    }
    if (format == ".html") {
        tell_unused_in_html(arguments);
    }
}

void PageRequest::require_writable() const {
    const bool is_text = format == ".txt" || format == ".html" || format == ".ipuz";
    if (output == "-" && !is_text && is_terminal(StandardOutput)) {
        throw UsageError("a terminal cannot show {}: add -o FILE", format.substr(1));
    }
    fanfold::require_writable(output);
}

void PageRequest::tell_if_only_for_pages(const Arguments& arguments,
                                         const std::string& option) const {
    if (arguments.has(option) && !page_format_of(format) && format != ".html") {
        tell(fmt::format("--{} does nothing in a {} file: it is for .pdf, .svg and .png", option,
                         format));
    }
}

std::string PageRequest::numbered(const std::string& heading, std::int64_t index) const {
    return count > 1 ? fmt::format("{} {}", heading, index + 1) : heading;
}

typeset::Sheets PageRequest::with_headings(typeset::Sheets sheets, std::int64_t index) const {
    typeset::Sheet& puzzle = sheets.puzzle;
    puzzle.title = numbered(title.value_or(puzzle.title), index);
    puzzle.instructions = instructions.value_or(puzzle.instructions);
    if (sheets.key) {
        sheets.key->title = puzzle.title;
        sheets.key->note = puzzle.note;
    }
    return sheets;
}

} // namespace fanfold::cli
