#pragma once

#include "engine/devices/event.hpp"
#include "engine/machines/atari/memory.hpp"

#include <deque>
#include <optional>

namespace fanfold::atari {

/// The K: device. The machine remembers one key, by its place on the keyboard, in location 764.
class Keyboard {
public:
    /// The Atari has neither of these characters, so their keys stand for two of its own.
    static constexpr char32_t caps_key = '`';
    static constexpr char32_t inverse_key = '~';
    static constexpr Byte no_key = 0xFF;

    explicit Keyboard(Memory& memory);

    /// Replaces any key that has not been read. A pasted character arrives as it is, whatever
    /// the locks.
    void press(const Event& event);
    bool has_key() const { return memory_[at::key] != no_key || !following_.empty(); }
    /// The next character in ATASCII, if a key that makes one is waiting.
    std::optional<Byte> read();

private:
    Memory& memory_;
    /// The rest of a character that takes several keys.
    std::deque<Byte> following_;
    bool is_pasted_ = false;
    /// Whether that character is in inverse video.
    bool is_inverse_ = false;
};

} // namespace fanfold::atari
