#include "frontends/display/image.hpp"

#include "engine/base/error.hpp"
#include "frontends/files/output_file.hpp"

namespace fanfold::display {

paper::CairoSurface surface_over(Image& image) {
    return paper::CairoSurface(cairo_image_surface_create_for_data(
        reinterpret_cast<unsigned char*>(image.values().data()), CAIRO_FORMAT_RGB24, image.width(),
        image.height(), image.width() * static_cast<int>(sizeof(Rgb))));
}

void save_png(const std::string& path, Image image) {
    Bytes png;
    const cairo_status_t status = cairo_surface_write_to_png_stream(
        surface_over(image).get(),
        [](void* all, const unsigned char* bytes, unsigned count) {
            static_cast<Bytes*>(all)->append(reinterpret_cast<const char*>(bytes), count);
            return CAIRO_STATUS_SUCCESS;
        },
        &png);
    if (status != CAIRO_STATUS_SUCCESS) {
        throw Error("{}: cannot be drawn: {}", path, cairo_status_to_string(status));
    }
    write_file(path, png);
}

} // namespace fanfold::display
