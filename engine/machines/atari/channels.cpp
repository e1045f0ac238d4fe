#include "engine/machines/atari/channels.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/atari/cassette.hpp"
#include "engine/formats/atari/fault.hpp"
#include "engine/machines/atari/charset.hpp"
#include "engine/machines/atari/serial_signals.hpp"
#include "engine/machines/atari/unsupported.hpp"
#include "engine/machines/atari/video.hpp"

#include <utility>

namespace fanfold::atari {
namespace {

/// BASIC's buffer takes one more byte, which is the end of line.
constexpr std::size_t longest_record = 254;

char device_named(ByteView name) {
    if (name.empty() || ByteView("ESKPDC").find(name.front()) == ByteView::npos) {
        fail(Status::NoSuchDevice);
    }
    return name.front();
}

} // namespace

Channels::Channels(Memory& memory, ScreenEditor& editor, Keyboard& keyboard, Host& host,
                   Printer& printer, const Media& media)
    : memory_(memory), editor_(editor), keyboard_(keyboard), host_(host), printer_(printer),
      disk_(media), tape_(media.tape), decoder_(media.decoder) {
    channels_[0] = {'E', Reading | Writing};
    memory[at::editor_mode] = Reading | Writing;
}

bool Channels::open(int number, int mode, int detail, ByteView name) {
    if (is_open(number)) {
        fail(Status::AlreadyOpen);
    }
    Channel channel{device_named(name), mode, detail};
    switch (channel.device) {
    case 'E': editor_.open(0, false); break;
    case 'S': open_screen(mode, detail); break;
    case 'D':
        // QUIRK: a channel that failed to open is in use until it is closed.
        channels_[number] = {'D'};
        open_disk_file(channel, name);
        break;
    case 'C':
        if (((mode & Reading) != 0) == ((mode & Writing) != 0)) {
            fail(Status::BadCommand);
        }
        if (!cue_tape((mode & Writing) != 0)) {
            return false;
        }
        channel.changed = (mode & Writing) != 0;
        if (!channel.changed) {
            TapeFile tape = read_tape(tape_());
            channel.bytes = std::move(tape.contents);
            tell("Playing " + tape_().name);
            transmit(std::move(tape.signal));
        }
        break;
    default: break;
    }
    channels_[number] = std::move(channel);
    return true;
}

void Channels::close(int number) {
    // CLOSE #16 would close the editor, after which the machine hangs.
    if (number == 0) {
        return;
    }
    const Channel channel = std::exchange(channels_.at(number), {.mode = channels_[number].mode});
    if (channel.device == 'P' && printer_mid_line_) {
        print(code::end_of_line);
    }
    if (channel.changed) {
        write_file(channel);
    }
}

void Channels::close_all() {
    for (int number = count - 1; number > 0; --number) {
        try {
            close(number);
        } catch (const Fault& fault) {
            tell(fault.what());
        }
    }
}

void Channels::print(Byte byte) {
    // Inside one of the printer's codes, 155 is a number or a column of dots.
    printer_mid_line_ = printer_.ends_inside_code() || byte != code::end_of_line;
    // A printer with no paper goes off line, and does not answer.
    numbered(Status::NoAnswer, "the printer has stopped: ", [&] {
        const bool is_as_sent = printer_mid_line_ || printer_.setup().line_end == LineEnd::Atari;
        printer_.send(is_as_sent ? Bytes(1, static_cast<char>(byte)) : "\r\n");
    });
}

void Channels::sound_buzzer() {
    if (editor_.take_buzz()) {
        host_.speaker().play(Sound::Beep);
    }
}

void Channels::put(int number, Byte byte) {
    Channel& channel = opened(number);
    switch (channel.device) {
    case 'E':
        editor_.put(byte);
        sound_buzzer();
        return;
    case 'S': editor_.plot(byte); return;
    case 'K': fail(Status::NotSupported);
    case 'P': print(byte); return;
    default: break;
    }
    if ((channel.mode & Writing) == 0) {
        throw Fault(channel.device == 'D' ? Status::BadDiskCommand : Status::ReadOnly,
                    "the channel is not open for writing");
    }
    if (channel.position == channel.bytes.size()) {
        if ((channel.mode & Reading) != 0) {
            fail(Status::EndOfFile);
        }
        if (channel.position == file_size_limit) {
            throw Fault(Status::DiskFull, "a file may hold {} bytes", file_size_limit);
        }
        channel.bytes += '\0';
    }
    channel.bytes[channel.position++] = static_cast<char>(byte);
    channel.changed = true;
}

std::optional<Byte> Channels::get(int number) {
    Channel& channel = opened_for_reading(number);
    switch (channel.device) {
    case 'E':
        if (reply_.empty() && !read_reply()) {
            return std::nullopt;
        }
        return std::exchange(reply_, reply_.substr(1)).front();
    case 'S': return editor_.locate();
    case 'K': return read_key();
    case 'P': fail(Status::NotSupported);
    default: break;
    }
    if (channel.position == channel.bytes.size()) {
        fail(Status::EndOfFile);
    }
    return channel.bytes[channel.position++];
}

std::optional<Bytes> Channels::get_line(int number) {
    Channel& channel = opened_for_reading(number);
    // K: gives a line a key at a time, so the part read so far is kept in its channel.
    Bytes line = channel.device == 'K' ? std::exchange(channel.bytes, "") : "";
    while (const std::optional<Byte> byte = get(number)) {
        if (*byte == code::end_of_line) {
            if (line.size() > longest_record) {
                fail(Status::RecordTooLong);
            }
            return line;
        }
        line += static_cast<char>(*byte);
    }
    channel.bytes = line;
    return std::nullopt;
}

void Channels::abandon_line() {
    is_cued_ = false;
    if (std::exchange(is_typing_, false)) {
        editor_.end_reply();
    }
}

const Bytes& Channels::contents(int number) {
    if (!is_file(number)) {
        throw Fault(Status::NotSupported, "a program is read from D: or C:");
    }
    return channels_[number].bytes;
}

bool Channels::is_file(int number) const {
    return channels_.at(number).device == 'D' || channels_.at(number).device == 'C';
}

int Channels::status(int number) const {
    const Channel& channel = channels_.at(number);
    if (channel.device == 'D' && channel.name.empty()) {
        return static_cast<int>(Status::BadFileName);
    }
    return channel.device == 0 ? static_cast<int>(Status::NoSuchDevice) : 1;
}

bool Channels::command(int number, int code, int mode, int detail, ByteView name) {
    if (code == Open) {
        return open(number, mode, detail, name);
    }
    if (code < Open) {
        fail(Status::BadCommand);
    }
    if (code == Close) {
        close(number);
        return true;
    }
    if (code < Close) {
        throw UnsupportedFeature(
            "XIO {} moves bytes through BASIC's own buffer, which is not supported", code);
    }
    const char open_on = channels_.at(number).device;
    const char device = open_on != 0 ? open_on : device_named(name);
    if (device == 'D') {
        disk_command(code, name);
    } else if (device == 'S' && (code == Draw || code == Fill)) {
        // QUIRK: with 0 there, LOCATE fails until the next DRAWTO.
        channels_[number].mode = mode;
        editor_.draw_line(code == Fill);
    } else if (code != GetStatus) {
        fail(device == 'S' ? Status::BadCommand : Status::NotSupported);
    }
    return true;
}

void Channels::draw(int number, Byte atascii) {
    require_device(number, 'S');
    channels_[number].mode = Reading | Writing;
    memory_[at::last_character] = atascii;
    editor_.draw_line(false);
}

Channels::Channel& Channels::opened(int number) {
    if (channels_.at(number).device == 0) {
        fail(Status::NotOpen);
    }
    return channels_[number];
}

/// A closed channel keeps its mode, and that is looked at first.
Channels::Channel& Channels::opened_for_reading(int number) {
    if ((channels_.at(number).mode & Reading) == 0) {
        fail(Status::WriteOnly);
    }
    return opened(number);
}

void Channels::require_device(int number, char device) const {
    if (channels_.at(number).device == 0) {
        throw Fault(Status::NoSuchDevice, "channel {} is not open", number);
    }
    if (channels_[number].device != device) {
        fail(Status::NotSupported);
    }
}

/// Buzzes, and then wants any key.
bool Channels::cue_tape(bool writing) {
    if (!std::exchange(is_cued_, true)) {
        host_.speaker().play(Sound::Beep);
        host_.notify(
            fmt::format("Press Enter to {} {}", writing ? "record on" : "play", tape_().name));
    }
    is_cued_ = !read_key();
    return !is_cued_;
}

void Channels::open_screen(int mode, int detail) {
    const int graphics = detail % 16;
    editor_.open(graphics, graphics != 0 && (mode & WithWindow) != 0,
                 graphics == 0 || (mode & Uncleared) == 0);
}

std::optional<Byte> Channels::read_key() {
    while (keyboard_.has_key()) {
        if (memory_[at::no_click] == 0) {
            host_.speaker().play(Sound::KeyClick);
        }
        if (const std::optional<Byte> typed = keyboard_.read()) {
            return typed;
        }
    }
    return std::nullopt;
}

bool Channels::read_reply() {
    if (!is_typing_) {
        editor_.begin_reply();
        is_typing_ = true;
    }
    while (!reads_screen()) {
        const std::optional<Byte> typed = read_key();
        if (!typed) {
            return false;
        }
        if (*typed == code::end_of_line) {
            break;
        }
        editor_.type(*typed);
        sound_buzzer();
    }
    is_typing_ = false;
    reply_ = editor_.end_reply() + line_end;
    return true;
}

void Channels::write_file(const Channel& channel) {
    if (disk_.bytes_added() - added_before_command_ > Disk::max_bytes_added) {
        throw Fault(Status::DiskFull, "one run of a program may add {} MiB to the disk",
                    Disk::max_bytes_added / mebibyte);
    }
    if (channel.device == 'C') {
        const Bytes image =
            write_cassette(channel.bytes, channel.detail >= short_gaps ? Gaps::Short : Gaps::Long);
        // A real tape would have wound on, so each command keeps what was there.
        if (!std::exchange(has_recorded_, true)) {
            tape_().disk.forget(tape_().name);
        }
        tell(record_on(tape_(), image));
        transmit(tape_signal(image));
    } else {
        tell(disk_.write(channel.name, channel.bytes));
        transmit(disk_writing(ByteView(channel.bytes).substr(channel.start)));
    }
}

void Channels::transmit(Signal signal) {
    signal.is_muted = memory_[at::noisy_transfers] == 0;
    signals_.push_back({std::move(signal), Screen(graphics_0)});
    draw_picture(memory_, signals_.back().screen);
}

void Channels::begin_command() {
    added_before_command_ = disk_.bytes_added();
    told_.clear();
    has_recorded_ = false;
}

void Channels::tell(const std::string& message) {
    if (!message.empty() && told_.insert(message).second) {
        host_.notify(message);
    }
}

} // namespace fanfold::atari
