#pragma once

#include "frontends/cli/pages/page_options.hpp"
#include "frontends/print/typeset/document.hpp"
#include "frontends/system/host_outputs.hpp"

namespace fanfold::cli {

/// Takes puzzles one at a time, and writes them as PDF, SVG or PNG with their keys at the back.
class PageOutput {
public:
    /// Fails at once, before any long search, if the output could not be written.
    PageOutput(const PageRequest& request, const std::string& title, typeset::Binding binding = {});

    /// For whatever goes before the puzzles.
    typeset::Document& document() { return document_; }
    void add(const typeset::Sheets& sheets);
    /// Returns where the pages went. Without this, an old PDF is left as it was.
    std::string finish();

private:
    const PageRequest& request_;
    PageFiles files_;
    print::PageWriter writer_;
    typeset::Document document_;
    std::vector<typeset::Sheet> keys_;
};

} // namespace fanfold::cli
