#include "engine/programs/zx81/session_peripherals.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/base/zx81_codes.hpp"
#include "engine/basic/zx81/text/program_file.hpp"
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

} // namespace

TapeProgram load_program(const Session& session, const Disk& disk, const std::string& name) {
    ProgramFile file =
        read_program_file(name, disk.require(name, program_size_limit(name)), session.decoder());
    for (const std::string& note : file.notes) {
        session.host.notify(fmt::format("{}: {}", name, note));
    }
    return std::move(file.program);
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
    last_tape_ = {name_on_tape(name), Bytes(image)};
    session_.host.speaker().play_signal(saving(*last_tape_));
    return true;
}

std::optional<Bytes> SessionPeripherals::load(const std::string& name) {
    try {
        const Argument tape = session_.slots->tape.value_or("");
        if (!tape.text.empty() &&
            (name.empty() || is_named(file_name_of(tape.text), stem_for(name)))) {
            last_tape_ = load_program(session_, session_.files_for(tape), tape.text);
        } else if (!name.empty() || !last_tape_) {
            last_tape_ = load_program(session_, session_.disk(), file_for(name));
        }
    } catch (const Error& error) {
        notify(error.what());
        return std::nullopt;
    }
    session_.host.speaker().play_signal(loading(*last_tape_));
    return last_tape_->image;
}

/// What SAVE would have written, or else any program of that name, with or without its ending.
std::string SessionPeripherals::file_for(const std::string& name) const {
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
    if (const std::vector<std::string> found = files_on(session_.disk(), is_wanted, 1);
        !found.empty()) {
        return found.front();
    }
    throw Error("LOAD \"{}\": there is no such program in {}", name, session_.disk().path_of(""));
}

} // namespace fanfold::zx81
