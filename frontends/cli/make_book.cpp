#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/threads.hpp"
#include "frontends/cli/book/inserts.hpp"
#include "frontends/cli/book/plan.hpp"
#include "frontends/cli/commands.hpp"
#include "frontends/cli/makers/progress.hpp"
#include "frontends/cli/pages/crossword_pages.hpp"
#include "frontends/cli/pages/page_output.hpp"
#include "frontends/system/files/output_file.hpp"
#include "frontends/system/files/read_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace fanfold::cli {
namespace {

/// A newspaper's lattice needs its black squares, and the others then have them too.
void match_crosswords(const BookPlan& plan) {
    std::vector<CrosswordPages*> all;
    bool is_black = false;
    for (const PlannedPuzzle& puzzle : plan.puzzles) {
        if (auto* crossword = dynamic_cast<CrosswordPages*>(puzzle.request.get())) {
            all.push_back(crossword);
            is_black |= crossword->default_unused == typeset::Unused::Black;
        }
    }
    for (CrosswordPages* crossword : all) {
        crossword->default_unused = is_black ? typeset::Unused::Black : typeset::Unused::White;
    }
}

std::vector<typeset::PuzzlePages> make_entries(const BookPlan& plan) {
    std::vector<std::pair<const PlannedPuzzle*, std::int64_t>> wanted;
    for (const PlannedPuzzle& puzzle : plan.puzzles) {
        in_section(puzzle.section, [&] {
            puzzle.request->settle(".pdf");
            puzzle.request->read_inputs();
        });
        for (std::int64_t index = 0; index < puzzle.request->count; ++index) {
            wanted.emplace_back(&puzzle, index);
        }
    }
    match_crosswords(plan);

    Progress progress(std::ssize(wanted));
    std::vector<typeset::PuzzlePages> entries = parallel_map(wanted.size(), [&](std::size_t at) {
        const PlannedPuzzle& puzzle = *wanted[at].first;
        typeset::PuzzlePages sheets;
        in_section(puzzle.section,
                   [&] { sheets = puzzle.request->make_sheets(wanted[at].second); });
        if (puzzle.request->no_key) {
            sheets.key.reset();
        }
        progress.count_puzzle();
        return sheets;
    });
    int number = 0;
    for (auto& [puzzle, key] : entries) {
        puzzle.number = puzzle.is_prose ? 0 : ++number;
        if (key) {
            key->number = number;
        }
    }
    return entries;
}

void add_cover(typeset::Document& document, typeset::Cover cover,
               const std::vector<typeset::PuzzlePages>& entries, const typeset::Style& style) {
    int page = 2;
    for (const typeset::PuzzlePages& entry : entries) {
        cover.contents.push_back({&entry.puzzle, page});
        page += entries.size() <= typeset::max_contents ? document.pages_for(entry.puzzle) : 0;
    }
    const typeset::PuzzlePage answers = answers_heading(style);
    if (std::ranges::any_of(
            entries, [](const typeset::PuzzlePages& entry) { return entry.key.has_value(); })) {
        cover.contents.push_back({&answers, page});
    }
    document.add_cover(cover);
}

void explain_folding(print::PageSize page, std::size_t sheets) {
    const auto is = [page](print::PageSize size) {
        return size.width == page.width && size.height == page.height;
    };
    const std::string sheet =
        is(print::a5_page)       ? "A4"
        : is(print::a4_page)     ? "A3"
        : is(print::letter_page) ? "Tabloid"
        : is(print::half_letter_page)
            ? "Letter"
            : fmt::format("{:.0f}x{:.0f} mm", 2 * page.width / 72 * 25.4, page.height / 72 * 25.4);
    tell(fmt::format("Print it on both sides of {} of {}, flipping on the short edge, and fold",
                     counted(sheets, "sheet"), sheet));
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
    typeset::Cover cover{page.title.value_or(language.say("book")), page.subtitle.value_or("")};
    if (!page.logo.empty()) {
        with_error_context(path, [&] {
            in_section(plan.top, [&] {
                cover.logo = with_error_key("logo", [&] { return read_picture(page.logo); });
            });
        });
    }
    const auto spine = language.right_to_left() ? typeset::Spine::Right : typeset::Spine::Left;
    PageOutput pages(page, cover.title,
                     {.is_book = true,
                      .running_title = cover.title,
                      .seed = page.seed,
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
    tell(fmt::format("Wrote {} on {} (seed {}) to {}",
                     counted(std::ranges::count_if(
                                 entries, [](const auto& entry) { return !entry.puzzle.is_prose; }),
                             "puzzle"),
                     counted(page_count, "page"), *page.seed, output_name(files)));
    if (page.fold) {
        explain_folding(page.style.paper, pages.document().folded_sheets());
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
              "(wordsearch, crossword, maze, text or printout), words or from to name a file, and "
              "any of that "
              "maker's long options. The options below override the keys at the top of the file",
              true}},
        .options = BookRequest().described_options(),
        .run = make_book};
}

} // namespace fanfold::cli
