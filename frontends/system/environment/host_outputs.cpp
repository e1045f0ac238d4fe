#include "frontends/system/environment/host_outputs.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "frontends/system/files/output_file.hpp"
#include "frontends/system/files/read_file.hpp"

namespace fanfold {

void PageFiles::add(std::span<const Bytes> files) {
    if (count_ + files.size() > 1 && is_stream(path_)) {
        throw Error("{} holds only the first page: name a file, or choose PDF", output_name(path_));
    }
    for (const Bytes& file : files) {
        const std::string path = page_path(path_, ++count_);
        if (count_ > std::max<std::size_t>(1, own_pages)) {
            make_room(path, file);
        }
        write_file(path, file);
    }
}

void PageFiles::make_room(const std::string& path, ByteView file) {
    std::error_code unknown;
    if (!std::filesystem::is_regular_file(path, unknown)) {
        return;
    }
    require_not_an_input(path);
    if (std::filesystem::file_size(path, unknown) != file.size() ||
        peek_at_file(path, file.size()) != file) {
        backups_.push_back(set_aside(path));
    }
}

std::string PageFiles::finish() const {
    std::string text = describe_pages(path_, count_);
    if (!backups_.empty()) {
        text += fmt::format(". The file that was in the way is now {}", backups_.front());
    }
    if (backups_.size() > 1) {
        text += fmt::format(", and likewise {} more", backups_.size() - 1);
    }
    std::size_t last = count_;
    for (std::error_code unknown;
         file_a_page_ && std::filesystem::exists(page_path(path_, last + 1), unknown);) {
        ++last;
    }
    if (last > count_) {
        text +=
            fmt::format(". Left from an earlier, longer set: {}{}", page_path(path_, count_ + 1),
                        last > count_ + 1 ? " to " + page_path(path_, last) : "");
    }
    return text;
}

std::string write_document(const std::string& path, std::span<const Bytes> files,
                           std::size_t own_pages) {
    PageFiles pages(path, page_format_of(extension_of(path)).value_or(PageFormat::Pdf) !=
                              PageFormat::Pdf);
    pages.own_pages = own_pages;
    pages.add(files);
    return pages.finish();
}

std::string HostOutputs::write(const std::string& path, std::span<const Bytes> files) {
    std::size_t& written = pages_written_[path];
    std::string where = write_document(path, files, written);
    written = std::max(written, files.size());
    return where;
}

std::optional<Bytes> HostOutputs::old_file(const std::string& path, std::size_t limit) const {
    std::error_code unknown;
    if (is_stream(path) || !std::filesystem::exists(path, unknown)) {
        return std::nullopt;
    }
    return peek_at_file(path, limit);
}

void HostOutputs::require_writable(const std::string& path) const {
    fanfold::require_writable(path);
}

} // namespace fanfold
