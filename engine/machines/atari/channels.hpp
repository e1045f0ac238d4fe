#pragma once

#include "engine/devices/host.hpp"
#include "engine/devices/printer.hpp"
#include "engine/devices/signal.hpp"
#include "engine/machines/atari/disk_drive.hpp"
#include "engine/machines/atari/keyboard.hpp"
#include "engine/machines/atari/screen_editor.hpp"

#include <utility>

namespace fanfold::atari {

/// The eight channels and their devices: E:, S:, K:, P:, D: and C:. Nothing here blocks. A call
/// that needs a key returns nothing or false, and is to be made again once there is one. Every
/// failure is a Fault. Of the host, only `play` and `notify` are used.
class Channels {
public:
    static constexpr int count = 8;
    /// The bits of OPEN's first number.
    enum Mode { Appending = 1, Directory = 2, Reading = 4, Writing = 8 };

    /// Two more, for S:. They are those that GRAPHICS adds to its mode, but with the first
    /// reversed.
    enum ScreenMode { WithWindow = 16, Uncleared = 32 };
    /// XIO's first number, where it is not for the disk.
    enum Command { Open = 3, Close = 12, GetStatus = 13, Draw = 17, Fill = 18 };

    /// OPEN's second number, for a tape that is to run without stopping.
    static constexpr int short_gaps = 128;

    /// A file is held in memory while it is open.
    static constexpr std::size_t file_size_limit = mebibyte;
    Channels(Memory& memory, ScreenEditor& editor, Keyboard& keyboard, Host& host, Printer& printer,
             const Media& media);

    /// The user has typed something, so the limit on what a program adds to the disk starts again.
    void begin_command();

    bool open(int number, int mode, int detail, ByteView name);
    void close(int number);
    /// Closes it without writing its file.
    void discard(int number) { channels_.at(number) = {}; }
    /// Channels 1 to 7. A failure is told to the user, since BASIC ignores it.
    void close_all();

    void put(int number, Byte byte);
    std::optional<Byte> get(int number);
    /// Without its end of line.
    std::optional<Bytes> get_line(int number);
    /// Forgets a line that is being typed, and starts a new row.
    void abandon_line();
    /// The whole of a file on disk or tape.
    const Bytes& contents(int number);
    bool is_open(int number) const { return channels_.at(number).device != 0; }
    bool is_file(int number) const;
    /// Whether a POKE has set E: to read lines off the screen, without waiting for Return.
    bool reads_screen() const { return (memory_[at::editor_mode] & 1) != 0; }
    const TextDecoder& decoder() const { return decoder_; }

    int status(int number) const;
    /// A sector, and a byte within it.
    std::pair<int, int> note(int number);
    void point(int number, int sector, int offset);
    /// XIO.
    bool command(int number, int code, int mode, int detail, ByteView name);
    /// DRAWTO.
    void draw(int number, Byte atascii);

    /// Those since the last call. A file is heard whole: read when opened, and written when closed.
    std::vector<PendingSignal> take_signals() { return std::exchange(signals_, {}); }

private:
    struct Channel {
        char device = 0;
        int mode = 0;
        int detail = 0;
        std::string name;
        Bytes bytes;
        std::size_t position = 0;
        /// Where appending began.
        std::size_t start = 0;
        bool changed = false;
        /// Where the file's bytes lie. Empty until NOTE or POINT asks.
        std::vector<Extent> layout;
    };

    Channel& opened(int number);
    Channel& opened_for_reading(int number);
    void require_device(int number, char device) const;
    bool cue_tape(bool writing);
    void open_screen(int mode, int detail);
    void print(Byte byte);
    void sound_buzzer();
    void open_disk_file(Channel& channel, ByteView name);
    void disk_command(int code, ByteView name);
    std::vector<std::string> matching(const std::string& pattern) const;
    Bytes directory_text(const std::string& pattern) const;
    std::optional<Byte> read_key();
    bool read_reply();
    void write_file(const Channel& channel);
    void transmit(Signal signal);
    void tell(const std::string& message);

    Memory& memory_;
    ScreenEditor& editor_;
    Keyboard& keyboard_;
    Host& host_;
    Printer& printer_;
    DiskDrive disk_;
    std::function<Medium()> tape_;
    TextDecoder decoder_;

    std::array<Channel, count> channels_;
    std::vector<PendingSignal> signals_;
    /// What E: has read and not yet handed over.
    Bytes reply_;
    bool is_typing_ = false;
    bool is_cued_ = false;
    bool has_recorded_ = false;
    bool printer_mid_line_ = false;
    std::int64_t added_before_command_ = disk_.bytes_added();
    /// A program in a loop would say the same thing thousands of times.
    std::set<std::string> told_;
};

} // namespace fanfold::atari
