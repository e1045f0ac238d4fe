#include "engine/basic/zx81/run/interpreter.hpp"
#include "engine/basic/zx81/text/program_file.hpp"
#include "engine/devices/disk_files.hpp"
#include "engine/programs/basic_work.hpp"
#include "engine/programs/catalogue.hpp"
#include "engine/programs/files/file_kinds.hpp"
#include "engine/programs/zx81/session_peripherals.hpp"

namespace fanfold::zx81 {
namespace {

class SinclairLaunch : public Launch {
public:
    Options options() override {
        return {flag_option("no-run", "Load FILE, but do not start it", waits_).on_dial("No-run"),
                model_option(edition_), source_.file_option(), source_.notation_option("zx81")};
    }

    void load(const Session& session) override {
        if (session.resumed != nullptr) {
            tape_ = read_program_file("kept.p", session.resumed->bytes);
        } else if (!operands.empty()) {
            tape_ = open_program(session, operand(), source_);
            with_error_context(operand().text,
                               [this] { Interpreter::require_room_for(tape_->program.image); });
        }
    }

    void run(Session& session) override {
        SessionPeripherals peripherals(session, tape_, source_.notation);
        // With its 16K, it is too large for a browser's stack.
        const auto machine = std::make_unique<Interpreter>(peripherals, session.seed(), *edition_);
        machine->editing_keys_repeat = !session.strict;
        machine->notation = source_.notation;
        if (session.resumed != nullptr) {
            machine->load(tape_->program.image, false);
            machine->note_edit();
        } else if (tape_) {
            machine->load(tape_->program.image, !waits_ && tape_->bad_lines.empty() &&
                                                    !is_rescue_name(file_name_of(operand().text)));
        }
        const Sharing sharing = sharing_program(session, *machine, ".P");
        keeping_basic(session, machine->unsaved, "zx81", ".P",
                      [&] { basic::drive(*machine, session.host); });
    }

    const Model* model() const override { return model_of(*edition_); }
    Stock paper() const override { return Stock::Silver; }

private:
    bool waits_ = false;
    const Edition* edition_ = &british;
    ProgramSource source_;
    std::optional<ProgramFile> tape_;
};

} // namespace

Program program() {
    return {
        .command = "zx81",
        .title = "Sinclair BASIC",
        .machine = models::zx81,
        .year = 1981,
        .author = "John Grant, Steve Vickers",
        .summary = "Type, paste or load a ZX81 listing, and run it. Alt is SHIFT and Esc is BREAK",
        .examples = {"BRICKS.B81"},
        .operand = Operand{"FILE", "A .p, .81, .p81, .tzx or .wav tape, a text listing, or a .zip"},
        .make = make_launch<SinclairLaunch>,
        .variants =
            [](const Disk& disk) {
                return file_variants("none: start empty",
                                     files_of({Kind::Zx81Tape, Kind::Zx81Listing}, disk));
            },
    };
}

} // namespace fanfold::zx81
