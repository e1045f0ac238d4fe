#include "engine/programs/zx81/session_peripherals.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/base/zx81_codes.hpp"
#include "engine/basic/zx81/text/program_file.hpp"
#include "engine/basic/zx81/text/tokeniser.hpp"
#include "engine/devices/disk_files.hpp"
#include "engine/machines/zx81/tape_signal.hpp"
#include "engine/programs/files/file_kinds.hpp"

namespace fanfold::zx81 {
namespace {

constexpr std::size_t longest_stem = 64;

/// Letters and digits, with a dash for anything else, so that no name can be a path.
std::string stem_for(std::string_view name) {
    std::string stem;
    for (const char32_t c : to_utf32(ascii_upper(trim(name)))) {
        stem += is_capital(c) || is_digit(c) ? static_cast<char>(c) : '-';
    }
    return stem.empty() ? "-" : stem.substr(0, longest_stem);
}

/// As typed, with the last character marked. SAVE refuses an empty name.
Bytes name_on_tape(std::string_view name) {
    Bytes codes = encode(name);
    if (!codes.empty()) {
        codes.back() = static_cast<char>(codes.back() | inverse);
    }
    return codes;
}

bool is_named(const std::string& file, const std::string& stem) {
    return stem == stem_for(file) || stem == stem_for(without_extension(file));
}

void tell_of(const Session& session, const std::string& name, const ProgramFile& file) {
    for (const std::string& note : file.notes) {
        session.host.notify(fmt::format("{}: {}", name, note));
    }
    if (!file.bad_lines.empty()) {
        session.host.notify(fmt::format("{}: {}", name, mistakes_in(file.bad_lines)));
    }
}

/// Winds on to the next program, or the next of that name, going back to the start if need be.
bool wind_on(ProgramFile& tape, std::size_t& position, const std::string& name) {
    for (std::size_t tried = 0; tried < tape.on_tape.size(); ++tried) {
        const std::size_t index = (position + tried) % tape.on_tape.size();
        if (name.empty() || name_of(tape.on_tape[index]) == trim(name)) {
            tape.program.image = tape.on_tape[index].image;
            tape.program.name =
                tape.on_tape.size() > 1 ? tape.on_tape[index].name : tape.program.name;
            position = index + 1;
            return true;
        }
    }
    return name.empty();
}

} // namespace

ProgramFile open_program(const Session& session, const Argument& path,
                         const ProgramSource& source) {
    const Selection chosen = source.select(session, path);
    const std::string& name = chosen.medium;
    ProgramFile file = open_program_file(
        name, session.home_of({name, path.is_foreign}).require(name, program_size_limit(name)),
        session.decoder(), source.notation);
    if (chosen.path != name) {
        file.notes.clear();
    }
    wind_on(file, session.slots->position_of("") = chosen.index, "");
    tell_of(session, name, file);
    return file;
}

Option model_option(const Edition*& edition) {
    return choice_option(
               "model", "NAME", "The British machine at 50 Hz, or the Timex/Sinclair 1000 at 60 Hz",
               {{std::string(british.name), &british}, {std::string(american.name), &american}},
               edition)
        .labelled("Model");
}

const Model* model_of(const Edition& edition) {
    return edition.name == american.name ? &models::ts1000 : nullptr;
}

void SessionPeripherals::print(ByteView row) {
    session_.printer.send(Bytes(row) + char{newline});
}

bool SessionPeripherals::save(const std::string& name, ByteView image) {
    try {
        notify(session_.disk().save(stem_for(name) + ".P", image));
    } catch (const Error& error) {
        notify(error.what());
        return false;
    }
    last_ = ProgramFile{.program = {name_on_tape(name), Bytes(image)}};
    session_.host.speaker().play_signal(saving(last_->program));
    return true;
}

std::optional<Bytes> SessionPeripherals::load(const std::string& name) {
    try {
        last_ = find(name);
    } catch (const Error& error) {
        notify(error.what());
        return std::nullopt;
    }
    session_.host.speaker().play_signal(loading(last_->program));
    return last_->program.image;
}

ProgramFile SessionPeripherals::read(const Disk& disk, const std::string& name) const {
    ProgramFile file = open_program_file(name, disk.require(name, program_size_limit(name)),
                                         session_.decoder(), notation_);
    if (file.on_tape.size() < 2) {
        tell_of(session_, name, file);
    }
    return file;
}

ProgramFile SessionPeripherals::find(const std::string& name) {
    Slots& slots = *session_.slots;
    if (const Argument path = slots.tape.value_or(""); !path.text.empty()) {
        ProgramFile tape = read(session_.files_for(path), path.text);
        if (wind_on(tape, slots.position_of(path.text), name) ||
            is_named(file_name_of(path.text), stem_for(name))) {
            return tape;
        }
    }
    if (const std::optional<std::string> file =
            name.empty() && last_ ? std::nullopt : file_for(name)) {
        ProgramFile tape = read(session_.disk(), *file);
        wind_on(tape, slots.position_of("") = 0, "");
        return tape;
    }
    if (last_ && wind_on(*last_, slots.position_of(""), name)) {
        return *last_;
    }
    throw Error("LOAD \"{}\": there is no such program in {}", name, session_.disk().path_of(""));
}

/// What SAVE would have written, or else any program of that name, with or without its ending.
std::optional<std::string> SessionPeripherals::file_for(const std::string& name) const {
    const std::string stem = stem_for(name);
    if (!name.empty() && session_.disk().exists(stem + ".P")) {
        return stem + ".P";
    }
    // A listing that is not UTF-8 needs the decoder, and so is found only by its name.
    const auto is_wanted = [&](const std::string& file) {
        return name.empty()
                   ? is_listed_as({Kind::Zx81Tape, Kind::Zx81Listing}, session_.disk(), file)
                   : is_named(file, stem) &&
                         is_program_file(file, session_.disk().peek(file, size_limit_for(file)),
                                         session_.decoder());
    };
    const std::vector<std::string> found = files_on(session_.disk(), is_wanted);
    return found.empty() ? std::nullopt
                         : std::optional(std::ranges::min(found, {}, [](const std::string& file) {
                               return ascii_upper(file);
                           }));
}

} // namespace fanfold::zx81
