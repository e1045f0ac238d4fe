#include "engine/programs/wordfind/devices.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/atari/cassette.hpp"
#include "engine/formats/atari/dos2_disk.hpp"
#include "engine/formats/atari/fault.hpp"
#include "engine/formats/text/word_list.hpp"
#include "engine/programs/word_files.hpp"

namespace fanfold::wordfind {
namespace {

using atari::Dos2Disk;
using atari::Fault;
using atari::numbered;
using atari::Status;

constexpr std::string_view default_tape = "TAPE.CAS";
constexpr Milliseconds tape_time{1500};

/// The host's refusals have no numbers. All but a full disk are as a write-protected one.
template <typename Write>
void write_on_host(Write write) {
    try {
        write();
    } catch (const Error& error) {
        const std::string_view cause = error.what();
        const bool full = cause.ends_with("the disk is full");
        throw Fault(full ? Status::DiskFull : Status::DeviceFailed, "{}", cause);
    }
}

} // namespace

FileSpec FileSpec::parse(std::string_view typed) {
    const std::size_t colon = std::min(typed.find(':'), typed.size());
    const std::string device = ascii_upper(trim(typed.substr(0, colon)));
    const std::string name(trim(typed.substr(std::min(colon + 1, typed.size()))));
    if (device == "C") {
        return {true, "C:"};
    }
    if (device != "D" && device != "D1") {
        throw Fault(Status::NoSuchDevice, "Put D: before a file's name, or type C for cassette");
    }
    if (name.empty()) {
        throw Fault(Status::BadFileName, "A file's name must follow D:, as in D:WORDS.DAT");
    }
    return {false, name};
}

std::vector<std::string> Devices::directory(std::size_t most) const {
    try {
        if (!has_floppy()) {
            return word_files_on(session_.disk, most);
        }
        std::vector<std::string> names =
            Dos2Disk(floppy().load(atari::atr_size_limit).value_or("")).names();
        names.resize(std::min(names.size(), most));
        return names;
    } catch (const Error&) {
        return {};
    }
}

Bytes Devices::read(FileSpec& file) {
    if (file.on_cassette) {
        return read_tape();
    }
    return has_floppy() ? read_floppy(file.name) : read_folder(file.name);
}

void Devices::open_for_writing(const FileSpec& file) {
    if (file.on_cassette) {
        basic_.print_line("PRESS PLAY AND RECORD, THEN RETURN");
        basic_.cue_cassette(2);
    } else if (has_floppy()) {
        atari::require_dos2_name(file.name);
    }
}

void Devices::write(const FileSpec& file, ByteView bytes) {
    if (file.on_cassette) {
        write_on_host(
            [&] { session_.save(tape().disk, tape().name, atari::write_cassette(bytes)); });
        basic_.play(Sound::Tape);
        basic_.pause(tape_time);
    } else if (has_floppy()) {
        write_floppy(file.name, bytes);
    } else {
        write_on_host([&] { session_.save(file.name, bytes); });
    }
}

std::optional<Bytes> Devices::Medium::load(std::size_t limit) const {
    return numbered(Status::DeviceFailed, "", [&] { return disk.read(name, limit); });
}

Devices::Medium Devices::tape() const {
    const std::string path = session_.settings.option("cassette");
    return path.empty() ? Medium{session_.disk, std::string(default_tape)}
                        : Medium{session_.files, path};
}

Bytes Devices::read_tape() {
    basic_.print_line("PRESS PLAY, THEN RETURN");
    basic_.cue_cassette(1);
    const std::optional<Bytes> image = tape().load(atari::cassette_size_limit);
    if (!image) {
        throw Fault(Status::NoAnswer,
                    "{}: there is no such tape. Record one with NEW, or name one with --cassette",
                    tape().name);
    }
    basic_.play(Sound::Tape);
    basic_.pause(tape_time);
    return numbered(Status::BadFrame, tape().name + ": ",
                    [&] { return atari::read_cassette(*image); });
}

Bytes Devices::read_floppy(std::string& name) const {
    const std::optional<Bytes> image = floppy().load(atari::atr_size_limit);
    return numbered(Status::UnreadableDisk, floppy().name + ": ", [&] {
        if (!image) {
            throw Fault(Status::NoAnswer, "there is no such disk image. NEW will make it");
        }
        const Dos2Disk disk(*image);
        if (!session_.settings.strict) {
            name = with_extension(name, [&](const auto& file) { return disk.contains(file); });
        }
        return disk.read(name);
    });
}

Bytes Devices::read_folder(std::string& name) const {
    return numbered(Status::DeviceFailed, "", [&] {
        const Disk& disk = session_.disk;
        if (!session_.settings.strict) {
            name = with_extension(name, disk);
        }
        std::optional<Bytes> bytes = disk.read(name, word_list_size_limit);
        if (!bytes) {
            throw Fault(Status::FileNotFound, "There is no file {} on the disk", name);
        }
        return std::move(*bytes);
    });
}

void Devices::write_floppy(const std::string& name, ByteView bytes) const {
    const std::optional<Bytes> image = floppy().load(atari::atr_size_limit);
    bool replaces = false;
    const Bytes changed = numbered(Status::UnreadableDisk, floppy().name + ": ", [&] {
        Dos2Disk disk = image ? Dos2Disk(*image) : Dos2Disk::formatted();
        replaces = disk.contains(name);
        disk.write(name, bytes);
        return disk.atr();
    });
    write_on_host([&] {
        // The file that is replaced lives on in a copy of the whole image.
        if (replaces) {
            session_.save(floppy().disk, floppy().name, changed);
        } else {
            floppy().disk.write(floppy().name, changed);
            session_.host.notify(fmt::format("Saved {} in {}", name, floppy().name));
        }
    });
}

} // namespace fanfold::wordfind
