#include "frontends/print/printout.hpp"

#include "engine/base/error.hpp"
#include "frontends/common/paper/exported_page.hpp"
#include "frontends/common/paper/printout_pdf.hpp"
#include "frontends/print/dot_matrix/dot_matrix.hpp"
#include "frontends/print/shapes.hpp"
#include "frontends/print/zx_printer/silver_roll.hpp"

namespace fanfold::print {
namespace {

constexpr std::size_t picture_page_limit = 500;

void require_few_files(std::size_t pages) {
    if (pages > picture_page_limit) {
        throw Error("{} pages would be as many files, and the limit is {}: choose PDF", pages,
                    picture_page_limit);
    }
}

void write_pages(PageWriter& writer, const Paper& paper) {
    const std::vector<Page> blank = {{form_length_of(paper.stock)}};
    for (const Page& page : paper.pages.empty() ? blank : paper.pages) {
        const paper::ExportedPage laid = paper::exported(paper, page);
        cairo_t* canvas = writer.begin_page({laid.size.x, laid.size.y});
        draw_shapes(canvas, laid.stationery);
        cairo_translate(canvas, laid.origin.x, laid.origin.y);
        draw_strikes(canvas, page, laid.has_used_ribbon ? Ribbon::Used : Ribbon::New);
    }
}

} // namespace

std::vector<Bytes> export_pages(const Paper& paper, PageFormat format) {
    display::Fonts fonts;
    return exporter_with(fonts)(paper, format);
}

PageExporter exporter_with(display::Fonts& fonts) {
    return [&fonts](const Paper& paper, PageFormat format) {
        if (format == PageFormat::Pdf) {
            return std::vector{paper::pdf_of(paper, fonts)};
        }
        PageWriter writer(format);
        if (paper.stock == Stock::Silver) {
            const std::vector<paper::SilverStrip> strips = paper::strips_of(paper);
            require_few_files(strips.size());
            for (const paper::SilverStrip strip : strips) {
                write_strip(writer, paper::exported(paper, strip), fonts);
            }
        } else {
            require_few_files(paper.pages.size());
            write_pages(writer, paper);
        }
        return writer.finish();
    };
}

} // namespace fanfold::print
