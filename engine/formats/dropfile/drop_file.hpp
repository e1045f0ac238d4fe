#pragma once

#include "engine/base/bytes.hpp"

#include <chrono>
#include <optional>

// The files in which a BBS tells a door about its caller.
namespace fanfold {

constexpr std::size_t drop_file_limit = 64 * kibibyte;

/// The most telling first.
enum class DropFormat { Door32Sys, ChainTxt, DoorSys, DorinfoDef };

/// Only what a door needs. A password is never read, and no message quotes a line.
struct Caller {
    std::string alias; ///< The real name, if the file has no alias.
    std::string real_name;
    std::chrono::seconds time_left{};
    bool ansi = true;
    bool mono = false;
    std::optional<int> node;
    /// DOOR32.SYS alone has these. Boards fill them in loosely, so the handle may be no socket.
    bool telnet = false;
    std::optional<int> handle;

    friend bool operator==(const Caller&, const Caller&) = default;
};

/// By a file's name without its folder, in either case.
std::optional<DropFormat> drop_format_of(std::string_view name);

/// Throws Error with the line and the cause.
Caller read_drop_file(DropFormat format, ByteView bytes);

} // namespace fanfold
