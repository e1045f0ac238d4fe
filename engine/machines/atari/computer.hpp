#pragma once

#include "engine/base/random.hpp"
#include "engine/machines/atari/channels.hpp"
#include "engine/machines/atari/controls.hpp"
#include "engine/machines/atari/display_list.hpp"
#include "engine/machines/atari/video.hpp"

namespace fanfold::atari {

/// What an Atari is plugged into. Of the host, only `play`, `play_tones` and `notify` are used.
struct Peripherals {
    Host& host;
    Printer& printer;
    Media media;
    /// Asked for when a random number is first needed.
    std::function<std::uint32_t()> seed;
};

/// An 800XL as BASIC sees it: memory, channels, keys, a clock and four voices. It never blocks.
class Computer {
public:
    using Time = std::chrono::microseconds;

    /// End, since every function key is the host's and Ctrl-C is a graphic character.
    static constexpr char32_t break_key = key::end;
    static constexpr int first_sound_register = 53760;
    static constexpr int voices = 4;

    explicit Computer(Peripherals peripherals);
    Computer(const Computer&) = delete;
    Computer& operator=(const Computer&) = delete;

    Memory memory;
    ScreenEditor editor{memory};
    Keyboard keyboard{memory};
    Channels channels;

    /// Starts from the screen and the keyboard's locks that a ported program left.
    void carry_on_from(const Memory& earlier);

    /// `is_reading` says that the machine is waiting for a key to be typed.
    void take(const Event& event, bool is_reading);
    /// Moves the next key that was typed ahead into the keyboard. False if there is none.
    bool feed_keyboard();
    bool has_input() const { return broken_ || keyboard.has_key() || !typed_ahead_.empty(); }
    bool is_broken() const { return broken_; }
    void clear_break() { broken_ = false; }
    /// Counts the times that the program has looked for a key or a joystick and seen none.
    int empty_looks() const { return empty_looks_; }

    Byte peek(int address);
    void poke(int address, Byte value);
    /// Advice to add to the first notice of an unsupported feature. It is empty after that.
    std::string take_emulator_advice();
    int random_word();
    void silence();

    Time now() const { return now_; }
    void pass(Time time);

    /// Screen memory, and anything else that shows a program to be still busy with a key.
    Bytes outward_state() const;
    const Screen& screen();
    /// Whether it has changed since this was last asked.
    bool take_picture_change() { return changes_.look(memory); }
    void notify(std::string_view message) { host_.notify(message); }

private:
    int frames() const;
    Byte looked(int value, int at_rest);
    void sound_until_now();

    Host& host_;
    std::function<std::uint32_t()> seed_;
    std::optional<Random> random_;
    Screen screen_{graphics_0};
    PictureWatch changes_;
    PictureWatch changes_since_drawn_;
    Controls controls_;
    std::deque<Event> typed_ahead_;
    bool broken_ = false;
    /// Since the last line was read, the program has used the joystick, or peeked at the keyboard.
    bool reads_joystick_ = false;
    bool reads_key_code_ = false;
    Byte last_key_code_ = Keyboard::no_key;
    int empty_looks_ = 0;

    Time now_{};
    int frames_at_start_ = 0;
    std::array<Byte, 2 * voices> sound_{};
    bool is_sounding_ = false;
    Time sounded_until_{};
    std::set<std::string_view> mentioned_;
    bool has_advised_ = false;
};

} // namespace fanfold::atari
