#pragma once

#include "engine/devices/disk.hpp"
#include "engine/devices/printer.hpp"
#include "engine/formats/printout/printed_pdf.hpp"

#include <span>

// Pages as files: their formats and their names.
namespace fanfold {

/// A PDF holds every page. PNG and SVG take a file for each.
enum class PageFormat { Pdf, Png, Svg };

/// From ".pdf", ".png" or ".svg".
std::optional<PageFormat> page_format_of(std::string_view extension);

using PageExporter = std::function<std::vector<Bytes>(const Paper&, PageFormat)>;

/// Throws UsageError unless `path` ends in .prn, .txt, .pdf, .png or .svg.
void require_printout_extension(const std::string& path);
/// The printout in the format that `path` names. `kept` saves work when it is made again.
std::vector<Bytes> printout_files(const std::string& path, const Printer& printer,
                                  const PageExporter& export_pages,
                                  PrinterComments* kept = nullptr);

/// X.png for page 1, and then X-2.png and so on.
std::string page_path(const std::string& path, std::size_t page);
/// "a.png", or "a.png to a-3.png".
std::string describe_pages(const std::string& path, std::size_t count);

/// Writes to a new STEMn.EXT, which no other run can take, and returns that name.
std::string write_numbered(Disk& disk, std::string_view stem, std::string_view extension,
                           std::span<const Bytes> files);

} // namespace fanfold
