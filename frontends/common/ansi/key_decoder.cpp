#include "frontends/common/ansi/key_decoder.hpp"

#include "engine/base/code_page.hpp"
#include "engine/base/ranges.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace fanfold::ansi {
namespace {

constexpr char escape = '\x1b';
constexpr std::size_t longest_sequence = 32;
constexpr std::size_t longest_paste = mebibyte;

// xterm's numbers: for the start of a paste, in a key's modifiers, and in a mouse report.
constexpr int start_of_paste = 200;
constexpr int shift_bit = 1;
constexpr int alt_bit = 2;
constexpr int ctrl_bit = 4;
constexpr int button_bits = 3;
constexpr int motion_bit = 32;
constexpr int wheel_bit = 64;

constexpr ByteView end_of_paste = "\x1b[201~";

Event event_of_byte(char32_t byte) {
    switch (byte) {
    case '\r':
    case '\n': return {key::enter};
    case '\t': return {key::tab};
    case '\b':
    case 0x7F: return {key::backspace};
    case escape: return {key::escape};
    default: break;
    }
    return byte < ' ' ? Event{.key = byte + (byte <= 26 ? 0x60 : 0x40), .ctrl = true} : Event{byte};
}

/// These give 0 for a key that we do not know.
char32_t key_of_letter(char letter) {
    switch (letter) {
    case 'A': return key::up;
    case 'B': return key::down;
    case 'C': return key::right;
    case 'D': return key::left;
    case 'H': return key::home;
    case 'F':
    case 'K': return key::end;
    case 'V': return key::page_up;
    case 'U': return key::page_down;
    case 'M': return key::enter;
    case 'Z': return key::tab;
    default: return letter >= 'P' && letter <= 'S' ? key::function(letter - 'P' + 1) : 0;
    }
}

char32_t key_of_number(int number) {
    constexpr std::array editing = {key::home,    key::insert,    key::del,  key::end,
                                    key::page_up, key::page_down, key::home, key::end};
    constexpr std::array functions = {11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24};
    if (const auto found = std::ranges::find(functions, number); found != functions.end()) {
        return key::function(static_cast<int>(found - functions.begin()) + 1);
    }
    return number >= 1 && number <= 8 ? editing[number - 1] : 0;
}

char32_t key_of_scan_code(char code) {
    const std::size_t index = ByteView("HPMK").find(code);
    return index == ByteView::npos ? 0 : key_of_letter(static_cast<char>('A' + index));
}

std::vector<int> numbers_in(ByteView parameters) {
    auto numbers = vector_of(split(parameters, ';'), [&](const std::string& part) {
        return static_cast<int>(std::clamp<std::int64_t>(parse_integer(part).value_or(0), 0, 9999));
    });
    numbers.resize(3);
    return numbers;
}

} // namespace

std::vector<KeyDecoder::Input> KeyDecoder::feed(ByteView bytes) {
    for (const char byte : bytes) {
        take(byte);
    }
    return std::exchange(decoded_, {});
}

std::vector<KeyDecoder::Input> KeyDecoder::time_out() {
    if (is_waiting() && std::exchange(held_, {}) == Bytes{escape}) {
        decoded_.emplace_back(Event{key::escape});
    }
    return std::exchange(decoded_, {});
}

void KeyDecoder::take(char byte) {
    if (pasting_) {
        held_ += byte;
        if (held_.ends_with(end_of_paste)) {
            held_.resize(held_.size() - end_of_paste.size());
            decoded_.emplace_back(std::exchange(held_, {}));
            pasting_ = false;
        } else if (held_.size() > longest_paste + end_of_paste.size()) {
            held_.erase(longest_paste, 1);
        }
        return;
    }
    // CR LF and CR NUL are one key.
    if (std::exchange(after_return_, byte == '\r') && (byte == '\n' || byte == 0)) {
        return;
    }
    // A byte that cannot continue what is held starts afresh, so that its key is not lost.
    const auto code = static_cast<std::uint8_t>(byte);
    const bool in_character = !held_.empty() && static_cast<std::uint8_t>(held_.front()) >= 0x80;
    if (in_character ? (code & 0xC0) != 0x80 : code < ' ') {
        decoded_ = time_out();
    }
    held_ += byte;
    if (decode_held() || held_.size() > longest_sequence) {
        held_.clear();
    }
}

/// False if more bytes are needed.
bool KeyDecoder::decode_held() {
    const auto first = static_cast<std::uint8_t>(held_.front());
    if (first == escape) {
        return decode_escape();
    }
    if (first == 0) {
        // Doorway mode sends NUL and the PC's scan code.
        if (held_.size() == 2) {
            const char32_t arrow = key_of_scan_code(held_[1]);
            decoded_.emplace_back(arrow != 0 ? Event{arrow} : event_of_byte(byte_at(held_, 1)));
        }
        return held_.size() == 2;
    }
    if (first < 0x80) {
        decoded_.emplace_back(event_of_byte(first));
    } else if (!utf8_) {
        decoded_.emplace_back(Event{decode(CodePage::Ibm437, first)});
    } else if (std::ssize(held_) < std::countl_one(first)) {
        return false;
    } else if (is_valid_utf8(held_)) {
        decoded_.emplace_back(Event{to_utf32(held_).front()});
    }
    return true;
}

bool KeyDecoder::decode_escape() {
    const char last = held_.back();
    if (held_.size() == 1 || held_ == "\x1b[" || held_ == "\x1bO" || held_ == "\x1b[[") {
        return false;
    }
    if (held_.size() == 2) {
        if (dialect_ == Dialect::Xterm) {
            Event event = event_of_byte(byte_at(ascii_lower(held_), 1));
            event.alt = true;
            decoded_.emplace_back(event);
        } else if (last >= 'A' && last <= 'D') {
            decoded_.emplace_back(Event{key_of_letter(last)});
        } else {
            decoded_.emplace_back(Event{key::escape});
            decoded_.emplace_back(event_of_byte(byte_at(held_, 1)));
        }
        return true;
    }
    if (last < '@') {
        return false;
    }
    decode_control_sequence(ByteView(held_).substr(2, held_.size() - 3), last);
    return true;
}

void KeyDecoder::decode_control_sequence(ByteView parameters, char final) {
    if (parameters.starts_with('<')) {
        decode_mouse(numbers_in(parameters.substr(1)), final == 'm');
        return;
    }
    const std::vector<int> numbers = numbers_in(parameters);
    pasting_ = dialect_ == Dialect::Xterm && final == '~' && numbers[0] == start_of_paste;
    char32_t pressed = final == '~' ? key_of_number(numbers[0]) : key_of_letter(final);
    if (parameters == "[") { // The Linux console's F1 to F5.
        pressed = final >= 'A' && final <= 'E' ? key::function(final - 'A' + 1) : 0;
    }
    if (const int modifiers = std::max(0, numbers[1] - 1); pressed != 0) {
        decoded_.emplace_back(Event{.key = pressed,
                                    .ctrl = (modifiers & ctrl_bit) != 0,
                                    .alt = (modifiers & alt_bit) != 0,
                                    .shift = (modifiers & shift_bit) != 0 || final == 'Z'});
    }
}

void KeyDecoder::decode_mouse(const std::vector<int>& numbers, bool released) {
    const int button = numbers[0] & button_bits;
    char32_t action = key::mouse_move;
    if ((numbers[0] & wheel_bit) != 0) {
        action = key::wheel_up + button;
    } else if ((numbers[0] & motion_bit) == 0 && button % 2 == 0) {
        action = key::left_press + button + (released ? 1 : 0);
    }
    decoded_.emplace_back(Event{.key = action, .cell = {numbers[1] - 1, numbers[2] - 1}});
}

} // namespace fanfold::ansi
