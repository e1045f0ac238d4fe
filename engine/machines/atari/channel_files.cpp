#include "engine/base/text.hpp"
#include "engine/formats/atari/fault.hpp"
#include "engine/machines/atari/atascii_text.hpp"
#include "engine/machines/atari/channels.hpp"
#include "engine/machines/atari/charset.hpp"
#include "engine/machines/atari/serial_signals.hpp"

// The part of Channels that DOS 2 supplies: names, directories, NOTE, POINT and XIO on D:.
namespace fanfold::atari {
namespace {

constexpr std::size_t name_stem = 8;
constexpr std::size_t name_suffix = 3;

enum DiskCommand { Probe = 13, Rename = 32, Delete = 33, Lock = 35, Unlock = 36, Format = 253 };

/// Takes one part of a name off `typed`, padded to `size`. `*` stands for the rest of the part.
std::string take_part(ByteView& typed, std::size_t size) {
    std::string part;
    for (; !typed.empty(); typed.remove_prefix(1)) {
        if (const char c = typed.front(); c == '*') {
            part.resize(size, '?');
        } else if (is_capital(c) || is_digit(c) || c == '?') {
            part += c;
        } else {
            break;
        }
    }
    part.resize(size, ' ');
    return part;
}

/// Eleven characters, as a directory holds them. The name ends at any character that is no part
/// of one, which is left in `typed`.
std::string take_pattern(ByteView& typed) {
    const std::string stem = take_part(typed, name_stem);
    const bool has_dot = typed.starts_with('.');
    typed.remove_prefix(has_dot ? 1 : 0);
    return stem + (has_dot ? take_part(typed, name_suffix) : std::string(name_suffix, ' '));
}

std::string pattern_of(ByteView name) {
    return take_pattern(name);
}

std::string name_of(ByteView pattern) {
    const ByteView extension = trim_right(pattern.substr(name_stem));
    return fmt::format("{}{}{}", trim_right(pattern.substr(0, name_stem)),
                       extension.empty() ? "" : ".", extension);
}

/// What follows `D:` or `D1:`.
ByteView after_drive(ByteView typed) {
    const std::size_t colon = typed.substr(0, 3).find(':');
    if (colon == 2 && typed[1] > '1' && typed[1] <= '9') {
        throw Fault(typed[1] == '9' ? Status::NoSuchDrive : Status::NoAnswer,
                    "only drive 1 is connected");
    }
    if (colon == ByteView::npos || colon + 1 == typed.size() ||
        pattern_of(typed.substr(colon + 1)).starts_with(' ')) {
        throw Fault(Status::BadFileName, "a file's name is in capitals, as in D:WORDS.DAT");
    }
    return typed.substr(colon + 1);
}

bool fits(ByteView pattern, ByteView name) {
    return std::ranges::equal(pattern, pattern_of(name), [](char wanted, char found) {
        return wanted == '?' || wanted == found;
    });
}

} // namespace

void Channels::open_disk_file(Channel& channel, ByteView name) {
    const std::string pattern = pattern_of(after_drive(name));
    const bool has_wildcard = pattern.find('?') != pattern.npos;
    channel.name = name_of(pattern);
    if (channel.mode == (Reading | Directory) ||
        channel.mode == (Reading | Directory | Appending)) {
        channel.bytes = directory_text(pattern);
        transmit(disk_reading(""));
        return;
    }
    if (channel.mode != Reading && channel.mode != Writing &&
        channel.mode != (Writing | Appending) && channel.mode != (Reading | Writing)) {
        fail(Status::BadDiskCommand);
    }
    if (has_wildcard) {
        channel.name = matching(pattern).front();
    }
    if (channel.mode != Writing) {
        if (!disk_.is_floppy() && !disk_.exists(channel.name)) {
            throw Fault(Status::FileNotFound, "There is no file {} on the disk", channel.name);
        }
        channel.bytes = disk_.read(channel.name, file_size_limit);
    }
    if (channel.mode != Reading) {
        disk_.require_writable(channel.name);
    } else if (!disk_.is_floppy() && extension_of(channel.name) == ".txt") {
        channel.bytes = numbered(Status::DeviceFailed, channel.name + ": ",
                                 [&] { return records_of_text(channel.bytes, decoder_); });
    }
    if ((channel.mode & Reading) != 0) {
        transmit(disk_reading(channel.bytes));
    }
    channel.position = channel.start = (channel.mode & Appending) != 0 ? channel.bytes.size() : 0;
    channel.changed = channel.mode == Writing;
}

std::pair<int, int> Channels::note(int number) {
    require_device(number, 'D');
    Channel& channel = channels_[number];
    if (channel.layout.empty() || (channel.mode & Reading) == 0) {
        channel.layout = disk_.layout(channel.name, channel.bytes.size());
    }
    // DOS moves to the next sector only when it needs a byte there.
    auto offset = static_cast<int>(channel.position);
    for (const Extent& extent : channel.layout) {
        if (offset <= extent.size) {
            return {extent.sector, offset};
        }
        offset -= extent.size;
    }
    fail(Status::BadPoint);
}

void Channels::point(int number, int sector, int offset) {
    note(number);
    Channel& channel = channels_[number];
    if ((channel.mode & Reading) == 0) {
        fail(Status::BadPoint);
    }
    std::size_t start = 0;
    for (const Extent& extent : channel.layout) {
        if (extent.sector == sector) {
            if (offset > extent.size) {
                fail(Status::BadPointOffset);
            }
            channel.position = start + offset;
            return;
        }
        start += extent.size;
    }
    throw Fault(Status::BrokenChain, "POINT names sector {}, which is not in {}", sector,
                channel.name);
}

void Channels::disk_command(int code, ByteView name) {
    if (code == Format || code == Format + 1) {
        tell(disk_.format());
        return;
    }
    if (code != Probe && code != Rename && code != Delete && code != Lock && code != Unlock) {
        fail(Status::BadDiskCommand);
    }
    ByteView rest = after_drive(name);
    const std::string pattern = take_pattern(rest);
    for (const std::string& file : matching(pattern)) {
        if (code == Probe) {
            disk_.require_writable(file);
            return;
        }
        if (code == Delete) {
            tell(disk_.remove(file));
        } else if (code == Rename) {
            std::string renamed = pattern_of(rest.substr(rest.empty() ? 0 : 1));
            std::ranges::transform(renamed, pattern_of(file), renamed.begin(),
                                   [](char given, char old) { return given == '?' ? old : given; });
            tell(disk_.rename(file, name_of(renamed)));
        } else {
            disk_.lock(file, code == Lock);
        }
    }
    transmit(disk_writing(""));
}

/// Throws Fault if there is none.
std::vector<std::string> Channels::matching(const std::string& pattern) const {
    std::vector<std::string> names;
    for (const DirectoryEntry& entry : disk_.directory()) {
        if (fits(pattern, entry.name)) {
            names.push_back(entry.name);
        }
    }
    if (names.empty()) {
        throw Fault(Status::FileNotFound, "there is no file {} on the disk", name_of(pattern));
    }
    return names;
}

Bytes Channels::directory_text(const std::string& pattern) const {
    Bytes text;
    for (const DirectoryEntry& entry : disk_.directory()) {
        if (fits(pattern, entry.name)) {
            text += fmt::format("{} {} {:03}", entry.locked ? '*' : ' ', pattern_of(entry.name),
                                std::min(entry.sectors, max_sectors_shown)) +
                    line_end;
        }
    }
    const int free = disk_.free_sectors();
    return text +
           fmt::format("{:03}{}", std::min(free, max_sectors_shown),
                       free > max_sectors_shown ? '+' : ' ') +
           "FREE SECTORS" + line_end;
}

} // namespace fanfold::atari
