#pragma once

#include "engine/devices/disk.hpp"

#include <map>

namespace fanfold {

/// A disk that leaves no trace, for demonstrations and tests.
class MemoryDisk : public Disk {
public:
    std::optional<Bytes> read(std::string_view name, std::size_t limit) const override;
    void write(std::string_view name, ByteView bytes) override;
    void rename(std::string_view name, std::string_view new_name) override;
    void remove(std::string_view name) override;
    bool exists(std::string_view name) const override;
    std::vector<DiskEntry> list_all(std::string_view folder) const override;
    std::string path_of(std::string_view name) const override { return std::string(name); }
    void with_lock(std::string_view name, const std::function<void()>& work) override;
    std::shared_ptr<void> try_lock(std::string_view name) override;

    /// While set, every write fails.
    bool full = false;

private:
    /// By name in capitals.
    std::map<std::string, Bytes> files_;
    std::map<std::string, std::weak_ptr<void>> locks_;
};

/// Writes those of the built-in sample files that `disk` lacks.
void add_samples(Disk& disk);

} // namespace fanfold
