#pragma once

#include "frontends/print/typeset/cover.hpp"
#include "frontends/print/typeset/folding.hpp"
#include "frontends/print/typeset/layout.hpp"
#include "frontends/print/typeset/prose.hpp"

namespace fanfold::print::typeset {

/// How the pages belong together.
struct Binding {
    /// Every page has its number and is upright. Otherwise the first has none, and a very wide grid
    /// turns its page.
    bool is_book = false;
    bool numbers_first_page = false;
    std::string running_title;
    /// A book's, which goes in the file's properties with each puzzle's.
    std::optional<std::uint32_t> seed;
    Spine spine = Spine::None;
};

/// Sets sheets on pages, in one design whatever their kind. Failures throw Error.
class Document {
public:
    /// `style` gives the paper, and the look of the cover and of shared pages of answers.
    Document(PageWriter& writer, Style style, Binding binding);

    int pages_for(const PuzzlePage& sheet);
    /// It starts a page, and takes as many as it needs.
    void add(const PuzzlePage& sheet);
    /// The keys' figures, all on one page.
    void add_answers(std::span<const PuzzlePage> keys);
    void add_cover(const Cover& cover);
    /// Folded pages reach the writer only now.
    void finish();

    int page_count() const { return page_count_; }
    std::size_t folded_sheets() const { return folded_sheets_; }

private:
    Pen& pen_for(const Style& style);
    PageSize page_for(const PuzzlePage& sheet) const;
    Layout layout_of(const PuzzlePage& sheet);
    void begin_page(Pen& pen, PageSize size, bool right_to_left);
    void begin_page(const PuzzlePage& sheet, bool continued);
    void add_prose(const PuzzlePage& sheet);
    Prose prose_of(const PuzzlePage& sheet);
    void warn_of(const PuzzlePage& sheet, const Layout& layout);

    PageWriter& writer_;
    Style style_;
    Binding binding_;
    std::map<std::pair<bool, std::string>, Pen> pens_;
    std::vector<CairoSurface> unfolded_;
    Canvas recording_;
    std::vector<std::string> seeds_;
    int page_count_ = 0;
    std::size_t folded_sheets_ = 0;
    bool ends_with_answers_ = false;
};

/// What heads the answers at the back, and stands for them in the contents.
PuzzlePage answers_heading(const Style& style);

} // namespace fanfold::print::typeset
