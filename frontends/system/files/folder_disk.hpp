#pragma once

#include "engine/devices/disk.hpp"

#include <filesystem>
#include <functional>

namespace fanfold {

/// The host's files, by path: for what is named on the command line.
class HostFiles : public Disk {
public:
    std::optional<Bytes> read(std::string_view name, std::size_t limit) const override;
    void write(std::string_view name, ByteView bytes) override;
    void write_private(std::string_view name, ByteView bytes) override;
    void rename(std::string_view name, std::string_view new_name) override;
    void remove(std::string_view name) override;
    bool exists(std::string_view name) const override;
    std::vector<DiskEntry> list_all(std::string_view folder) const override;
    std::string path_of(std::string_view name) const override { return own_path(name).string(); }
    void with_lock(std::string_view name, const std::function<void()>& work) override;
    std::shared_ptr<void> try_lock(std::string_view name) override;

protected:
    /// Where a name is written, and where it is found.
    virtual std::filesystem::path own_path(std::string_view name) const;
    virtual std::filesystem::path found_path(std::string_view name) const;
    /// Like own_path, but throws Error if writing there is not allowed.
    virtual std::filesystem::path writable_path(std::string_view name) const;

private:
    std::shared_ptr<void> lock(std::string_view name, bool waits);
};

/// A machine's disk. A typed name is looked for in the folder, then as a host path, then without
/// regard to accents. It is written only inside the folder.
class FolderDisk : public HostFiles {
public:
    explicit FolderDisk(const std::filesystem::path& folder);

    std::optional<Bytes> read(std::string_view name, std::size_t limit) const override;
    Bytes peek(std::string_view name, std::size_t limit) const override;
    bool encloses(const std::string& path) const override;

private:
    void require_ordinary(std::string_view name) const;
    std::filesystem::path local_path(std::string_view name) const;
    std::filesystem::path own_path(std::string_view name) const override;
    std::filesystem::path found_path(std::string_view name) const override;
    std::filesystem::path writable_path(std::string_view name) const override;

    std::filesystem::path folder_;
};

} // namespace fanfold
