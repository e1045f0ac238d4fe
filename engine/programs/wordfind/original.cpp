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

void run_beside(Session& session, const std::optional<Bytes>& listing,
                const std::function<void(Session&)>& port) {
    Printer unseen;
    const auto original = std::make_unique<Original>(atari::peripherals_of(
        session, session.originals_printer != nullptr ? *session.originals_printer : unseen));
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
