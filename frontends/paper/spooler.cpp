#include "frontends/paper/spooler.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "frontends/paper/printout.hpp"

#include <functional>

namespace fanfold::paper {

Spooler::Spooler(const Printer& printer, std::string path, std::vector<Disk*> disks, Notify notify)
    : printer_(printer), path_(std::move(path)), disks_(std::move(disks)),
      notify_(std::move(notify)), saved_setup_(printer.setup()) {
    if (!path_.empty()) {
        require_printout_extension(path_);
        require_writable(path_);
    }
}

bool Spooler::is_behind() const {
    return !printer_.paper().pages.empty() &&
           (printer_.received().size() != saved_bytes_ || printer_.setup() != saved_setup_);
}

void Spooler::save() {
    if (!is_behind()) {
        return;
    }
    saved_bytes_ = printer_.received().size();
    saved_setup_ = printer_.setup();
    if (!path_.empty() && try_saving([this] { write(path_); })) {
        return;
    }
    for (Disk* disk : disks_) {
        if (try_saving([&] {
                write_numbered(*disk, "printout", ".pdf",
                               [this](const std::string& path) { write(path); });
            })) {
            return;
        }
    }
}

bool Spooler::try_saving(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        failed_ = true;
        notify_(error.what());
        return false;
    }
}

void Spooler::write(const std::string& path) {
    const std::string files = describe_files(save_printout(path, printer_));
    path_ = path;
    notify_(fmt::format("Printed {} to {}", counted(printer_.paper().pages.size(), "page"), files));
}

void write_numbered(Disk& disk, std::string_view stem, std::string_view extension,
                    const std::function<void(const std::string& path)>& write) {
    disk.with_lock(stem, [&] { write(disk.path_of(disk.unused_name(stem, extension))); });
}

} // namespace fanfold::paper
