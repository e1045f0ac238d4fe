#pragma once

#include "engine/devices/memory_disk.hpp"
#include "engine/programs/environment.hpp"

#include <set>

namespace fanfold {

/// Shows a real disk's files, and keeps every change to them in memory.
class ScratchDisk : public MemoryDisk {
public:
    explicit ScratchDisk(const Disk& real) : real_(real) {}

    std::optional<Bytes> read(std::string_view name, std::size_t limit) const override;
    Bytes peek(std::string_view name, std::size_t limit) const override;
    void remove(std::string_view name) override;
    bool exists(std::string_view name) const override;
    std::vector<DiskEntry> list_all(std::string_view folder) const override;
    std::string path_of(std::string_view name) const override { return real_.path_of(name); }

private:
    bool is_unchanged(std::string_view name) const;

    const Disk& real_;
    std::set<std::string> removed_;
};

/// The host's files, for paths that a recording or a link gave. Only those inside the machine's
/// disk are really changed.
class ForeignFiles : public ScratchDisk {
public:
    /// With no `disk`, none is.
    ForeignFiles(Disk& files, const Disk* disk, std::function<void(std::string_view)> notify)
        : ScratchDisk(files), files_(files), disk_(disk), notify_(std::move(notify)) {}

    std::optional<Bytes> read(std::string_view name, std::size_t limit) const override;
    Bytes peek(std::string_view name, std::size_t limit) const override;
    bool exists(std::string_view name) const override;
    void write(std::string_view name, ByteView bytes) override;
    void remove(std::string_view name) override;
    std::string path_of(std::string_view name) const override;
    void with_lock(std::string_view name, const std::function<void()>& work) override;

private:
    bool is_inside(std::string_view name) const;

    Disk& files_;
    const Disk* disk_;
    std::function<void(std::string_view)> notify_;
    bool has_told_ = false;
};

/// For a run that sees the user's files and changes none of them. `real` must outlast it.
Environment scratch_environment(const Environment& real);

} // namespace fanfold
