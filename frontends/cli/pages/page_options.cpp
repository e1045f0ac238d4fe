#include "frontends/cli/pages/page_options.hpp"

#include "engine/base/error.hpp"
#include "engine/base/unicode.hpp"
#include "frontends/cli/language_option.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fanfold::cli {
namespace {

constexpr int large_print_size = 20;

} // namespace

std::vector<ProgramOption> with_page_options(std::vector<ProgramOption> own) {
    const std::vector<ProgramOption> shared = {
        {"title", "TEXT", "The heading"},
        language_option(),
        {"key", "", "Add the answer key, as PDF and HTML do anyway"},
        {.name = "no-key", .help = "Leave the key out", .excludes = {"key", "key-only"}},
        {"key-only", "", "Write only the key"},
        {"paper", "SIZE", "The size of the pages", {"letter", "a4"}},
        {"look", "LOOK", "Clean type, or the 9-pin printer's", {"clean", "dot-matrix"}},
        {"large-print", "", fmt::format("The same as --font-size {}", large_print_size)},
        number_option("font-size", "POINTS",
                      "Of the list, and the least for the grid; by default 9 to 12", {6, 48}),
        {"font", "FAMILY", "Any installed font; by default DejaVu Sans"},
    };
    own.insert(own.end(), shared.begin(), shared.end());
    return own;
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

maker::Parts parts_of(const Arguments& arguments, const std::string& format) {
    using maker::Parts;
    if (arguments.has("key-only")) {
        return Parts::Key;
    }
    const bool usual = (format == ".pdf" || format == ".html") && !arguments.has("no-key");
    return usual || arguments.has("key") || arguments.has("bare-key") ? Parts::PuzzleAndKey
                                                                      : Parts::Puzzle;
}

print::PageStyle style_of(const Arguments& arguments) {
    print::PageStyle style{.paper = arguments.text("paper") == "a4" ? print::a4_page
                                                                    : print::letter_page,
                           .dot_matrix = arguments.text("look") == "dot-matrix",
                           .font = typed_text(arguments, "font", title_limit)};
    if (style.dot_matrix && arguments.has("font")) {
        throw UsageError("the dot-matrix printer has only one font");
    }
    if (arguments.has("font-size") || arguments.has("large-print")) {
        style.font_size =
            static_cast<double>(arguments.number("font-size").value_or(large_print_size));
    }
    return style;
}

} // namespace fanfold::cli
