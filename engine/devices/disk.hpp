#pragma once

#include "engine/base/bytes.hpp"

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace fanfold {

struct DiskEntry {
    std::string name;
    bool is_folder = false;
    /// A later change has a greater number.
    std::int64_t changed_at = 0;
};

/// What a write does to the file that is there.
enum class Change {
    Replace, ///< It is lost, and so is anything that another process has saved there meanwhile.
    Edit,    ///< It was just read under its lock, and a part is lost.
    Add,     ///< Nothing is lost.
};

/// Named files. Names match in either case and use `/` between folders. Every failure is an
/// Error that names the file and the cause.
class Disk {
public:
    /// A larger file is not copied aside, and so is not replaced either.
    static constexpr std::size_t backup_limit = 16 * mebibyte;
    /// How much one BASIC command may add, so that a program in a loop cannot fill the disk.
    static constexpr std::int64_t max_bytes_added = 16 * mebibyte;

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
    /// Never replaces a file.
    virtual void rename(std::string_view name, std::string_view new_name) = 0;

    /// A file that is not there is no failure.
    virtual void remove(std::string_view name) = 0;
    /// Whether writing to `name` would replace something.
    virtual bool exists(std::string_view name) const = 0;
    /// Sorted by name. The empty name is the top folder.
    virtual std::vector<DiskEntry> list_all(std::string_view folder) const = 0;
    /// Where the user will find the file.
    virtual std::string path_of(std::string_view name) const = 0;
    /// Runs `work` while no other process does so for the same name.
    virtual void with_lock(std::string_view name, const std::function<void()>& work) = 0;

    /// That lock, for as long as the result lives. Null if it is held already.
    virtual std::shared_ptr<void> try_lock(std::string_view name) = 0;

    /// Whether a path on the host leads to a file of this disk.
    virtual bool encloses(const std::string& /*path*/) const { return false; }

    /// Without hidden files.
    std::vector<DiskEntry> list(std::string_view folder) const;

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
    /// Writes, first copying aside the file as it was before this run, unless that has been done.
    /// Returns the copy's name.
    std::optional<std::string> write_with_backup(std::string_view name, ByteView bytes,
                                                 Change change = Change::Replace);

    /// The same, but returns what to tell the user.
    std::string save(std::string_view name, ByteView bytes, Change change = Change::Replace);

    /// Removes a file that this run saved. Any other becomes a backup, whose name is returned.
    std::optional<std::string> remove_with_backup(std::string_view name);

    /// Like rename, for a file that this run may have saved.
    void move(std::string_view name, std::string_view new_name);

    /// The room that this run's saves have taken.
    std::int64_t bytes_added() const { return bytes_added_; }

    /// From now on, every file is one from before the run.
    void begin_run() { history_.clear(); }
    /// The same for one file.
    void forget(std::string_view name) { history_of(name) = {}; }

    /// For files_on. A recording must not depend on when files were made, so only the desk sets it.
    bool offers_newest_first = false;

private:
    struct History {
        std::optional<std::size_t> hash_written;
        /// What is to be copied aside before anything in it is lost.
        std::optional<Bytes> original;
        bool has_backup = false;
    };

    History& history_of(std::string_view name);

    std::map<std::string, History> history_;
    std::int64_t bytes_added_ = 0;
};

} // namespace fanfold
