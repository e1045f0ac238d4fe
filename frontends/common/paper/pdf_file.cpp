#include "frontends/common/paper/pdf_file.hpp"

#include "engine/base/text.hpp"

#include <fmt/ranges.h>

namespace fanfold::paper {

std::string PdfFile::add(std::string_view object) {
    offsets_.push_back(file_.size());
    file_ += fmt::format("{} 0 obj\n{}\nendobj\n", offsets_.size(), object);
    return fmt::format("{} 0 R", offsets_.size());
}

std::string PdfFile::add_stream(std::string_view entries, ByteView contents) {
    return add(fmt::format("<<{}/Length {}>>stream\n", entries, contents.size())
                   .append(contents)
                   .append("\nendstream"));
}

void PdfFile::add_page(double width, double height, ByteView contents) {
    pages_.push_back(
        add(fmt::format("<</Type/Page/Parent 1 0 R/MediaBox[0 0 {:.2f} {:.2f}]/Contents {}>>",
                        width, height, add_stream("", contents))));
}

Bytes PdfFile::finish(std::string_view resources) {
    const std::string information = add("<</Title(Fanfold printout)/Creator(Fanfold)>>");
    const std::string root = add("<</Type/Catalog/Pages 1 0 R>>");
    offsets_.front() = file_.size();
    file_ += fmt::format("1 0 obj\n<</Type/Pages/Kids[{}]/Count {}/Resources<<{}>>>>\nendobj\n",
                         join(pages_, " "), pages_.size(), resources);
    file_ += fmt::format("xref\n0 {0}\n0000000000 65535 f \n{1:010} 00000 n \n"
                         "trailer\n<</Size {0}/Root {2}/Info {3}>>\nstartxref\n{4}\n%%EOF\n",
                         offsets_.size() + 1, fmt::join(offsets_, " 00000 n \n"), root, information,
                         file_.size());
    return std::move(file_);
}

} // namespace fanfold::paper
