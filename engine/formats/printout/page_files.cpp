#include "engine/formats/printout/page_files.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/printout/printed_pdf.hpp"

namespace fanfold {

std::optional<PageFormat> page_format_of(std::string_view extension) {
    if (extension == ".pdf") {
        return PageFormat::Pdf;
    }
    if (extension == ".png") {
        return PageFormat::Png;
    }
    return extension == ".svg" ? std::optional(PageFormat::Svg) : std::nullopt;
}

void require_printout_extension(const std::string& path) {
    const std::string extension = extension_of(path);
    if (extension != ".prn" && extension != ".txt" && !page_format_of(extension)) {
        throw UsageError("{}: a printout's name must end in .pdf, .png, .svg, .txt or .prn", path);
    }
}

std::vector<Bytes> printout_files(const std::string& path, const Printer& printer,
                                  const PageExporter& export_pages, PrinterComments* kept) {
    require_printout_extension(path);
    const std::string extension = extension_of(path);
    if (const std::optional<PageFormat> format = page_format_of(extension)) {
        std::vector<Bytes> files =
            with_error_context(path, [&] { return export_pages(printer.paper(), *format); });
        if (format == PageFormat::Pdf) {
            PrinterComments fresh;
            files.front() =
                (kept != nullptr ? *kept : fresh).added_to(std::move(files.front()), printer);
        }
        return files;
    }
    return {extension == ".prn" ? printer.received() : paper_text(printer.paper())};
}

std::string page_path(const std::string& path, std::size_t page) {
    const std::size_t stem = path.size() - extension_of(path).size();
    return page == 1 ? path : fmt::format("{}-{}{}", path.substr(0, stem), page, path.substr(stem));
}

std::string describe_pages(const std::string& path, std::size_t count) {
    return count == 1 ? path : fmt::format("{} to {}", path, page_path(file_name_of(path), count));
}

std::string write_numbered(Disk& disk, std::string_view stem, std::string_view extension,
                           std::span<const Bytes> files) {
    std::string name;
    disk.with_lock(stem, [&] {
        name = disk.unused_name(stem, extension);
        for (std::size_t index = 0; index < files.size(); ++index) {
            disk.write_with_backup(page_path(name, index + 1), files[index]);
        }
    });
    return name;
}

} // namespace fanfold
