#include "engine/programs/wordfind/original.hpp"

#include "engine/base/text.hpp"
#include "engine/basic/shared_keyboard.hpp"
#include "engine/formats/printout/comparison.hpp"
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

/// Gives a verdict whenever both machines have printed and come to wait.
class Judge : public ForwardingHost {
public:
    Judge(Host& host, const Printer& ports, const Printer& originals)
        : ForwardingHost(host), ports_(ports), originals_(originals) {}

    Event wait() override {
        const std::size_t size = ports_.received().size() + originals_.received().size();
        if (!ports_.paper().pages.empty() && !originals_.paper().pages.empty() &&
            std::exchange(judged_size_, size) != size) {
            using namespace printout;
            const Comparison result =
                compare(capture_of(ports_), capture_of(originals_), {Likeness::Layout});
            notify(fmt::format("{}. {}", as_sentence(verdict_of(result, port_and_listing)),
                               why_letters_differ));
        }
        return next().wait();
    }
    std::optional<Event> idle(Milliseconds time) override { return next().idle(time); }

private:
    const Printer& ports_;
    const Printer& originals_;
    std::size_t judged_size_ = 0;
};

} // namespace

void run_beside(Session& session, const std::optional<Bytes>& listing,
                const std::function<void(Session&)>& port) {
    Printer unseen;
    Printer& originals = session.originals_printer != nullptr ? *session.originals_printer : unseen;
    const auto original = std::make_unique<Original>(atari::peripherals_of(session, originals));
    if (listing) {
        original->load(*listing);
        original->run();
    }
    const ShownListing shown(session.host, *original);
    Judge judge(session.host, session.printer, originals);
    basic::SharedKeyboard keyboard(judge, *original);
    Session beside = session.on(keyboard);
    atari::keeping_program(session, *original, [&] {
        port(beside);
        keyboard.run_original_alone();
    });
}

} // namespace fanfold::wordfind
