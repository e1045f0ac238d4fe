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
