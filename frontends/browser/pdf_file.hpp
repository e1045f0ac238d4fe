#pragma once

#include "engine/base/bytes.hpp"

#include <vector>

namespace fanfold::browser {

/// The numbered objects of a PDF, and the table that finds them.
class PdfFile {
public:
    /// Each returns a reference, such as "3 0 R".
    std::string add(std::string object);
    std::string add_stream(std::string_view entries, std::string_view contents);

    void add_page(double width, double height, std::string_view contents);
    /// `resources` are shared by every page.
    Bytes finish(std::string_view resources);

private:
    /// The first is the tree of pages, which they must name before it can be written.
    std::vector<std::string> objects_{""};
    std::vector<std::string> pages_;
};

} // namespace fanfold::browser
