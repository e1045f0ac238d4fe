#pragma once

#include "frontends/cli/pages/page_request.hpp"
#include "frontends/print/typeset/document.hpp"
#include "frontends/system/environment/host_outputs.hpp"

namespace fanfold::cli {

/// Takes puzzles one at a time, and writes them as PDF, SVG or PNG with their keys at the back.
class PageOutput {
public:
    /// Fails at once, before any long search, if the output could not be written.
    PageOutput(const PageRequest& request, const std::string& title, typeset::Binding binding = {});

    /// For whatever goes before the puzzles.
    typeset::Document& document() { return document_; }
    void add(const typeset::PuzzlePages& sheets);
    /// Returns where the pages went. Without this, an old PDF is left as it was.
    std::string finish();

private:
    void show_progress() const;

    const PageRequest& request_;
    PageFiles files_;
    print::PageWriter writer_;
    typeset::Document document_;
    std::vector<typeset::PuzzlePage> keys_;
};

/// Writes what is on the printer's paper in the format that `path` names, and says where.
void write_printout(const std::string& path, const Printer& printer);

} // namespace fanfold::cli
