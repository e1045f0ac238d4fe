#include "engine/basic/atari/text/program_media.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/atari/cassette.hpp"
#include "engine/formats/atari/dos2_disk.hpp"

namespace fanfold::atari {
namespace {

bool is_loose_program(ByteView file) {
    return is_saved_program(file) || is_listed_program(file);
}

} // namespace

bool is_tape_image(ByteView file) {
    return file.starts_with("FUJI");
}

std::vector<std::string> programs_on_disk(ByteView image) {
    const Dos2Disk disk{Bytes(image)};
    std::vector<std::string> names = disk.names();
    std::erase_if(names, [&](const std::string& name) {
        try {
            return !is_loose_program(disk.read(name));
        } catch (const Error&) {
            // A damaged file that looks like a program is kept, so that opening it says why.
            return extension_of(name) != ".bas";
        }
    });
    return names;
}

bool is_atari_program(ByteView file) {
    try {
        return is_disk_image(file)   ? !programs_on_disk(file).empty()
               : is_tape_image(file) ? is_loose_program(read_cassette(file))
                                     : is_loose_program(file);
    } catch (const Error&) {
        return false;
    }
}

ProgramFile read_program_in(ByteView file, const TextDecoder& decoder, std::string_view notation) {
    if (is_tape_image(file)) {
        ProgramFile first = read_program(read_cassette(file), decoder);
        if (const std::size_t count = files_on_tape(file).size(); count > 1) {
            first.notices.insert(
                first.notices.begin(),
                fmt::format("the tape has {} files: this is the first, and --file chooses another",
                            count));
        }
        return first;
    }
    if (!is_disk_image(file)) {
        return read_program(file, decoder, notation);
    }
    const std::vector<std::string> names = programs_on_disk(file);
    if (names.empty()) {
        throw Error("there is no BASIC program on this disk");
    }
    if (names.size() > 1) {
        throw Error("this disk has {} programs, so choose one with --file: {}", names.size(),
                    join(names, " "));
    }
    return with_error_context(
        names.front(), [&] { return read_program(Dos2Disk(Bytes(file)).read(names.front())); });
}

} // namespace fanfold::atari
