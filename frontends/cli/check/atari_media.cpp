#include "frontends/cli/check/atari_media.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/atari/cassette.hpp"
#include "engine/formats/atari/dos2_disk.hpp"
#include "engine/formats/atari/records.hpp"
#include "engine/formats/text/word_list.hpp"

namespace fanfold::cli {
namespace {

std::string contents_of(ByteView file) {
    std::string size = counted(file.size(), "byte");
    try {
        if (atari::holds_records(file)) {
            const WordList list = read_word_list("", file, {});
            return fmt::format("{}, {}", size, counted(list.entries.size(), "word"));
        }
    } catch (const Error&) {
        // A program may end in 0x9B too.
    }
    return size;
}

} // namespace

std::string describe_atari_disk(const std::string& name, ByteView bytes) {
    return in_place(name, [&] {
        const atari::Dos2Disk disk{Bytes(bytes)};
        std::string text = fmt::format("{}: an Atari DOS 2 disk of {}, with {}\n", name,
                                       counted(disk.names().size(), "file"),
                                       counted(disk.free_sectors(), "free sector"));
        for (const std::string& file : disk.names()) {
            text += fmt::format("{:12}  {}\n", file, contents_of(disk.read(file)));
        }
        for (const std::string& folder : disk.folders()) {
            text += fmt::format("{:12}  a MyDOS folder, which DOS 2 cannot open\n", folder);
        }
        return text;
    });
}

std::string describe_atari_tape(const std::string& name, ByteView bytes) {
    return fmt::format("{}: an Atari cassette whose first file has {}\n", name,
                       contents_of(in_place(name, [&] { return atari::read_cassette(bytes); })));
}

} // namespace fanfold::cli
