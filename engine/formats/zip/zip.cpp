#include "engine/formats/zip/zip.hpp"

#include "engine/base/code_page.hpp"
#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <minizip/unzip.h>

#include <algorithm>
#include <array>

namespace fanfold::zip {
namespace {

class Archive {
public:
    explicit Archive(ByteView bytes) : bytes_(bytes) {
        require_size_within(bytes.size(), size_limit, "a ZIP file");
        zlib_filefunc64_def calls{
            .zopen64_file = [](void* self, const void*, int) { return self; },
            .zread_file = read,
            .ztell64_file = [](void* self, void*) -> ZPOS64_T { return of(self).position_; },
            .zseek64_file = seek,
            .zclose_file = [](void*, void*) { return 0; },
            .zerror_file = [](void*, void*) { return 0; },
            .opaque = this};
        handle = unzOpen2_64("", &calls);
        if (handle == nullptr) {
            throw Error("this is not a ZIP file, or it is cut short");
        }
    }
    Archive(const Archive&) = delete;
    Archive& operator=(const Archive&) = delete;
    ~Archive() { unzClose(handle); }

    unzFile handle;

private:
    static Archive& of(void* self) { return *static_cast<Archive*>(self); }

    static uLong read(void* self, void* /*stream*/, void* to, uLong size) {
        const std::size_t count =
            of(self).bytes_.copy(static_cast<char*>(to), size, of(self).position_);
        of(self).position_ += count;
        return count;
    }

    static long seek(void* self, void* /*stream*/, ZPOS64_T offset, int origin) {
        const std::size_t size = of(self).bytes_.size();
        offset += origin == ZLIB_FILEFUNC_SEEK_END   ? size
                  : origin == ZLIB_FILEFUNC_SEEK_CUR ? of(self).position_
                                                     : 0;
        of(self).position_ = std::min<ZPOS64_T>(offset, size);
        return offset > size ? -1 : 0;
    }

    ByteView bytes_;
    std::size_t position_ = 0;
};

void require_ok(int status) {
    if (status != UNZ_OK) {
        throw Error("the ZIP file is damaged");
    }
}

/// Empty for a folder or a hidden file.
std::string label_of(std::string name) {
    name = printable(is_valid_utf8(name) ? name : decode(CodePage::Ibm437, name));
    std::ranges::replace(name, '\\', '/');
    std::ranges::replace(name, '\n', ' ');
    std::vector<std::string> parts = split(name, '/');
    if (parts.empty() || parts.back().empty() || parts.back().starts_with('.')) {
        return "";
    }
    std::erase_if(parts,
                  [](const std::string& part) { return part.find_first_not_of('.') == part.npos; });
    return join(parts, "/");
}

} // namespace

std::vector<Entry> files_in(ByteView archive) {
    const Archive zip(archive);
    unz_global_info64 whole{};
    require_ok(unzGetGlobalInfo64(zip.handle, &whole));
    if (whole.number_entry > file_limit) {
        throw Error("a ZIP file may hold {} files, and this has {}", file_limit,
                    whole.number_entry);
    }
    std::vector<Entry> entries;
    for (std::size_t index = 0; index < whole.number_entry; ++index) {
        require_ok(index == 0 ? unzGoToFirstFile(zip.handle) : unzGoToNextFile(zip.handle));
        unz_file_info64 info{};
        std::array<char, 512> name{};
        require_ok(unzGetCurrentFileInfo64(zip.handle, &info, name.data(), name.size() - 1, nullptr,
                                           0, nullptr, 0));
        if (std::string label = label_of(name.data()); !label.empty()) {
            entries.push_back(
                {std::move(label),
                 static_cast<std::size_t>(std::min<ZPOS64_T>(info.uncompressed_size, SIZE_MAX)),
                 index});
        }
    }
    return entries;
}

Bytes extract(ByteView archive, const Entry& entry, std::size_t limit) {
    require_size_within(entry.size, limit, "this kind of file");
    const Archive zip(archive);
    for (std::size_t index = 0; index < entry.index; ++index) {
        require_ok(unzGoToNextFile(zip.handle));
    }
    unz_file_info64 info{};
    require_ok(unzGetCurrentFileInfo64(zip.handle, &info, nullptr, 0, nullptr, 0, nullptr, 0));
    if ((info.flag & 1) != 0 ||
        (info.compression_method != 0 && info.compression_method != Z_DEFLATED)) {
        throw Error(
            "it has a password, or is packed by a method other than Deflate: unpack it first");
    }
    require_ok(unzOpenCurrentFile(zip.handle));
    Bytes bytes(entry.size, '\0');
    const int count =
        unzReadCurrentFile(zip.handle, bytes.data(), static_cast<unsigned>(bytes.size()));
    require_ok(count == std::ssize(bytes) ? unzCloseCurrentFile(zip.handle) : UNZ_BADZIPFILE);
    return bytes;
}

} // namespace fanfold::zip
