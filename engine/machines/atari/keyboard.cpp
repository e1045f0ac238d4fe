#include "engine/machines/atari/keyboard.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/machines/atari/atascii_text.hpp"
#include "engine/machines/atari/charset.hpp"

#include <utility>

namespace fanfold::atari {
namespace {

constexpr Byte with_shift = 0x40;
constexpr Byte with_control = 0x80;
constexpr Byte caps_code = 0x3C;
constexpr Byte inverse_code = 0x27;

/// The character of each key code: alone, with Shift, and with Control. 0x80 is none.
constexpr ByteView characters_by_key{
    "lj;\200\200k+*o\200pu\233i-=v\200c\200\200bxz4\20036\033521"
    ", .n\200m/\200r\200ey\177twq9\20007\1768<>fhd\200\200gsa"
    "LJ:\200\200K\\^O\200PU\233I_|V\200C\200\200BXZ$\200#&\033%\"!"
    "[ ]N\200M?\200R\200EY\237TWQ(\200)'\234@\175\235FHD\200\200GSA"
    "\14\12\173\200\200\13\36\37\17\200\20\25\233\11\34\35\26\200\3\200\200\2\30\32"
    "\200\200\200\200\33\200\375\200\0 \140\16\200\15\200\200\22\200\5\31\236\24\27\21"
    "\200\200\200\200\376\200\175\377\6\10\4\200\200\7\23\1",
    192};

std::optional<Byte> editing_code(const Event& event) {
    switch (event.key) {
    case key::enter: return code::end_of_line;
    case key::escape: return code::escape;
    case key::up: return code::up;
    case key::down: return code::down;
    case key::left: return code::left;
    case key::right: return code::right;
    case key::tab: return code::tab;
    case key::backspace: return code::backspace;
    case key::insert: return event.shift ? code::insert_line : code::insert_character;
    case key::del: return event.shift ? code::delete_line : code::delete_character;
    case key::home: return event.shift ? std::optional(code::clear) : std::nullopt;
    default: return std::nullopt;
    }
}

Byte key_for(Byte atascii) {
    return static_cast<Byte>(characters_by_key.find(static_cast<char>(atascii)));
}

/// Nothing if the machine has no such character.
std::optional<Byte> character_of(const Event& event) {
    if (event.pasted && (event.key < code::inverse || event.key >> 8 == first_private_code >> 8)) {
        return static_cast<Byte>(event.key);
    }
    return atascii_of_glyph(event.key);
}

std::deque<Byte> keys_for(const Event& event) {
    if (!event.pasted && (event.key == Keyboard::caps_key || event.key == Keyboard::inverse_key)) {
        return {event.key == Keyboard::caps_key ? caps_code : inverse_code};
    }
    if (const std::optional<Byte> editing = editing_code(event)) {
        return {key_for(*editing)};
    }
    if ((event.ctrl || event.alt) && is_capital(ascii_upper(event.key))) {
        return {key_for(ascii_upper(event.key) - '@')};
    }
    std::deque<Byte> keys;
    const auto type = [&keys](Byte atascii) {
        // No key types an end of line that does not end it.
        const bool is_editing = code::is_control(atascii) && atascii != code::end_of_line;
        keys.insert(keys.end(), code::is_control(atascii) ? 1 : 0, key_for(code::escape));
        keys.push_back(key_for(is_editing ? atascii : atascii & ~code::inverse));
    };
    if (const std::optional<Byte> atascii = character_of(event); atascii && event.is_text()) {
        type(*atascii);
    } else if (event.is_text()) {
        for (const char c : ascii_stand_in(event.key)) {
            if (atascii_of_glyph(c)) {
                type(c);
            }
        }
    }
    return keys;
}

} // namespace

Keyboard::Keyboard(Memory& memory) : memory_(memory) {
    memory[at::key] = no_key;
    memory[at::shift_lock] = with_shift;
}

void Keyboard::press(const Event& event) {
    if (std::deque<Byte> keys = keys_for(event); !keys.empty()) {
        memory_[at::key] = keys.front();
        keys.pop_front();
        following_ = std::move(keys);
        is_pasted_ = event.pasted;
        is_inverse_ = event.pasted && character_of(event).value_or(0) >= code::inverse;
    }
}

std::optional<Byte> Keyboard::read() {
    Byte pressed = std::exchange(memory_[at::key], no_key);
    if (pressed == no_key && !following_.empty()) {
        pressed = following_.front();
        following_.pop_front();
    }
    if (pressed == caps_code) {
        memory_[at::shift_lock] = memory_[at::shift_lock] == 0 ? with_shift : 0;
    } else if (pressed == inverse_code) {
        memory_[at::inverse_lock] ^= code::inverse;
    }
    if (pressed >= characters_by_key.size() || characters_by_key[pressed] == '\200') {
        return std::nullopt;
    }
    const char plain = characters_by_key[pressed];
    if (const int lock = memory_[at::shift_lock]; plain >= 'a' && plain <= 'z' && !is_pasted_) {
        pressed |= (lock & with_shift) != 0 ? with_shift : lock & with_control;
    }
    const Byte atascii = characters_by_key[pressed];
    const Byte video = is_pasted_ ? (is_inverse_ ? code::inverse : 0) : memory_[at::inverse_lock];
    return code::is_control(atascii) ? atascii : atascii ^ video;
}

} // namespace fanfold::atari
