#include "engine/base/error.hpp"
#include "engine/formats/printout/reprint.hpp"
#include "engine/programs/files/file_kinds.hpp"
#include "frontends/system/desktop/desktop.hpp"
#include "frontends/system/files/console.hpp"
#include "frontends/system/files/native.hpp"
#include "frontends/system/files/read_file.hpp"

#include <unistd.h>

#include <cerrno>
#include <deque>

// It looks now and then, since no system's notices of change work on every kind of shared folder.
namespace fanfold {
namespace {

namespace fs = std::filesystem;
using Steady = std::chrono::steady_clock;
using Arrival = PrintSource::Arrival;

constexpr std::size_t max_at_once = 64 * kibibyte;

/// An emulator's folder of captures has its screenshots and sound too.
bool is_capture_name(const std::string& name) {
    return !name.starts_with('.') &&
           (has_extension(printout::capture_extensions, name) || has_extension(".txt -", name));
}

/// A file that is opened only for each look, so that its writer is free to remove it.
class GrowingFile {
public:
    /// Sets `trouble` if it cannot be read.
    Arrival read(const fs::path& path, std::string& trouble) {
        const Descriptor file = native::open(path, native::Access::Follow);
        if (!file.is_open()) {
            const bool is_gone = errno == ENOENT;
            trouble = is_gone ? "" : system_cause();
            *this = is_gone ? GrowingFile() : *this;
            return {};
        }
        const auto read_at = [&](std::uint64_t offset, std::size_t max) {
            lseek(file.number(), static_cast<off_t>(offset), SEEK_SET);
            return max == 0 ? "" : native::read_waiting(file.number(), max).value_or("");
        };
        // It may have been emptied and filled again between two looks.
        const std::optional<native::FileId> id = native::file_id(file.number());
        if (std::exchange(id_, id) != id ||
            read_at(offset_ - tail_.size(), tail_.size()) != tail_) {
            offset_ = 0;
            tail_.clear();
        }
        Arrival arrival{read_at(offset_, max_at_once), offset_ == 0};
        offset_ += arrival.bytes.size();
        tail_ += arrival.bytes;
        tail_.erase(0, tail_.size() - std::min(tail_.size(), max_at_once));
        return arrival;
    }

    /// Leaves what it holds now unread.
    void skip(const fs::path& path, std::uint64_t size) {
        constexpr std::uint64_t enough = 4 * kibibyte;
        std::string trouble;
        id_ = native::file_id(path);
        offset_ = size - std::min(size, enough);
        read(path, trouble);
    }

private:
    std::optional<native::FileId> id_;
    std::uint64_t offset_ = 0;
    Bytes tail_;
};

class CaptureFolder {
public:
    /// What is there already was printed before.
    CaptureFolder(fs::path path, bool skips_old) : path_(std::move(path)) {
        scan();
        for (; skips_old && !changed_.empty(); changed_.pop_front()) {
            Entry& entry = entries_[changed_.front()];
            entry.file.skip(changed_.front(), entry.stamp.second);
        }
    }

    Arrival read(std::string& trouble) {
        if (changed_.empty() && Steady::now() >= next_scan_) {
            scan();
        }
        for (; !changed_.empty(); changed_.pop_front()) {
            Entry& entry = entries_[changed_.front()];
            std::string own_trouble;
            if (Arrival arrival = entry.file.read(changed_.front(), own_trouble);
                !arrival.bytes.empty()) {
                return arrival;
            }
            // It is tried again, as its writer may have it locked.
            if (!own_trouble.empty()) {
                entry.stamp = {};
                trouble = changed_.front().filename().string() + ": " + own_trouble;
            }
        }
        return {};
    }

private:
    struct Entry {
        std::pair<fs::file_time_type, std::uint64_t> stamp;
        GrowingFile file;
    };

    void scan() {
        // So that a folder of thousands of files takes no more than this share of a core.
        constexpr int rest_per_work = 200;
        const Steady::time_point start = Steady::now();
        std::map<fs::path, Entry> present;
        std::error_code unknown;
        for (fs::directory_iterator at(path_, unknown); at != fs::directory_iterator();
             at.increment(unknown)) {
            if (!is_capture_name(at->path().filename().string()) || !at->is_regular_file(unknown)) {
                continue;
            }
            Entry& entry = present[at->path()] = std::move(entries_[at->path()]);
            const std::pair stamp{fs::last_write_time(at->path(), unknown),
                                  std::uint64_t{fs::file_size(at->path(), unknown)}};
            if (std::exchange(entry.stamp, stamp) != stamp) {
                changed_.push_back(at->path());
            }
        }
        entries_ = std::move(present);
        std::ranges::sort(changed_, {}, [this](const fs::path& path) {
            return std::pair{entries_[path].stamp.first, path};
        });
        next_scan_ = start + (Steady::now() - start) * rest_per_work;
    }

    fs::path path_;
    std::map<fs::path, Entry> entries_;
    std::deque<fs::path> changed_;
    Steady::time_point next_scan_;
};

class WatchedPath : public PrintSource {
public:
    explicit WatchedPath(std::string path) : path_(std::move(path)) {
        unnamed_pipe_ =
            path_ == "-" || path_ == "/dev/stdin" ? StandardInput : native::descriptor_named(path_);
        std::error_code unknown;
        is_missing_ = !unnamed_pipe_ && !native::is_device(path_) && !fs::exists(path_, unknown);
        if (fs::is_directory(path_, unknown)) {
            folder_.emplace(path_, true);
        }
    }

    Arrival read() override {
        Arrival arrival = take();
        last_arrival_ = arrival.bytes.empty() ? last_arrival_ : Steady::now();
        return arrival;
    }

    std::chrono::milliseconds quiet_time() const override {
        return std::chrono::floor<std::chrono::milliseconds>(Steady::now() - last_arrival_);
    }

    std::string description() const override {
        const std::string name = (folder_ ? "the folder " : "") + input_name(path_);
        return is_missing_        ? name + ", which does not exist yet"
               : trouble_.empty() ? name
                                  : fmt::format("{}, which cannot be read ({})", name, trouble_);
    }

    bool has_ended() const override { return has_ended_; }

private:
    Arrival take() {
        if (unnamed_pipe_) {
            const std::optional<Bytes> bytes = native::read_waiting(*unnamed_pipe_, max_at_once);
            has_ended_ = !bytes;
            return {bytes.value_or("")};
        }
        // Other writers may come after one has closed it.
        if (pipe_.is_open()) {
            return {native::read_waiting(pipe_.number(), max_at_once).value_or("")};
        }
        trouble_.clear();
        if (native::is_device(path_)) {
            pipe_ = native::open(path_, native::Access::Follow);
            trouble_ = pipe_.is_open() ? "" : system_cause();
            is_missing_ = false;
            return {};
        }
        std::error_code unknown;
        const fs::file_status status = fs::status(path_, unknown);
        is_missing_ = !fs::exists(status);
        if (!fs::is_directory(status)) {
            folder_.reset();
            return file_.read(path_, trouble_);
        }
        return (folder_ ? *folder_ : folder_.emplace(path_, false)).read(trouble_);
    }

    std::string path_;
    std::optional<int> unnamed_pipe_;
    Descriptor pipe_;
    std::optional<CaptureFolder> folder_;
    GrowingFile file_;
    Steady::time_point last_arrival_ = Steady::now();
    std::string trouble_;
    bool is_missing_ = false;
    bool has_ended_ = false;
};

} // namespace

std::unique_ptr<PrintSource> watch_for_printing(const std::string& path,
                                                const std::string& printout) {
    if (path == "-" && is_terminal(StandardInput)) {
        throw UsageError("- is for a pipe, and standard input is this terminal");
    }
    std::error_code unknown;
    const fs::path source = (native::resolved(path, unknown) / "").parent_path();
    const fs::path output = native::resolved(printout, unknown);
    if (!printout.empty() && path != "-" &&
        (output == source ||
         (output.parent_path() == source && is_capture_name(output.filename().string())))) {
        throw UsageError("--printer {}: the printer is to read {}, so it cannot write there",
                         printout, path);
    }
    note_input(path);
    require_not_an_input(printout);
    if (fs::is_regular_file(path, unknown) &&
        !native::open(path, native::Access::Follow).is_open() && errno == EACCES) {
        throw Error("{}: cannot be read: {}", path, system_cause());
    }
    return std::make_unique<WatchedPath>(path);
}

} // namespace fanfold
