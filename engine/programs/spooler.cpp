#include "engine/programs/spooler.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"

namespace fanfold {

Spooler::Spooler(const Printer& printer, std::string path, const Environment& environment,
                 Notify notify, std::string numbered)
    : printer_(&printer), path_(std::move(path)), environment_(environment),
      notify_(std::move(notify)), numbered_(std::move(numbered)), saved_setup_(printer.setup()) {
    if (!path_.empty()) {
        require_printout_extension(path_);
        environment_.outputs->require_writable(path_);
    }
}

void Spooler::follow(const Printer& printer, bool is_another) {
    printer_ = &printer;
    saved_bytes_ = 0;
    if (is_another) {
        path_.clear();
        home_ = nullptr;
    }
}

bool Spooler::is_behind() const {
    return !printer_->paper().pages.empty() &&
           (printer_->received().size() != saved_bytes_ || printer_->setup() != saved_setup_);
}

void Spooler::save() {
    if (!is_behind()) {
        return;
    }
    saved_bytes_ = printer_->received().size();
    saved_setup_ = printer_->setup();
    if (!path_.empty() && home_ == nullptr && try_saving([this] {
            return environment_.outputs->write(
                path_, printout_files(path_, *printer_, environment_.export_pages, &comments_));
        })) {
        return;
    }
    for (Disk* disk : {environment_.disk.get(), environment_.spare_disk.get()}) {
        if (try_saving([&] { return write_on(*disk); })) {
            return;
        }
    }
}

bool Spooler::try_saving(const std::function<std::string()>& write) {
    try {
        files_ = write();
        notify_(fmt::format("Printed {} to {}", amount_of(printer_->paper()), files_));
        return true;
    } catch (const Error& error) {
        failed_ = true;
        notify_(error.what());
        return false;
    }
}

std::string Spooler::write_on(Disk& disk) {
    const std::vector<Bytes> file =
        printout_files(numbered_, *printer_, environment_.export_pages, &comments_);
    if (home_ == &disk) {
        disk.write(name_, file.front());
    } else {
        name_ = write_numbered(disk, without_extension(numbered_), extension_of(numbered_), file);
        home_ = &disk;
    }
    return disk.path_of(name_);
}

} // namespace fanfold
