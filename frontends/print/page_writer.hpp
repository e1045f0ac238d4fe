#pragma once

#include "engine/formats/printout/page_files.hpp"
#include "frontends/print/cairo_handles.hpp"

#include <deque>
#include <exception>
#include <future>
#include <optional>
#include <set>
#include <vector>

namespace fanfold::print {

/// In points.
struct PageSize {
    double width = 0;
    double height = 0;
};

constexpr PageSize letter_page{612, 792};
constexpr PageSize a4_page{595.28, 841.89};
constexpr PageSize a5_page{a4_page.height / 2, a4_page.width};
constexpr PageSize half_letter_page{letter_page.height / 2, letter_page.width};

/// Turns pages into files as they are drawn, giving the same bytes for the same drawing. Failures
/// throw Error.
class PageWriter {
public:
    explicit PageWriter(PageFormat format, std::string title = "");

    /// A white page with black ink, in points from the top left. It lasts until the next call.
    cairo_t* begin_page(PageSize size);
    /// The files that are complete, so that a long book of pictures need not be held whole.
    std::vector<Bytes> take_files();
    /// Ends the last page, and takes the remaining files.
    std::vector<Bytes> finish();

    /// For whoever sets text on the pages, and had to draw something else for `c`.
    void note_missing(char32_t c) { missing_.insert(c); }
    void warn(std::string warning) { warnings_.insert(std::move(warning)); }
    /// What the user should be told of the pages so far.
    std::vector<std::string> warnings() const;

    /// For a PDF's properties.
    std::string subject;
    std::string keywords;

private:
    void begin_file(PageSize size);
    void end_file();

    PageFormat format_;
    std::string title_;
    /// A PNG is packed while the next pages are drawn.
    std::deque<std::future<Bytes>> files_;
    std::set<char32_t> missing_;
    std::set<std::string> warnings_;
    Bytes file_;
    CairoSurface surface_;
    Canvas canvas_;
};

/// Throws Error unless it is success.
void require_drawn(cairo_status_t status);

} // namespace fanfold::print
