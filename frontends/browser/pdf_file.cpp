#include "frontends/browser/pdf_file.hpp"

#include "engine/base/text.hpp"

#include <fmt/format.h>

namespace fanfold::browser {

std::string PdfFile::add(std::string object) {
    objects_.push_back(std::move(object));
    return fmt::format("{} 0 R", objects_.size());
}

std::string PdfFile::add_stream(std::string_view entries, std::string_view contents) {
    return add(fmt::format("<< {} /Length {} >>\nstream\n{}\nendstream", entries, contents.size(),
                           contents));
}

void PdfFile::add_page(double width, double height, std::string_view contents) {
    pages_.push_back(add(
        fmt::format("<< /Type /Page /Parent 1 0 R /MediaBox [0 0 {:.2f} {:.2f}] /Contents {} >>",
                    width, height, add_stream("", contents))));
}

Bytes PdfFile::finish(std::string_view resources) {
    objects_.front() = fmt::format("<< /Type /Pages /Kids [{}] /Count {} /Resources << {} >> >>",
                                   join(pages_, " "), pages_.size(), resources);
    const std::string information = add("<< /Title (Fanfold printout) /Producer (Fanfold) >>");
    const std::string root = add("<< /Type /Catalog /Pages 1 0 R >>");
    Bytes file = "%PDF-1.4\n";
    std::string table = fmt::format("xref\n0 {}\n0000000000 65535 f \n", objects_.size() + 1);
    for (std::size_t index = 0; index < objects_.size(); ++index) {
        table += fmt::format("{:010} 00000 n \n", file.size());
        file += fmt::format("{} 0 obj\n{}\nendobj\n", index + 1, objects_[index]);
    }
    return fmt::format("{}{}trailer\n<< /Size {} /Root {} /Info {} >>\nstartxref\n{}\n%%EOF\n",
                       file, table, objects_.size() + 1, root, information, file.size());
}

} // namespace fanfold::browser
