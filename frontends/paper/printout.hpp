#pragma once

#include "engine/devices/printer.hpp"
#include "frontends/paper/page_writer.hpp"

namespace fanfold::paper {

/// A page without its tractor strips, and where on it the first column and line are.
struct Sheet {
    PageSize size;
    double left = 0;
    double top = 0;
};

/// A roll is torn off just after its last line.
Sheet sheet_of(Stock stock, const Page& page);

/// Adds the printer's pages, or one blank page if it has none.
void write_pages(PageWriter& writer, const Paper& paper);

/// To a path that ends in .pdf, .png or .svg. Returns the files written.
std::vector<std::string> save_pages(const std::string& path, const Paper& paper);

/// Throws UsageError unless `path` ends in .prn, .txt, .pdf, .png or .svg.
void require_printout_extension(const std::string& path);

/// In the format that the extension names. Returns the files written.
std::vector<std::string> save_printout(const std::string& path, const Printer& printer);

/// "a.png", or "a.png to a-3.png".
std::string describe_files(const std::vector<std::string>& paths);

} // namespace fanfold::paper
