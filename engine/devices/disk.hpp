#pragma once

#include "engine/base/bytes.hpp"

#include <functional>
#include <optional>
#include <vector>

namespace fanfold {

struct DiskEntry {
    std::string name;
    bool is_folder = false;
};

/// Named files. Names match in either case and use `/` between folders. Every failure is an
/// Error that names the file and the cause.
class Disk {
public:
    /// A larger file is not copied aside, and so is not replaced either.
    static constexpr std::size_t backup_limit = 16 * mebibyte;

    Disk() = default;
    Disk(const Disk&) = delete;
    Disk& operator=(const Disk&) = delete;
    virtual ~Disk() = default;

    /// Nothing if there is no such file. One larger than `limit` is refused unread.
    virtual std::optional<Bytes> read(std::string_view name, std::size_t limit) const = 0;
    /// Like require, but only to see what kind of file it is: that does not make it an input.
    virtual Bytes peek(std::string_view name, std::size_t limit) const {
        return require(name, limit);
    }
    /// All or nothing: after any failure the old file is still whole.
    virtual void write(std::string_view name, ByteView bytes) = 0;
    /// Like write, but a new file is closed to strangers, where the disk knows of any.
    virtual void write_private(std::string_view name, ByteView bytes) { write(name, bytes); }
    /// Never replaces a file. Not every disk can do it.
    virtual void rename(std::string_view name, std::string_view new_name);
    /// Whether writing to `name` would replace something.
    virtual bool exists(std::string_view name) const = 0;
    /// Sorted by name, without hidden files. The empty name is the top folder.
    virtual std::vector<DiskEntry> list(std::string_view folder) const = 0;
    /// Where the user will find the file.
    virtual std::string path_of(std::string_view name) const = 0;
    /// Runs `work` while no other process does so for the same name.
    virtual void with_lock(std::string_view name, const std::function<void()>& work) = 0;

    /// Like read, but a missing file is an Error too.
    Bytes require(std::string_view name, std::size_t limit) const;
    /// Like read, but only the file that `write` would replace, and never one with a near name.
    std::optional<Bytes> read_back(std::string_view name, std::size_t limit) const;
    /// Whether that file is just these bytes. One that cannot be read is not.
    bool holds(std::string_view name, ByteView bytes) const;
    /// The first of STEM1.EXT, STEM2.EXT and so on that is free. `extension` has its dot.
    std::string unused_name(std::string_view stem, std::string_view extension) const;
    /// The first of NAME.1.BAK, NAME.2.BAK and so on that is free.
    std::string backup_name(std::string_view name) const;
    /// Writes, first copying any different file of that name aside. Returns the copy's name.
    std::optional<std::string> write_with_backup(std::string_view name, ByteView bytes);
    /// The same, but returns what to tell the user.
    std::string save(std::string_view name, ByteView bytes);
};

} // namespace fanfold
