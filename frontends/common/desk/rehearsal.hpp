#pragma once

#include "frontends/common/run/run.hpp"
#include "frontends/common/run/scratch_disk.hpp"

// Runs that see the user's files and change none of them.
namespace fanfold::desk {

class ScratchEquipment {
public:
    explicit ScratchEquipment(const Equipment& real);

    const Equipment& get() const { return equipment_; }

private:
    ScratchDisk disk_;
    ScratchDisk files_;
    Equipment equipment_;
};

/// Runs the program as far as its first prompt, and so throws whatever Error would stop it.
void rehearse(RunRequest request, const Equipment& real);

} // namespace fanfold::desk
