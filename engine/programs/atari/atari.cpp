#include "engine/programs/atari/atari.hpp"

#include "engine/base/text.hpp"
#include "engine/basic/atari/text/program_file.hpp"
#include "engine/basic/atari/text/program_media.hpp"
#include "engine/programs/atari_media.hpp"
#include "engine/programs/basic_work.hpp"
#include "engine/programs/disk_files.hpp"

namespace fanfold::atari {
namespace {

std::optional<ProgramFile> named_program(Session& session, const std::string& name,
                                         Peripherals& peripherals) {
    if (const DiskDrive drive(peripherals.media);
        drive.is_floppy() && !session.files.exists(name) &&
        (drive.exists(name) || !session.disk.exists(name))) {
        const Bytes file = drive.read(name, program_size_limit);
        return in_place(name, [&] { return read_program(file, session.decoder); });
    }
    Disk& home = session.home_of(name);
    const Bytes file = home.require(name, program_size_limit);
    if (is_disk_image(file) && !peripherals.media.floppy()) {
        session.slots->floppy = &home == &session.disk ? home.path_of(name) : name;
        const std::vector<std::string> names =
            in_place(name, [&] { return programs_on_disk(file); });
        if (names.size() != 1) {
            session.host.notify(names.empty() ? fmt::format("{} is in D:, and has no program", name)
                                              : fmt::format("Type RUN \"D:{}\". On {}: {}",
                                                            names.front(), name, join(names, " ")));
            return std::nullopt;
        }
    }
    return in_place(name, [&] { return read_program_in(file, session.decoder); });
}

void run(Session& session) {
    Peripherals peripherals = peripherals_of(session);
    const std::vector<std::string>& arguments = session.settings.arguments;
    const std::optional<Bytes> saved =
        arguments.empty() ? std::nullopt : open_program(session, arguments.front(), peripherals);
    const auto interpreter = std::make_unique<Interpreter>(peripherals);
    if (session.resumed != nullptr) {
        interpreter->load(session.resumed->bytes);
        interpreter->note_edit();
    } else if (saved) {
        interpreter->load(*saved);
        if (!session.settings.flag("no-run") && !is_rescue_name(file_name_of(arguments.front()))) {
            interpreter->run();
        }
    }
    run_basic(session, *interpreter);
}

} // namespace

std::vector<std::string> programs_on(const Disk& disk) {
    return files_on(disk, [&](const std::string& name) {
        const std::string ending = extension_of(name);
        return (ending == ".bas" || ending == ".lst") &&
               is_atari_program(disk.peek(name, program_size_limit));
    });
}

std::optional<Bytes> open_program(Session& session, const std::string& name,
                                  Peripherals& peripherals) {
    const std::optional<ProgramFile> file = named_program(session, name, peripherals);
    if (!file) {
        return std::nullopt;
    }
    for (const std::string& notice : file->notices) {
        session.host.notify(fmt::format("{}: {}", name, notice));
    }
    return file->saved;
}

Peripherals peripherals_of(Session& session) {
    return peripherals_of(session, session.printer);
}

Peripherals peripherals_of(Session& session, Printer& printer) {
    return {session.host, printer, atari_media(session), session.seed};
}

void keeping_program(Session& session, Interpreter& interpreter,
                     const std::function<void()>& work) {
    const std::exception_ptr ending = exception_of([&] {
        try {
            keeping_basic(session, interpreter.unsaved, "atari", ".BAS", work);
        } catch (const LeftBasic&) {
            session.host.show(interpreter.screen());
        }
    });
    interpreter.switch_off();
    if (ending) {
        std::rethrow_exception(ending);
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
        .argument = Operand{"FILE", "A .BAS, .LST or text listing, or a .cas or .atr image"},
        .options = {{.name = "no-run",
                     .help = "Load FILE, but do not start it",
                     .in_launcher = false},
                    cassette_option()},
        .run = run,
        .variants =
            [](const Disk& disk) {
                return file_variants("READY, with no program", programs_on(disk));
            },
        .use_for =
            [](const std::string&, ByteView bytes) {
                return is_atari_program(bytes) || is_text_listing(bytes) ? FileUse::OwnFormat
                                                                         : FileUse::None;
            },
    };
}

} // namespace fanfold::atari
