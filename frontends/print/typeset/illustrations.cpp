#include "frontends/print/typeset/illustrations.hpp"

#include "engine/base/error.hpp"
#include "engine/base/geometry.hpp"

#include <png.h>

#include <algorithm>

namespace fanfold::print::typeset {
namespace {

constexpr std::size_t max_picture_side = 5000;
constexpr std::size_t max_printout_pages = 100;
/// A small printout is enlarged, but its dots would soon come apart.
constexpr double max_enlargement = 1.8;

/// In points.
Box ink_of(const Page& page) {
    constexpr double line_height = 12;
    Rect ink;
    for (const Strike& strike : page.strikes) {
        ink = ink.joined_with({strike.x.count, strike.y.count, std::max(1, strike.width.count), 1});
    }
    return {HeadSteps{ink.x}.points(), FeedSteps{ink.y}.points(), HeadSteps{ink.width}.points() + 1,
            FeedSteps{ink.height}.points() + line_height};
}

} // namespace

Figure picture_figure(ByteView png) {
    png_image image{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, Releaser<png_image_free>> owned(&image);
    const auto require = [&image](int succeeded) {
        if (succeeded == 0) {
            throw Error("it cannot be read as a PNG picture: {}",
                        static_cast<const char*>(image.message));
        }
    };
    require(png_image_begin_read_from_memory(&image, png.data(), png.size()));
    if (std::max(image.width, image.height) > max_picture_side) {
        throw Error("it is {}x{} pixels, and the limit is {} a side", image.width, image.height,
                    max_picture_side);
    }
    const Size size{static_cast<int>(image.width), static_cast<int>(image.height)};
    const std::shared_ptr<cairo_surface_t> picture(
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size.width, size.height),
        cairo_surface_destroy);
    require_drawn(cairo_surface_status(picture.get()));
    const std::span bytes(cairo_image_surface_get_data(picture.get()),
                          std::size_t{4} * size.area());
    image.format = PNG_FORMAT_BGRA;
    require(png_image_finish_read(&image, nullptr, bytes.data(), 0, nullptr));
    // Cairo's colours are multiplied by their opacity.
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        bytes[at] = at % 4 == 3 ? bytes[at] : bytes[at] * bytes[at | 3] / 255;
    }
    cairo_surface_mark_dirty(picture.get());
    // At 72 pixels an inch it is as coarse as print can bear.
    return {.cells = {static_cast<double>(size.width), static_cast<double>(size.height)},
            .largest_cell = 1,
            .draw = [picture](Pen& pen, double cell, double) {
                cairo_scale(pen.canvas(), cell, cell);
                cairo_set_source_surface(pen.canvas(), picture.get(), 0, 0);
                cairo_paint(pen.canvas());
            }};
}

std::vector<Figure> printout_figures(const Paper& paper) {
    if (paper.stock == Stock::Silver) {
        throw Error("it is the ZX Printer's, and a book takes only the 9-pin printer's pages");
    }
    if (paper.pages.empty() || paper.pages.size() > max_printout_pages) {
        throw Error("it has {}, and a book takes from 1 to {}", amount_of(paper),
                    max_printout_pages);
    }
    std::vector<Figure> figures;
    double widest = 0;
    for (const Page& page : paper.pages) {
        widest = std::max(widest, ink_of(page).width);
    }
    for (const Page& page : paper.pages) {
        if (page.strikes.empty()) {
            continue;
        }
        const Box ink = ink_of(page);
        figures.push_back({.cells = {widest, ink.height},
                           .largest_cell = max_enlargement,
                           .draw = [ink, widest, kept = std::make_shared<const Page>(page)](
                                       Pen& pen, double cell, double) {
                               cairo_scale(pen.canvas(), cell, cell);
                               cairo_translate(pen.canvas(), (widest - ink.width) / 2 - ink.x,
                                               -ink.y);
                               pen.ink(black_ink);
                               draw_strikes(pen.canvas(), *kept);
                           }});
    }
    return figures;
}

} // namespace fanfold::print::typeset
