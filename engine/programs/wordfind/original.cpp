#include "engine/programs/wordfind/original.hpp"

#include "engine/basic/shared_keyboard.hpp"
#include "engine/programs/atari/atari.hpp"

namespace fanfold::wordfind {
namespace {

/// BYE ends the whole run, as leaving for the launcher would, so the port rescues its words.
class Original : public atari::Interpreter {
public:
    using Interpreter::Interpreter;

    basic::MachineTime step() override {
        try {
            return Interpreter::step();
        } catch (const atari::LeftBasic&) {
            throw EndOfInput(true);
        }
    }
};

} // namespace

ProgramOption beside_option() {
    return {.name = "beside",
            .value_name = "FILE",
            .help = "Run your copy of the original listing beside the port, on its own paper",
            .variants = [](const Disk& disk) {
                return file_variants("nothing: the port alone", atari::programs_on(disk));
            }};
}

void run_with_original(Session& session, void (*port)(Session&)) {
    const std::string path = session.settings.option("beside");
    if (path.empty()) {
        port(session);
        return;
    }
    Printer unseen;
    atari::Peripherals peripherals = atari::peripherals_of(
        session, session.originals_printer != nullptr ? *session.originals_printer : unseen);
    const std::optional<Bytes> listing = atari::open_program(session, path, peripherals);
    const auto original = std::make_unique<Original>(peripherals);
    if (listing) {
        original->load(*listing);
        original->run();
    }
    const ShownListing shown(session.host, *original);
    basic::SharedKeyboard keyboard(session.host, *original);
    Session beside = session.on(keyboard);
    atari::keeping_program(session, *original, [&] {
        port(beside);
        keyboard.run_original_alone();
    });
}

} // namespace fanfold::wordfind
