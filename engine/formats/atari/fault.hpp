#pragma once

#include "engine/base/error.hpp"

namespace fanfold::atari {

/// The numbers that BASIC, the operating system and DOS 2 give their errors.
enum class Status {
    BadValue = 3,
    NotANumber = 8,
    NoSuchDevice = 130,
    EndOfFile = 136,
    NoAnswer = 138,
    BadFrame = 140,
    BadChecksum = 143,
    DeviceFailed = 144,
    DiskFull = 162,
    UnreadableDisk = 163,
    BrokenChain = 164,
    BadFileName = 165,
    FileLocked = 167,
    DirectoryFull = 169,
    FileNotFound = 170,
};

/// An Error that the Atari has a number for.
class Fault : public Error {
public:
    template <typename... Args>
    Fault(Status number, fmt::format_string<Args...> format, Args&&... args)
        : Error(format, std::forward<Args>(args)...), status(number) {}

    Status status;
};

/// Runs `work`, giving `status` to any Error that has no number, and putting `prefix` before it.
template <typename Work>
auto numbered(Status status, std::string_view prefix, Work&& work) {
    try {
        return std::forward<Work>(work)();
    } catch (const Fault& fault) {
        throw Fault(fault.status, "{}{}", prefix, fault.what());
    } catch (const Error& error) {
        throw Fault(status, "{}{}", prefix, error.what());
    }
}

} // namespace fanfold::atari
