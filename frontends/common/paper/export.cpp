#include "frontends/common/paper/export.hpp"

#include "engine/base/error.hpp"
#include "engine/base/threads.hpp"
#include "frontends/common/paper/printout_pdf.hpp"
#include "frontends/common/paper/printout_svg.hpp"
#include "frontends/common/paper/rasteriser.hpp"

#include <cmath>

namespace fanfold::paper {
namespace {

/// `paint` is given a white sheet of that many points.
display::Image picture_of(Dot size, const std::function<void(PaperRasteriser&)>& paint) {
    constexpr double pixels_per_point = 200.0 / 72;
    display::Image image({static_cast<int>(std::lround(size.x * pixels_per_point)),
                          static_cast<int>(std::lround(size.y * pixels_per_point))},
                         0xFFFFFF);
    PaperRasteriser rasteriser(image, {0, 0, image.width(), image.height()},
                               {pixels_per_point, pixels_per_point});
    paint(rasteriser);
    return image;
}

display::Image picture_of(const ExportedPage& laid, const Page& page) {
    return picture_of(laid.size, [&](PaperRasteriser& rasteriser) {
        rasteriser.look_from({});
        for (const Shape& shape : laid.stationery) {
            rasteriser.paint(shape);
        }
        rasteriser.look_from({-laid.origin.x, -laid.origin.y});
        rasteriser.has_used_ribbon = laid.has_used_ribbon;
        rasteriser.ink(page);
    });
}

display::Image picture_of(const ExportedStrip& strip, display::Fonts& fonts) {
    return picture_of(strip.size, [&](PaperRasteriser& rasteriser) {
        rasteriser.look_from({-silver_margin, -silver_lead});
        rasteriser.lay_foil(strip.size.y - silver_lead, true);
        rasteriser.look_from({-strip.origin.x, -strip.origin.y});
        rasteriser.burn(strip.strikes, fonts, backing_colour);
    });
}

} // namespace

PageExporter page_exporter(display::Fonts& fonts, PngEncoder encode, std::size_t max_files) {
    return [&fonts, pdf_of = pdf_writer(fonts), encode = std::move(encode),
            max_files](const Paper& paper, PageFormat format) {
        if (format == PageFormat::Pdf) {
            return std::vector{pdf_of(paper)};
        }
        const bool is_silver = paper.stock == Stock::Silver;
        const std::vector<SilverStrip> strips =
            is_silver ? strips_of(paper) : std::vector<SilverStrip>();
        const std::vector<Page> blank = {{form_length_of(paper.stock)}};
        const std::vector<Page>& pages = paper.pages.empty() ? blank : paper.pages;
        if (const std::size_t count = is_silver ? strips.size() : pages.size(); count > max_files) {
            throw Error("{} pages would be as many files, and the limit is {}: choose PDF", count,
                        max_files);
        }
        if (!is_silver) {
            return parallel_map(pages.size(), [&](std::size_t index) {
                const ExportedPage laid = exported(paper, pages[index]);
                return format == PageFormat::Svg ? svg_of(laid, pages[index])
                                                 : encode(picture_of(laid, pages[index]));
            });
        }
        // One at a time, since the fonts make their glyphs as they are asked for.
        std::vector<Bytes> files;
        for (const SilverStrip length : strips) {
            const ExportedStrip strip = exported(paper, length);
            files.push_back(format == PageFormat::Svg ? svg_of(strip, fonts)
                                                      : encode(picture_of(strip, fonts)));
        }
        return files;
    };
}

} // namespace fanfold::paper
