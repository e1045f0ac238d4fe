#include "engine/programs/zx81/zx81.hpp"

#include "engine/basic/zx81/interpreter.hpp"
#include "engine/basic/zx81/program_file.hpp"
#include "engine/programs/basic_work.hpp"
#include "engine/programs/disk_files.hpp"
#include "engine/programs/zx81/session_peripherals.hpp"

namespace fanfold::zx81 {
namespace {

void switch_on(Session& session) {
    SessionPeripherals peripherals(session);
    // With its 16K, it is too large for a browser's stack.
    const auto machine = std::make_unique<Interpreter>(peripherals, session.seed());
    machine->editing_keys_repeat = !session.settings.strict;
    for (const std::string& path : session.settings.arguments) {
        const Bytes image = peripherals.open(path);
        const bool runs = !session.settings.flag("no-run") && !is_rescue_name(file_name_of(path));
        in_place(path, [&] { machine->load(image, runs); });
    }
    if (session.resumed != nullptr) {
        machine->load(read_program_file("kept.p", session.resumed->bytes).program.image, false);
        machine->note_edit();
    }
    keeping_basic(session, machine->unsaved, "zx81", ".P",
                  [&] { basic::drive(*machine, session.host); });
}

} // namespace

Program program() {
    return {
        .command = "zx81",
        .title = "Sinclair BASIC",
        .machine = models::zx81,
        .year = 1981,
        .author = "John Grant, Steve Vickers",
        .summary = "Type, paste or load a ZX81 listing, and run it. Alt is SHIFT and Esc is BREAK",
        .argument = Operand{"FILE", "A .p, .81, .p81, .tzx or .wav tape, or a text listing"},
        .options = {{.name = "no-run", .help = "Load FILE, but do not start it"}},
        .paper_for = [](const Settings&) { return Stock::Silver; },
        .run = switch_on,
        .variants =
            [](const Disk& disk) { return file_variants("none: start empty", programs_on(disk)); },
        .use_for =
            [](const std::string& name, ByteView bytes) {
                return is_program_file(name, bytes) ? FileUse::OwnFormat : FileUse::None;
            },
    };
}

} // namespace fanfold::zx81
