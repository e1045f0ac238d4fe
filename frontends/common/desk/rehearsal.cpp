#include "frontends/common/desk/rehearsal.hpp"

#include "engine/devices/scripted_host.hpp"

namespace fanfold::desk {
namespace {

/// Ends the input as soon as the program looks for any, so that a listing is not left to run.
class TrialHost : public ScriptedHost {
public:
    TrialHost() : ScriptedHost({}, {}) {}
    std::optional<Event> poll() override { throw EndOfInput(false); }
};

} // namespace

std::optional<Bytes> ScratchEquipment::ScratchDisk::read(std::string_view name,
                                                         std::size_t limit) const {
    return MemoryDisk::exists(name) ? MemoryDisk::read(name, limit) : real_.read(name, limit);
}

Bytes ScratchEquipment::ScratchDisk::peek(std::string_view name, std::size_t limit) const {
    return MemoryDisk::exists(name) ? require(name, limit) : real_.peek(name, limit);
}

bool ScratchEquipment::ScratchDisk::exists(std::string_view name) const {
    return MemoryDisk::exists(name) || real_.exists(name);
}

std::vector<DiskEntry> ScratchEquipment::ScratchDisk::list(std::string_view folder) const {
    std::vector<DiskEntry> entries = real_.list(folder);
    for (const DiskEntry& entry : MemoryDisk::list(folder)) {
        if (!real_.exists(std::string(folder) + (folder.empty() ? "" : "/") + entry.name)) {
            entries.push_back(entry);
        }
    }
    return entries;
}

ScratchEquipment::ScratchEquipment(const Equipment& real)
    : disk_(real.disk), files_(real.files), equipment_(real.on(disk_, files_, disk_)) {
    equipment_.export_pages = [](const Paper&, PageFormat) { return std::vector<Bytes>(1); };
}

void rehearse(RunRequest request, const Equipment& real) {
    const Notify nobody = [](std::string_view) {};
    const Run outputs_checked(request, real, nobody);
    request.arguments.options.erase("printer");
    request.arguments.options.erase("record");
    const ScratchEquipment scratch(real);
    TrialHost host;
    Run(std::move(request), scratch.get(), nobody).play(host);
}

} // namespace fanfold::desk
