#include "frontends/print/page_writer.hpp"

#include "engine/base/error.hpp"
#include "engine/base/ranges.hpp"
#include "engine/base/text.hpp"
#include "engine/base/threads.hpp"
#include "engine/base/unicode.hpp"
#include "frontends/print/printout.hpp"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <png.h>

#include <cmath>
#include <utility>

namespace fanfold::print {
namespace {

constexpr double pixels_per_point = 200.0 / 72;

int in_pixels(double points) {
    return static_cast<int>(std::lround(points * pixels_per_point));
}

/// For cairo's streams: `file` points to Bytes.
cairo_status_t append_bytes(void* file, const unsigned char* bytes, unsigned count) {
    try {
        static_cast<Bytes*>(file)->append(reinterpret_cast<const char*>(bytes), count);
        return CAIRO_STATUS_SUCCESS;
    } catch (const std::bad_alloc&) {
        // It must not pass through cairo's C.
        return CAIRO_STATUS_NO_MEMORY;
    }
}

/// Cairo's own writer tries every filter on every row, which takes several times as long.
Bytes png_of_pixels(std::span<const Rgb> pixels, int width) {
    std::vector<std::uint8_t> channels(3 * pixels.size());
    std::uint8_t* next = channels.data();
    for (const Rgb pixel : pixels) {
        for (const int shift : {16, 8, 0}) {
            *next++ = static_cast<std::uint8_t>(pixel >> shift);
        }
    }
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(width),
                    .height = static_cast<png_uint_32>(pixels.size() / width),
                    .format = PNG_FORMAT_RGB,
                    .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    const auto png = std::make_unique_for_overwrite<char[]>(size); // NOLINT: most is never touched.
    if (png_image_write_to_memory(&image, png.get(), &size, 0, channels.data(), 0, nullptr) == 0) {
        throw Error("the picture cannot be packed: {}", static_cast<const char*>(image.message));
    }
    return {png.get(), size};
}

} // namespace

PageWriter::PageWriter(PageFormat format, std::string title)
    : format_(format), title_(std::move(title)) {}

cairo_t* PageWriter::begin_page(PageSize size) {
    if (canvas_ && format_ == PageFormat::Pdf) {
        cairo_show_page(canvas_.get());
        require_drawn(cairo_status(canvas_.get()));
        cairo_pdf_surface_set_size(surface_.get(), size.width, size.height);
    } else {
        end_file();
        begin_file(size);
    }
    canvas_.reset(cairo_create(surface_.get()));
    if (format_ != PageFormat::Pdf) {
        set_colour(canvas_.get(), 0xFFFFFF);
        cairo_paint(canvas_.get());
    }
    if (format_ == PageFormat::Png) {
        cairo_scale(canvas_.get(), pixels_per_point, pixels_per_point);
    }
    set_colour(canvas_.get(), 0);
    return canvas_.get();
}

std::vector<Bytes> PageWriter::take_files() {
    // Those of the last pages go on being packed, unless there are no more to draw.
    const std::size_t in_hand = canvas_ ? core_count() : 0;
    std::vector<Bytes> files;
    for (; files_.size() > in_hand; files_.pop_front()) {
        files.push_back(files_.front().get());
    }
    return files;
}

std::vector<Bytes> PageWriter::finish() {
    end_file();
    return take_files();
}

std::vector<std::string> PageWriter::warnings() const {
    constexpr std::size_t max_named = 20;
    const auto names = vector_of(missing_, [&](char32_t c) {
        return fmt::format("{} (U+{:04X})", printable(to_utf8(c)), std::uint32_t{c});
    });
    std::vector<std::string> all(warnings_.begin(), warnings_.end());
    if (!names.empty()) {
        all.push_back(
            "no font for this page has these characters, so each is a box or a question mark: " +
            join_first(names, max_named));
    }
    return all;
}

void PageWriter::begin_file(PageSize size) {
    switch (format_) {
    case PageFormat::Pdf:
        surface_.reset(
            cairo_pdf_surface_create_for_stream(append_bytes, &file_, size.width, size.height));
        cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATOR, "Fanfold");
        cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_TITLE,
                                       printable(title_).c_str());
        cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATE_DATE,
                                       "2000-01-01T00:00:00Z");
        break;
    case PageFormat::Svg:
        surface_.reset(
            cairo_svg_surface_create_for_stream(append_bytes, &file_, size.width, size.height));
        cairo_svg_surface_set_document_unit(surface_.get(), CAIRO_SVG_UNIT_PT);
        break;
    case PageFormat::Png:
        surface_.reset(cairo_image_surface_create(CAIRO_FORMAT_RGB24, in_pixels(size.width),
                                                  in_pixels(size.height)));
        break;
    }
}

void PageWriter::end_file() {
    if (!canvas_) {
        return;
    }
    require_drawn(cairo_status(canvas_.get()));
    canvas_.reset();
    if (format_ == PageFormat::Png) {
        cairo_surface_flush(surface_.get());
        if (std::ssize(files_) > core_count()) {
            files_[files_.size() - core_count() - 1].wait();
        }
        files_.push_back(std::async([page = std::move(surface_)]() mutable {
            const CairoSurface owned = std::move(page);
            const int width = cairo_image_surface_get_width(owned.get());
            return png_of_pixels(
                {reinterpret_cast<const Rgb*>(cairo_image_surface_get_data(owned.get())),
                 static_cast<std::size_t>(width) * cairo_image_surface_get_height(owned.get())},
                width);
        }));
        return;
    }
    if (format_ == PageFormat::Pdf && !subject.empty()) {
        cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_SUBJECT, subject.c_str());
        cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_KEYWORDS,
                                       keywords.c_str());
    }
    cairo_surface_finish(surface_.get());
    require_drawn(cairo_surface_status(surface_.get()));
    surface_.reset();
    files_.push_back(std::async(std::launch::deferred, [file = std::exchange(file_, {})]() mutable {
        return std::move(file);
    }));
}

void require_drawn(cairo_status_t status) {
    if (status != CAIRO_STATUS_SUCCESS) {
        throw Error("the page cannot be drawn: {}", cairo_status_to_string(status));
    }
}

Bytes png_of(display::Image image) {
    return png_of_pixels(image.values(), image.width());
}

} // namespace fanfold::print
