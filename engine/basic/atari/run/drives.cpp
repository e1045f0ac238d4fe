#include "engine/basic/atari/run/drives.hpp"

#include "engine/base/ranges.hpp"
#include "engine/base/text.hpp"
#include "engine/basic/atari/text/program_file.hpp"
#include "engine/formats/atari/cassette.hpp"
#include "engine/formats/atari/dos2_disk.hpp"
#include "engine/formats/atari/fault.hpp"
#include "engine/machines/atari/serial_signals.hpp"

namespace fanfold::atari {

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

std::optional<std::vector<std::string>> Drives::floppy_names() const {
    if (!disk_.is_floppy()) {
        return std::nullopt;
    }
    return vector_of(disk_.directory(), &DirectoryEntry::name);
}

Bytes Drives::read(const FileSpec& file, std::size_t limit) {
    if (!file.on_cassette) {
        Bytes bytes = disk_.read(file.name, limit);
        basic_.play_signal(disk_reading(bytes));
        return bytes;
    }
    basic_.print_line("PRESS PLAY, THEN RETURN");
    basic_.cue_cassette(1);
    TapeFile tape = read_tape(tape_(), [](ByteView found) { return !is_saved_program(found); });
    basic_.play_signal(tape.signal);
    return std::move(tape.contents);
}

void Drives::open_for_writing(const FileSpec& file) {
    if (file.on_cassette) {
        basic_.print_line("PRESS PLAY AND RECORD, THEN RETURN");
        basic_.cue_cassette(2);
    } else if (disk_.is_floppy()) {
        require_dos2_name(file.name);
    }
}

void Drives::write(const FileSpec& file, ByteView bytes) {
    if (file.on_cassette) {
        const Bytes image = write_cassette(bytes);
        tape_().disk.forget(tape_().name); // A real tape would have wound on.
        basic_.notify(record_on(tape_(), image));
        basic_.play_signal(tape_signal(image));
    } else {
        basic_.notify(disk_.write(file.name, bytes));
        basic_.play_signal(disk_writing(bytes));
    }
}

} // namespace fanfold::atari
