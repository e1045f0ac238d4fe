#pragma once

#include "engine/formats/atari/dos2_disk.hpp"
#include "engine/machines/atari/media.hpp"

#include <set>

namespace fanfold::atari {

/// A directory has three digits for a count.
constexpr int max_sectors_shown = 999;

/// D: as DOS 2 shows it, whether it is a folder or an .atr image. Nothing from before the run is
/// ever destroyed: a change that would lose it keeps a copy, and returns what to tell the user.
/// Every failure is a Fault.
class DiskDrive {
public:
    explicit DiskDrive(const Media& media) : folder_(media.folder), floppy_(media.floppy) {}

    bool is_floppy() const { return floppy_().has_value(); }
    /// A folder shows only the files whose names DOS 2 could hold, and none of another machine's.
    std::vector<DirectoryEntry> directory() const;
    int free_sectors() const;
    bool exists(const std::string& name) const;

    /// A file in the folder that is larger than `limit` is refused. The name may be a host's path,
    /// so one that a program gave must first be known to exist.
    Bytes read(const std::string& name, std::size_t limit) const;
    /// The room that saves have taken in the folder. An image does not grow.
    std::int64_t bytes_added() const { return folder_.bytes_added(); }

    /// The sectors that `name` has, or would have if it held `size` bytes.
    std::vector<Extent> layout(const std::string& name, std::size_t size) const;

    /// Throws as writing would, before there is anything to write.
    void require_writable(const std::string& name) const;
    std::string write(const std::string& name, ByteView bytes);
    std::string remove(const std::string& name);
    std::string rename(const std::string& name, const std::string& new_name);
    /// In a folder, a lock lasts for this run only.
    void lock(const std::string& name, bool locked);
    /// Only a floppy can be formatted.
    std::string format();

private:
    /// `or_blank` gives a new disk if the image does not exist yet.
    Dos2Disk load_floppy(bool or_blank = false) const;
    /// `edit` changes the disk as it is now, and says whether that loses anything.
    std::string edit_floppy(const std::function<Change(Dos2Disk&)>& edit, bool or_blank = false);

    Disk& folder_;
    std::function<std::optional<Medium>()> floppy_;
    std::set<std::string> locked_;
};

} // namespace fanfold::atari
