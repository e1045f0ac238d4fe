#pragma once

#include "engine/programs/environment.hpp"

#include <map>

namespace fanfold {

/// The files of one document, written as they come: X.png, then X-2.png and so on. The user named
/// only the first, so a file in the way of any other is kept as a .BAK.
class PageFiles {
public:
    /// `path` may be "-".
    PageFiles(std::string path, bool file_a_page)
        : path_(std::move(path)), file_a_page_(file_a_page) {}

    void add(std::span<const Bytes> files);
    /// Returns where they are, and what else the user should know about those names.
    std::string finish() const;

    /// How many of the pages an earlier save of the same document wrote, and so may be replaced.
    std::size_t own_pages = 0;

private:
    void make_room(const std::string& path, ByteView file);

    std::string path_;
    bool file_a_page_;
    std::size_t count_ = 0;
    std::vector<std::string> backups_;
};

/// A whole document at once. `own_pages` is as above.
std::string write_document(const std::string& path, std::span<const Bytes> files,
                           std::size_t own_pages = 0);

class HostOutputs : public Outputs {
public:
    void require_writable(const std::string& path) const override;
    std::optional<Bytes> old_file(const std::string& path, std::size_t limit) const override;
    std::string write(const std::string& path, std::span<const Bytes> files) override;

private:
    std::map<std::string, std::size_t> pages_written_;
};

} // namespace fanfold
