#include "engine/machines/atari/computer.hpp"

#include "engine/machines/atari/unsupported.hpp"

namespace fanfold::atari {
namespace {

/// An NTSC frame, whose 262 lines the display chip counts in twos.
constexpr Computer::Time frame_time{16'688};
constexpr int scan_line_pairs = 131;
/// Sound is handed to the host in pieces of about this length.
constexpr Computer::Time longest_sound{20'000};
constexpr int clock_bytes = 3;

constexpr int console_register = 53279;
constexpr int trigger_register = 53264;
constexpr int television_register = 53268;
constexpr int key_register = 53769;
constexpr int noise_register = 53770;
constexpr int key_status_register = 53775;
constexpr int stick_register = 54016;
constexpr int scan_line_register = 54283;

constexpr int stick_centred = 15;
constexpr int console_untouched = 7;

/// A voice divides 64 kHz by its pitch, and may chop the result with a shift register. The
/// short ones repeat after 31 and 15 steps, of which a square wave takes two.
Tone tone_of(int pitch, int control) {
    constexpr double half_clock = 63'921.0 / 2;
    constexpr int max_volume = 15;
    const double hertz = half_clock / (pitch + 1);
    const double loudness = (control & 0x10) != 0 ? 0 : (control & max_volume) / double{max_volume};
    switch (control >> 5) {
    case 0:
    case 4: return {hertz, loudness, true};
    case 1:
    case 3: return {hertz * 2 / 31, loudness};
    case 2:
    case 6: return {hertz * 2 / 15, loudness};
    default: return {hertz, loudness};
    }
}

} // namespace

Computer::Computer(Peripherals peripherals)
    : channels(memory, editor, keyboard, peripherals.host, peripherals.printer, peripherals.media),
      host_(peripherals.host), seed_(std::move(peripherals.seed)) {
    constexpr int paddle_at_rest = 228;
    memory.fill(at::paddles, 8, paddle_at_rest);
    memory.fill(at::sticks, 4, stick_centred);
    memory.fill(at::paddle_triggers, 12, 1);
    // The second is the international set, whose accented letters we have not drawn.
    for (const int page : {standard_characters, international_characters}) {
        memory.write(page << 8, standard_character_set());
    }
    memory.set_word(at::memory_bottom, at::first_free_byte);
    // Programs save and restore these, or read the last to learn that the television is NTSC.
    for (const auto& [address, value] : {std::pair{at::interrupt_mask, 192},
                                         {at::noisy_transfers, 3},
                                         {at::key_delay, 48},
                                         {at::key_repeat, 6},
                                         {television_register, 15}}) {
        memory[address] = value;
    }
}

void Computer::carry_on_from(const Memory& earlier) {
    const auto copy = [&](int first, int end) {
        memory.write(first, earlier.read(first, end - first));
    };
    copy(at::cursor, at::cursor + Pane::bytes);
    copy(at::tab_stops, at::text_rows);
    copy(earlier.word(at::screen), at::ram_end);
}

void Computer::take(const Event& event, bool is_reading) {
    if (is_reading) {
        reads_joystick_ = reads_key_code_ = false;
        controls_.drop_taps();
    }
    if (!is_reading || event.released) {
        controls_.take(event, now_);
    }
    if (event.released || event.is_mouse() || Controls::is_console(event) ||
        (reads_joystick_ && Controls::is_joystick(event) && !reads_key_code_)) {
        return;
    }
    if (event.key == break_key) {
        broken_ = true;
        typed_ahead_.clear();
    } else if (reads_key_code_ && !event.pasted) {
        keyboard.press(event);
        last_key_code_ = memory[at::key];
    } else {
        // The machine holds one key. Keeping more means that fast typing loses none.
        typed_ahead_.push_back(event);
    }
}

bool Computer::feed_keyboard() {
    while (!keyboard.has_key() && !typed_ahead_.empty()) {
        keyboard.press(typed_ahead_.front());
        typed_ahead_.pop_front();
        last_key_code_ = memory[at::key];
    }
    return keyboard.has_key();
}

Byte Computer::peek(int address) {
    switch (address) {
    case at::clock: return frames() >> 16;
    case at::clock + 1: return frames() >> 8;
    case at::clock + 2: return frames();
    case at::key:
    case key_register:
    case key_status_register:
        reads_key_code_ = true;
        feed_keyboard();
        // A key that is left unread is no news.
        ++empty_looks_;
        return address == at::key        ? memory[at::key]
               : address == key_register ? last_key_code_
               : keyboard.has_key()      ? 0xFB
                                         : 0xFF;
    case at::sticks:
    case stick_register:
        reads_joystick_ = true;
        std::erase_if(typed_ahead_, Controls::is_joystick);
        return looked(controls_.stick(now_), stick_centred) | (address == at::sticks ? 0 : 0xF0);
    case at::triggers:
    case trigger_register:
        reads_joystick_ = true;
        std::erase_if(typed_ahead_, Controls::is_joystick);
        return looked(controls_.trigger(now_), 1);
    case console_register: return looked(controls_.console(now_), console_untouched);
    case noise_register: return random_word();
    case scan_line_register: return now_ % frame_time * scan_line_pairs / frame_time;
    default: return memory[address];
    }
}

void Computer::poke(int address, Byte value) {
    if (const std::string_view lack = lacked_by_poke(address, value);
        !lack.empty() && mentioned_.insert(lack).second) {
        notify(fmt::format("POKE {} has no effect: this Atari lacks {}{}", address, lack,
                           take_emulator_advice()));
    }
    if (address >= at::clock && address < at::clock + clock_bytes) {
        const int shift = 8 * (at::clock + clock_bytes - 1 - address);
        frames_at_start_ += (value - (frames() >> shift & 0xFF)) * (1 << shift);
    } else if (address >= first_sound_register && address < first_sound_register + 2 * voices) {
        sound_until_now();
        sound_[address - first_sound_register] = value;
        is_sounding_ = ((sound_[1] | sound_[3] | sound_[5] | sound_[7]) & 0x0F) != 0;
    } else if (address < at::ram_end) {
        memory[address] = value;
    }
    if (address == at::key) {
        std::erase_if(typed_ahead_, [](const Event& event) { return !event.pasted; });
    }
}

std::string Computer::take_emulator_advice() {
    return std::exchange(has_advised_, true) ? "" : ". " + emulator_advice("FILE");
}

int Computer::random_word() {
    if (!random_) {
        random_.emplace(seed_());
    }
    return static_cast<int>(random_->next() >> 16);
}

void Computer::silence() {
    for (int voice = 0; voice < voices; ++voice) {
        poke(first_sound_register + 2 * voice + 1, 0);
    }
}

void Computer::pass(Time time) {
    now_ += time;
    if (is_sounding_ && now_ - sounded_until_ >= longest_sound) {
        sound_until_now();
    }
}

Bytes Computer::outward_state() const {
    const GraphicsMode& mode = graphics_modes[memory[at::mode] % graphics_modes.size()];
    const int screen_bytes = std::max(graphics_0.size.area(), mode.memory_size);
    return memory.read(memory.word(at::screen), screen_bytes) +
           Bytes(controls_.is_tapped(now_) ? little16(frames()) : "");
}

const Screen& Computer::screen() {
    if (changes_since_drawn_.look(memory)) {
        draw_picture(memory, screen_);
    }
    return screen_;
}

int Computer::frames() const {
    return static_cast<int>((frames_at_start_ + now_ / frame_time) & 0xFFFFFF);
}

Byte Computer::looked(int value, int at_rest) {
    empty_looks_ += value == at_rest || !controls_.is_tapped(now_) ? 1 : 0;
    return value;
}

void Computer::sound_until_now() {
    if (is_sounding_ && now_ > sounded_until_) {
        std::array<Tone, voices> tones;
        for (int voice = 0; voice < voices; ++voice) {
            tones[voice] = tone_of(sound_[2 * voice], sound_[2 * voice + 1]);
        }
        host_.speaker().play_tones(tones, now_ - sounded_until_);
    }
    sounded_until_ = now_;
}

} // namespace fanfold::atari
