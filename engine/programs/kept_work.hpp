#pragma once

#include "engine/devices/disk.hpp"

#include <map>

// Unsaved work on a disk. docs/formats.md describes its hidden notes.

namespace fanfold {

/// Unsaved work, as a program hands it over and is given it back.
struct Work {
    /// The command that can go on with it.
    std::string program;
    /// As in "a list of 3 words".
    std::string what;
    /// With `bytes`, an ordinary file.
    std::string extension;
    Bytes bytes;
    /// What else going on needs. Those that a recording's header could have count as they do there.
    std::map<std::string, std::string> details;

    std::string detail(const std::string& name) const;
    /// A detail that is a number, brought within that range.
    int number(const std::string& name, int min, int max) const;

    friend bool operator==(const Work&, const Work&) = default;
};

/// One piece of work, and where it is. A note holds all of it, and is locked while a run has it in
/// hand. Once it is put away, it is also in an ordinary file. Every failure is an Error.
class KeptWork {
public:
    /// `spare` takes what `disk` will not, and may be null.
    KeptWork(Disk& disk, Disk* spare, Work to_keep = {})
        : work(std::move(to_keep)), disk_(&disk), spare_(spare) {}

    /// All that no run has in hand, put away and unlocked. Nothing that is damaged is touched.
    static std::vector<KeptWork> find(Disk& disk, Disk* spare);

    /// Locks one that `find` gave.
    void take_in_hand();
    /// For work in hand. It replaces the ordinary file, which would now be out of date.
    void write_note();
    /// Writes the ordinary file. Only with a note will it be found again.
    void put_away(bool with_note);
    /// The ordinary file stays.
    void remove_note();
    void remove();

    /// Of the ordinary file. Empty if there is none.
    std::string path() const { return file_.empty() ? "" : home_->path_of(file_); }

    Work work;

private:
    void on_either_disk(const std::function<void(Disk&)>& write);
    void write_note_on(Disk& target, const std::string& file);
    bool read_note();
    void remove_file();

    Disk* disk_;
    Disk* spare_;
    Disk* home_ = nullptr;
    std::string note_;
    std::string file_;
    /// What `file_` held when the note was read. If it holds anything else, it is the user's.
    Bytes put_away_bytes_;
    std::shared_ptr<void> lock_;
};

} // namespace fanfold
