#include "frontends/system/files/native.hpp"
#include "frontends/system/windows/files/win32.hpp"

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <cerrno>

namespace fanfold {
namespace {

namespace fs = std::filesystem;

/// A file cannot be replaced while another has it open, nor made while its old self is being
/// deleted. A reader or a virus scanner soon lets go.
constexpr int patience_in_naps = 200;
constexpr DWORD nap_milliseconds = 10;

bool has_attribute(const fs::path& path, DWORD attribute) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

std::optional<native::FileId> id_of(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION about{};
    if (GetFileType(file) != FILE_TYPE_DISK || GetFileInformationByHandle(file, &about) == 0) {
        return std::nullopt;
    }
    return native::FileId(about.dwVolumeSerialNumber,
                          std::uint64_t{about.nFileIndexHigh} << 32 | about.nFileIndexLow);
}

} // namespace

const char* const native::null_device = "NUL";

bool write_all(int descriptor, ByteView bytes) {
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        const auto size = static_cast<DWORD>(std::min(bytes.size(), mebibyte));
        if (WriteFile(win32::handle_of(descriptor), bytes.data(), size, &written, nullptr) == 0) {
            return win32::fail();
        }
    }
    return true;
}

Descriptor native::open(const fs::path& path, Access access) {
    win32::Handle file;
    for (int naps = 0; !file; ++naps) {
        file = access == Access::Read || access == Access::Follow
                   ? win32::open(path, GENERIC_READ, OPEN_EXISTING)
               : access == Access::Write ? win32::open(path, GENERIC_WRITE, OPEN_EXISTING)
               : access == Access::Append
                   ? win32::open(path, GENERIC_READ | FILE_APPEND_DATA, OPEN_ALWAYS)
                   : win32::open(path, GENERIC_WRITE, CREATE_NEW);
        if (!file && !win32::fail()) {
            errno =
                errno == EACCES && has_attribute(path, FILE_ATTRIBUTE_DIRECTORY) ? EISDIR : errno;
            // Opening is refused for a moment while another run replaces the file.
            if (access != Access::Read || (errno != EACCES && errno != EBUSY) ||
                naps == patience_in_naps / 10) {
                return Descriptor();
            }
            Sleep(nap_milliseconds);
        }
    }
    return Descriptor(_open_osfhandle(reinterpret_cast<std::intptr_t>(file.release()), O_BINARY));
}

std::optional<Bytes> native::read_waiting(int descriptor, std::size_t max) {
    HANDLE file = win32::handle_of(descriptor);
    auto count = static_cast<DWORD>(max);
    // This fails for a file, which never makes us wait, and for a pipe that has been closed.
    if (DWORD waiting = 0; PeekNamedPipe(file, nullptr, 0, nullptr, &waiting, nullptr) != 0) {
        if (waiting == 0) {
            return Bytes();
        }
        count = std::min(count, waiting);
    }
    Bytes bytes(count, '\0');
    if (ReadFile(file, bytes.data(), count, &count, nullptr) == 0 || count == 0) {
        return std::nullopt;
    }
    bytes.resize(count);
    return bytes;
}

std::optional<native::FileId> native::file_id(int descriptor) {
    return id_of(win32::handle_of(descriptor));
}

std::optional<native::FileId> native::file_id(const fs::path& path) {
    const win32::Handle file = is_device(path) ? nullptr : win32::open(path, 0, OPEN_EXISTING);
    return file ? id_of(file.get()) : std::nullopt;
}

Descriptor native::open_unnamed(const fs::path& /*folder*/) {
    return Descriptor();
}

bool native::give_name(const Descriptor& /*unnamed*/, const fs::path& /*path*/) {
    errno = ENOSYS;
    return false;
}

bool native::is_writable(const fs::path& path) {
    errno = EACCES;
    return !has_attribute(path, FILE_ATTRIBUTE_READONLY);
}

/// A file takes its rights from its folder.
void native::copy_owner_and_mode(const fs::path& /*old*/, const Descriptor& /*file*/) {}

bool native::sync(const Descriptor& file) {
    return FlushFileBuffers(win32::handle_of(file.number())) != 0 || win32::fail();
}

bool native::replace(const fs::path& from, const fs::path& to, bool is_durable) {
    const DWORD flags = MOVEFILE_REPLACE_EXISTING | (is_durable ? MOVEFILE_WRITE_THROUGH : 0);
    for (int naps = 0; MoveFileExW(from.c_str(), to.c_str(), flags) == 0; ++naps) {
        win32::fail();
        errno = errno == EACCES ? EBUSY : errno;
        if (errno != EBUSY || naps == patience_in_naps) {
            return false;
        }
        Sleep(nap_milliseconds);
    }
    if (to.filename().native().starts_with(L'.')) {
        SetFileAttributesW(to.c_str(), FILE_ATTRIBUTE_HIDDEN);
    }
    return true;
}

/// The system removes the file when its holder ends, in whatever way.
std::shared_ptr<void> native::lock(const fs::path& path, bool waits) {
    for (int refusals = 0;; Sleep(nap_milliseconds)) {
        HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE | DELETE, 0, nullptr, OPEN_ALWAYS,
                                  FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE, nullptr);
        if (file != INVALID_HANDLE_VALUE) {
            return win32::Handle(file);
        }
        const bool is_going = GetLastError() == ERROR_DELETE_PENDING;
        win32::fail();
        if (errno == EBUSY && !waits) {
            errno = EWOULDBLOCK;
            return nullptr;
        }
        if (errno != EBUSY && !is_going &&
            (errno != EACCES || ++refusals == patience_in_naps / 4)) {
            return nullptr;
        }
    }
}

/// A lock keeps readers out too, so it is on a byte far past the end.
void native::lock_until_closed(const Descriptor& file) {
    OVERLAPPED place{};
    place.OffsetHigh = INT32_MAX;
    LockFileEx(win32::handle_of(file.number()), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &place);
}

} // namespace fanfold
