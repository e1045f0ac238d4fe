#pragma once

#include "engine/devices/disk.hpp"

// Files inside files: a ZIP, a tape or a disk image is read as if it were a folder.

namespace fanfold {

struct Member {
    std::string name;
    /// The archive's bytes must still be there. Throws Error if it is larger than `limit`.
    std::function<Bytes(std::size_t limit)> read;
};

// What is inside each kind. These throw Error.
std::vector<Member> members_of_zip(const std::string& name, const Bytes& bytes);
std::vector<Member> members_of_atari_disk(const std::string& name, const Bytes& bytes);
std::vector<Member> members_of_atari_tape(const std::string& name, const Bytes& bytes);
std::vector<Member> members_of_zx81_tape(const std::string& name, const Bytes& bytes);

/// Another disk's files, and theirs too by such paths as games.zip/maze.atr. Those cannot be
/// changed.
class ArchiveFiles : public Disk {
public:
    explicit ArchiveFiles(std::shared_ptr<Disk> real) : real_(std::move(real)) {}

    std::optional<Bytes> read(std::string_view name, std::size_t limit) const override;
    Bytes peek(std::string_view name, std::size_t limit) const override;
    bool exists(std::string_view name) const override;
    void write(std::string_view name, ByteView bytes) override {
        real_for(name).write(name, bytes);
    }
    void write_private(std::string_view name, ByteView bytes) override {
        real_for(name).write_private(name, bytes);
    }
    void rename(std::string_view name, std::string_view to) override {
        real_for(name).rename(name, to);
    }
    void remove(std::string_view name) override { real_for(name).remove(name); }
    std::vector<DiskEntry> list_all(std::string_view folder) const override {
        return real_->list_all(folder);
    }
    std::string path_of(std::string_view name) const override { return real_->path_of(name); }
    void with_lock(std::string_view name, const std::function<void()>& work) override {
        real_for(name).with_lock(name, work);
    }
    std::shared_ptr<void> try_lock(std::string_view name) override {
        return real_for(name).try_lock(name);
    }

    /// Whether the path leads into an archive.
    bool is_packed(std::string_view name) const { return !archive_on_way_to(name).empty(); }

private:
    std::string archive_on_way_to(std::string_view name) const;
    /// With no `limit`, a file that is there is not unpacked, and seems empty.
    std::optional<Bytes> unpack(std::string_view name, std::optional<std::size_t> limit) const;
    Disk& real_for(std::string_view name) const;

    std::shared_ptr<Disk> real_;
};

/// The file that a path and --file lead to.
struct Selection {
    std::string path;
    /// The tape or disk that it is on, and its place there from 0. Otherwise the file itself.
    std::string medium;
    std::size_t index = 0;
};

/// `choice` is a name, or a number from 1. Without one, a ZIP stands for the only file in it that
/// matters, if there is just one, and a tape or a disk for itself. Throws Error, as it does for a
/// format that we know only by name.
Selection select_file(const Disk& files, const std::string& path,
                      const std::optional<std::string>& choice);
/// The same, but a ZIP that needs a choice is an Error too.
Selection select_one_file(const Disk& files, const std::string& path,
                          const std::optional<std::string>& choice);

} // namespace fanfold
