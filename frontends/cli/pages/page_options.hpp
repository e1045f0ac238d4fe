#pragma once

#include "engine/formats/wordsearch/handout.hpp"
#include "frontends/print/typeset/sheet.hpp"
#include "frontends/system/command_line.hpp"

// The options that every maker of pages shares, and what they ask for. Mistakes throw UsageError.
namespace fanfold::cli {

namespace typeset = print::typeset;

constexpr std::size_t title_limit = 200;
constexpr std::size_t instructions_limit = 500;
/// Of --count, for pages.
constexpr std::int64_t page_count_limit = 2000;

/// The heading, the keys, the paper and the type.
OptionGroup page_group();
/// `own`, and then those.
std::vector<ProgramOption> with_page_options(std::vector<ProgramOption> own);

ProgramOption output_option(std::string help);
ProgramOption format_option(const std::vector<std::string>& formats);
ProgramOption count_option(std::int64_t most = page_count_limit);
ProgramOption effort_option();

/// An option's value as one line of valid text, whatever bytes were typed.
std::string typed_text(const Arguments& arguments, const std::string& name, std::size_t limit);

/// From --format or else the name of the output, as an extension with its dot. It is one of
/// `formats`, which have no dots, and the first of them where neither says.
std::string format_of(const Arguments& arguments, const std::vector<std::string>& formats);

/// "15x12", or "15" for a square. The message for any other text says that `word` would do too.
Size size_of(const std::string& text, std::string_view word, NumberRange range);

/// --seed, or else one from the clock. Each puzzle of --count takes the next.
std::uint32_t first_seed_of(const Arguments& arguments);

struct PageRequest {
    /// The format is as format_of gives it. It tells of each option that the format has no use for.
    PageRequest(const Arguments& arguments, std::string chosen_format);

    /// With its number, if it is one of a series.
    std::string numbered(const std::string& heading, std::int64_t index) const;
    /// Gives the sheets the user's title and instructions, and their number in a series.
    typeset::Sheets with_headings(typeset::Sheets sheets, std::int64_t index = 0) const;
    bool has_puzzles() const { return parts != maker::Parts::Key; }
    bool has_keys() const { return parts != maker::Parts::Puzzle; }
    /// Fails now, before any long search, if the output could not be written.
    void require_writable() const;
    /// Says so if `option` was given, and the format has no pages.
    void tell_if_only_for_pages(const Arguments& arguments, const std::string& option) const;

    std::string output; ///< A path, or "-".
    std::string format;
    std::int64_t count;
    std::optional<std::string> title;
    std::optional<std::string> instructions;
    /// PDF and HTML have a key unless it is refused, and other formats only if it is asked for.
    maker::Parts parts;
    std::size_t answers_per_page;
    typeset::Style style;
};

} // namespace fanfold::cli
