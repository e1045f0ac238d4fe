#include "frontends/paper/printout.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "frontends/paper/dot_matrix.hpp"

#include <filesystem>

namespace fanfold::paper {
namespace {

constexpr double pica = 7.2;
constexpr double roll_margin = 18;
constexpr double line_height = 12;
constexpr std::size_t picture_page_limit = 500;

} // namespace

Sheet sheet_of(Stock stock, const Page& page) {
    if (stock == Stock::Roll) {
        const double printed = page.strikes.empty() ? 0 : page.strikes.back().y.points();
        return {{40 * pica + 2 * roll_margin, printed + line_height + 2 * roll_margin},
                roll_margin,
                roll_margin};
    }
    PageSize size = stock == Stock::A4 ? a4_page : letter_page;
    if (page.length != form_length_of(stock)) {
        size.height = std::max(page.length.points(), line_height);
    }
    return {size, (size.width - 80 * pica) / 2};
}

void write_pages(PageWriter& writer, const Paper& paper) {
    const std::vector<Page> blank = {{form_length_of(paper.stock)}};
    for (const Page& page : paper.pages.empty() ? blank : paper.pages) {
        const Sheet sheet = sheet_of(paper.stock, page);
        cairo_t* canvas = writer.begin_page(sheet.size);
        cairo_translate(canvas, sheet.left, sheet.top);
        draw_strikes(canvas, page.strikes);
    }
}

std::vector<std::string> save_pages(const std::string& path, const Paper& paper) {
    const PageFormat format = page_format_of(extension_of(path)).value();
    if (format != PageFormat::Pdf && paper.pages.size() > picture_page_limit) {
        throw Error("{}: {} pages would be as many files, and the limit is {}: choose PDF", path,
                    paper.pages.size(), picture_page_limit);
    }
    PageWriter writer(path, format, "Fanfold printout");
    write_pages(writer, paper);
    return writer.finish();
}

void require_printout_extension(const std::string& path) {
    const std::string extension = extension_of(path);
    if (extension != ".prn" && extension != ".txt" && !page_format_of(extension)) {
        throw UsageError("{}: a printout's name must end in .pdf, .png, .svg, .txt or .prn", path);
    }
}

std::vector<std::string> save_printout(const std::string& path, const Printer& printer) {
    require_printout_extension(path);
    const std::string extension = extension_of(path);
    if (page_format_of(extension)) {
        return save_pages(path, printer.paper());
    }
    write_file(path, extension == ".prn" ? printer.received() : paper_text(printer.paper()));
    return {path};
}

std::string describe_files(const std::vector<std::string>& paths) {
    return paths.size() == 1 ? paths.front()
                             : fmt::format("{} to {}", paths.front(),
                                           std::filesystem::path(paths.back()).filename().native());
}

} // namespace fanfold::paper
