#pragma once

#include "engine/formats/wordsearch/handout.hpp"
#include "frontends/print/typeset/puzzle_page.hpp"
#include "frontends/system/command/command_line.hpp"

namespace fanfold::cli {

namespace typeset = print::typeset;

constexpr std::size_t title_limit = 200;
/// Of --count, for pages.
constexpr std::int64_t page_count_limit = 2000;

/// Its value becomes one line of valid text, whatever bytes were typed.
Option line_option(const std::string& name, std::string value_name, std::string help,
                   std::size_t limit, std::optional<std::string>& field);

/// "15x12", "15" for a square, or `word`, which gives an empty size.
Option size_option(const std::string& word, std::string help, NumberRange range,
                   std::optional<Size>& field);

/// A name, or a size such as "6x9in".
Option paper_option(print::PageSize& field);
Option effort_option(int& field);

/// What every maker of pages is asked. Mistakes throw UsageError.
class PageRequest : public Request {
public:
    /// For a book, after `settle`: reads its files, and tells of anything odd in them.
    virtual void read_inputs() {}
    /// Then one of its `count` puzzles. Several threads may ask at once.
    virtual typeset::PuzzlePages make_sheets(std::int64_t /*index*/) const { return {}; }
    /// Otherwise it takes no seed.
    virtual bool is_made() const { return true; }

    /// The heading, the keys, the paper and the type.
    Options page_options();
    /// -o and --format. `formats` have no dots, and the first is the default.
    Options output_options(std::string help, const std::vector<std::string>& formats);
    Option count_option(std::int64_t max = page_count_limit);

    /// From --format or else the name of the output, as an extension with its dot.
    std::string format_among(const std::vector<std::string>& formats) const;
    /// Call once the options are in. It reads any language file, and tells of each option that the
    /// format has no use for.
    void settle(std::string chosen_format);
    /// Says so if `option` was given, and the format has no pages.
    void tell_if_only_for_pages(const std::string& option) const;
    /// Fails now, before any long search, if the output could not be written.
    void require_writable() const;

    /// --seed, or else one from the clock. Each puzzle of --count takes the next.
    std::uint32_t first_seed();
    /// With its number, if it is one of a series.
    std::string numbered(const std::string& heading, std::int64_t index) const;
    /// Gives the sheets the user's title and instructions, and their number in a series.
    typeset::PuzzlePages with_headings(typeset::PuzzlePages sheets, std::int64_t index = 0) const;
    bool has_puzzles() const { return parts != maker::Parts::Key; }
    bool has_keys() const { return parts != maker::Parts::Puzzle; }

    std::string output = "-";
    std::string format;
    std::int64_t count = 1;
    std::optional<std::uint32_t> seed;
    std::optional<std::string> title;
    std::optional<std::string> instructions;
    bool asks_for_key = false;
    bool no_key = false;
    bool key_only = false;
    std::optional<std::size_t> answers_per_page;
    /// PDF and HTML have a key unless it is refused, and other formats only if it is asked for.
    maker::Parts parts = maker::Parts::Puzzle;
    typeset::Style style;

private:
    std::string language_ = "en";
    std::optional<std::string> font_;
};

} // namespace fanfold::cli
