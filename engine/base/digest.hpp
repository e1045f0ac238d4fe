#pragma once

#include <cstdint>
#include <string_view>

namespace fanfold {

/// 64-bit FNV-1a. Files and browsers keep a solver's progress under one, so it must never change.
class Digest {
public:
    /// FNV-1a takes bytes. A wider value is mixed in at one step.
    constexpr Digest& add(std::uint64_t value) {
        value_ = (value_ ^ value) * 0x100000001B3;
        return *this;
    }

    constexpr Digest& add_bytes(std::string_view bytes) {
        for (const unsigned char byte : bytes) {
            add(byte);
        }
        return *this;
    }

    constexpr std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0xCBF29CE484222325;
};

} // namespace fanfold
