#pragma once

#include <fmt/core.h>

#include <exception>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace fanfold {

/// The job could not be done. The text is for the user: file, place, cause.
class Error : public std::runtime_error {
public:
    template <typename... Args>
    explicit Error(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}

    /// The option that it is about, if any, so that a book can name the line.
    std::string key;
    /// The message for a place that names the option in its own way. If empty, what() will do.
    std::string cause;
};

/// The command line is wrong.
class UsageError : public Error {
public:
    using Error::Error;
};

/// A write found no room. The Atari has an error number of its own for that.
class DiskFullError : public Error {
public:
    explicit DiskFullError(std::string_view file)
        : Error("{}: cannot be written: the disk is full", file) {}
};

/// Runs `work`, putting `place` before the message of any Error. Formats know the line but not
/// the file, so their callers add it here.
template <typename Work>
auto with_error_context(std::string_view place, Work&& work) {
    try {
        return std::forward<Work>(work)();
    } catch (const UsageError&) {
        throw;
    } catch (const Error& error) {
        throw Error("{}: {}", place, error.what());
    }
}

/// Runs `work`, giving `key` to any Error that has none.
template <typename Work>
auto with_error_key(std::string_view key, Work&& work) {
    try {
        return std::forward<Work>(work)();
    } catch (Error& error) {
        error.key = error.key.empty() ? key : error.key;
        throw;
    }
}

/// Runs `work`, and returns the message of any Error. The caller is then outside the `catch`, and
/// so may wait for a key.
template <typename Work>
std::optional<std::string> failure_of(Work&& work) {
    try {
        std::forward<Work>(work)();
        return std::nullopt;
    } catch (const Error& error) {
        return error.what();
    }
}

/// The same for any exception, which the caller may rethrow.
template <typename Work>
std::exception_ptr exception_of(Work&& work) {
    try {
        std::forward<Work>(work)();
        return nullptr;
    } catch (...) {
        return std::current_exception();
    }
}

} // namespace fanfold
