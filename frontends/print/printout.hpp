#pragma once

#include "frontends/common/paper/export.hpp"

namespace fanfold::print {

Bytes png_of(display::Image image);

/// `fonts` must outlast it.
inline PageExporter exporter_with(display::Fonts& fonts) {
    constexpr std::size_t max_files = 500;
    return paper::page_exporter(fonts, png_of, max_files);
}

/// With Fanfold's own letters for the ZX Printer. It is a PageExporter.
inline std::vector<Bytes> export_pages(const Paper& paper, PageFormat format) {
    display::Fonts fonts;
    return exporter_with(fonts)(paper, format);
}

} // namespace fanfold::print
