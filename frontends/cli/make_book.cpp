#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "frontends/cli/book/plan.hpp"
#include "frontends/cli/commands.hpp"
#include "frontends/cli/pages/page_output.hpp"
#include "frontends/system/files/output_file.hpp"
#include "frontends/system/files/read_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace fanfold::cli {
namespace {

std::vector<typeset::PuzzlePages> make_entries(const BookPlan& plan) {
    std::vector<typeset::PuzzlePages> entries;
    for (const PlannedPuzzle& puzzle : plan.puzzles) {
        std::vector<typeset::PuzzlePages> made;
        in_section(puzzle.section, [&] {
            puzzle.request->settle(".pdf");
            made = puzzle.request->make_sheets();
        });
        for (typeset::PuzzlePages& sheets : made) {
            sheets.puzzle.number = static_cast<int>(entries.size()) + 1;
            if (puzzle.request->no_key) {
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
               const std::vector<typeset::PuzzlePages>& entries, const typeset::Style& style) {
    int page = 2;
    for (const typeset::PuzzlePages& entry : entries) {
        cover.contents.push_back({&entry.puzzle, page});
        page += document.pages_for(entry.puzzle);
    }
    const typeset::PuzzlePage answers = answers_heading(style);
    if (std::ranges::any_of(
            entries, [](const typeset::PuzzlePages& entry) { return entry.key.has_value(); })) {
        cover.contents.push_back({&answers, page});
    }
    document.add_cover(cover);
}

void explain_folding(print::PageSize page, int pages) {
    const auto is = [page](print::PageSize size) { return size.width == page.width; };
    const char* sheet = is(print::a5_page)       ? "A4"
                        : is(print::a4_page)     ? "A3"
                        : is(print::letter_page) ? "Tabloid"
                                                 : "Letter";
    tell(fmt::format("Print it on both sides of {} of {}, flipping on the short edge, and fold",
                     counted((pages + 3) / 4, "sheet"), sheet));
}

int make_book(const Arguments& given) {
    // A mistake on the command line is wrong usage, and one in the file is not.
    BookRequest typed;
    typed.take(given);
    typed.settle(typed.format_among(BookRequest::formats));
    const std::string path = typed.operand().text;
    BookPlan plan = plan_book(path, read_file(path, book::file_limit), given);
    BookRequest& page = plan.book;
    with_error_context(path, [&] { in_section(plan.top, [&] { page.settle(typed.format); }); });
    page.output = typed.output;
    // Each puzzle has said whether it has a key.
    page.parts = page.parts == maker::Parts::Key ? page.parts : maker::Parts::PuzzleAndKey;
    const Language& language = page.style.language;
    const typeset::Cover cover{page.title.value_or(language.say("book")),
                               page.subtitle.value_or("")};
    const auto spine = language.right_to_left() ? typeset::Spine::Right : typeset::Spine::Left;
    PageOutput pages(page, cover.title,
                     {.is_book = true,
                      .running_title = cover.title,
                      .spine = page.fold ? spine : typeset::Spine::None});

    const std::vector<typeset::PuzzlePages> entries =
        with_error_context(path, [&] { return make_entries(plan); });
    if (!page.no_cover && page.has_puzzles()) {
        add_cover(pages.document(), cover, entries, page.style);
    }
    for (const typeset::PuzzlePages& entry : entries) {
        pages.add(entry);
    }
    const std::string files = pages.finish();
    const int page_count = pages.document().page_count();
    tell(fmt::format("Wrote {} on {} (seed {}) to {}", counted(entries.size(), "puzzle"),
                     counted(page_count, "page"), *page.seed, output_name(files)));
    if (page.fold) {
        explain_folding(page.style.paper, page_count);
    }
    return 0;
}

} // namespace

Command make_book_command() {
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
        .options = BookRequest().described_options(),
        .run = make_book};
}

} // namespace fanfold::cli
