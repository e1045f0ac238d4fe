#include "engine/base/error.hpp"
#include "frontends/cli/book/plan.hpp"
#include "frontends/cli/commands.hpp"
#include "frontends/cli/pages/page_output.hpp"
#include "frontends/system/output_file.hpp"
#include "frontends/system/read_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace fanfold::cli {
namespace {

const std::vector<std::string> book_formats = {"pdf", "svg", "png"};

/// Runs `work`, giving any Error the book's name, a line and a key.
template <typename Work>
auto in_section(const std::string& path, const book::Section& section, Work work) {
    return in_place(path, [&] {
        try {
            return work();
        } catch (const Error& error) {
            blame(section, error.what());
        }
    });
}

std::vector<typeset::Sheets> make_entries(const std::string& path, const BookPlan& plan) {
    std::vector<typeset::Sheets> entries;
    for (const PlannedPuzzle& puzzle : plan.puzzles) {
        const auto make = [&] { return puzzle.make(puzzle.arguments); };
        for (typeset::Sheets& sheets : in_section(path, puzzle.section, make)) {
            sheets.puzzle.number = static_cast<int>(entries.size()) + 1;
            if (puzzle.arguments.has("no-key")) {
                sheets.key.reset();
            } else if (sheets.key) {
                sheets.key->number = sheets.puzzle.number;
            }
            entries.push_back(std::move(sheets));
        }
    }
    return entries;
}

void add_cover(typeset::Document& document, typeset::Cover cover,
               const std::vector<typeset::Sheets>& entries, const typeset::Style& style) {
    int page = 2;
    for (const typeset::Sheets& entry : entries) {
        cover.contents.push_back({&entry.puzzle, page});
        page += document.pages_for(entry.puzzle);
    }
    const typeset::Sheet answers = answers_heading(style);
    if (std::ranges::any_of(entries,
                            [](const typeset::Sheets& entry) { return entry.key.has_value(); })) {
        cover.contents.push_back({&answers, page});
    }
    document.add_cover(cover);
}

void explain_folding(const std::string& paper, int pages) {
    const std::map<std::string, std::string> sheets = {
        {"a5", "A4"}, {"a4", "A3"}, {"half-letter", "Letter"}, {"letter", "Tabloid"}};
    tell(fmt::format("Print it on both sides of {} of {}, flipping on the short edge, and fold",
                     counted((pages + 3) / 4, "sheet"), sheets.at(paper)));
}

int make_book(const Arguments& given) {
    const std::string& path = given.operands.front();
    const std::string format = format_of(given, book_formats);
    // A mistake on the command line is wrong usage, and one in the file is not.
    const PageRequest checked(given, format);
    const BookPlan plan = plan_book(path, read_file(path, book::file_limit), given);
    const Arguments& arguments = plan.arguments;
    PageRequest page = in_section(path, plan.top, [&] { return PageRequest(arguments, format); });
    page.output = checked.output;
    // Each puzzle has said whether it has a key.
    page.parts = page.parts == maker::Parts::Key ? page.parts : maker::Parts::PuzzleAndKey;
    const Language& language = page.style.language;
    const typeset::Cover cover{
        page.title.value_or(language.say("book")),
        in_section(path, plan.top, [&] { return typed_text(arguments, "subtitle", title_limit); })};
    const auto spine = language.right_to_left() ? typeset::Spine::Right : typeset::Spine::Left;
    PageOutput pages(page, cover.title,
                     {.is_book = true,
                      .running_title = cover.title,
                      .spine = arguments.has("fold") ? spine : typeset::Spine::None});

    const std::vector<typeset::Sheets> entries = make_entries(path, plan);
    if (!arguments.has("no-cover") && page.has_puzzles()) {
        add_cover(pages.document(), cover, entries, page.style);
    }
    for (const typeset::Sheets& entry : entries) {
        pages.add(entry);
    }
    const std::string files = pages.finish();
    const int page_count = pages.document().page_count();
    tell(fmt::format("Wrote {} on {} (seed {}) to {}", counted(entries.size(), "puzzle"),
                     counted(page_count, "page"), arguments.text("seed"), output_name(files)));
    if (arguments.has("fold")) {
        explain_folding(arguments.text("paper", "letter"), page_count);
    }
    return 0;
}

} // namespace

Command make_book_command() {
    std::vector<ProgramOption> options = book_options();
    options.insert(options.begin(),
                   {output_option("Write to a .pdf, or to a .svg or .png for each page"),
                    format_option(book_formats)});
    return {
        .name = "make book",
        .summary = "Make a booklet of mixed puzzles, with a cover and answers",
        .examples = {"fanfold make book club.toml -o club.pdf",
                     "fanfold make book club.toml --paper a5 --fold -o booklet.pdf"},
        .operands =
            {{"BOOK",
              "A TOML file with a [[puzzle]] section for each puzzle. A section has a kind "
              "(wordsearch, crossword or maze), words or from to name a file, and any of that "
              "maker's long options. The options below override the keys at the top of the file",
              true}},
        .options = options,
        .groups = {page_group()},
        .run = make_book};
}

} // namespace fanfold::cli
