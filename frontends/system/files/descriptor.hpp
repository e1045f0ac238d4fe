#pragma once

#include "engine/base/bytes.hpp"

#include <utility>

namespace fanfold {

/// Owns a file descriptor, or -1.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    bool is_open() const { return number_ >= 0; }
    int number() const { return number_; }

private:
    int number_;
};

/// Writes every byte, waiting if need be. False, with errno set, if that fails. It is native.
bool write_all(int descriptor, ByteView bytes);

/// errno in plain words.
std::string system_cause();
/// Throws the Error for errno, after a try at making or writing that file.
[[noreturn]] void fail_to_write(std::string_view file);

} // namespace fanfold
