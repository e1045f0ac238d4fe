#include "frontends/print/printout.hpp"

#include "engine/base/error.hpp"
#include "frontends/common/paper/stationery.hpp"
#include "frontends/print/dot_matrix/dot_matrix.hpp"
#include "frontends/print/shapes.hpp"
#include "frontends/print/zx_printer/silver_roll.hpp"

namespace fanfold::print {
namespace {

constexpr std::size_t picture_page_limit = 500;

void require_few_files(std::size_t pages, PageFormat format) {
    if (format != PageFormat::Pdf && pages > picture_page_limit) {
        throw Error("{} pages would be as many files, and the limit is {}: choose PDF", pages,
                    picture_page_limit);
    }
}

void write_pages(PageWriter& writer, const Paper& paper) {
    const std::vector<Page> blank = {{form_length_of(paper.stock)}};
    for (const Page& page : paper.pages.empty() ? blank : paper.pages) {
        const paper::Sheet sheet = paper::sheet_of(paper.stock, page);
        const bool as_seen = paper.stationery != Stationery::Plain;
        const double strip = as_seen ? sheet.strip : 0;
        cairo_t* canvas = writer.begin_page({sheet.width + 2 * strip, sheet.height});
        cairo_translate(canvas, strip, 0);
        if (as_seen) {
            draw_shapes(canvas, stationery_of(sheet, paper.stationery == Stationery::GreenBar));
        }
        cairo_translate(canvas, sheet.left, sheet.top);
        draw_strikes(canvas, page, as_seen ? Ribbon::Used : Ribbon::New);
    }
}

} // namespace

std::vector<Bytes> export_pages(const Paper& paper, PageFormat format) {
    display::Fonts fonts;
    return exporter_with(fonts)(paper, format);
}

PageExporter exporter_with(display::Fonts& fonts) {
    return [&fonts](const Paper& paper, PageFormat format) {
        PageWriter writer(format, "Fanfold printout");
        if (paper.stock == Stock::Silver) {
            const std::vector<paper::SilverStrip> strips = paper::strips_of(paper);
            require_few_files(strips.size(), format);
            for (const paper::SilverStrip strip : strips) {
                write_strip(writer, paper, strip, fonts);
            }
        } else {
            require_few_files(paper.pages.size(), format);
            write_pages(writer, paper);
        }
        return writer.finish();
    };
}

} // namespace fanfold::print
