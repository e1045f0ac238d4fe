#include "engine/machines/atari/memory.hpp"

#include <algorithm>
#include <cstring>

namespace fanfold::atari {

Bytes Memory::read(int address, int length) const {
    Bytes bytes;
    while (std::ssize(bytes) < length) {
        const auto done = static_cast<int>(bytes.size());
        bytes += view(address + done, length - done);
    }
    return bytes;
}

void Memory::write(int address, ByteView bytes) {
    for (const char byte : bytes) {
        (*this)[address++] = byte;
    }
}

void Memory::fill(int address, int length, Byte value) {
    address &= last;
    std::memset(&bytes_[address], value, std::clamp(length, 0, last + 1 - address));
}

void Memory::move(int to, int from, int length) {
    to &= last;
    from &= last;
    std::memmove(&bytes_[to], &bytes_[from], std::clamp(length, 0, last + 1 - std::max(to, from)));
}

} // namespace fanfold::atari
