#include "engine/programs/atari/atari.hpp"

#include "engine/base/text.hpp"
#include "engine/basic/atari/text/program_file.hpp"
#include "engine/basic/atari/text/program_media.hpp"
#include "engine/devices/disk_files.hpp"
#include "engine/formats/atari/cassette.hpp"
#include "engine/programs/atari_media.hpp"
#include "engine/programs/basic_work.hpp"
#include "engine/programs/files/file_kinds.hpp"

namespace fanfold::atari {
namespace {

/// Puts a disk in its drive, or a tape that has more to give. False if the user has still to
/// choose.
bool insert_medium(const Session& session, const Argument& path, const Selection& chosen) {
    const Disk& home = session.home_of({chosen.medium, path.is_foreign});
    const Bytes image = home.require(chosen.medium, program_size_limit);
    const Argument whole{&home == &session.disk() ? home.path_of(chosen.medium) : chosen.medium,
                         path.is_foreign};
    Slots& slots = *session.slots;
    if (is_tape_image(image) && files_on_tape(image).size() > 1) {
        slots.tape = slots.tape.value_or("").text.empty() ? whole : slots.tape;
        slots.position_of(whole.text) = chosen.index + 1;
    }
    if (!is_disk_image(image) || DiskDrive(atari_media(session)).is_floppy()) {
        return true;
    }
    slots.floppy = whole;
    const std::vector<std::string> names = programs_on_disk(image);
    if (names.size() == 1 || chosen.path != chosen.medium) {
        return true;
    }
    session.host.notify(names.empty() ? fmt::format("{} is in D:, and has no program", path.text)
                                      : fmt::format("Type RUN \"D:{}\". On {}: {}", names.front(),
                                                    path.text, join(names, " ")));
    return false;
}

std::optional<ProgramFile> named_program(const Session& session, const Argument& path,
                                         const ProgramSource& source) {
    const std::string& name = path.text;
    const DiskDrive drive(atari_media(session));
    Bytes file;
    if (drive.is_floppy() && !session.files_for(path).exists(name) &&
        (drive.exists(name) || !session.disk().exists(name))) {
        file = drive.read(name, program_size_limit);
    } else {
        const Selection chosen = source.select(session, path);
        file = session.home_of({chosen.path, path.is_foreign})
                   .require(chosen.path, program_size_limit);
        if (!with_error_context(name, [&] { return insert_medium(session, path, chosen); })) {
            return std::nullopt;
        }
    }
    return with_error_context(
        name, [&] { return read_program_in(file, session.decoder(), source.notation); });
}

class BasicLaunch : public AtariLaunch {
public:
    Options options() override {
        return Options{flag_option("no-run", "Load FILE, but do not start it", waits_)
                           .labelled("Do not run")} +
               AtariLaunch::options();
    }

    void load(const Session& session) override {
        AtariLaunch::load(session);
        saved_ = operands.empty() ? std::nullopt : open_program(session, operand(), source);
    }

    void run(Session& session) override {
        const auto interpreter =
            std::make_unique<Interpreter>(peripherals_of(session, session.printer));
        interpreter->notation = source.notation;
        if (session.resumed != nullptr) {
            interpreter->load(session.resumed->bytes);
            interpreter->note_edit();
        } else if (saved_) {
            interpreter->load(*saved_);
            if (!waits_ && !is_rescue_name(file_name_of(operand().text))) {
                interpreter->run();
            }
        }
        const Sharing sharing = sharing_program(session, *interpreter, ".BAS");
        run_basic(session, *interpreter);
    }

private:
    bool waits_ = false;
    std::optional<Bytes> saved_;
};

} // namespace

std::optional<Bytes> open_program(const Session& session, const Argument& path,
                                  const ProgramSource& source) {
    const std::optional<ProgramFile> file = named_program(session, path, source);
    if (!file) {
        return std::nullopt;
    }
    for (const std::string& notice : file->notices) {
        session.host.notify(fmt::format("{}: {}", path.text, notice));
    }
    return file->saved;
}

Peripherals peripherals_of(Session& session, Printer& printer) {
    return {session.host, printer, atari_media(session), session.seed};
}

void keeping_program(Session& session, Interpreter& interpreter,
                     const std::function<void()>& work) {
    const std::exception_ptr failure = exception_of([&] {
        try {
            keeping_basic(session, interpreter.unsaved, "atari", ".BAS", work);
        } catch (const LeftBasic&) {
            session.host.show(interpreter.screen());
        }
    });
    interpreter.switch_off();
    if (failure) {
        std::rethrow_exception(failure);
    }
}

void run_basic(Session& session, Interpreter& interpreter) {
    keeping_program(session, interpreter, [&] { basic::drive(interpreter, session.host); });
}

Program program() {
    return {
        .command = "atari",
        .title = "Atari BASIC",
        .machine = models::atari_800,
        .year = 1983,
        .author = "Shepardson Microsystems",
        .summary = "Type in, load and run programs of your own. End is the BREAK key",
        .examples = {"WORDFIND.BAS --no-run"},
        .operand = Operand{"FILE", "A .BAS, .LST or text listing, or a .cas, .atr or .zip"},
        .make = make_launch<BasicLaunch>,
        .variants =
            [](const Disk& disk) {
                return file_variants("READY, with no program",
                                     files_of({Kind::AtariProgram}, disk));
            },
    };
}

} // namespace fanfold::atari
