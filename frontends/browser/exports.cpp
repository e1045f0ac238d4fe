#include "frontends/browser/exports.hpp"

#include "engine/base/error.hpp"
#include "frontends/browser/page.hpp"
#include "frontends/browser/printout_pdf.hpp"
#include "frontends/common/paper/easel.hpp"
#include "frontends/common/paper/foil.hpp"
#include "frontends/common/paper/stationery.hpp"

#include <cmath>

namespace fanfold::browser {
namespace {

constexpr double pixels_a_point = 200.0 / 72;
/// Each is a download of its own, and all are in memory at once.
constexpr std::size_t most_pictures = 50;

/// `paint` is given an easel over a white sheet of that many points.
Bytes picture_of(paper::Dot size, const std::function<void(paper::Easel&)>& paint) {
    display::Image image({static_cast<int>(std::ceil(size.x * pixels_a_point)),
                          static_cast<int>(std::ceil(size.y * pixels_a_point))},
                         0xFFFFFF);
    paper::Easel easel(image, {0, 0, image.width(), image.height()},
                       {pixels_a_point, pixels_a_point});
    paint(easel);
    return png_of(image);
}

Bytes picture_of(const Paper& paper, const Page& page) {
    const paper::Sheet sheet = paper::sheet_of(paper.stock, page);
    const bool as_seen = paper.stationery != Stationery::Plain;
    const double strip = as_seen ? sheet.strip : 0;
    return picture_of({sheet.width + 2 * strip, sheet.height}, [&](paper::Easel& easel) {
        easel.look_from({-strip, 0});
        if (as_seen) {
            for (const paper::Shape& shape :
                 stationery_of(sheet, paper.stationery == Stationery::GreenBar)) {
                easel.paint(shape);
            }
        }
        easel.look_from({-strip - sheet.left, -sheet.top});
        easel.ink(page);
    });
}

Bytes picture_of(const Paper& paper, paper::SilverStrip strip, display::Fonts& fonts) {
    const double row = silver::row_height.points();
    const double length = (strip.end - strip.first) * row + paper::silver_lead;
    return picture_of({paper::silver_width, length + paper::silver_lead}, [&](paper::Easel& easel) {
        easel.look_from({-paper::silver_margin, -paper::silver_lead});
        easel.lay_foil(length + 1);
        easel.look_from({-paper::silver_margin, strip.first * row - paper::silver_lead});
        easel.burn(silver::strikes_in(paper, strip.first, strip.end), fonts, paper::backing_colour);
    });
}

std::vector<Bytes> pictures_of(const Paper& paper, display::Fonts& fonts) {
    const bool is_silver = paper.stock == Stock::Silver;
    const auto strips = is_silver ? paper::strips_of(paper) : std::vector<paper::SilverStrip>();
    const std::size_t count = is_silver ? strips.size() : paper.pages.size();
    if (count > most_pictures) {
        throw Error("{} pages would be as many files, and the limit in a browser is {}: choose PDF",
                    count, most_pictures);
    }
    std::vector<Bytes> files(count);
    for (std::size_t index = 0; index < count; ++index) {
        files[index] = is_silver ? picture_of(paper, strips[index], fonts)
                                 : picture_of(paper, paper.pages[index]);
    }
    return files;
}

} // namespace

Bytes png_of(const display::Image& image) {
    return reply_of(page_encode_png(image.values().data(), image.width(), image.height()));
}

PageExporter exporter_with(display::Fonts& fonts) {
    return [&fonts](const Paper& paper, PageFormat format) {
        if (format == PageFormat::Svg) {
            throw Error("an .svg is written by `fanfold convert`, on the command line");
        }
        return format == PageFormat::Pdf ? std::vector{pdf_of(paper, fonts)}
                                         : pictures_of(paper, fonts);
    };
}

} // namespace fanfold::browser
