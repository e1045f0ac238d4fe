#pragma once

#include "engine/programs/environment.hpp"

namespace fanfold {

using Notify = std::function<void(std::string_view)>;

/// Keeps a file up to date with a printer's paper, somewhere, whatever goes wrong.
class Spooler {
public:
    /// With no `path`, the printout is `numbered` and a number, on the disk or the spare disk.
    /// They also stand in if `path` fails later; one that is unwritable now is an Error at once.
    Spooler(const Printer& printer, std::string path, const Environment& environment, Notify notify,
            std::string numbered = "printout.pdf");

    /// Saves that printer's paper from now on. `is_another` leaves the file so far as it is.
    void follow(const Printer& printer, bool is_another);
    const Printer& printer() const { return *printer_; }
    /// Empty unless the user named the file.
    const std::string& path() const { return path_; }
    /// Where it last saved.
    const std::string& files() const { return files_; }

    bool is_behind() const;
    /// Saves if anything is new, and says where. It reports failures and does not throw them.
    void save();
    /// Whether the printout is not where it was asked for.
    bool has_failed() const { return failed_; }

private:
    /// `write` returns where the files went.
    bool try_saving(const std::function<std::string()>& write);
    std::string write_on(Disk& disk);

    const Printer* printer_;
    std::string path_;
    const Environment& environment_;
    Notify notify_;
    std::string numbered_;
    /// The numbered file, once there is one.
    Disk* home_ = nullptr;
    std::string name_;
    PrinterComments comments_;
    std::string files_;
    std::size_t saved_bytes_ = 0;
    PrinterSetup saved_setup_;
    bool failed_ = false;
};

} // namespace fanfold
