#include "frontends/browser/exports.hpp"

#include "engine/base/error.hpp"
#include "frontends/browser/page.hpp"
#include "frontends/common/paper/easel.hpp"
#include "frontends/common/paper/exported_page.hpp"
#include "frontends/common/paper/printout_pdf.hpp"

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
    const paper::ExportedPage laid = paper::exported(paper, page);
    return picture_of(laid.size, [&](paper::Easel& easel) {
        easel.look_from({});
        for (const paper::Shape& shape : laid.stationery) {
            easel.paint(shape);
        }
        easel.look_from({-laid.origin.x, -laid.origin.y});
        easel.ink(page);
    });
}

Bytes picture_of(const paper::ExportedStrip& strip, display::Fonts& fonts) {
    return picture_of(strip.size, [&](paper::Easel& easel) {
        easel.look_from({-paper::silver_margin, -paper::silver_lead});
        easel.lay_foil(strip.size.y);
        easel.look_from({-strip.origin.x, -strip.origin.y});
        easel.burn(strip.strikes, fonts, paper::backing_colour);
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
        files[index] = is_silver ? picture_of(paper::exported(paper, strips[index]), fonts)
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
        return format == PageFormat::Pdf ? std::vector{paper::pdf_of(paper, fonts)}
                                         : pictures_of(paper, fonts);
    };
}

} // namespace fanfold::browser
