#pragma once

#include "engine/base/bytes.hpp"

#include <vector>

namespace fanfold::paper {

/// The numbered objects of a PDF, and the table that finds them.
class PdfFile {
public:
    /// Each returns a reference, such as "3 0 R".
    std::string add(std::string_view object);
    std::string add_stream(std::string_view entries, ByteView contents);

    void add_page(double width, double height, ByteView contents);
    /// `resources` are shared by every page.
    Bytes finish(std::string_view resources);

private:
    /// The comment tells other programs that the file is not text.
    Bytes file_ = "%PDF-1.5\n%\xC6\xE1\xEE\xE6\n";
    /// The first is the tree of pages, which they must name before it can be written.
    std::vector<std::size_t> offsets_{0};
    std::vector<std::string> pages_;
};

} // namespace fanfold::paper
