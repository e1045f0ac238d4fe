#pragma once

#include "engine/devices/memory_disk.hpp"
#include "frontends/common/run/run.hpp"

// Runs that see the user's files and change none of them.
namespace fanfold::desk {

class ScratchEquipment {
public:
    explicit ScratchEquipment(const Equipment& real);

    const Equipment& get() const { return equipment_; }

private:
    /// Keeps in memory whatever is written to it.
    class ScratchDisk : public MemoryDisk {
    public:
        explicit ScratchDisk(const Disk& real) : real_(real) {}

        std::optional<Bytes> read(std::string_view name, std::size_t limit) const override;
        Bytes peek(std::string_view name, std::size_t limit) const override;
        bool exists(std::string_view name) const override;
        std::vector<DiskEntry> list(std::string_view folder) const override;
        std::string path_of(std::string_view name) const override { return real_.path_of(name); }

    private:
        const Disk& real_;
    };

    ScratchDisk disk_;
    ScratchDisk files_;
    Equipment equipment_;
};

/// Runs the program as far as its first prompt, and so throws whatever Error would stop it.
void rehearse(RunRequest request, const Equipment& real);

} // namespace fanfold::desk
