#pragma once

#include "frontends/files/output_file.hpp"
#include "frontends/paper/cairo_handles.hpp"

#include <exception>
#include <optional>
#include <vector>

namespace fanfold::paper {

enum class PageFormat { Pdf, Png, Svg };

/// From ".pdf", ".png" or ".svg".
std::optional<PageFormat> page_format_of(std::string_view extension);

/// In points.
struct PageSize {
    double width = 0;
    double height = 0;
};

constexpr PageSize letter_page{612, 792};
constexpr PageSize a4_page{595.28, 841.89};

/// Writes pages as they are drawn, giving the same bytes for the same drawing. PNG and SVG hold
/// one page a file, so later pages of X.png go to X-2.png and so on. Failures throw Error.
class PageWriter {
public:
    /// `path` may be "-".
    PageWriter(std::string path, PageFormat format, std::string title = "");

    /// A white page with black ink, in points from the top left. It lasts until the next call.
    cairo_t* begin_page(PageSize size);
    /// Returns the files written. Without this, an unfinished file is abandoned.
    std::vector<std::string> finish();

private:
    static cairo_status_t take_bytes(void* writer, const unsigned char* bytes, unsigned count);
    void begin_file(PageSize size);
    void end_file();
    void check(cairo_status_t status) const;

    std::string path_;
    PageFormat format_;
    std::string title_;
    std::vector<std::string> paths_;
    std::exception_ptr failure_;
    std::optional<OutputFile> file_;
    CairoSurface surface_;
    Canvas canvas_;
};

} // namespace fanfold::paper
