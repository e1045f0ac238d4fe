#include "frontends/paper/page_writer.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <cairo-pdf.h>
#include <cairo-svg.h>

#include <cmath>

namespace fanfold::paper {
namespace {

constexpr double pixels_per_point = 200.0 / 72;

int in_pixels(double points) {
    return static_cast<int>(std::lround(points * pixels_per_point));
}

std::string numbered(const std::string& path, std::size_t page) {
    const std::size_t stem = path.size() - extension_of(path).size();
    return page == 1 ? path : fmt::format("{}-{}{}", path.substr(0, stem), page, path.substr(stem));
}

} // namespace

std::optional<PageFormat> page_format_of(std::string_view extension) {
    if (extension == ".pdf") {
        return PageFormat::Pdf;
    }
    if (extension == ".png") {
        return PageFormat::Png;
    }
    return extension == ".svg" ? std::optional(PageFormat::Svg) : std::nullopt;
}

PageWriter::PageWriter(std::string path, PageFormat format, std::string title)
    : path_(std::move(path)), format_(format), title_(std::move(title)) {}

cairo_t* PageWriter::begin_page(PageSize size) {
    if (canvas_ && format_ == PageFormat::Pdf) {
        cairo_show_page(canvas_.get());
        check(cairo_status(canvas_.get()));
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

std::vector<std::string> PageWriter::finish() {
    end_file();
    return paths_;
}

cairo_status_t PageWriter::take_bytes(void* writer, const unsigned char* bytes, unsigned count) {
    auto& self = *static_cast<PageWriter*>(writer);
    try {
        self.file_->write({reinterpret_cast<const char*>(bytes), count});
        return CAIRO_STATUS_SUCCESS;
    } catch (const std::exception&) {
        // It must not pass through cairo's C.
        self.failure_ = std::current_exception();
        return CAIRO_STATUS_WRITE_ERROR;
    }
}

void PageWriter::begin_file(PageSize size) {
    if (path_ == "-" && !paths_.empty()) {
        throw Error("standard output holds only the first page: name a file, or choose PDF");
    }
    paths_.push_back(numbered(path_, paths_.size() + 1));
    file_.emplace(paths_.back());
    switch (format_) {
    case PageFormat::Pdf:
        surface_.reset(
            cairo_pdf_surface_create_for_stream(take_bytes, this, size.width, size.height));
        cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATOR, "Fanfold");
        cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_TITLE,
                                       printable(title_).c_str());
        cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATE_DATE,
                                       "2000-01-01T00:00:00Z");
        break;
    case PageFormat::Svg:
        surface_.reset(
            cairo_svg_surface_create_for_stream(take_bytes, this, size.width, size.height));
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
    check(cairo_status(canvas_.get()));
    canvas_.reset();
    if (format_ == PageFormat::Png) {
        check(cairo_surface_write_to_png_stream(surface_.get(), take_bytes, this));
    }
    cairo_surface_finish(surface_.get());
    check(cairo_surface_status(surface_.get()));
    surface_.reset();
    file_->commit();
}

void PageWriter::check(cairo_status_t status) const {
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    if (status != CAIRO_STATUS_SUCCESS) {
        throw Error("{}: cannot be drawn: {}", paths_.back(), cairo_status_to_string(status));
    }
}

} // namespace fanfold::paper
