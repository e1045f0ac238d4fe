#include "frontends/system/files/output_file.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "frontends/system/files/console.hpp"
#include "frontends/system/files/native.hpp"
#include "frontends/system/files/progress_line.hpp"
#include "frontends/system/files/read_file.hpp"

#include <unistd.h>

#include <cerrno>
#include <filesystem>

namespace fanfold {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t buffer_size = 64 * kibibyte;

/// Calls `create` with hidden names beside `target` until one is free. Empty if that fails.
template <typename Create>
std::string create_beside(const fs::path& target, Create create) {
    for (int attempt = 0;; ++attempt) {
        std::string name =
            (target.parent_path() / fmt::format(".fanfold-{}-{}.tmp", getpid(), attempt)).string();
        if (create(name)) {
            return name;
        }
        if (errno != EEXIST) {
            return "";
        }
    }
}

} // namespace

fs::path link_target(fs::path path) {
    constexpr int max_links = 40; // Past this the system calls it a loop.
    std::error_code error;
    for (int links = 0;
         links < max_links && fs::is_symlink(path, error) && !native::descriptor_named(path);
         ++links) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return path;
}

std::string output_name(const std::string& path) {
    return path == "-" ? "standard output" : path;
}

bool is_stream(const std::string& path) {
    return path == "-" || native::descriptor_named(link_target(path)) || native::is_device(path);
}

std::string set_aside(const std::string& path) {
    for (int number = 1;; ++number) {
        std::string backup = fmt::format("{}.{}.BAK", path, number);
        if (std::error_code unknown; fs::exists(fs::symlink_status(backup, unknown))) {
            continue;
        }
        if (!native::replace(path, backup, false)) {
            throw Error("{}: cannot be kept as {}: {}", path, backup, system_cause());
        }
        return backup;
    }
}

OutputFile::OutputFile(std::string path, Purpose purpose)
    : path_(std::move(path)), purpose_(purpose) {
    const fs::path linked = link_target(path_);
    std::error_code error;
    if (path_ == "-") {
        file_ = Descriptor(dup(STDOUT_FILENO));
    } else if (const std::optional<int> number = native::descriptor_named(linked)) {
        // Opening it afresh would lose the shell's `>>`.
        file_ = Descriptor(dup(*number));
    } else if (native::is_device(path_) || fs::is_directory(path_, error)) {
        file_ = native::open(path_, native::Access::Write);
    } else if (const std::string fault = native::name_fault(path_); !fault.empty()) {
        throw Error("{}: cannot be written: {}", path_, fault);
    } else if (fs::exists(path_, error)) {
        if (purpose == Purpose::Output) {
            require_not_an_input(path_);
        }
        if (native::is_writable(path_)) {
            open_temporary(linked);
        }
        if (file_.is_open()) {
            native::copy_owner_and_mode(path_, file_);
        }
    } else if (error) {
        errno = error.value();
    } else {
        open_temporary(linked);
    }
    if (!file_.is_open()) {
        fail();
    }
}

OutputFile::~OutputFile() {
    if (!temporary_.empty()) {
        std::error_code ignored;
        fs::remove(temporary_, ignored);
    }
}

void OutputFile::write(ByteView bytes) {
    if (buffer_.size() + bytes.size() < buffer_size) {
        buffer_ += bytes;
        return;
    }
    flush();
    const auto held = ProgressLine::hold_for(file_.number());
    if (!write_all(file_.number(), bytes)) {
        fail();
    }
}

void OutputFile::commit() {
    flush();
    if (target_.empty()) {
        return;
    }
    if (!native::sync(file_)) {
        fail();
    }
    if (temporary_.empty()) {
        temporary_ = create_beside(
            target_, [this](const std::string& name) { return native::give_name(file_, name); });
    }
    if (temporary_.empty() || !native::replace(temporary_, target_, purpose_ == Purpose::Update)) {
        fail();
    }
    temporary_.clear();
}

void OutputFile::open_temporary(const fs::path& linked) {
    std::error_code error;
    const fs::path target = native::resolved(linked, error);
    if (error || !target.has_filename()) {
        errno = error ? error.value() : EISDIR;
        return;
    }
    target_ = target.string();
    file_ = native::open_unnamed(target.parent_path());
    if (!file_.is_open()) {
        temporary_ = create_beside(target, [this](const std::string& name) {
            file_ = native::open(name, native::Access::CreateNew);
            return file_.is_open();
        });
    }
}

void OutputFile::flush() {
    const auto held = ProgressLine::hold_for(file_.number());
    if (!write_all(file_.number(), buffer_)) {
        fail();
    }
    buffer_.clear();
}

void OutputFile::fail() const {
    fail_to_write(output_name(path_));
}

void write_file(const std::string& path, ByteView bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

void require_writable(const std::string& path) {
    // Opening and closing a pipe would end its reader's input.
    if (!native::is_device(path)) {
        const OutputFile abandoned(path);
    }
}

} // namespace fanfold
