#pragma once

#include "frontends/system/files/descriptor.hpp"

#include <chrono>
#include <ctime>
#include <filesystem>
#include <memory>
#include <optional>

// What differs between systems. ../posix and ../windows each define all of this, and the functions
// that say so in the other headers here. Whatever returns false or nothing has set errno.
namespace fanfold::native {

enum class Access {
    Read,
    Follow,    ///< To read, without waiting for a pipe to have a writer.
    Write,     ///< A device or a pipe.
    Append,    ///< And read. It is made if need be.
    CreateNew, ///< It must not exist.
    CreatePrivate
};

Descriptor open(const std::filesystem::path& path, Access access);

/// What can be read at once, which may be none. Nothing at the end, or if it fails.
std::optional<Bytes> read_waiting(int descriptor, std::size_t max);

/// The same for every name of one file. Only an ordinary file has one.
using FileId = std::pair<std::uint64_t, std::uint64_t>;
std::optional<FileId> file_id(int descriptor);
std::optional<FileId> file_id(const std::filesystem::path& path);

/// Absolute, with links followed as far as the path exists.
std::filesystem::path resolved(const std::filesystem::path& path, std::error_code& error);
/// Whether it is a pipe or a device.
bool is_device(const std::filesystem::path& path);
/// The descriptor that a path such as /dev/fd/1 stands for.
std::optional<int> descriptor_named(const std::filesystem::path& path);
/// Why this system would not take the path for an ordinary file's. Empty if it would.
std::string name_fault(const std::filesystem::path& path);
/// Whether merely looking at the path would sign the user in to another computer.
bool is_remote(const std::filesystem::path& path);

/// A file with no name leaves no litter if we are killed. Not every system has them.
Descriptor open_unnamed(const std::filesystem::path& folder);
bool give_name(const Descriptor& unnamed, const std::filesystem::path& path);
bool is_writable(const std::filesystem::path& path);
/// As far as we are allowed.
void copy_owner_and_mode(const std::filesystem::path& old, const Descriptor& file);
/// Waits until the bytes are on the disk.
bool sync(const Descriptor& file);
/// Renames in one step, over any file that is there. If `is_durable`, a power cut cannot undo it.
bool replace(const std::filesystem::path& from, const std::filesystem::path& to, bool is_durable);

/// Locks through a file that exists only while it is held. Null if that fails, and then errno is
/// EWOULDBLOCK if another holds it and `waits` is false.
std::shared_ptr<void> lock(const std::filesystem::path& path, bool waits);
/// Waits for any other process that has done the same.
void lock_until_closed(const Descriptor& file);

/// Empty if the account has none.
std::string home_folder();
/// These two are Fanfold's own, and need not exist. They are empty without a home.
std::filesystem::path disk_folder();
std::filesystem::path settings_folder();

std::chrono::seconds utc_offset(std::time_t when);
std::chrono::microseconds processor_time();

extern const char* const null_device;

} // namespace fanfold::native
